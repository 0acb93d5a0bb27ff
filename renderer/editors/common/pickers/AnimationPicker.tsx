import './pickers.css';
import { Film, FolderOpen, SquarePen } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { resolveMember } from '#shared/content/resolve';
import { countOf, foldCase } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import type { Animation } from '#shared/formats/gani/model';
import { Playback } from '#shared/runtime/playback';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { offerFromFile } from '#shared/studio/documents/offering';
import { openLocation } from '#shared/studio/documents/opening';
import { startFolderOf } from '#shared/studio/project/locate';
import { useStudio } from '#renderer/studio/context';
import { useArt } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List } from '#renderer/ui/lists/List';
import { FrameThumbnail } from '../previews/FrameThumbnail';
import { useChoices, type Choice } from './choices';
import { putPick } from './pickData';

/** The frame on show, which moves only while `isPlaying`, and starts over when a cycle ends. */
function useShownFrame(animation: Animation, isPlaying: boolean): number {
  const [index, setIndex] = useState(0);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const playback = new Playback(() => animation);
    let timer: ReturnType<typeof setTimeout>;
    function show(): void {
      setIndex(playback.animatorOf(animation.key)?.shown?.index ?? 0);
      const hasEnded = !Number.isFinite(playback.nextChange);
      const next = hasEnded ? 0 : Math.max(playback.nextChange, playback.seconds + 0.03);
      timer = setTimeout(() => (playback.seek(next), show()), hasEnded ? 600 : (next - playback.seconds) * 1000);
    }
    show();
    return () => clearTimeout(timer);
  }, [animation, isPlaying]);
  return isPlaying ? index : 0;
}

interface RowProps {
  choice: Choice<'gani'>;
  /** The document's: when it changes, the row's own may have too. */
  documentArt: Art;
  onOffer(): void;
}

function AnimationRow({ choice: { member, location, name }, documentArt, onOffer }: RowProps): ReactNode {
  const studio = useStudio();
  const [art, setArt] = useState<Art>();
  const [isHovered, setHovered] = useState(false);
  useEffect(() => {
    let isCurrent = true;
    studio.tasks.run(async () => {
      const loaded = await studio.library.loadArt(await resolveMember(studio.library, 'gani', member, location));
      if (isCurrent) setArt(loaded.art);
    });
    return () => void (isCurrent = false);
  }, [studio, member, location, documentArt]);
  const frame = member.frames[useShownFrame(member, isHovered)];
  return (
    <span
      className="animation-row"
      draggable
      onDragStart={(event) => {
        onOffer();
        putPick(event.dataTransfer, { animationKey: name });
      }}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <FrameThumbnail frame={frame && art?.frame(frame)} />
      <span className="truncate">{name}</span>
      <span className="animation-row-count">{countOf(member.frames.length, 'frame')}</span>
    </span>
  );
}

interface AnimationPickerProps {
  document: DefinitionDocument;
  selected: string | undefined;
  onPick(animation: Animation): void;
}

/** A palette of every animation in reach. Each plays under the pointer. */
export function AnimationPicker({ document, selected, onPick }: AnimationPickerProps): ReactNode {
  const studio = useStudio();
  const documentArt = useArt(document);
  const choices = useChoices(document, 'gani');
  const [search, setSearch] = useState('');
  const shown = useMemo(
    () => choices.filter(({ name }) => foldCase(name).includes(foldCase(search))),
    [choices, search],
  );
  const browse = (): void => studio.tasks.run(() => offerFromFile(document, 'gani'));
  const offer = ({ name, location }: Choice<'gani'>): void => document.content.offer('gani', name, location);

  if (choices.length === 0) {
    const create = (): unknown =>
      document.studio.editors
        .find(({ kind }) => kind.id === 'gani')
        ?.createNew?.(document.studio, startFolderOf(document));
    const action = (
      <>
        <Button variant="primary" onClick={() => studio.tasks.run(create)}>
          New Animation
        </Button>
        <Button onClick={browse}>Browse…</Button>
      </>
    );
    return (
      <EmptyState icon={Film} title="No animation yet" action={action}>
        Make one and save it, and it appears here.
      </EmptyState>
    );
  }

  const chosen = choices.find(({ name }) => name === selected);
  const edit = (): void =>
    studio.tasks.run(() => chosen && openLocation(studio, chosen.location, { member: chosen.name }));
  return (
    <div className="picker">
      <div className="picker-bar">
        <SearchField label="Search animations" value={search} onChange={setSearch} />
        <IconButton icon={SquarePen} label="Edit the animation" disabled={!chosen} onClick={edit} />
        <IconButton icon={FolderOpen} label="Use animations from elsewhere" onClick={browse} />
      </div>
      <List
        label="Animations"
        items={shown}
        rowHeight={40}
        getKey={({ name }) => name}
        getText={({ name }) => name}
        selected={chosen ? [chosen.name] : []}
        onSelect={([key]) => {
          const choice = choices.find(({ name }) => name === key);
          if (!choice) return;
          offer(choice);
          onPick(choice.member);
        }}
        renderItem={(choice) => (
          <AnimationRow choice={choice} documentArt={documentArt} onOffer={() => offer(choice)} />
        )}
      />
    </div>
  );
}

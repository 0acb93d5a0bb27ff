import { Eye, Lock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { EditedEntry } from '#shared/content/archiveEdits';
import { diagnosticOf } from '#shared/core/diagnostics';
import { describeLocation, locationKey, type Location } from '#shared/core/location';
import { countOf, describeSize } from '#shared/core/text';
import { formatOf, identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import { contentOf, unlock } from '#shared/studio/archive/actions';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { ARCHIVE_COMMANDS } from '#shared/studio/archive/commands';
import { isAffected } from '#shared/studio/storage/fileChanges';
import type { Studio } from '#shared/studio/studio';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { useStudio } from '#renderer/studio/context';
import { useSelection } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { CommandButton } from '../common/frame/CommandButton';
import { previewOf, type ContentPreview } from '../common/previews/contentPreview';
import { ContentPreviewView } from '../common/previews/ContentPreviewView';
import { SoundPreview } from '../common/sound/SoundPreview';
import { DropZone } from './DropZone';
import { iconOfType } from './rows';
import { useEdited } from './useEdited';

interface EntryFacts {
  readonly names?: readonly string[];
  readonly facts?: string;
  readonly preview?: ContentPreview;
  readonly problem?: string;
}

function factsOf(member: Members[FormatId]): string {
  if ('regions' in member) return countOf(member.regions.length, 'region');
  if ('frames' in member) return countOf(member.frames.length, 'frame');
  if ('layers' in member) return countOf(member.layers.length, 'layer');
  return 'sprites' in member ? countOf(member.sprites.length, 'sprite') : countOf(member.resources.length, 'sound');
}

async function describeEntry(studio: Studio, location: Location, index: number): Promise<EntryFacts> {
  let known: EntryFacts = {};
  try {
    const format = formatOf(location);
    const definitions = format && (await studio.library.load(format, location));
    const member = definitions?.members[index];
    known = { names: definitions && identitiesOf(definitions), facts: member && factsOf(member) };
    const preview = await previewOf(studio.library, location, index);
    return {
      ...known,
      preview,
      facts: known.facts ?? (preview && `${preview.bounds.width} × ${preview.bounds.height} px`),
    };
  } catch (error) {
    const { message, remedy = '' } = diagnosticOf(error);
    return { ...known, problem: `${message} ${remedy}` };
  }
}

function usePreview(location: Location, index: number): EntryFacts | undefined {
  const studio = useStudio();
  const [preview, setPreview] = useState<EntryFacts>();
  useEffect(() => {
    let run = 0;
    function load(): void {
      const current = ++run;
      void describeEntry(studio, location, index).then((loaded) => current === run && setPreview(loaded));
    }
    load();
    const unsubscribe = studio.library.changed.subscribe((changed) => isAffected(location.path, changed) && load());
    return () => {
      run++;
      unsubscribe();
    };
  }, [studio, location, index]);
  return preview;
}

/** Key it by where its content is. */
function EntryPreview({ editor, entry }: { editor: ArchiveEditor; entry: EditedEntry }): ReactNode {
  const studio = useStudio();
  const [location] = useState(() => contentOf(editor.document, entry));
  const [index, setIndex] = useState(0);
  const described = usePreview(location, index);
  const { names = [], facts, preview, problem } = described ?? {};
  const bounds = preview && JSON.stringify(preview.bounds);
  useEffect(() => editor.viewport.fit(), [editor, bounds]);
  const isDefinition = formatOf(location) !== undefined;
  return (
    <>
      <Toolbar label="Preview">
        <strong className="archive-name truncate">{entry.name}</strong>
        {names.length > 0 && (
          <Select
            label="Definition to preview"
            className="definition-select"
            value={index}
            options={names.map((name, value) => ({ value, label: name || '(no name)' }))}
            onChange={setIndex}
          />
        )}
        <span className="muted archive-name">{[facts, describeSize(entry.size)].filter(Boolean).join(' · ')}</span>
        <ToolbarSpacer />
        {preview && <ZoomControls viewport={editor.viewport} />}
        {isDefinition && <CommandButton command={ARCHIVE_COMMANDS.open} context={editor} caption="Open" />}
      </Toolbar>
      {'file' in entry.source && (
        <p className="archive-source truncate">Read from {describeLocation(location)} when you save.</p>
      )}
      {entry.type === 'Audio' ? (
        <SoundPreview location={location} />
      ) : preview ? (
        <ContentPreviewView label="Entry preview" preview={preview} viewport={editor.viewport} />
      ) : (
        described && (
          <EmptyState
            icon={iconOfType(studio, entry.type)}
            title={problem ? 'This cannot be shown' : (facts ?? 'This has no preview')}
          >
            {problem ?? (isDefinition ? 'Open it to see more.' : 'Extract it to open it in another program.')}
          </EmptyState>
        )
      )}
    </>
  );
}

export function PreviewPane({ editor }: { editor: ArchiveEditor }): ReactNode {
  const studio = useStudio();
  const { document } = editor;
  useEdited(editor);
  useSelection(editor.selection);
  const locked = useStore(document.store, () => document.info.locked);
  const { only, selected } = editor;
  function content(): ReactNode {
    if (!only) {
      const size = describeSize(selected.reduce((sum, entry) => sum + entry.size, 0));
      return selected.length > 0 ? (
        <EmptyState title={`${countOf(selected.length, 'entry', 'entries')} selected`}>{size} in all.</EmptyState>
      ) : (
        <EmptyState icon={Eye} title="No entry is selected">
          Select one to see or hear it.
        </EmptyState>
      );
    }
    if (locked && 'saved' in only.source) {
      const action = (
        <Button variant="primary" onClick={() => studio.tasks.run(() => unlock(document))}>
          Unlock…
        </Button>
      );
      return <EmptyState icon={Lock} title="This entry is encrypted" action={action} />;
    }
    return <EntryPreview key={locationKey(contentOf(document, only))} editor={editor} entry={only} />;
  }
  return <DropZone editor={editor}>{content()}</DropZone>;
}

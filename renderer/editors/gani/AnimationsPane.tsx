import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useStudio } from '#renderer/studio/context';
import { useArt } from '#renderer/studio/hooks';
import { List } from '#renderer/ui/lists/List';
import { findSource, sourcesOf } from '#shared/content/sources';
import { sameLocation } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import type { FrameArt } from '#shared/drawing/art';
import { identityProblem } from '#shared/editing/members';
import type { Animation } from '#shared/formats/gani/model';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { SET_COMMANDS } from '#shared/studio/animation/setCommands';
import { loadArtOf } from '#shared/studio/animation/successor';
import { runCommand, type Command } from '#shared/studio/commands/command';
import { DEFINITION_COMMANDS } from '#shared/studio/commands/definitionCommands';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { renameWithUsers } from '#shared/studio/project/renaming';
import { commandItem } from '../common/frame/CommandButton';
import { referenceItems } from '../common/frame/referenceItems';
import { FrameThumbnail } from '../common/previews/FrameThumbnail';
import { useChosenIndexes } from './hooks';

/** The document loads only what its active member needs, so another's picture may have to be loaded here. */
function FirstFrame({ document, animation }: { document: DefinitionDocument; animation: Animation }): ReactNode {
  const studio = useStudio();
  const art = useArt(document);
  const [first] = animation.frames;
  // Another member may mean another tilesheet by the same name.
  const source = first && findSource(sourcesOf(animation), 'gts', first.tilesheet);
  const isOurs =
    first && (!source || sameLocation(source.location, art.dependencies.tilesheets.get(first.tilesheet)?.location));
  const atHand = isOurs ? art.frame(first) : undefined;
  const [loaded, setLoaded] = useState<FrameArt>();
  useEffect(() => {
    if (!first || atHand?.picture) return undefined;
    let isCurrent = true;
    studio.tasks.run(async () => {
      const own = await loadArtOf(document.studio, { member: animation, location: document.location });
      if (isCurrent) setLoaded(own.frame(first));
    });
    return () => void (isCurrent = false);
  }, [studio, document, animation, first, atHand, art]);
  return <FrameThumbnail frame={atHand?.picture ? atHand : first && loaded} />;
}

export function AnimationsPane({ editor }: AnimationPaneProps): ReactNode {
  const { document } = editor;
  const definitions = useStore(document.store, () => document.committed.definitions);
  const chosen = useChosenIndexes(editor);
  const { members } = definitions;
  const { add, duplicate } = DEFINITION_COMMANDS;
  const {
    rename,
    remove,
  }: Record<'rename' | 'remove', Command<AnimationEditor>> = chosen.length > 1 ? SET_COMMANDS : DEFINITION_COMMANDS;
  return (
    <List
      label="Animations in this file"
      items={members}
      rowHeight={42}
      getKey={(_, index) => String(index)}
      getText={({ key }) => key}
      multiple
      selected={chosen.map(String)}
      onSelect={(keys) => editor.choose(keys.map(Number))}
      validateName={(member, name) => identityProblem(definitions, members.indexOf(member), name)}
      onRename={(member, name) => {
        document.selectMember(members.indexOf(member));
        editor.studio.tasks.run(() => renameWithUsers(document, `Rename ${member.key}`, undefined, name));
      }}
      onDelete={() => runCommand(remove, editor)}
      menu={() => [
        ...[add, duplicate, rename, remove].map((command) => commandItem(command, editor)),
        'separator',
        ...[SET_COMMANDS.selectAll, SET_COMMANDS.mirror, SET_COMMANDS.reuse].map((command) =>
          commandItem(command, editor),
        ),
        'separator',
        ...referenceItems(document),
      ]}
      renderItem={(animation) => (
        <span className="animation-item" title={animation.key}>
          <FirstFrame {...{ document, animation }} />
          <span className="truncate animation-name">
            <bdi>{animation.key}</bdi>
          </span>
          <span className="truncate muted">{countOf(animation.frames.length, 'frame')}</span>
        </span>
      )}
    />
  );
}

import { Link, Volume2, VolumeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { soundLocation } from '#shared/formats/gsnd/model';
import { SOUND_COMMANDS } from '#shared/studio/sounds/commands';
import type { SoundPaneProps } from '#shared/studio/sounds/soundEditor';
import { useStudio } from '#renderer/studio/context';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { CommandButton } from '../common/frame/CommandButton';
import { SoundView } from '../common/sound/SoundView';
import { dropHandlers } from './dropHandlers';

function Listening({ editor }: SoundPaneProps): ReactNode {
  const studio = useStudio();
  const sound = useStore(editor.document.store, () => editor.sound);
  const { addFiles, locate, loop, play } = SOUND_COMMANDS;
  const remedy = <CommandButton command={locate} context={editor} caption="Locate…" variant="primary" />;
  if (!sound) {
    const action = <CommandButton command={addFiles} context={editor} caption variant="primary" />;
    return (
      <EmptyState icon={Volume2} title="Nothing to listen to" action={action}>
        Select a sound, add one, or drop sound files here.
      </EmptyState>
    );
  }
  if (sound.sourceKind === 'Uri') {
    return (
      <EmptyState icon={Link} title="The game fetches this sound">
        <code className="sound-uri">{sound.sourceUri}</code>
        The studio never opens a URI, so there is nothing to hear.
      </EmptyState>
    );
  }
  if (!soundLocation(sound)) return <EmptyState icon={VolumeOff} title="This sound has no file yet" action={remedy} />;
  return (
    <SoundView player={editor.player} volume={sound.volume} playShortcut={shortcutLabel(studio, play)} remedy={remedy}>
      <CommandButton command={loop} context={editor} />
    </SoundView>
  );
}

export function ListenPane({ editor }: SoundPaneProps): ReactNode {
  return (
    <div className="pane" {...dropHandlers(editor)}>
      <Listening editor={editor} />
    </div>
  );
}

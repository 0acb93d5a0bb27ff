import { Pause, Play, Square, VolumeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeLocation, nameOf } from '#shared/core/location';
import type { SoundPlayer } from '#shared/studio/sounds/soundPlayer';
import { unlockArchive } from '#shared/studio/storage/passwords';
import { useStudio } from '#renderer/studio/context';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { Waveform } from './Waveform';

interface SoundViewProps {
  player: SoundPlayer;
  volume?: number;
  /** Shown in the play button's tooltip. */
  playShortcut?: string;
  /** The button that mends a sound which cannot be played. */
  remedy?: ReactNode;
  /** More buttons for the toolbar. */
  children?: ReactNode;
}

function describeChannels(count: number): string {
  return ['Mono', 'Stereo'][count - 1] ?? `${count} channels`;
}

/** What a player has open: its buttons and waveform, or why it cannot be played. */
export function SoundView({ player, volume = 1, playShortcut, remedy, children }: SoundViewProps): ReactNode {
  const studio = useStudio();
  const { location, buffer, problem, isPlaying } = useStore(player.store);
  if (!location) return null;
  if (problem) {
    const isMissing = problem.code === 'not-found';
    const unlock = problem.code.includes('password') && (
      <Button onClick={() => studio.tasks.run(() => unlockArchive(studio, location.path))}>Unlock…</Button>
    );
    return (
      <EmptyState
        icon={VolumeOff}
        title={`${nameOf(location)} cannot be ${isMissing ? 'found' : 'played'}`}
        action={unlock || remedy}
      >
        {isMissing ? `It is not at ${describeLocation(location)}.` : `${problem.message} ${problem.remedy ?? ''}`}
      </EmptyState>
    );
  }
  return (
    <div className="sound-view">
      <Toolbar label="Sound player">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause' : 'Play'}
          shortcut={playShortcut}
          onClick={() => player.toggle()}
        />
        <IconButton icon={Square} label="Stop" onClick={() => player.stop()} />
        {children}
        <ToolbarSpacer />
        <span className="muted truncate">
          {nameOf(location)} · {buffer ? describeChannels(buffer.numberOfChannels) : 'loading…'}
        </span>
      </Toolbar>
      {buffer ? <Waveform {...{ player, buffer, volume }} /> : <div className="waveform" />}
    </div>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import type { Location } from '#shared/core/location';
import { SoundPlayer } from '#shared/studio/sounds/soundPlayer';
import { useStudio } from '#renderer/studio/context';
import { SoundView } from './SoundView';

/** A sound with a player of its own, which ends with this component. */
export function SoundPreview({ location }: { location: Location }): ReactNode {
  const studio = useStudio();
  const [player, setPlayer] = useState<SoundPlayer>();
  useEffect(() => {
    const created = new SoundPlayer(studio);
    setPlayer(created);
    return () => created.dispose();
  }, [studio]);
  useEffect(() => player?.open(location), [player, location]);
  return player && <SoundView player={player} />;
}

import type { CSSProperties, ReactNode } from 'react';
import { profileColour } from '#shared/drawing/profileColours';
import type { Scene } from '#shared/formats/gscn/model';
import './ProfileLabel.css';

/** A collision profile's name, after the colour that its boxes have. */
export function ProfileLabel({ scene, name }: { scene: Scene; name: string }): ReactNode {
  return (
    <span
      className="profile-label"
      style={{ '--profile': `rgb(${profileColour(scene, name).join(' ')})` } as CSSProperties}
    >
      {name}
    </span>
  );
}

import type { ReactNode } from 'react';
import { ProfileLabel } from '#renderer/canvas/ProfileLabel';
import { allProfiles } from '#shared/formats/gscn/collision';
import type { Scene } from '#shared/formats/gscn/model';

/** Says which profile each colour of the collision boxes stands for. */
export function ProfileLegend({ scene }: { scene: Scene }): ReactNode {
  return (
    <section className="surface viewer-legend" aria-label="Collision profiles">
      {allProfiles(scene).map(({ name }, index) => (
        <ProfileLabel key={index} scene={scene} name={name} />
      ))}
    </section>
  );
}

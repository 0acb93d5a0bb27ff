// What the update of a link needs to know of the project, in the studio and on the command line alike.
import type { UpdateOptions } from '../content/plans/sourceUpdate';
import type { Project } from '../content/project/project';
import { findUses } from '../content/project/queries';
import type { Location } from '../core/location';
import { digest } from '../core/digest';
import { usesOfFrames } from './frameUses';
import { memoryIn, withMemory, type SheetMemory } from './memory';
import { rememberSheet } from './remembering';

/** A sidecar that has no memory gets one with the first move, since teammates must then know that it has been made. */
export const rememberingLinked: NonNullable<UpdateOptions['remembering']> = (sheet, { pixels, bytes }, hasMoves) => {
  let made: { memory: SheetMemory | undefined } | undefined;
  return (sidecar) => {
    if (!hasMoves && !memoryIn(sidecar.get(sheet.name))) return sidecar;
    made ??= { memory: rememberSheet(sheet, { pixels, digest: digest(bytes) }) };
    return withMemory(sidecar, sheet.name, made.memory);
  };
};

/** The project is read only if something has vanished from the source. */
export function usesIn(
  projectAround: (location: Location) => Promise<Project>,
): Pick<UpdateOptions, 'usedKeys' | 'usedRegions'> {
  return {
    async usedKeys(path, keys) {
      const project = await projectAround({ path });
      return new Set(
        keys.filter((name) => findUses(project, { kind: 'animation', location: { path }, name }).length > 0),
      );
    },
    async usedRegions(sheet, exceptIn) {
      const uses = usesOfFrames(await projectAround(sheet.location), sheet, () => true);
      return new Set(uses.flatMap(({ location, frame }) => (location.path === exceptIn ? [] : frame.regionName)));
    },
  };
}

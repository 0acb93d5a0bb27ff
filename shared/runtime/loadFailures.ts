// What the engine refuses while it makes live objects, apart from validation and references.

import type { Failure } from '../core/diagnostics';
import { isBlank, sameCaseless } from '../core/text';
import { MAX_COLLISION_GROUPS, allGroups } from '../formats/gscn/collision';
import type { Scene } from '../formats/gscn/model';
import type { Region, Tilesheet } from '../formats/gts/model';
import { hasFrame, slicingError } from '../formats/gts/slicing';
import { wrappingError } from '../grid/wrapping';

function regionFault(region: Region, earlier: readonly Region[]): string | undefined {
  if (isBlank(region.name)) return 'A region has no name.';
  const what = `The region "${region.name}"`;
  if (earlier.some(({ name }) => sameCaseless(name, region.name))) return `${what} is listed twice.`;
  const error = slicingError(region);
  if (error) return `${what} has a negative ${error}.`;
  const stray = region.frames.find(
    (frame) =>
      (frame.collisionAdjust ?? frame.collisionType) !== undefined && !hasFrame(region, frame.xTile, frame.yTile),
  );
  return stray && `${what} has collision data for frame ${stray.xTile}, ${stray.yTile}, which is outside its grid.`;
}

export function slicingFailure({ regions }: Tilesheet): Failure | undefined {
  for (const [index, region] of regions.entries()) {
    const message = regionFault(region, regions.slice(0, index));
    const remedy = 'Mend it in the tilesheet editor.';
    if (message) return { code: 'bad-region', message, remedy, path: ['Regions', index] };
  }
  return undefined;
}

export function groupsFailure(scene: Scene): Failure | undefined {
  const { length } = allGroups(scene);
  if (length <= MAX_COLLISION_GROUPS) return undefined;
  return {
    code: 'too-many-groups',
    message: `The scene has ${length} collision groups with the built-in ones; the limit is ${MAX_COLLISION_GROUPS}.`,
    remedy: 'Remove some.',
    path: ['CollisionGroups'],
  };
}

/** The engine loads such a scene, and fails when it first draws the layer. */
export function drawingFailure({ id, layers }: Scene): Failure | undefined {
  for (const [index, layer] of layers.entries()) {
    const error = layer.visible ? wrappingError(layer) : undefined;
    if (!error) continue;
    const cause = error === 'size' ? 'it has no cells' : `its ${error} do not repeat on a whole number of pixels`;
    const cure = error === 'size' ? 'Give it a size' : `Make the number of ${error} a multiple of 4`;
    return {
      code: 'cannot-wrap',
      message: `The layer "${layer.id}" cannot wrap: ${cause}.`,
      remedy: `${cure}, or turn wrapping off.`,
      member: id,
      path: ['Layers', index],
    };
  }
  return undefined;
}

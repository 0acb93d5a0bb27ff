import type { Point } from '../../core/geometry';
import { countOf, listNames } from '../../core/text';
import { tilesIgnoringCollision, withFrameCollision } from '../../editing/scene/frameCollision';
import type { Layer } from '../../formats/gscn/model';
import { usedStates } from '../../grid/usage';
import { ignoresFrameCollision } from '../../runtime/storedCollision';
import type { Check, Problem } from '../check';

interface IgnoringLayer {
  readonly layer: Layer;
  readonly index: number;
  readonly count: number;
  readonly cell: Point | undefined;
}

/** One problem for all the layers that have any. `ending` completes its sentence. */
function problemsOf(all: readonly IgnoringLayer[], ending: string, more: Pick<Problem, 'remedy' | 'fix'>): Problem[] {
  const layers = all.filter(({ count }) => count > 0);
  if (!layers[0]) return [];
  const count = layers.reduce((sum, one) => sum + one.count, 0);
  const outcome = count === 1 ? 'ignores the collision of its frame' : 'ignore the collision of their frames';
  return [
    {
      severity: 'warning',
      code: 'ignores-frame-collision',
      message: `${countOf(count, 'tile')} on ${listNames(layers.map(({ layer }) => layer.id))} ${outcome}, ${ending}.`,
      path: ['Layers', layers[0].index, 'Tiles'],
      cell: layers[0].cell,
      ...more,
    },
  ];
}

/** The engine takes a frame's collision only for a tile that asks for it. */
export const FRAME_COLLISION_CHECK: Check = {
  gscn({ member: scene, location, dependencies }) {
    const found = scene.layers.map((layer, index) => {
      const first = usedStates(layer.tiles).find(({ state }) => ignoresFrameCollision(state, dependencies));
      return { layer, index, cell: first?.cell, ...tilesIgnoringCollision(scene, layer, dependencies) };
    });
    const covered = found.map((one) => ({ ...one, count: one.passages.length, cell: one.passages[0] }));
    return [
      ...problemsOf(found, 'so sprites pass through', {
        remedy: 'Let them follow their frames, or erase their collision where a passage is meant.',
        fix: {
          title: 'Give the tiles the collision of their frames',
          changes: () => [{ location, member: withFrameCollision(scene, dependencies) }],
        },
      }),
      // Which of the two remedies is right, only the designer knows.
      ...problemsOf(covered, 'under something that looks like a bridge', {
        remedy: 'Erase their collision if a passage is meant, and otherwise paint them again.',
      }),
    ];
  },
};

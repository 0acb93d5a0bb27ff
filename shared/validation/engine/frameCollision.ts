import { countOf, listNames } from '../../core/text';
import { countTilesIgnoringCollision, withFrameCollision } from '../../editing/scene/frameCollision';
import { usedStates } from '../../grid/usage';
import { ignoresFrameCollision } from '../../runtime/storedCollision';
import type { Check } from '../check';

/** The engine takes a frame's collision only for a tile that asks for it. */
export const FRAME_COLLISION_CHECK: Check = {
  gscn({ member: scene, location, dependencies }) {
    const ignoring = scene.layers.flatMap((layer, index) => {
      const first = usedStates(layer.tiles).find(({ state }) => ignoresFrameCollision(state, dependencies));
      return first ? [{ id: layer.id, index, cell: first.cell }] : [];
    });
    if (!ignoring[0]) return [];
    const count = countTilesIgnoringCollision(scene, dependencies);
    const outcome = count === 1 ? 'ignores the collision of its frame' : 'ignore the collision of their frames';
    return [
      {
        severity: 'warning',
        code: 'ignores-frame-collision',
        message: `${countOf(count, 'tile')} on ${listNames(ignoring.map(({ id }) => id))} ${outcome}, so sprites pass through.`,
        remedy: 'Let them follow their frames, or erase their collision where a passage is meant.',
        path: ['Layers', ignoring[0].index, 'Tiles'],
        cell: ignoring[0].cell,
        fix: {
          title: 'Give the tiles the collision of their frames',
          changes: () => [{ location, member: withFrameCollision(scene, dependencies) }],
        },
      },
    ];
  },
};

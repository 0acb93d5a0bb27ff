// The engine takes insets from the drawn rectangle without scaling them, and throws on a box of negative size.
import type { Dependencies } from '../../content/dependencies';
import { NO_EDGES, sameEdges, type Edges, type Size } from '../../core/geometry';
import { countOf } from '../../core/text';
import type { Layer } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { Region } from '../../formats/gts/model';
import { projectionOf } from '../../grid/projections';
import type { TileState } from '../../grid/tileState';
import { mapStates, usedStates } from '../../grid/usage';
import { spriteRect, tileOffsetRect } from '../../runtime/placement';
import { spriteChanges, type Check, type CheckedLevel, type MemberChange, type Problem } from '../check';
import {
  cellOfSprite,
  checkEachLayer,
  collisionsOf,
  describeSprites,
  profileOfSprite,
  tileMeets,
  type ShownCollision,
} from './colliders';

type Entry = TileState | Sprite;

/** The rectangle that an entry is drawn in while it shows a frame of a region. A tile's is as if it were not turned. */
function drawnSize(layer: Layer, entry: Entry, region: Region | undefined): Size {
  const projection = projectionOf(layer);
  if ('position' in entry) return spriteRect(projection, entry);
  return tileOffsetRect(projection, 'Identity', region?.overhang ?? NO_EDGES);
}

/** The insets in the proportion that they have to their frame, or failing that to what they take away. */
function scaledInsets({ adjust, region }: ShownCollision, drawn: Size): Edges {
  function scaled(near: number, far: number, size: number, frame = 0): [number, number] {
    if (near + far <= size) return [near, far];
    // Insets that do not even fit their frame leave half of the size.
    const scale = size / (near + far <= frame ? frame : 2 * (near + far));
    return [Math.floor(near * scale), Math.floor(far * scale)];
  }
  const [left, right] = scaled(adjust.left, adjust.right, drawn.width, region?.tileSize.width);
  const [top, bottom] = scaled(adjust.top, adjust.bottom, drawn.height, region?.tileSize.height);
  return { left, top, right, bottom };
}

/** The same entry unless its box is inside out in some frame. Otherwise it gets insets of its own that always fit. */
function withFittingInsets<E extends Entry>(layer: Layer, entry: E, dependencies: Dependencies): E {
  const collisions = collisionsOf(entry, dependencies);
  if (collisions.every(({ adjust }) => sameEdges(adjust, NO_EDGES))) return entry;
  const shown = collisions.map((one) => ({
    ...one,
    drawn: drawnSize(layer, entry, one.region),
  }));
  const bad = shown.find(
    ({ adjust, drawn }) => adjust.left + adjust.right > drawn.width || adjust.top + adjust.bottom > drawn.height,
  );
  if (!bad) return entry;
  const least = (side: keyof Size): number => shown.reduce((size, { drawn }) => Math.min(size, drawn[side]), Infinity);
  const insets = scaledInsets(bad, { width: least('width'), height: least('height') });
  return { ...entry, adjustCollisionArea: insets, adjustCollisionAreaByFrame: false };
}

type Level = Pick<CheckedLevel, 'member' | 'location' | 'sprites' | 'spriteSets' | 'dependencies'>;

const CODE = 'box-inside-out';
const REMEDY = 'Make the insets smaller.';
const FIX_TITLE = 'Scale the insets to the drawn size';

function checkLayer(level: Level, layer: Layer, index: number, onLayer: readonly Sprite[]): Problem[] {
  const { member: scene, location, dependencies } = level;
  const fitted = <E extends Entry>(entry: E): E => withFittingInsets(layer, entry, dependencies);
  const colliding = onLayer.filter((sprite) => collisionsOf(sprite, dependencies).length > 0);
  const problems: Problem[] = [];

  const sprites = colliding.filter((sprite) => fitted(sprite) !== sprite);
  if (sprites[0]) {
    const bad = new Set(sprites);
    problems.push({
      severity: 'error',
      code: CODE,
      message: `${describeSprites(sprites)} on "${layer.id}" ${sprites.length > 1 ? 'have' : 'has'} collision insets larger than the drawn size. The engine throws on such a box.`,
      remedy: REMEDY,
      path: ['Layers', index],
      cell: cellOfSprite(sprites[0]),
      sprites,
      fix: { title: FIX_TITLE, changes: () => spriteChanges(level, (one) => (bad.has(one) ? fitted(one) : one)) },
    });
  }

  const tiles = usedStates(layer.tiles).filter(({ state }) => fitted(state) !== state);
  if (tiles[0]) {
    const profiles = new Set(colliding.map((sprite) => profileOfSprite(scene, sprite)));
    const met = tiles.find(({ state }) => tileMeets(scene, layer, state, profiles));
    const count = tiles.reduce((sum, use) => sum + use.count, 0);
    const outcome = met
      ? 'since a sprite on this layer can meet them'
      : 'once a sprite that can meet them is on this layer';
    const changes = (): MemberChange[] => [
      {
        location,
        member: { ...scene, layers: scene.layers.with(index, { ...layer, tiles: mapStates(layer.tiles, fitted) }) },
      },
    ];
    problems.push({
      severity: met ? 'error' : 'warning',
      code: CODE,
      message: `On "${layer.id}", the collision insets of ${countOf(count, 'tile')} are larger than the drawn size. The engine throws on such boxes, ${outcome}.`,
      remedy: REMEDY,
      path: ['Layers', index, 'Tiles'],
      cell: (met ?? tiles[0]).cell,
      sprites: met && colliding,
      fix: { title: FIX_TITLE, changes },
    });
  }
  return problems;
}

/** The viewer refuses a scene for which this gives an error. */
export function insideOutBoxes(level: Level): Problem[] {
  return checkEachLayer(level, checkLayer);
}

export const INSIDE_OUT_CHECK: Check = { level: insideOutBoxes };

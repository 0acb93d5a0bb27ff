import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { locatorOf, NO_DEPENDENCIES } from '#shared/content/dependencies';
import { centreOf } from '#shared/core/geometry';
import { createArt } from '#shared/drawing/art';
import {
  cellStep,
  frontFirst,
  hitOn,
  movedBy,
  rotatedBy,
  snappedMove,
  standingAt,
} from '#shared/editing/sprites/placing';
import { copiesOf, newSprite, withCollisionsEnabled, withSourcesFor } from '#shared/editing/sprites/sprites';
import { EMPTY_ANIMATION } from '#shared/formats/gani/model';
import { COORDINATE_SYSTEMS, EMPTY_LAYER } from '#shared/formats/gscn/model';
import { DEFAULT_SPRITE, EMPTY_SPRITE_SET } from '#shared/formats/gspr/model';
import { EMPTY_REGION, EMPTY_TILESHEET } from '#shared/formats/gts/model';
import { projectionOf } from '#shared/grid/projections';
import { createPixels, cropPixels } from '#shared/pictures/pixels';
import { spriteRect } from '#shared/runtime/placement';

// Two frames of 32×48: the first solid in its upper half, the second Blocking.
const pixels = createPixels(64, 48);
pixels.data.fill(255, 0, 64 * 24 * 4);
const region = {
  ...EMPTY_REGION,
  area: { x: 0, y: 0, width: 64, height: 48 },
  tileSize: { width: 32, height: 48 },
  frames: [{ xTile: 1, yTile: 0, collisionType: 'Blocking' as const }],
};
const tilesheets = new Map([
  ['folk', { member: { ...EMPTY_TILESHEET, name: 'folk', regions: [region] }, location: { path: '/p/folk.gts' } }],
]);
const art = createArt(
  { ...NO_DEPENDENCIES, tilesheets },
  new Map([['folk', { ...pixels, image: pixels, read: (area) => cropPixels(pixels, area) }]]),
);
const frame = (xTile = 0) => ({ tilesheet: 'folk', regionName: 'default', xTile, yTile: 0 });
const LAYER = { ...EMPTY_LAYER, id: 'ground' };
const pixel = fc.record({ x: fc.integer({ min: -2000, max: 20_000 }), y: fc.integer({ min: -2000, max: 20_000 }) });
const side = fc.constantFrom(16, 24, 32, 52, 64);
const RUNS = { seed: 8, numRuns: 150 };

describe.each(COORDINATE_SYSTEMS)('on %s', (coordinateSystemType) => {
  const layers = fc
    .record({ tileWidth: side, tileHeight: side, originPx: pixel })
    .map((more) => ({ ...LAYER, coordinateSystemType, ...more }));

  it('a snapped sprite stands on the cell that is seen under the pointer', () => {
    fc.assert(
      fc.property(layers, pixel, (layer, point) => {
        const projection = projectionOf(layer);
        const rect = spriteRect(
          projection,
          standingAt(projection, newSprite({ frame: frame() }, 's', layer, art), point, true),
        );
        const cell = projection.cellAt(point);
        const box = projection.box(cell.x, cell.y);
        expect([centreOf(rect).x, rect.y + rect.height]).toEqual([centreOf(box).x, box.y + box.height]);
      }),
      RUNS,
    );
  });

  it('a sprite moves by exactly the pixels asked for, and snaps back to whole cells', () => {
    fc.assert(
      fc.property(layers, pixel, (layer, by) => {
        const projection = projectionOf(layer);
        const moved = movedBy(projection, DEFAULT_SPRITE, by);
        const [from, to] = [DEFAULT_SPRITE, moved].map((sprite) => spriteRect(projection, sprite));
        expect({ x: to.x - from.x, y: to.y - from.y }).toEqual({ ...by });
        const { position } = movedBy(projection, moved, snappedMove(projection, moved, { x: 3, y: 3 }));
        expect([position.x, position.y].filter(Number.isInteger)).toHaveLength(2);
      }),
      RUNS,
    );
  });

  it('a step of a cell goes that way, and the opposite step returns', () => {
    fc.assert(
      fc.property(layers, fc.nat(9), fc.nat(9), fc.constantFrom({ x: 1, y: 0 }, { x: 0, y: 1 }), (layer, x, y, way) => {
        const projection = projectionOf(layer);
        const start = { ...DEFAULT_SPRITE, position: { x, y } };
        const step = cellStep(projection, start, way);
        const moved = movedBy(projection, start, step);
        expect(step.x * way.x + step.y * way.y).toBeGreaterThan(0);
        expect(movedBy(projection, moved, cellStep(projection, moved, { x: -way.x, y: -way.y })).position).toEqual({
          x,
          y,
        });
      }),
      RUNS,
    );
  });
});

describe('a new sprite', () => {
  it('has its frame’s size unless that is the cell’s', () => {
    expect(newSprite({ frame: frame() }, 's', LAYER, art).renderSize).toEqual({ width: 32, height: 48 });
    expect(newSprite({ frame: frame() }, 's', { ...LAYER, tileHeight: 48 }, art).renderSize).toEqual({
      width: 0,
      height: 0,
    });
  });

  it('collides exactly if its frame or its own type says so', () => {
    const [ghost, wall] = [0, 1].map((xTile) => newSprite({ frame: frame(xTile) }, 's', LAYER, art));
    expect([ghost.collisionsEnabled, wall.collisionsEnabled, wall.collisionTypeByFrame]).toEqual([false, true, true]);
    expect(withCollisionsEnabled({ ...ghost, collisionType: 'Trigger' }, art).collisionsEnabled).toBe(true);
    expect(withCollisionsEnabled({ ...wall, collisionTypeByFrame: false }, art).collisionsEnabled).toBe(false);
  });

  it('plays an animation from its first frame, and brings its sources', () => {
    const animation = { ...EMPTY_ANIMATION, key: 'walk', frames: [{ ...frame(), durationSeconds: 1 }] };
    const sprite = newSprite({ animation }, 's', LAYER, art);
    expect([sprite.frame, sprite.animationKey, sprite.startAnimation]).toEqual([frame(), 'walk', true]);
    const animations = new Map([['walk', { member: animation, location: { path: '/p/w.gani' } }]]);
    const set = withSourcesFor(
      EMPTY_SPRITE_SET,
      [sprite, sprite],
      locatorOf({ tilesheets, animations, scenes: new Map([['s', { location: { path: '/p/s.gscn' } }]]) }),
    );
    expect([...set.tilesheetSources, ...set.animationSources, ...set.sceneSources].map(({ path }) => path)).toEqual([
      '/p/folk.gts',
      '/p/w.gani',
      '/p/s.gscn',
    ]);
  });
});

it('hits follow rotation and clear pixels, and the lower or higher sprite is in front', () => {
  const projection = projectionOf(LAYER);
  const sprite = newSprite({ frame: frame() }, 's', LAYER, art);
  const hits = (one) =>
    [
      { x: 16, y: -10 },
      { x: 16, y: 30 },
      { x: 38, y: 8 },
    ].map((point) => hitOn(projection, one, art, point));
  expect(hits(sprite)).toEqual(['picture', 'box', undefined]);
  expect(hits(rotatedBy(sprite, -270))).toEqual([undefined, undefined, 'picture']);
  const [lower, raised] = [
    { ...sprite, position: { x: 0, y: 1 } },
    { ...sprite, zOrder: 2 },
  ];
  expect(frontFirst(projection, [sprite, raised, lower], art)).toEqual([raised, lower, sprite]);
});

it('copies get names of their own only where they would clash', () => {
  const hen = { ...DEFAULT_SPRITE, nickname: 'hen-2', id: 'a' };
  const names = (sprites) => sprites.map(({ nickname, id }) => `${nickname} ${id}`);
  expect(names(copiesOf([hen, hen], [hen, { ...hen, nickname: 'hen' }], () => 'new'))).toEqual([
    'hen-3 new',
    'hen-4 new',
  ]);
  expect(names(copiesOf([hen], [], () => 'new'))).toEqual(['hen-2 a']);
});

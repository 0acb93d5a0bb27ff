import { expect, test } from 'vitest';
import { NO_EDGES } from '#shared/core/geometry';
import type { Layer } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import type { LiveScene } from '#shared/runtime/liveScene';
import { Runtime } from '#shared/runtime/runtime';
import { describeCollider } from '#shared/runtime/walk';
import { DEFAULT_WALK, Walker, type WalkSettings } from '#shared/runtime/walker';
import { animation, found, frame, layer, playing, scene, sheet, sprite, spriteSet, tile } from './samples';

const wall = tile({ collisionType: 'Blocking' });
const plate = tile({ collisionType: 'Trigger', collisionProfileName: 'Sensor' });

function course(
  ground: Layer,
  {
    sprites = [] as Sprite[],
    others = [] as Layer[],
    ...settings
  }: Partial<WalkSettings> & { sprites?: Sprite[]; others?: Layer[] } = {},
) {
  const runtime = new Runtime();
  runtime.loadTilesheets([
    sheet('sheet', { frames: [{ xTile: 1, yTile: 0, collisionType: 'Blocking' }] }),
    sheet('tall', { overhang: { ...NO_EDGES, top: 64 } }),
  ]);
  runtime.loadCycles([found(animation('gate', [0, 1]))]);
  const [live] = runtime.loadScenes([found(scene([ground, ...others]))]) as [LiveScene];
  runtime.loadSprites([spriteSet(...sprites)]);
  const walker = new Walker(live, runtime.captureTilesheets(), { ...DEFAULT_WALK, layer: 'ground', ...settings });
  const { body } = walker;
  /** The probe is 10 px square. */
  function go(x: number, y: number, dx: number, dy: number) {
    body.placeAt({ x: x + body.box.width / 2, y: y + body.box.height / 2 });
    const { blockers, triggers } = body.moveBy({ x: dx, y: dy });
    const [by] = Object.values(blockers).map((one) => describeCollider(body.originOf(one)));
    return { at: [body.box.x, body.box.y], by, on: [...new Set(triggers.map(describeCollider))] };
  }
  function hold(x: number, y: number, frames: number, seconds = 1 / 60) {
    return Array.from(
      { length: frames },
      () => (walker.update(seconds, { direction: { x, y }, fast: false }), body.box),
    );
  }
  return { live, walker, go, hold };
}

test('a wall stops the probe from each side, however far it goes at once', () => {
  const { go } = course(layer([[3, 3, wall]]));
  expect(go(0, 50, 900, 0)).toEqual({ at: [38, 50], by: 'ground 3, 3', on: [] });
  expect([go(99, 50, -900, 0).at, go(50, 0, 0, 900).at, go(50, 99, 0, -900).at]).toEqual([
    [64, 50],
    [50, 38],
    [50, 64],
  ]);
});

test('the probe slides along a wall, and is pushed out of one by the shorter way', () => {
  const { go } = course(layer([0, 1, 2].map((y) => [3, y, wall])));
  expect(go(38, 2, 5, 30).at).toEqual([38, 32]);
  expect([go(41, 3, 0, 0).at, go(61, 3, 0, 0).at, go(51, -8, 0, 0).at]).toEqual([
    [38, 3],
    [64, 3],
    [51, -10],
  ]);
});

test('a trigger is reported, even if passed in one stride, but not from behind a wall', () => {
  const { go } = course(
    layer([
      [1, 0, plate],
      [3, 0, wall],
      [5, 0, plate],
    ]),
  );
  expect(go(0, 0, 200, 0)).toEqual({ at: [38, 0], by: 'ground 3, 0', on: ['ground 1, 0'] });
});

test('only profiles that list each other meet', () => {
  const ground = layer([
    [1, 0, plate],
    [3, 0, wall],
  ]);
  expect(course(ground, { profile: 'Projectile' }).go(0, 0, 99, 0)).toMatchObject({ at: [38, 0], on: [] });
  expect(course(ground, { profile: 'Sensor' }).go(0, 0, 99, 0)).toEqual({ at: [99, 0], on: [] });
  expect(
    course({ ...ground, defaultTileCollisionProfile: 'Sensor' }, { profile: 'Projectile' }).go(0, 0, 99, 0).by,
  ).toBeUndefined();
});

test('a box includes overhang and insets, turned with its tile', () => {
  const tree = { ...wall, frame: frame(0, 'tall'), adjustCollisionArea: { ...NO_EDGES, top: 4 } };
  expect(course(layer([[0, 7, tree]])).go(0, 0, 0, 60).at).toEqual([0, 42]);
  expect(course(layer([[7, 0, { ...tree, transform: 'Rotate270' }]])).go(0, 0, 60, 0).at).toEqual([42, 0]);
});

test('a gate that follows its frames opens and shuts', () => {
  const { live, go } = course(layer([[1, 0, playing('gate', { collisionTypeByFrame: true })]]));
  expect(go(0, 0, 40, 0).at).toEqual([40, 0]);
  live.update(0.1);
  expect(go(0, 0, 40, 0).at).toEqual([6, 0]);
});

test('the copies of a wrapped layer and enabled sprites are solid too', () => {
  expect(course(layer([[3, 0, wall]], { wrapHorizontally: true })).go(0, 0, -200, 0).at).toEqual([-64, 0]);
  const crate = sprite({ nickname: 'crate', position: { x: 2.5, y: 0 }, collisionType: 'Blocking' });
  const stride = (collisionsEnabled: boolean) =>
    course(layer([]), { sprites: [{ ...crate, collisionsEnabled }] }).go(0, 0, 99, 0);
  expect(stride(true)).toMatchObject({ at: [30, 0], by: 'sprite crate' });
  expect(stride(false).at).toEqual([99, 0]);
});

test('only the walls of its own layer stop the probe, and a wall layer names the tile that it stands for', () => {
  const others = [
    layer(
      [
        [1, 0, wall],
        [3, 0, wall],
      ],
      { id: 'rocks' },
    ),
  ];
  expect(course(layer([[3, 0, wall]]), { others }).go(0, 0, 99, 0)).toMatchObject({ at: [38, 0], by: 'rocks 3, 0' });
  expect(course(layer([]), { others, layer: undefined }).walker.body.layer.id).toBe('rocks');
});

test('a chosen sprite starts where it stands, with its own box, and pushes only sprites that were loaded before it', () => {
  const solid = (nickname: string, x: number) =>
    sprite({ nickname, position: { x, y: 0 }, collisionType: 'Blocking', collisionsEnabled: true });
  const sprites = [
    solid('crate', 4),
    { ...solid('hero', 2), adjustCollisionArea: { ...NO_EDGES, left: 4 } },
    solid('rock', 0),
  ];
  const { walker, hold } = course(layer([]), { sprites, sprite: 'hero' });
  expect(walker.body.box).toEqual({ x: 36, y: 0, width: 12, height: 16 });
  expect([hold(-1, 0, 60).at(-1)!.x, walker.report.blockedBy]).toEqual([16, 'sprite rock']);
  walker.body.moveBy({ x: 68, y: 0 });
  expect(walker.body.sprites.map(({ nudgeX }) => nudgeX)).toEqual([32, 48, 0]);
});

test.each([
  [3, 4, 1 / 60],
  [1.5, 7, 1 / 24],
  [5, 2, 1 / 144],
])('a jump rises %f tiles and reaches %f', (jumpHeight, jumpReach, seconds) => {
  const floor = layer(
    Array.from({ length: 40 }, (_, x) => [x, 7, wall]),
    { columns: 40 },
  );
  const { walker, hold } = course(floor, { isPlatformer: true, jumpHeight, jumpReach });
  walker.placeAt({ x: 20, y: 80 });
  const start = hold(0, 0, 1 / seconds, seconds).at(-1)!;
  expect([start.y, walker.isMoving, walker.report.blockedBy]).toEqual([102, false, undefined]);
  const flight = [...hold(1, -1, 1, seconds), ...hold(1, 0, 2 / seconds, seconds)];
  expect(start.y - Math.min(...flight.map(({ y }) => y))).toBe(jumpHeight * 16);
  const landing = flight.find(({ y }, frame) => frame > 2 && y === start.y)!;
  expect(Math.abs(landing.x - start.x - jumpReach * 16)).toBeLessThanOrEqual(1 + 96 * seconds);
});

test('a probe that falls out of the level starts again', () => {
  const { walker, hold } = course(layer([[0, 7, wall]]), { isPlatformer: true });
  walker.placeAt({ x: 8, y: 100 });
  expect(hold(1, 0, 20).at(-1)!.x).toBeGreaterThan(32);
  expect(hold(0, 0, 120).at(-1)).toMatchObject({ x: 3, y: 102 });
});

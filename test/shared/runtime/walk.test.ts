import { expect, test } from 'vitest';
import { NO_EDGES } from '#shared/core/geometry';
import { findProfile } from '#shared/formats/gscn/collision';
import type { CollisionProfile, Layer } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import { LayerColliders } from '#shared/runtime/colliders';
import type { LiveScene } from '#shared/runtime/liveScene';
import { Runtime } from '#shared/runtime/runtime';
import { describeCollider, moveProbe } from '#shared/runtime/walk';
import { animation, found, frame, layer, playing, scene, sheet, sprite, spriteSet, tile } from './samples';

const wall = tile({ collisionType: 'Blocking' });
const plate = tile({ collisionType: 'Trigger', collisionProfileName: 'Sensor' });

function course(ground: Layer, { profile = 'Actor', sprites = [] as Sprite[] } = {}) {
  const runtime = new Runtime();
  runtime.loadTilesheets([
    sheet('sheet', { frames: [{ xTile: 1, yTile: 0, collisionType: 'Blocking' }] }),
    sheet('tall', { overhang: { ...NO_EDGES, top: 64 } }),
  ]);
  runtime.loadCycles([found(animation('gate', [0, 1]))]);
  const [live] = runtime.loadScenes([found(scene([ground]))]) as [LiveScene];
  runtime.loadSprites([spriteSet(...sprites)]);
  const walker = findProfile(live.definition, profile) as CollisionProfile;
  const colliders = new LayerColliders(live, ground, walker, runtime.captureTilesheets());
  function go(x: number, y: number, dx: number, dy: number) {
    const stride = moveProbe({ x, y, width: 8, height: 8 }, { x: dx, y: dy }, (area) => colliders.within(area));
    const { probe, blockedBy, triggers } = stride;
    return { at: [probe.x, probe.y], by: blockedBy && describeCollider(blockedBy), on: triggers.map(describeCollider) };
  }
  return { live, go };
}

test('a wall stops the probe from each side, however far it goes at once', () => {
  const { go } = course(layer([[3, 3, wall]]));
  expect(go(0, 50, 900, 0)).toEqual({ at: [40, 50], by: 'ground 3, 3', on: [] });
  expect([go(99, 50, -900, 0).at, go(50, 0, 0, 900).at, go(50, 99, 0, -900).at]).toEqual([
    [64, 50],
    [50, 40],
    [50, 64],
  ]);
});

test('the probe slides along a wall, and can walk out of one', () => {
  const { go } = course(layer([0, 1, 2].map((y) => [3, y, wall])));
  expect(go(40, 2.5, 5, 30).at).toEqual([40, 32.5]);
  expect(go(50, 4, 30, 0).at).toEqual([80, 4]);
});

test('a trigger is reported, even if passed in one stride, but not from behind a wall', () => {
  const { go } = course(
    layer([
      [1, 0, plate],
      [3, 0, wall],
      [5, 0, plate],
    ]),
  );
  expect(go(0, 0, 200, 0)).toEqual({ at: [40, 0], by: 'ground 3, 0', on: ['ground 1, 0'] });
});

test('only profiles that list each other meet', () => {
  const ground = layer([
    [1, 0, plate],
    [3, 0, wall],
  ]);
  expect(course(ground, { profile: 'Projectile' }).go(0, 0, 99, 0)).toMatchObject({ at: [40, 0], on: [] });
  expect(course(ground, { profile: 'Sensor' }).go(0, 0, 99, 0)).toEqual({ at: [99, 0], on: [] });
  expect(
    course({ ...ground, defaultTileCollisionProfile: 'Sensor' }, { profile: 'Projectile' }).go(0, 0, 99, 0).by,
  ).toBeUndefined();
});

test('a box includes overhang and insets, turned with its tile', () => {
  const tree = { ...wall, frame: frame(0, 'tall'), adjustCollisionArea: { ...NO_EDGES, top: 4 } };
  expect(course(layer([[0, 7, tree]])).go(0, 0, 0, 60).at).toEqual([0, 44]);
  expect(course(layer([[7, 0, { ...tree, transform: 'Rotate270' }]])).go(0, 0, 60, 0).at).toEqual([44, 0]);
});

test('a gate that follows its frames opens and shuts', () => {
  const { live, go } = course(layer([[1, 0, playing('gate', { collisionTypeByFrame: true })]]));
  expect(go(0, 0, 40, 0).at).toEqual([40, 0]);
  live.update(0.1);
  expect(go(0, 0, 40, 0).at).toEqual([8, 0]);
});

test('the copies of a wrapped layer and enabled sprites are solid too', () => {
  expect(course(layer([[3, 0, wall]], { wrapHorizontally: true })).go(0, 0, -200, 0).at).toEqual([-64, 0]);
  const crate = sprite({ nickname: 'crate', position: { x: 2.5, y: 0 }, collisionType: 'Blocking' });
  const stride = (collisionsEnabled: boolean) =>
    course(layer([]), { sprites: [{ ...crate, collisionsEnabled }] }).go(0, 0, 99, 0);
  expect(stride(true)).toMatchObject({ at: [32, 0], by: 'sprite crate' });
  expect(stride(false).at).toEqual([99, 0]);
});

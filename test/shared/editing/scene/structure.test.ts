import { describe, expect, it } from 'vitest';
import { meansByName, renamingRewrite } from '#shared/content/renaming';
import { rewriteDefinitions } from '#shared/content/rewrite';
import { ORIGIN } from '#shared/core/geometry';
import { setIdentity, updateTiles } from '#shared/editing/scene/selectionEdits';
import { findProfile, profilesCollide } from '#shared/formats/gscn/collision';
import { EMPTY_SCENE, type Scene } from '#shared/formats/gscn/model';
import { validateMember } from '#shared/formats/validate';
import { projectionOf } from '#shared/grid/projections';
import { identityAt, tileAt } from '#shared/grid/tileGrid';
import { layerOf, pictureOf, tile, whole } from './support';
import * as layers from '#shared/editing/scene/layers';
import * as collision from '#shared/editing/scene/collisionSettings';

const stack = (...zOrders: number[]): Scene => ({
  ...EMPTY_SCENE,
  id: 's',
  layers: zOrders.map((zOrder, index) => ({ ...layerOf('a'), id: 'abc'[index]!, zOrder })),
});
const listed = (scene: Scene) =>
  layers.frontToBack(scene).map((index) => `${scene.layers[index]!.id}${scene.layers[index]!.zOrder}`);

describe('layers', () => {
  it('reorder through the ZOrder values that the scene has', () => {
    expect(listed(layers.reorderLayers(stack(0, 10, 20), [2], 0))).toEqual(['a20', 'c10', 'b0']);
    expect(listed(layers.reorderLayers(stack(0, 0, 0), [0], 3))).toEqual(['b2', 'a1', 'c0']);
  });

  it('are added and duplicated just in front of the active one', () => {
    expect(listed(layers.addLayer(stack(0, 1, 20), 0, layerOf('.')))).toEqual(['c20', 'b2', 'layer1', 'a0']);
    expect(listed(layers.duplicateLayer(stack(0, 5), 1))).toEqual(['b-26', 'b5', 'a0']);
    expect(listed(layers.addLayer(stack(), -1, layerOf('.')))).toEqual(['a0']);
  });

  it.each([
    [0, 0, 2, 2, 'ab d.', 5],
    [1, 1, 2, 2, '.e gh', 5],
    [0.5, 0.5, 5, 1, '.d.e.', 6],
    [1, 0, 4, 4, '.abc .d.e .fgh ....', 0],
  ])('resize about %d, %d to %d × %d', (x, y, width, height, picture, cut) => {
    const [layer, resize] = [layerOf('abc d.e fgh'), { width, height, anchor: { x, y } }];
    expect([pictureOf(layers.resizeLayer(layer, resize)), layers.tilesCutBy(layer, resize)]).toEqual([picture, cut]);
  });

  it('can stay in place on screen, hexes and nicknames too', () => {
    const layer = setIdentity(layerOf('ab cd', 'HexAxialFlatTop'), { x: 1, y: 1 }, { nickname: 'well' });
    const resized = layers.resizeLayer(layer, { width: 5, height: 3, anchor: { x: 1, y: 1 } }, true);
    expect(pictureOf(resized)).toBe('..... ..ab. ..cd.');
    expect(projectionOf(resized).anchor(3, 2)).toEqual(projectionOf(layer).anchor(1, 1));
    expect(identityAt(resized.tiles, 3, 2)).toEqual({ nickname: 'well' });
  });

  it('take in the strays that they grow over, and drop the others only when asked', () => {
    const layer = layerOf('a');
    const strays = [0, 1, 5].map((x) => ({ x, y: 0, state: tile('s') }));
    const grown = layers.resizeLayer(
      { ...layer, tiles: { ...layer.tiles, strays } },
      { width: 2, height: 1, anchor: ORIGIN },
    );
    expect([pictureOf(grown), grown.tiles.strays.map(({ x }) => x)]).toEqual(['as', [0, 5]]);
    expect(validateMember('gscn', { ...stack(), layers: [layers.removeStrays(grown)] })).toEqual([]);
  });

  it.each([0, 32_769, 1e21, 1.5])('refuse a side of %d', (width) => {
    expect(layers.layerSizeProblem({ width, height: 1 })).toMatch(/from 1 to 32,768/);
  });
});

describe('collision settings', () => {
  const base = collision.addProfile(collision.addGroup(stack(0), 'Liquids'), 'Water');
  const layer = updateTiles(
    base.layers[0]!,
    whole(base.layers[0]!),
    (state) => ({ ...state, collisionProfileName: 'WATER' }),
    9,
  );
  const grouped = collision.updateProfile(base, 'Water', (profile) => ({ ...profile, collisionGroup: 'liquids' }));
  const scene = collision.setListsGroup(
    { ...grouped, layers: [{ ...layer, defaultTileCollisionProfile: 'water' }] },
    'Actor',
    'Liquids',
    true,
  );

  it.each(['Deep', undefined])('stay valid when a group or profile becomes %s', (name) => {
    const renaming = (kind, part) => {
      const target = { kind, part, name: scene.id, location: { path: '/s.gscn' } };
      const rewrite = renamingRewrite({ target, name: name ?? '' }, true, meansByName(target, [scene.id]));
      return rewriteDefinitions({ format: 'gscn', members: [scene] }, rewrite).members[0];
    };
    const regrouped = renaming('group', 'Liquids');
    expect(findProfile(regrouped, 'Water')!.collisionGroup).toBe(name ?? 'WorldStatic');
    const renamed = renaming('profile', 'Water');
    expect(tileAt(renamed.layers[0]!.tiles, 0, 0)!.collisionProfileName).toBe(name);
    expect(renamed.layers[0]!.defaultTileCollisionProfile).toBe(name ?? 'World');
    expect([regrouped, renamed].flatMap((each) => validateMember('gscn', each))).toEqual([]);
  });

  it('change both sides of a pair, and list a built-in profile only while it differs', () => {
    const pair = (from: Scene) => [findProfile(from, 'World')!, findProfile(from, 'Actor')!] as const;
    const apart = collision.setProfilesCollide(stack(), ...pair(stack()), false);
    expect([profilesCollide(...pair(apart)), apart.collisionProfiles.length]).toEqual([false, 2]);
    expect(collision.setProfilesCollide(apart, ...pair(apart), true).collisionProfiles).toEqual([]);
  });

  it('refuse a taken name and a 32nd group', () => {
    expect(collision.groupNameProblem(scene, 'actors')).toMatch(/"Actors" already/);
    expect(collision.groupNameProblem(scene, 'LIQUIDS', 'Liquids')).toBeUndefined();
    const full = { ...scene, collisionGroups: Array.from({ length: 27 }, (_, index) => `g${index}`) };
    expect(collision.groupNameProblem(full, 'more')).toMatch(/31 groups/);
  });

  it('travel to another scene with their groups', () => {
    const target = collision.withProfiles(stack(0), [findProfile(scene, 'Water')!]);
    expect([target.collisionGroups, validateMember('gscn', target)]).toEqual([['liquids'], []]);
  });
});

import { describe, expect, test } from 'vitest';
import { fileReferences, mapFileReferences, mapNameReferences, nameReferences } from '#shared/formats/references';
import { failure, member, saved } from './support';

const here = { path: '/game/a' };
const read = (format, value) => member(format, value, here);
const packedAs = (name) => () => ({ path: '/game/all.gaf', entry: { type: 'Misc', name } });
const loose = () => ({ path: '/game/out/b' });
const moved = (format, one, change) => saved(format, mapFileReferences(format, one, change), here);

const Frame = { Tilesheet: 'land', RegionName: 'grass' };
const TilesheetSources = [{ Tilesheet: 'land', GtsPath: 'land.gts', Note: 1 }];
const AnimationSources = [{ AnimationKey: 'wave', Kind: 1, AssetsFilePath: 'b.gaf', AssetEntryName: 'w.gani' }];
const Tiles = [1, 2, 9].map((X) => ({ X, Frame, AnimationKey: ' wave ' }));
const scene = read('gscn', { ID: 's', TilesheetSources, AnimationSources, Layers: [{ Columns: 3, Rows: 1, Tiles }] });
const sprites = read('gspr', {
  Sprites: [{ SceneId: 's', SceneLayerId: 'top', Frame, AnimationKey: 'wave' }, {}],
  SceneSources: [{ SceneId: 's', GscnPath: 's.gscn' }],
});

describe('files', () => {
  test('are listed with their type and path', () => {
    expect(fileReferences('gscn', scene)).toEqual([
      { location: { path: '/game/land.gts' }, path: ['TilesheetSources', 0] },
      {
        location: { path: '/game/b.gaf', entry: { type: 'AnimationDefinition', name: 'w.gani' } },
        path: ['AnimationSources', 0],
      },
    ]);
    expect(fileReferences('gsnd', read('gsnd', { Resources: [{}, { SourceKind: 'Uri', FilePath: 'a' }] }))).toEqual([]);
  });

  test('a source changes its kind and loses the fields of the other', () => {
    expect(moved('gscn', scene, packedAs('x')).TilesheetSources).toEqual([
      { Tilesheet: 'land', Kind: 'PackedDefinitionFile', AssetsFilePath: 'all.gaf', AssetEntryName: 'x', Note: 1 },
    ]);
    expect(moved('gscn', scene, loose).AnimationSources).toEqual([
      { AnimationKey: 'wave', Kind: 'LooseDefinitionFile', GaniPath: 'out/b' },
    ]);
  });

  test('a picture that moves into the archive of its sheet is named by its entry alone', () => {
    const sheet = mapFileReferences('gts', read('gts', { Name: 'a', Image: { FilePath: 'a.png' } }), packedAs('a.png'));
    expect(saved('gts', sheet, packedAs('a.gts')()).Image).toEqual({
      AssetEntryName: 'a.png',
    });
    const entryOnly = member('gts', { Name: 'a', Image: { AssetEntryName: 'a.png' } }, packedAs('a.gts')());
    expect(mapFileReferences('gts', entryOnly, loose).image).toStrictEqual({ filePath: '/game/out/b' });
  });

  test('a sound that is packed keeps its extension', () => {
    const set = (FilePath) => read('gsnd', { Resources: [{ Key: 'k', FilePath }] });
    const packed = mapFileReferences('gsnd', set('boom.wav'), packedAs('boom'));
    expect(packed.resources[0]).toMatchObject({
      sourceKind: 'PackedAsset',
      assetEntryName: 'boom',
      sourceExtension: '.wav',
    });
    expect(packed.resources[0]).not.toHaveProperty('filePath');
    const [unpacked] = moved('gsnd', packed, loose).Resources;
    expect([unpacked.SourceKind, unpacked.FilePath, unpacked.AssetEntryName]).toEqual([
      'LooseFile',
      'out/b',
      undefined,
    ]);
    expect(failure(() => mapFileReferences('gsnd', set('boom'), packedAs('boom'))).code).toBe('missing-extension');
  });
});

describe('names', () => {
  test('tiles that are alike are listed once, with their number and a cell', () => {
    const tiles = { path: ['Layers', 0, 'Tiles'], cell: { x: 1, y: 0 }, count: 2, isSource: false };
    expect(nameReferences('gscn', scene)).toMatchObject([
      { kind: 'gts', name: 'land', isSource: true },
      { kind: 'gani', name: 'wave', isSource: true },
      { kind: 'gscn', part: 'World', partKind: 'profile', path: ['Layers', 0, 'DefaultTileCollisionProfile'] },
      { kind: 'gts', name: 'land', part: 'grass', ...tiles },
      { kind: 'gani', name: 'wave', ...tiles },
    ]);
  });

  test('a rename reaches tiles, strays and selectors', () => {
    const renamed = saved(
      'gscn',
      mapNameReferences('gscn', scene, ({ name }) => ({ name: `${name}2` })),
    );
    expect(renamed).toMatchObject({
      TilesheetSources: [{ Tilesheet: 'land2' }],
      AnimationSources: [{ AnimationKey: 'wave2' }],
      Layers: [
        { Tiles: Tiles.map(() => ({ Frame: { Tilesheet: 'land2', RegionName: 'grass' }, AnimationKey: 'wave2' })) },
      ],
    });
  });

  test('and scenes, layers, regions and successors', () => {
    const change = ({ name, part }) => ({ name: `${name}2`, part: `${part}2` });
    expect(mapNameReferences('gspr', sprites, change)).toMatchObject({
      sprites: [
        { sceneId: 's2', sceneLayerId: 'top2', frame: { regionName: 'grass2' }, animationKey: 'wave2' },
        { sceneId: '' },
      ],
      sceneSources: [{ selector: 's2' }],
    });
    const animation = read('gani', { Key: 'k', NextCycleKey: 'n', Frames: [{ ...Frame, DurationSeconds: 2 }] });
    expect(mapNameReferences('gani', animation, change)).toMatchObject({
      key: 'k',
      nextCycleKey: 'n2',
      frames: [{ tilesheet: 'land2', durationSeconds: 2 }],
    });
  });
});

test('a member in which nothing changes is the same value', () => {
  expect(mapNameReferences('gscn', scene, () => undefined)).toBe(scene);
  expect(mapNameReferences('gspr', sprites, ({ name }) => ({ name }))).toBe(sprites);
  expect(mapFileReferences('gscn', scene, (location) => ({ ...location }))).toBe(scene);
});

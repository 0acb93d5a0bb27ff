import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { insertLayer, frontToBack, resizeLayer, updateLayer } from '#shared/editing/scene/layers';
import { decodeDefinitions } from '#shared/formats/codec';
import { EMPTY_SCENE, type Scene } from '#shared/formats/gscn/model';
import { DEFAULT_SPRITE, EMPTY_SPRITE_SET } from '#shared/formats/gspr/model';
import { editGrid } from '#shared/grid/gridEditor';
import { mergeDefinitions } from '#shared/merge/definitions';
import { changesBetween, mergeFavouring } from '#shared/merge/referees';
import { describeSummary, summarise } from '#shared/merge/summary';
import { layerOf, pictureOf, tile } from '#test/shared/editing/scene/support';
import { animation, frame, sheet } from '#test/support/content';

/** Merges both ways round, which must come to the same. */
function merge(format, base, ours, theirs) {
  const [old, own, other] = [base, ours, theirs].map((member) => ({ format, members: [member].flat() }));
  const { merged, conflicts } = mergeFavouring('ours', (referee) => mergeDefinitions([old, own, other], referee));
  const swapped = mergeFavouring('theirs', (referee) => mergeDefinitions([old, other, own], referee));
  const shown = ({ members }) => (format === 'gscn' ? members.map(drawn) : members);
  expect([shown(swapped.merged), swapped.conflicts.length]).toEqual([shown(merged), conflicts.length]);
  return { merged: merged.members[0], conflicts: summarise(conflicts).map(describeSummary) };
}

const drawn = (scene: Scene) => scene.layers.map((layer) => `${layer.id} ${layer.zOrder}: ${pictureOf(layer)}`);
const sceneOf = (pictures: Record<string, string>): Scene => ({
  ...EMPTY_SCENE,
  id: 'level',
  layers: Object.entries(pictures).map(([id, picture], zOrder) => ({ ...layerOf(picture), id, zOrder })),
});
const painted = (scene: Scene, index, x, y, letter) =>
  updateLayer(scene, index, (layer) => ({
    ...layer,
    tiles: editGrid(layer.tiles, (editor) => editor.set(x, y, letter === '.' ? undefined : tile(letter))),
  }));
const resized = (scene: Scene, width, height, x, y) => ({
  ...scene,
  layers: scene.layers.map((layer) => resizeLayer(layer, { width, height, anchor: { x, y } })),
});

function mergeScenes(base, ours, theirs) {
  const { merged, conflicts } = merge('gscn', base, ours, theirs);
  return [...drawn(merged), ...conflicts];
}

describe('scenes', () => {
  const base = sceneOf({ ground: 'abcd efgh ijkl mnop', props: '.... .... .... ....' });
  const stroke = fc.tuple(fc.nat(1), fc.nat(3), fc.nat(3), fc.constantFrom('x', 'y', '.'));
  const strokes = fc.uniqueArray(stroke, { selector: (one) => one.slice(0, 3).join(), maxLength: 12 });
  const paint = (scene, list) =>
    list.reduce((result, [index, x, y, letter]) => painted(result, index, x, y, letter), scene);
  const anchor = fc.constantFrom(0, 0.5, 1);

  it('strokes on different cells merge to both, whatever one side resized and renamed', () => {
    const property = fc.property(
      strokes,
      fc.nat(5),
      fc.nat(4),
      fc.nat(4),
      anchor,
      anchor,
      (all, split, wider, taller, x, y) => {
        const reshaped = (scene) =>
          updateLayer(resized(scene, 4 + wider, 4 + taller, x, y), 0, (layer) => ({ ...layer, id: 'floor' }));
        const [ours, theirs] = [reshaped(paint(base, all.slice(0, split))), paint(base, all.slice(split))];
        expect(mergeScenes(base, ours, theirs)).toEqual(drawn(reshaped(paint(base, all))));
      },
    );
    fc.assert(property, { seed: 20, numRuns: 300 });
  });

  it('merging with the base, or with the same changes, changes nothing', () => {
    const property = fc.property(strokes, (all) => {
      const edited = paint(base, all);
      expect([merge('gscn', base, base, edited), merge('gscn', base, edited, edited)]).toEqual(
        Array(2).fill({ merged: edited, conflicts: [] }),
      );
    });
    fc.assert(property, { seed: 21, numRuns: 50 });
  });

  it('only the cells that both painted differently conflict', () => {
    const [old, ours, theirs] = ['aaaa', 'xxb.', 'yyba'].map((ground) =>
      sceneOf({ ground: `${ground} ${ground[0] === 'y' ? 'z' : 'a'}aaa` }),
    );
    expect(mergeScenes(old, ours, theirs)).toEqual([
      'ground 0: xxb. zaaa',
      'scene "level", layer "ground", 2 cells from 0, 0 to 1, 0',
    ]);
  });

  it('one side may widen a layer while the other makes it taller', () => {
    const old = sceneOf({ ground: 'ab cd' });
    expect(mergeScenes(old, sceneOf({ ground: 'xab xcd' }), sceneOf({ ground: 'yy ab cd' }))).toEqual([
      'ground 0: .yy xab xcd',
    ]);
  });

  it('a resize that cuts off what the other side painted is a conflict', () => {
    const [old, cut, edited] = ['abcd', 'bcd', 'xbcy'].map((ground) => sceneOf({ ground }));
    const conflict = 'scene "level", layer "ground", size';
    expect(mergeScenes(old, cut, edited)).toEqual(['ground 0: bcy', conflict]);
    expect(mergeScenes(old, edited, cut)).toEqual(['ground 0: xbcy', conflict]);
  });

  it('a resized layer whose old tiles cannot be found is not guessed at', () => {
    const [old, ours, theirs] = ['abc', 'wxyz', 'abq'].map((ground) => sceneOf({ ground }));
    expect(mergeScenes(old, ours, theirs)).toEqual(['ground 0: wxyz', 'scene "level", layer "ground", tiles']);
  });

  it('both sides may add layers behind the same one, and one may delete it', () => {
    const old = sceneOf({ ground: 'a', roof: 'b' });
    const added = (scene, id) => insertLayer(scene, { ...layerOf('c'), id }, 0);
    const { merged, conflicts } = merge('gscn', old, added(old, 'paths'), added(added(old, 'trees'), 'shade'));
    expect([frontToBack(merged).map((index) => merged.layers[index].id), conflicts]).toEqual([
      ['roof', 'trees', 'shade', 'paths', 'ground'],
      [],
    ]);
    expect(mergeScenes(old, added(old, 'paths'), sceneOf({ ground: 'a' }))).toEqual(['ground 0: a', 'paths 1: c']);
  });

  it('deleting a layer that the other side painted on is a conflict', () => {
    expect(
      mergeScenes(base, painted(base, 1, 0, 0, 'x'), { ...base, layers: base.layers.slice(0, 1) }).slice(1),
    ).toEqual(['props 1: x... .... .... ....', 'scene "level", layer "props"']);
  });

  it('a name that both sides gave to different layers is a conflict, and stays unique', () => {
    const old = sceneOf({ a: 'a' });
    expect(mergeScenes(old, sceneOf({ b: 'a' }), sceneOf({ a: 'a', b: 'z' }))).toEqual([
      'b 0: a',
      'scene "level", layer "b"',
    ]);
  });

  it('differences are listed by kind and place', () => {
    const edited = updateLayer(
      paint(base, [
        [0, 1, 1, 'x'],
        [0, 2, 1, '.'],
        [1, 3, 3, 'y'],
      ]),
      0,
      (layer) => ({ ...layer, parallax: 2 }),
    );
    const [before, after] = [base, edited].map((member) => ({ format: 'gscn' as const, members: [member] }));
    expect(
      changesBetween(before, after, mergeDefinitions).map(({ kind, path, cell }) => [kind, path.at(-1), cell]),
    ).toEqual([
      ['changed', 'layer "ground"', { x: 1, y: 1 }],
      ['removed', 'layer "ground"', { x: 2, y: 1 }],
      ['changed', 'parallax', undefined],
      ['added', 'layer "props"', { x: 3, y: 3 }],
    ]);
  });
});

describe('sprites without an Id', () => {
  const at = (x, more = {}) => ({ ...DEFAULT_SPRITE, position: { x, y: 0 }, ...more });
  function mergeSprites(...lists) {
    const { merged, conflicts } = merge(
      'gspr',
      ...(lists.map((sprites) => ({ ...EMPTY_SPRITE_SET, key: 'set', sprites })) as [object, object, object]),
    );
    return [...merged.sprites, ...conflicts];
  }

  it('are added, moved, changed and removed independently', () => {
    expect(
      mergeSprites(
        [at(1), at(2), at(3)],
        [at(1), at(9), at(3), at(20)],
        [at(2, { rotation: 90 }), at(3), at(30, { zOrder: 5 })],
      ),
    ).toEqual([at(9, { rotation: 90 }), at(3), at(20), at(30, { zOrder: 5 })]);
  });

  it('are not put at a place that neither side chose', () => {
    expect(mergeSprites([at(1)], [at(2)], [at(1, { position: { x: 1, y: 5 } })])).toEqual([
      at(2),
      'sprite set "set", sprite at 1, 0, position',
    ]);
  });

  it('conflict when they are new on a layer whose other sprites all moved alike', () => {
    expect(mergeSprites([at(1), at(2)], [at(5), at(6)], [at(1), at(2), at(3)])).toEqual([
      at(5),
      at(6),
      at(7),
      expect.stringContaining('moved by 4, 0'),
    ]);
  });
});

describe('other formats', () => {
  const read = (format, json) => decodeDefinitions(format, Buffer.from(JSON.stringify(json))).definitions.members[0];
  const mergeJson = (format, base, ours, theirs) =>
    merge(format, read(format, base), read(format, ours), read(format, theirs));

  it('a renamed region takes the collision that the other side gave its frame', () => {
    const blocked = (json) => ({
      ...json,
      Regions: [{ ...json.Regions[0], Frames: [{ XTile: 1, CollisionType: 'Blocking' }] }],
    });
    const renamed = sheet('land', 'a.png', 'grass');
    expect(mergeJson('gts', sheet('land'), renamed, blocked(sheet('land')))).toEqual({
      merged: read('gts', blocked(renamed)),
      conflicts: [],
    });
  });

  it('two showings of one picture are retimed apart', () => {
    const timed = (Key, first, last) =>
      animation(Key, 't', {
        Frames: [{ ...frame('t'), DurationSeconds: first }, frame('t', 1), { ...frame('t'), DurationSeconds: last }],
      });
    expect(mergeJson('gani', timed('a', 1, 1), timed('b', 2, 1), timed('a', 1, 3))).toEqual({
      merged: read('gani', timed('b', 2, 3)),
      conflicts: [],
    });
  });
});

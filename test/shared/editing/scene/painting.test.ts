import { describe, expect, it } from 'vitest';
import { ORIGIN } from '#shared/core/geometry';
import { movedTiles, pickUpTiles, putDownTiles, turnedTiles } from '#shared/editing/scene/floating';
import { applyInk, type Ink, type InkOptions } from '#shared/editing/scene/ink';
import { collisionInk, FOG_INK, randomInk, stampInk } from '#shared/editing/scene/inks';
import { placeStamp, replaceTile, setIdentity, updateTiles } from '#shared/editing/scene/selectionEdits';
import { captureStamp, turnStamp, type Turn } from '#shared/editing/scene/stamp';
import { storedStamp, toStoredStamp } from '#shared/editing/scene/storedStamps';
import { tileOfAnimation, tileOfFrame } from '#shared/editing/scene/tiles';
import { EMPTY_ANIMATION } from '#shared/formats/gani/model';
import { COORDINATE_SYSTEMS, type Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { clipMask, type SelectionMask } from '#shared/grid/selectionMask';
import { forEachTile, identityAt, tileAt } from '#shared/grid/tileGrid';
import { usedStates } from '#shared/grid/usage';
import { block, emptyLayer, layerOf, listOf, pictureOf, stampOf, tile, whole } from './support';

function paint(layer: Layer, ink: Ink, cells: SelectionMask, options: Partial<InkOptions> = {}) {
  return applyInk(layer, ink, cells, { start: ORIGIN, spareTiles: Infinity, ...options });
}

/** Where each tile lies on screen, as seen from tile `a`. */
function onScreen(layer: Layer) {
  const places: Record<string, { x: number; y: number }> = {};
  forEachTile(layer.tiles, (x, y, { frame }) => (places[frame!.tilesheet] = projectionOf(layer).anchor(x, y)));
  return Object.entries(places)
    .map(([name, { x, y }]) => [name, x - places['a']!.x, y - places['a']!.y] as const)
    .sort();
}

const carried =
  (layer, cells) =>
  (from, to, isCopy = false) => {
    const moved = movedTiles(pickUpTiles(layer, cells, isCopy), from, to);
    return { layer: putDownTiles(moved, Infinity).layer, cells: clipMask(moved.cells, whole(layer).bounds) };
  };

describe('inks', () => {
  it('repeat a stamp from the start, skip its holes and keep to the selection', () => {
    const layer = layerOf('xxxxx xxxxx xxxxx');
    const ink = stampInk(stampOf('ab c.'), 'corner');
    expect(pictureOf(paint(layer, ink, block(-4, -4, 20, 20), { start: { x: 1, y: 0 } }))).toBe('babab xcxcx babab');
    expect(pictureOf(paint(layer, ink, whole(layer), { selection: block(1, 0, 2, 2) }))).toBe('xbaxx xxcxx xxxxx');
  });

  it('give back the same layer when nothing changes', () => {
    const layer = layerOf('aa');
    expect(paint(layer, stampInk(stampOf('a')), whole(layer))).toBe(layer);
  });

  it('leave the fog and collision that were painted on a cell, unless the stamp has its own', () => {
    const fogged = paint(layerOf('aa.a'), FOG_INK, block(0, 0, 1, 1));
    const layer = paint(fogged, collisionInk('Trigger', 'water'), block(1, 0, 2, 1));
    const marks = ({ tiles }: Layer) =>
      [0, 1, 2, 3]
        .map((x) => tileAt(tiles, x, 0)!)
        .map((one) => [one.enableFog, one.collisionType, one.collisionProfileName]);
    for (const ink of [stampInk(stampOf('b')), stampInk(stampOf('bb')), randomInk(stampOf('bb'), 1)]) {
      const painted = paint(layer, ink, whole(layer));
      expect([pictureOf(painted), marks(painted)]).toEqual(['bbbb', marks(layer)]);
      expect(paint(painted, ink, whole(layer))).toBe(painted);
    }
    const wall = paint(layerOf('w'), collisionInk('Blocking'), block(0, 0, 1, 1));
    const walled = paint(layer, stampInk(captureStamp(wall.tiles, whole(wall))), whole(layer));
    expect(marks(walled)).toEqual([true, false, false, false].map((fog) => [fog, 'Blocking', undefined]));
  });

  it('carry on across a wrapped edge', () => {
    const layer = { ...layerOf('.....'), wrapHorizontally: true };
    const options = { start: { x: 3, y: 0 }, wraps: true };
    expect(pictureOf(paint(layer, stampInk(stampOf('abc'), 'corner'), block(3, 0, 3, 1), options))).toBe('c..ab');
  });

  it('count only new entries against the limit', () => {
    const layer = layerOf('aa..');
    expect(pictureOf(paint(layer, stampInk(stampOf('b')), whole(layer), { spareTiles: 2 }))).toBe('bbbb');
    expect(() => paint(layer, stampInk(stampOf('b')), whole(layer), { spareTiles: 1 })).toThrow(/add 2 tiles/);
  });

  it('scatter by weight, and alike for one seed however the cells are reached', () => {
    const [layer, stamp] = [emptyLayer(60), stampOf('aaab')];
    const all = paint(layer, randomInk(stamp, 1), whole(layer));
    const share = usedStates(all.tiles).find(({ state }) => state.frame!.tilesheet === 'b')!.count / 3600;
    expect(share).toBeCloseTo(0.25, 1);
    const halves = [block(0, 30, 60, 30), block(0, 0, 60, 30)].reduce(
      (now, half) => paint(now, randomInk(stamp, 1), half),
      layer,
    );
    expect(pictureOf(halves)).toBe(pictureOf(all));
    expect(pictureOf(paint(layer, randomInk(stamp, 2), whole(layer)))).not.toBe(pictureOf(all));
  });

  it.each([
    [FOG_INK, { enableFog: true }],
    [collisionInk('Trigger', 'Sensor'), { collisionType: 'Trigger', collisionProfileName: 'Sensor' }],
  ])('paint a property over pictures, and erase it without a trace', (ink, expected) => {
    const layer = setIdentity(layerOf('a..'), { x: 2, y: 0 }, { nickname: 'gate' });
    const painted = paint(layer, ink, whole(layer));
    expect(pictureOf(painted)).toBe('a??');
    expect(tileAt(painted.tiles, 0, 0)).toMatchObject(expected);
    const erased = paint(painted, ink, whole(layer), { erases: true });
    expect([pictureOf(erased), tileAt(erased.tiles, 0, 0)]).toEqual(['a.?', tile('a')]);
    expect(identityAt(erased.tiles, 2, 0)).toEqual({ nickname: 'gate' });
  });
});

describe('tiles from the palettes', () => {
  const frame = (xTile: number) => ({ tilesheet: 's', regionName: 'default', xTile, yTile: 0 });

  it('follow their frame, whatever collision it has so far', () => {
    expect(tileOfFrame(frame(0))).toMatchObject({ collisionTypeByFrame: true, adjustCollisionAreaByFrame: true });
  });

  it('start an animation on its first frame', () => {
    const frames = [{ ...frame(0), durationSeconds: 2 }, frame(1)];
    const animated = tileOfAnimation({ ...EMPTY_ANIMATION, key: 'door', frames });
    expect(animated).toMatchObject({ animationKey: 'door', startAnimation: true, collisionTypeByFrame: true });
    expect(animated.frame).toEqual(frame(0));
  });
});

describe.each(COORDINATE_SYSTEMS)('stamps on %s', (system) => {
  const corners = [
    { x: 4, y: 4 },
    { x: 5, y: 4 },
    { x: 4, y: 5 },
    { x: 5, y: 5 },
  ];
  const blank = emptyLayer(16, system);
  const sources = corners.flatMap((corner) =>
    ['abc d.e fg.', 'abch d.ei'].map((picture) => placeStamp(blank, stampOf(picture), corner, Infinity)),
  );

  it('keep their shape on screen wherever they are captured, painted or moved', () => {
    for (const { layer, cells } of sources) {
      const ink = stampInk(captureStamp(layer.tiles, cells));
      for (const start of corners) {
        expect(onScreen(paint(blank, ink, ink.dab!(blank, start, start), { start }))).toEqual(onScreen(layer));
        const next = { x: start.x + 4, y: start.y + 4 };
        expect(onScreen(paint(blank, ink, ink.dab!(blank, next, start), { start }))).toEqual(onScreen(layer));
        const moved = carried(layer, cells)({ x: 6, y: 5 }, start);
        expect(onScreen(moved.layer)).toEqual(onScreen(layer));
        expect(listOf(moved.cells).filter(({ x, y }) => tileAt(moved.layer.tiles, x, y))).toHaveLength(7);
      }
    }
  });

  const isHex = system.startsWith('Hex');
  const turns: [Turn, (x: number, y: number) => number[]][] = [
    ['FlipHorizontal', (x, y) => [0 - x, y]],
    ['FlipVertical', (x, y) => [x, 0 - y]],
    ['Rotate90', (x, y) => [0 - y, x]],
    ['Rotate270', (x, y) => [y, 0 - x]],
  ];
  // A slanted grid has no mirror image, and hexes no quarter turn.
  const exact = system.startsWith('Oblique') ? [] : turns.slice(0, isHex ? 2 : 4);

  it('turn as they look on screen, and four turns lead back', () => {
    for (const { layer, cells } of sources) {
      for (const [turn, map] of exact) {
        expect(onScreen(putDownTiles(turnedTiles(pickUpTiles(layer, cells), turn), Infinity).layer)).toEqual(
          onScreen(layer).map(([name, x, y]) => [name, ...map(x, y)]),
        );
      }
      for (const [turn] of turns.slice(0, isHex ? 2 : 4)) {
        const once = turnStamp(captureStamp(layer.tiles, cells), turn, system);
        expect(once.tiles.palette.map(({ transform }) => transform)).toEqual(Array(7).fill(turn));
        const back = [1, 2, 3].reduce((stamp) => turnStamp(stamp, turn, system), once);
        expect(onScreen(placeStamp(blank, back, corners[0]!, Infinity).layer)).toEqual(onScreen(layer));
        expect(back.tiles.palette.every(({ transform }) => transform === 'Identity')).toBe(true);
      }
    }
  });

  if (!isHex) return;

  it.each([
    ['Rotate90', 1],
    ['Rotate270', 5],
  ] as const)('%s is a sixth of a turn that keeps neighbours', (turn, by) => {
    /** For each tile, the tile across each of its sides, clockwise from `first`. */
    function neighbours(layer: Layer, first: number) {
      const found = {};
      forEachTile(layer.tiles, (column, row, { frame }) => {
        const around = projectionOf(layer)
          .neighbours(column, row)
          .map(({ x, y }) => tileAt(layer.tiles, x, y)?.frame?.tilesheet);
        found[frame!.tilesheet] = [...around.slice(first), ...around.slice(0, first)];
      });
      return found;
    }
    for (const { layer, cells } of sources) {
      let floating = pickUpTiles(layer, cells);
      for (let turns = 1; turns <= 6; turns++) {
        floating = turnedTiles(floating, turn);
        expect(neighbours(putDownTiles(floating, Infinity).layer, (turns * by) % 6)).toEqual(neighbours(layer, 0));
      }
      expect(pictureOf(putDownTiles(floating, Infinity).layer)).toBe(pictureOf(layer));
    }
  });
});

describe('selections', () => {
  it('move nicknames with their tiles, and leave them behind in a copy', () => {
    const layer = setIdentity(
      setIdentity(layerOf('ab.c'), ORIGIN, { nickname: 'door' }),
      { x: 3, y: 0 },
      { nickname: 'under' },
    );
    const putDown = carried(layer, block(0, 0, 2, 1));
    const moved = putDown(ORIGIN, { x: 2, y: 0 }).layer;
    expect([pictureOf(moved), [...moved.tiles.identities]]).toEqual(['..ab', [[2, { nickname: 'door' }]]]);
    const copied = putDown(ORIGIN, { x: 2, y: 0 }, true).layer;
    expect([pictureOf(copied), identityAt(copied.tiles, 2, 0)]).toEqual(['abab', undefined]);
  });

  it('get an entry in an empty cell only from an edit that says something', () => {
    const layer = layerOf('a.');
    expect(updateTiles(layer, whole(layer), (state) => ({ ...state, visible: true }), 9)).toBe(layer);
    expect(pictureOf(updateTiles(layer, whole(layer), (state) => ({ ...state, visible: false }), 9))).toBe('a?');
  });

  it('replace a picture and keep the rest of each tile', () => {
    const layer = updateTiles(layerOf('aba'), block(0, 0, 1, 1), (state) => ({ ...state, transform: 'Rotate90' }), 9);
    const replaced = replaceTile(layer, whole(layer), tile('a'), tile('z'));
    expect([pictureOf(replaced), tileAt(replaced.tiles, 0, 0)!.transform]).toEqual(['zbz', 'Rotate90']);
  });
});

it('stores stamps as JSON, and takes a damaged slot for an empty one', () => {
  const stamp = { ...stampOf('ab. .ca'), parity: { x: 1, y: 0 } };
  const stamps = JSON.parse(JSON.stringify({ 1: toStoredStamp(stamp), 2: { rows: 7 } }));
  expect(storedStamp({ stamps }, 1)).toEqual(stamp);
  expect([storedStamp({ stamps }, 2), storedStamp({ stamps: 'nonsense' }, 1)]).toEqual([undefined, undefined]);
});

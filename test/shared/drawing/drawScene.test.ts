import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { NO_EDGES, ORIGIN } from '#shared/core/geometry';
import { NO_ART } from '#shared/drawing/art';
import { drawFrame, fitFrame } from '#shared/drawing/drawFrame';
import { drawnBounds, drawScene } from '#shared/drawing/drawScene';
import { profileColour } from '#shared/drawing/profileColours';
import { addProfile } from '#shared/editing/scene/collisionSettings';
import { allProfiles } from '#shared/formats/gscn/collision';
import { COORDINATE_SYSTEMS, EMPTY_SCENE } from '#shared/formats/gscn/model';
import { DEFAULT_SPRITE } from '#shared/formats/gspr/model';
import { projectionOf } from '#shared/grid/projections';
import { outlineContains } from '#shared/grid/projections/family';
import { forEachTile } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import {
  compareDrawOrder,
  spriteDepth,
  spriteRect,
  spriteZ,
  tileDepthOffset,
  tileRect,
} from '#shared/runtime/placement';
import { Playback } from '#shared/runtime/playback';
import { frameMatrix } from '#test/support/frameMatrix';
import {
  artOf,
  firstDifference,
  frameOf,
  layerOf,
  noisyArt,
  pictureOf,
  pixelAt,
  pixelsOf,
  randomSprite,
  randomTile,
  regionOf,
  sceneOf,
  seededRandom,
} from './support';

const art = noisyArt();
const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const MAGENTA = [226, 58, 200, 255];
const plainArt = artOf(
  pictureOf(64, 12, (x) => [RED, GREEN, BLUE, [255, 255, 255, 128]][x >> 4]),
  [regionOf('flat', 0, 16, 12)],
);
const tileOf = (xTile, rest = {}) => ({ ...DEFAULT_TILE, frame: frameOf('flat', xTile), ...rest });
const draw = (scene, rest = {}) =>
  drawScene({
    scene,
    art: plainArt,
    camera: { position: ORIGIN, zoom: 1 },
    viewport: { width: 64, height: 48 },
    ...rest,
  });

/** Every tile and sprite with no culling, sorted, and handed to Skia one by one. */
function drawWithSkia(layer, sprites, { position }, viewport) {
  const projection = projectionOf(layer);
  const items = [];
  forEachTile(layer.tiles, (column, row, { frame, transform, visible }) => {
    const rect = tileRect(projection, column, row, transform, art.frame(frame).overhang);
    const depth = projection.anchorY(column, row) + tileDepthOffset(projection, transform);
    if (visible) items.push({ frame, transform, rect, z: 0, depth, across: column });
  });
  for (const sprite of sprites.filter(({ visible }) => visible)) {
    const [rect, { frame }] = [spriteRect(projection, sprite), sprite];
    const depth = spriteDepth(rect, art.frame(frame).overhang);
    items.push({ frame, transform: 'Identity', rect, z: spriteZ(sprite), depth, across: sprite.position.x });
  }
  const canvas = createCanvas(viewport.width, viewport.height);
  const context = canvas.getContext('2d');
  for (const { frame, transform, rect } of items.sort(compareDrawOrder)) {
    context.setTransform(...frameMatrix(transform, { ...rect, x: rect.x - position.x, y: rect.y - position.y }));
    drawFrame(context, art.frame(frame), { x: 0, y: 0, width: 1, height: 1 });
  }
  return pixelsOf(canvas);
}

describe.each(COORDINATE_SYSTEMS)('%s', (coordinateSystemType) => {
  const cameraAt = (layer, column, row, zoom = 1) => {
    const { x, y } = projectionOf(layer).anchor(column, row);
    return { position: { x: x - 100, y: y - 75 }, zoom };
  };
  const viewport = { width: 200, height: 150 };

  test('equals a drawImage for each tile and sprite, in the engine’s order', () => {
    const random = seededRandom(7);
    const layer = layerOf({ coordinateSystemType, originPx: { x: 37, y: -5 } }, () => randomTile(random));
    const sprites = Array.from({ length: 40 }, () => randomSprite(random));
    const camera = cameraAt(layer, 33, 32);
    const drawn = draw(sceneOf(layer), { art, sprites, camera, viewport });
    expect(firstDifference(drawn, drawWithSkia(layer, sprites, camera, viewport))).toBeUndefined();
  });

  test('has no seam and no bleeding neighbour at any zoom, panned by half a pixel', () => {
    const projection = projectionOf(layerOf({ coordinateSystemType, rows: 0 }, () => undefined));
    const inCell = (x, y) => outlineContains(projection.outline, x + 0.5 + projection.boxOffsetX, y + 0.5);
    const picture = pictureOf(64, 36, (x, y) =>
      x >> 4 !== 1 || y < 12 || y >= 24 ? RED : inCell(x - 16, y - 12) ? GREEN : CLEAR,
    );
    const layer = layerOf({ coordinateSystemType, columns: 120, rows: 120 }, () => tileOf(1));
    const shaped = artOf(picture, [regionOf('flat', 12, 16, 12)]);
    const green = pictureOf(80, 60, () => GREEN).read({ x: 0, y: 0, width: 80, height: 60 });
    for (const zoom of [0.33, 0.5, 0.75, 1, 1.1, 1.25 * 1.1, 3]) {
      const { x, y } = cameraAt(layer, 60, 60).position;
      const view = {
        art: shaped,
        camera: { position: { x: x + 0.5, y: y + 0.5 }, zoom },
        viewport: { width: 80, height: 60 },
      };
      expect(firstDifference(draw(sceneOf(layer), view), green), `zoom ${zoom}`).toBeUndefined();
    }
    // Small cells are averaged, and must stay solid.
    for (const zoom of [0.03, 0.1, 0.2, 0.28]) {
      const { x, y } = projection.anchor(60, 60);
      const view = { art: shaped, camera: { position: { x, y }, zoom }, viewport: { width: 8, height: 6 } };
      expect(
        firstDifference(draw(sceneOf(layer), view), { width: 8, data: green.data.subarray(0, 192) }, 24),
        `zoom ${zoom}`,
      ).toBeUndefined();
    }
  });

  test('a wrapped layer looks like a larger one that repeats it', () => {
    const random = seededRandom(3);
    const tiles = Array.from({ length: 24 }, () => ({
      ...randomTile(random),
      ...(random(2) ? {} : { enableFog: true }),
    }));
    const tileAt = (x, y) => ({ ...DEFAULT_TILE, ...tiles[(y % 4) * 6 + (x % 6)] });
    const wraps = { coordinateSystemType, wrapHorizontally: true, wrapVertically: true, showGridLines: true };
    const large = layerOf({ ...wraps, columns: 72, rows: 72 }, tileAt);
    const view = { art, camera: cameraAt(large, 36, 36), viewport };
    const small = layerOf({ ...wraps, columns: 6, rows: 4 }, tileAt);
    expect(firstDifference(draw(sceneOf(small), view), draw(sceneOf(large), { ...view, flat: true }))).toBeUndefined();
    expect(draw(sceneOf(small), { ...view, flat: true }).data.some(Boolean)).toBe(false);
  });
});

test('layers go by ZOrder, then by the file; a hidden one hides its sprites; translucent pixels blend', () => {
  const layer = (id, xTile, rest) => layerOf({ id, columns: 1, rows: 1, ...rest }, () => tileOf(xTile));
  const scene = sceneOf(
    layer('a', 3, { zOrder: 1 }),
    layer('b', 0),
    layer('c', 2),
    layer('d', 1, { zOrder: 2, visible: false }),
  );
  const sprites = [{ ...DEFAULT_SPRITE, sceneLayerId: 'd', frame: frameOf('flat', 0) }];
  expect(pixelAt(draw(scene, { sprites }), 5, 5)).toEqual([128, 128, 255, 255]);
  expect(pixelAt(draw(scene, { sprites, styleOf: () => ({ visible: true }) }), 5, 5)).toEqual(RED);
  expect(pixelAt(draw(sceneOf(layer('a', 3))), 5, 5)).toEqual([255, 255, 255, 128]);
});

test('tiny cells show the mean colour of the tile under each pixel, and tall ones their overhang', () => {
  const picture = pictureOf(64, 48, (x, y) =>
    y >= 12 ? GREEN : x >= 16 ? BLUE : x % 2 ? [200, 0, 0, 255] : [0, 100, 0, 255],
  );
  const regions = [regionOf('flat', 0, 16, 12), regionOf('tall', 12, 16, 36, { overhang: { ...NO_EDGES, top: 24 } })];
  const tileAt = (x, y) =>
    x === 5 && y === 33 ? { ...DEFAULT_TILE, frame: frameOf('tall') } : tileOf(x === 35 ? 1 : 0);
  const view = { art: artOf(picture, regions), camera: { position: ORIGIN, zoom: 1 / 16 } };
  const drawn = draw(sceneOf(layerOf({ tileHeight: 16 }, tileAt)), view);
  const MEAN = [100, 50, 0, 255];
  expect([34, 35, 36, 40].map((x) => pixelAt(drawn, x, 39))).toEqual([MEAN, BLUE, MEAN, CLEAR]);
  expect([30, 32, 33, 34].map((y) => pixelAt(drawn, 5, y))).toEqual([MEAN, GREEN, GREEN, MEAN]);
});

test('parallax moves a layer by its share of the camera, unless the view is flat', () => {
  const scene = sceneOf(layerOf({ parallax: 0.5 }, (x) => tileOf(x % 3)));
  const camera = { position: { x: 32, y: 0 }, zoom: 1 };
  expect(pixelAt(draw(scene, { camera }), 0, 0)).toEqual(GREEN);
  expect(pixelAt(draw(scene, { camera, parallaxOrigin: { x: 64, y: 0 } }), 0, 0)).toEqual(RED);
  expect(pixelAt(draw(scene, { camera, flat: true }), 0, 0)).toEqual(BLUE);
});

test('a sprite turns clockwise about its centre', () => {
  const halves = artOf(
    pictureOf(64, 12, (x) => (x < 8 ? RED : BLUE)),
    [regionOf('flat', 0, 16, 12)],
  );
  const sprites = [
    { ...DEFAULT_SPRITE, sceneLayerId: 'layer', frame: frameOf('flat'), position: { x: 1, y: 1 }, rotation: -270 },
  ];
  const drawn = draw(sceneOf(layerOf({}, () => undefined)), { art: halves, sprites });
  const expected = pictureOf(64, 48, (x, y) => (x < 18 || x >= 30 || y < 10 || y >= 26 ? CLEAR : y < 18 ? RED : BLUE));
  expect(firstDifference(drawn, pixelsOf(expected.image))).toBeUndefined();
});

test('fog darkens sprites too; the grid covers absent cells but not hidden ones; collision boxes are inset', () => {
  const tiles = [
    tileOf(0, { enableFog: true }),
    tileOf(0, { collisionType: 'Trigger', adjustCollisionArea: { ...NO_EDGES, left: 4 } }),
    undefined,
    tileOf(0, { visible: false }),
  ];
  const scene = sceneOf(
    layerOf({ columns: 4, rows: 1, showGridLines: true, showCollisionBoxes: true }, (x) => tiles[x]),
  );
  const drawn = draw(scene, { sprites: [{ ...DEFAULT_SPRITE, sceneLayerId: 'layer', frame: frameOf('flat', 2) }] });
  expect(pixelAt(drawn, 5, 5)).toEqual([0, 0, 127, 255]);
  expect([19, 20, 21].map((x) => pixelAt(drawn, x, 5))).toEqual([RED, [0, 128, 0, 255], RED]);
  expect([40, 56].map((x) => pixelAt(drawn, x, 0))).toEqual([[255, 255, 255, 255], CLEAR]);
});

test('the editor’s overlays: grey lines, and filled boxes in their profiles’ colours that tell a trigger by its shape and show from afar', () => {
  const scene = sceneOf(
    layerOf({}, (x) => ({
      ...DEFAULT_TILE,
      collisionType: ['Blocking', 'Trigger', 'None'][x % 3],
      collisionProfileName: x === 1 ? 'Sensor' : undefined,
    })),
  );
  const styleOf = () => ({ grid: 1, collision: 'filled' });
  const near = draw(scene, { styleOf });
  expect([8, 24].map((x) => pixelAt(near, x, 3))).toEqual([
    [235, 60, 70, 80],
    [255, 180, 40, 80],
  ]);
  expect([8, 24].map((x) => pixelAt(near, x, 6)[3])).toEqual([80, 255]);
  expect(pixelAt(near, 40, 12)).toEqual([128, 128, 128, 255]);
  const far = draw(scene, { styleOf, camera: { position: ORIGIN, zoom: 1 / 16 } });
  expect([0, 1, 2].map((x) => pixelAt(far, x, 3))).toEqual([[235, 60, 70, 170], [255, 180, 40, 170], CLEAR]);
});

test('no two profiles of a scene have one colour', () => {
  const scene = Array.from({ length: 60 }, (_, index) => `own ${index}`).reduce(addProfile, EMPTY_SCENE);
  expect(new Set(allProfiles(scene).map(({ name }) => profileColour(scene, name).join())).size).toBe(64);
});

test.each([0.33, 0.75, 1.1])('grid lines are one pixel wide and evenly spaced at zoom %f', (zoom) => {
  const drawn = draw(sceneOf(layerOf({ showGridLines: true }, () => undefined)), {
    camera: { position: { x: 0.5, y: 0.5 }, zoom },
  });
  const lines = Array.from({ length: 64 }, (_, x) => x).filter((x) => pixelAt(drawn, x, 2)[3] > 0);
  expect(lines.length).toBeGreaterThan(2);
  for (let at = 1; at < lines.length; at++) expect(Math.abs(lines[at] - lines[at - 1] - 16 * zoom)).toBeLessThan(1);
});

test('an animation shows its first frame when still and its present one when played', () => {
  const scene = (rest) => sceneOf(layerOf({ columns: 2, rows: 3 }, () => ({ ...DEFAULT_TILE, ...rest })));
  const animated = scene({ animationKey: 'LOOP', startAnimation: true });
  const playback = new Playback(art.animation);
  playback.seek(1.5);
  expect(draw(animated, { art })).toEqual(draw(scene({ frame: frameOf('flat', 1) }), { art }));
  expect(draw(animated, { art, playback })).toEqual(draw(scene({ frame: frameOf('tall', 2) }), { art }));
});

test('whatever is missing is named, and drawn as a placeholder', () => {
  const cropped = artOf(
    pictureOf(20, 12, () => RED),
    [regionOf('flat', 0, 16, 12)],
  );
  const cases = [
    ['tilesheet', NO_ART, frameOf('flat')],
    ['picture', artOf(undefined, [regionOf('flat', 0, 16, 12)]), frameOf('flat')],
    ['region', cropped, frameOf('other')],
    ['frame', cropped, frameOf('flat', 4)],
    ['pixels', cropped, frameOf('flat', 1)],
  ];
  for (const [missing, art, frame] of cases) {
    expect(art.frame(frame).missing).toBe(missing);
    expect(pixelAt(draw(sceneOf(layerOf({}, () => ({ ...DEFAULT_TILE, frame }))), { art }), 2, 2)).toEqual(MAGENTA);
    const thumbnail = createCanvas(8, 8);
    drawFrame(thumbnail.getContext('2d'), art.frame(frame), { x: 0, y: 0, width: 8, height: 8 });
    expect(pixelAt(pixelsOf(thumbnail), 7, 7)).toEqual(MAGENTA);
  }
  expect(pixelAt(draw(sceneOf(layerOf({}, () => ({ ...DEFAULT_TILE, animationKey: 'lost' })))), 2, 2)).toEqual(MAGENTA);
});

test('a thumbnail is centred, and grows only by whole factors', () => {
  const box = { x: 0, y: 0, width: 40, height: 40 };
  expect(fitFrame({ width: 16, height: 12 }, box)).toEqual({ x: 4, y: 8, width: 32, height: 24 });
  expect(fitFrame({ width: 80, height: 160 }, box)).toEqual({ x: 10, y: 0, width: 20, height: 40 });
});

test('the drawn bounds take in overhang only where it leaves the layer, and sprites', () => {
  const treeAt = (row) =>
    sceneOf(
      layerOf({ columns: 5, rows: 5 }, (x, y) =>
        x === 2 && y === row ? { ...DEFAULT_TILE, frame: frameOf('tall') } : undefined,
      ),
    );
  expect(drawnBounds({ scene: treeAt(3), art })).toEqual({ x: 0, y: 0, width: 80, height: 60 });
  expect(drawnBounds({ scene: treeAt(0), art })).toEqual({ x: 0, y: -20, width: 80, height: 80 });
  const sprites = [{ ...DEFAULT_SPRITE, sceneLayerId: 'layer', frame: frameOf('flat'), position: { x: -1, y: 0 } }];
  expect(drawnBounds({ scene: treeAt(3), art, sprites })).toEqual({ x: -16, y: 0, width: 96, height: 60 });
  expect(drawnBounds({ scene: sceneOf(), art })).toBeUndefined();
});

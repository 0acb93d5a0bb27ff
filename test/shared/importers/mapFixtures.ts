import { MemoryReader } from '#shared/content/memoryReader';
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { importFrom } from './importing';

/** Opaque, and no two pixels are alike: red and green tell the place. */
export function patterned(width, height) {
  const pixels = createPixels(width, height);
  for (let at = 0; at < width * height; at++)
    pixels.data.set([(at % width) * 4, Math.floor(at / width) * 4, 200, 255], at * 4);
  return pixels;
}

export const png = (width, height) => encodePng(patterned(width, height));

/** Plain grey. */
export function bmp(width, height) {
  const bytes = Buffer.alloc(54 + width * height * 3, 128).fill(0, 0, 54);
  bytes.write('BM');
  [bytes.length, 0, 54, 40, width, height, 1 + (24 << 16)].forEach((value, at) =>
    bytes.writeUInt32LE(value, 2 + at * 4),
  );
  return new Uint8Array(bytes);
}

/** The pixel of a rendering at a place in the world. */
export function pixelAt({ area, width, data }, x, y) {
  const at = ((y - area.y) * width + x - area.x) * 4;
  return [...data.subarray(at, at + 4)];
}

export const artPixel = (x, y) => [x * 4, y * 4, 200, 255];

export const FLIP = { h: 2 ** 31, v: 2 ** 30, d: 2 ** 29, hex120: 2 ** 28 };

/** Four by two tiles of 8 px. */
export const tileset = (inner = '', attributes = 'tilewidth="8" tileheight="8"') =>
  `<tileset firstgid="1" name="land" ${attributes}><image source="land.png"/>${inner}</tileset>`;

export const csvLayer = (name, gids, attributes = '') =>
  `<layer name="${name}" width="3" height="2" ${attributes}><data encoding="csv">\n${gids.join(',\n')}\n</data></layer>`;

export function tmx(body, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 8, tileheight: 8, ...attributes };
  const listed = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10" ${listed.join(' ')}>\n${body}\n</map>\n`;
}

export const tmj = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  layers,
  tilesets: [{ firstgid: 1, name: 'land', tilewidth: 8, tileheight: 8, image: 'land.png' }],
  ...more,
});

export function sourceFolder(name, content, files = {}) {
  const all = { 'land.png': png(32, 16), ...files, [name]: content };
  const text = (value) => (typeof value === 'string' || value instanceof Uint8Array ? value : JSON.stringify(value));
  return new MemoryReader(Object.fromEntries(Object.entries(all).map(([path, value]) => [`/in/${path}`, text(value)])));
}

/** The name has no telling extension, since the kind is told by content. */
export const importMap = (content, files = {}, options = {}) =>
  importFrom(sourceFolder('map.dat', content, files), '/in/map.dat', options);

export const ldtkLayer = (name, more = {}) => ({
  __identifier: name,
  __cWid: 3,
  __cHei: 2,
  __gridSize: 8,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: 1,
  layerDefUid: 2,
  visible: true,
  intGridCsv: [],
  gridTiles: [],
  autoLayerTiles: [],
  entityInstances: [],
  ...more,
});

export const ldtkLevel = (identifier, layerInstances, more = {}) => ({
  identifier,
  pxWid: 24,
  pxHei: 16,
  layerInstances,
  ...more,
});

export const ldtk = (levels, defs = {}, more = {}) => ({
  jsonVersion: '1.5.3',
  defs: {
    tilesets: [{ uid: 1, identifier: 'Land', relPath: 'land.png', tileGridSize: 8, spacing: 0, padding: 0 }],
    layers: [{ uid: 2, identifier: 'Walls', __type: 'IntGrid' }],
    entities: [],
    ...defs,
  },
  levels,
  worlds: [],
  ...more,
});

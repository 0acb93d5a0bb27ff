import { ContentError, diagnosticOf } from '../../core/diagnostics';
import { ORIGIN, boxOf, cellSpan, union, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { stemOf } from '../../core/paths';
import { editGrid } from '../../grid/gridEditor';
import { EMPTY_GRID } from '../../grid/tileGrid';
import type { SourceRecord } from '../common/sourceRecord';
import { addLoneFrame } from '../common/pieces';
import { PlanBuilder } from '../common/planBuilder';
import { SceneBuilder } from '../common/sceneBuilder';
import { isJsonWith, textHead } from '../common/sourceText';
import { TileArt } from '../common/tileArt';
import { TILED } from '../kinds';
import type { Importer } from '../plan';
import { forEachGid } from './cellData';
import { colourOf, hasPicture, keyedPictureOf, reportProperties, tiledFields } from './document';
import { mapGridOf, placeGrid, plainGrid, type MapGrid } from './grid';
import { layersOf, settingsOf, type MapImport, type MapLayer } from './layers';
import { ObjectLayers } from './objectLayer';
import { addTileLayer, gridSettings } from './tileLayer';
import { addTileset, diamondOf } from './tileset';
import { MapTilesets } from './tilesets';

const XML_ROOT = /<(?:map|tileset)\s[^<>]*\b(?:tilewidth|orientation)\s*=|<template\s*>\s*<(?:tileset|object)\b/;

export const tiledImporter: Importer = {
  ...TILED,
  recognises(bytes) {
    const head = textHead(bytes);
    return head.startsWith('<')
      ? XML_ROOT.test(head)
      : isJsonWith(bytes, ['tilewidth', 'tiledversion', 'compressionlevel']);
  },
  async plan(source, outputFolder) {
    const plan = new PlanBuilder(source, outputFolder);
    try {
      const fields = tiledFields(source);
      const guess = fields.has('layers') ? 'map' : 'tileset';
      const type = fields.has('type') ? fields.choice('type', ['map', 'tileset', 'template']) : guess;
      if (type === 'template') {
        const message = 'This is a Tiled template, not a map or a tileset.';
        throw new ContentError({ code: 'unknown-format', message, remedy: 'Import a map that uses it.' });
      }
      await (type === 'map' ? addMap(plan, fields) : addTileset(plan, fields, ownGrid(fields)));
    } catch (error) {
      throw error instanceof ContentError ? new ContentError(diagnosticOf(error, { path: source.path })) : error;
    }
    return plan.finish('The tileset has no tiles.');
  },
};

/** For a tileset without a map. A collection has none, and its frames get no overhang or padding. */
function ownGrid(tileset: SourceRecord): MapGrid | undefined {
  if (!hasPicture(tileset)) return undefined;
  const side = (name: string): number => tileset.whole(name, undefined, 1, LIMITS.imageSide);
  return plainGrid(diamondOf(tileset) ?? { width: side('tilewidth'), height: side('tileheight') });
}

/** The map's own size, or for an infinite map the cells in use. Tiles outside a map are kept too. */
function cellsOf(map: SourceRecord, layers: readonly MapLayer[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { chunks } of layers) {
    forEachGid(chunks, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  const stated = boxOf({ width: Math.max(1, map.whole('width', 1)), height: Math.max(1, map.whole('height', 1)) });
  if (left > right) return stated;
  const used = cellSpan({ x: left, y: top }, { x: right, y: bottom });
  return map.flag('infinite') ? used : union(used, stated);
}

/** A layer of one cell, the size of the picture. */
async function addImageLayer({ plan, art, scene }: MapImport, layer: MapLayer): Promise<void> {
  const { fields, name, tint } = layer;
  // Before Tiled 0.15, x and y held the offset. Some later files have it in both places.
  const oldOffset = (name: string): number =>
    fields.has('offsetx') || fields.has(`offset${name}`) ? 0 : fields.number(name, 0);
  const origin = { x: 0 - Math.round(oldOffset('x')), y: 0 - Math.round(oldOffset('y')) };
  if (!hasPicture(fields)) return void scene.addLayer(name, settingsOf(plan, layer, ORIGIN));
  const picture = await keyedPictureOf(plan, fields, name);
  const { width, height, pixels, mask } = picture;
  const isPlain = !pixels || tint.every((channel) => channel === 255);
  const stored = isPlain ? addLoneFrame(plan, stemOf(picture.path), picture, { mask }) : undefined;
  const piece = { width, height, stored, pixels: pixels && (() => pixels) };
  const tile = art.tile({ piece }, piece, boxOf(piece), { transform: 'Identity', tint });
  scene.addLayer(name, {
    ...settingsOf(plan, layer, origin),
    columns: 1,
    rows: 1,
    tileWidth: width,
    tileHeight: height,
    wrapHorizontally: fields.flag('repeatx'),
    wrapVertically: fields.flag('repeaty'),
    tiles: editGrid(EMPTY_GRID, (editor) => editor.set(0, 0, tile)),
  });
}

async function addMap(plan: PlanBuilder, map: SourceRecord): Promise<void> {
  const { report } = plan;
  const grid = mapGridOf(map, report);
  const layers = layersOf(plan, map);
  const cells = cellsOf(map, layers);
  const place = placeGrid(grid, cells);
  if (map.flag('infinite')) {
    report.note(
      'infinite',
      `The infinite map is cut to the ${cells.width} × ${cells.height} cells from ${cells.x}, ${cells.y}, which are numbered anew. Pixel positions are kept.`,
    );
  }
  if (colourOf(map, 'backgroundcolor')?.[3])
    report.loss('background', `A scene has no background colour, so ${map.text('backgroundcolor')} is left out.`);
  reportProperties(plan, map);

  const id = plan.claim('gscn', stemOf(map.file));
  const tilesets = new MapTilesets(plan, grid);
  const ranges = await tilesets.rangesOf(map.list('tilesets'));
  const from = {
    plan,
    map,
    grid,
    place,
    tilesets,
    ranges,
    art: new TileArt(plan, `${id}-baked`),
    scene: new SceneBuilder(plan, id),
  };
  const objectLayers = new ObjectLayers(from);
  for (const layer of layers) {
    await report.attempt(`The layer "${layer.name}"`, () => {
      if (layer.type === 'tilelayer') return addTileLayer(from, layer);
      return layer.type === 'objectgroup' ? objectLayers.add(layer) : addImageLayer(from, layer);
    });
  }
  from.art.finish();
  from.scene.finish(gridSettings(from));
}

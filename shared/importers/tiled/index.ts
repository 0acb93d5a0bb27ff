import { ContentError, diagnosticOf } from '../../core/diagnostics';
import { boxOf, cellSpan, ORIGIN, union, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { stemOf } from '../../core/paths';
import { editGrid } from '../../grid/gridEditor';
import { EMPTY_GRID } from '../../grid/tileGrid';
import { chooseCollisionLayers } from '../common/collisionLayers';
import { addLoneFrame } from '../common/pieces';
import { PlanBuilder } from '../common/planBuilder';
import { claimScene, referenceTo, SceneBuilder, type SceneName } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { isJsonWith, textHead } from '../common/sourceText';
import { TileArt } from '../common/tileArt';
import { TILED } from '../kinds';
import type { Importer, ImportOptions, ImportSource } from '../plan';
import { forEachGid } from './cellData';
import { customTypesOf, type CustomTypes } from './customTypes';
import { hasPicture, hexColourOf, keyedPictureOf, TILED_ONLY, tiledFields } from './document';
import { mapGridOf, placeGrid, plainGrid, type MapGrid } from './grid';
import { allLayersOf, layersOf, settingsOf, type MapImport, type MapLayer } from './layers';
import { ObjectLayers } from './objectLayer';
import { addProject, addWorld, foldersOfProject, isProject, isWorld, mapsOfWorld } from './projects';
import { PropertyReader } from './properties';
import { addTileLayer, gridSettings } from './tileLayer';
import { addTileset, diamondOf } from './tileset';
import { gridPart, MapTilesets } from './tilesets';

const XML_ROOT = /<(?:map|tileset)\s[^<>]*\b(?:tilewidth|orientation)\s*=|<template\s*>\s*<(?:tileset|object)\b/;

const JSON_MARKS = [
  'tilewidth',
  'tiledversion',
  'compressionlevel',
  'onlyShowAdjacentMaps',
  'propertyTypes',
  'automappingRulesFile',
  'extensionsPath',
  'multiplierX',
];

function isWorldOrProject({ bytes }: ImportSource): boolean {
  return !textHead(bytes).startsWith('<') && !isJsonWith(bytes, ['tilewidth', 'layers']);
}

export const tiledImporter: Importer = {
  ...TILED,
  whyEmpty: 'There is no map, or tileset with tiles, to import.',

  recognises(bytes) {
    const head = textHead(bytes);
    if (head.startsWith('<')) return XML_ROOT.test(head);
    return isJsonWith(bytes, JSON_MARKS) || (isJsonWith(bytes, ['maps']) && isJsonWith(bytes, ['fileName']));
  },

  isWhole: (source) =>
    isWorldOrProject(source) || /<map\s/.test(textHead(source.bytes)) || isJsonWith(source.bytes, ['layers']),

  async members(source) {
    const fields = isWorldOrProject(source) ? tiledFields(source) : undefined;
    if (fields && isWorld(fields)) return [...(await mapsOfWorld(fields, source.reader)).keys()];
    return fields && isProject(fields) ? foldersOfProject(fields) : undefined;
  },

  async choices(source) {
    const layers = allLayersOf(tiledFields(source)).filter((layer) => layer.text('type', '') !== 'imagelayer');
    return { collisionLayers: [...new Set(layers.map((layer) => layer.text('name', '')))] };
  },

  async convert(plan, options) {
    try {
      await addFile(plan, tiledFields(plan.source), await customTypesOf(plan), options);
    } catch (error) {
      throw error instanceof ContentError ? new ContentError(diagnosticOf(error, { path: plan.source.path })) : error;
    }
  },
};

async function addFile(
  plan: PlanBuilder,
  fields: SourceRecord,
  types: CustomTypes,
  options: ImportOptions,
): Promise<void> {
  if (isWorld(fields)) return addWorld(plan, fields);
  if (isProject(fields)) return addProject(plan, fields, new PropertyReader(plan, types));
  const guess = fields.has('layers') ? 'map' : 'tileset';
  const type = fields.has('type') ? fields.choice('type', ['map', 'tileset', 'template']) : guess;
  if (type === 'map') return addMap(plan, fields, types, options);
  if (type === 'template') {
    const message = 'This is a Tiled template, not a map or a tileset.';
    throw new ContentError({ code: 'unknown-format', message, remedy: 'Import a map that uses it.' });
  }
  const grid = ownGrid(fields);
  await plan.once({ path: fields.file, part: gridPart(grid) }, () => addTileset(plan, fields, grid, types));
}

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

/** Objects may refer to those of any layer. */
function propertyReaderOf(plan: PlanBuilder, map: SourceRecord, types: CustomTypes, scene: SceneName): PropertyReader {
  let ids: Set<number> | undefined;
  return new PropertyReader(plan, types, (id) => {
    ids ??= new Set(
      allLayersOf(map).flatMap((layer) => layer.list('objects').map((object) => Number(object.raw('id')))),
    );
    return id > 0 && ids.has(id) ? referenceTo(scene, String(id)) : undefined;
  });
}

async function addMap(plan: PlanBuilder, map: SourceRecord, types: CustomTypes, options: ImportOptions): Promise<void> {
  const { report } = plan;
  const grid = mapGridOf(map, report);
  const name = claimScene(plan, stemOf(map.file));
  const properties = propertyReaderOf(plan, map, types, name);
  const layers = layersOf(plan, map, properties);
  const cells = cellsOf(map, layers);
  const place = placeGrid(grid, cells);
  if (map.flag('infinite')) {
    report.note(
      'infinite',
      `The infinite map is cut to the ${cells.width} × ${cells.height} cells from ${cells.x}, ${cells.y}, which are numbered anew. Pixel positions are kept.`,
    );
  }
  const settings = { background: hexColourOf(map, 'backgroundcolor'), values: properties.valuesWithClass(map) };
  const tilesets = new MapTilesets(plan, grid, types);
  const ranges = await tilesets.rangesOf(map.list('tilesets'));
  const from = {
    plan,
    map,
    grid,
    place,
    tilesets,
    ranges,
    properties,
    art: new TileArt(plan, `${name.id}-baked`),
    scene: new SceneBuilder(plan, name),
    blocking: chooseCollisionLayers(
      plan,
      layers.flatMap(({ type, namings }) => (type === 'imagelayer' ? [] : namings)),
      options,
    ),
    blocksByClass: options.collisionLayers === undefined,
  };
  const objectLayers = new ObjectLayers(from);
  for (const layer of layers) {
    await report.attempt(`The layer "${layer.name}"`, () => {
      if (layer.type === 'tilelayer') return addTileLayer(from, layer);
      return layer.type === 'objectgroup' ? objectLayers.add(layer) : addImageLayer(from, layer);
    });
  }
  from.art.finish();
  from.scene.finish(gridSettings(from), settings);
  plan.scenesOfMaps.set(map.file, name.id);
  report.expectRead(map, TILED_ONLY);
}

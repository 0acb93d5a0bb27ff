// Tiled's XML, put into the shape of its JSON, so that one reader serves both.

import { SourceRecord } from '../common/sourceRecord';
import type { SourceFile } from '../common/sourceFiles';
import { parseXml, type XmlElement } from '../common/xml';

type Plain = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const all = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];
const one = (element: XmlElement, name: string): XmlElement | undefined =>
  element.children.find((child) => child.name === name);
const numbersIn = (text: string, blank: number): number[] =>
  text.split(',').map((item) => (item === '' ? blank : Number(item)));

/** A value of several lines is the element's text. A class holds properties, and a list items. */
function property(element: XmlElement): Plain {
  const [members, items] = [one(element, 'properties'), all(element, 'item')];
  return {
    ...(element.children.length === 0 && { value: element.attributes.default ?? element.text }),
    ...element.attributes,
    properties: members && all(members, 'property').map(property),
    items: items.length > 0 ? items.map(property) : undefined,
  };
}

/** The elements that have a place of their own in the JSON. */
const PLACED = new Set([
  ...LAYER_TYPES.keys(),
  'properties',
  'image',
  'data',
  'object',
  'tile',
  'tileset',
  'animation',
  'terraintypes',
  'wangsets',
  'wangcolor',
  'wangtile',
]);

/** Any other element is carried over under its own name, so that it is reported if nothing reads it. */
function common(element: XmlElement): Plain {
  const others = element.children
    .filter(({ name }) => !PLACED.has(name))
    .map(({ name, attributes }) => [name, Object.keys(attributes).length > 0 ? attributes : true]);
  return {
    ...Object.fromEntries(others),
    ...element.attributes,
    properties: all(one(element, 'properties'), 'property').map(property),
  };
}

function image(owner: XmlElement): Plain {
  const element = one(owner, 'image');
  if (!element) return {};
  const { source, trans, ...others } = element.attributes;
  const prefixed = Object.entries(others).map(([name, value]) => [`image${name}`, value]);
  return {
    ...Object.fromEntries(prefixed),
    image: source,
    transparentcolor: trans,
    imagedata: one(element, 'data')?.text,
  };
}

function object(element: XmlElement): Plain {
  const shapes = element.children.flatMap(({ name, text, attributes }): [string, unknown][] => {
    if (name === 'text') return [[name, { text, ...attributes }]];
    if (name === 'properties') return [];
    const pairs = attributes.points
      ?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(','));
    return [[name, pairs?.map(([x, y]) => ({ x, y })) ?? true]];
  });
  return { ...common(element), ...Object.fromEntries(shapes) };
}

function cells(element: XmlElement, encoding: string | undefined): unknown {
  return encoding ? element.text : all(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function tileData(data: XmlElement | undefined): Plain {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cells(chunk, encoding) }));
  const isEmpty = data.text.trim() === '' && data.children.length === 0;
  return { encoding, compression, ...(chunks.length > 0 || isEmpty ? { chunks } : { data: cells(data, encoding) }) };
}

function layer(element: XmlElement): Plain {
  return {
    ...common(element),
    ...image(element),
    ...tileData(one(element, 'data')),
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object').map(object),
    layers: layers(element),
  };
}

function layers(parent: XmlElement): Plain[] {
  return parent.children.filter(({ name }) => LAYER_TYPES.has(name)).map(layer);
}

function tile(element: XmlElement): Plain {
  const { terrain } = element.attributes;
  const shapes = one(element, 'objectgroup');
  return {
    ...common(element),
    ...image(element),
    terrain: terrain === undefined ? undefined : numbersIn(terrain, -1),
    objectgroup: shapes && layer(shapes),
    animation: all(one(element, 'animation'), 'frame').map(({ attributes }) => attributes),
  };
}

function wangSet(element: XmlElement): Plain {
  return {
    ...common(element),
    colors: all(element, 'wangcolor').map(common),
    wangtiles: all(element, 'wangtile').map(({ attributes }) => ({
      ...attributes,
      wangid: numbersIn(attributes.wangid ?? '', 0),
    })),
  };
}

function tileset(element: XmlElement): Plain {
  return {
    ...common(element),
    ...image(element),
    tileoffset: one(element, 'tileoffset')?.attributes,
    grid: one(element, 'grid')?.attributes,
    transformations: one(element, 'transformations')?.attributes,
    tiles: all(element, 'tile').map(tile),
    terrains: all(one(element, 'terraintypes'), 'terrain').map(common),
    wangsets: all(one(element, 'wangsets'), 'wangset').map(wangSet),
  };
}

function document(root: XmlElement): Plain {
  if (root.name === 'tileset') return tileset(root);
  if (root.name === 'objecttypes')
    return {
      objecttypes: root.children.map((type) => ({
        ...type.attributes,
        properties: all(type, 'property').map(property),
      })),
    };
  if (root.name === 'template')
    return { tileset: one(root, 'tileset')?.attributes, object: all(root, 'object').map(object)[0] };
  return { ...common(root), tilesets: all(root, 'tileset').map(tileset), layers: layers(root) };
}

export function xmlFields(file: SourceFile): SourceRecord {
  const root = parseXml(file);
  return new SourceRecord({ ...document(root), type: root.name }, file.path);
}

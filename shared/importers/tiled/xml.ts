// Tiled's XML, put into the shape of its JSON, so that one reader serves both.

import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { ContentError } from '../../core/diagnostics';
import { LIMITS } from '../../core/limits';
import { SourceRecord } from '../common/sourceRecord';
import type { SourceFile } from '../common/sourceFiles';
import { sourceText } from '../common/sourceText';

type Plain = Record<string, unknown>;

interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** In one pass, and only those that XML itself defines, so that nothing can grow. */
function unescaped(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g,
    (whole, name?: string, code?: string) => {
      const point = Number(`0${code}`);
      return name ? (ENTITIES[name] ?? whole) : point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}

/** From the parser's ordered form: `{ name: [nodes], ':@': attributes }` or `{ '#text': text }`. */
function elementsOf(nodes: readonly Plain[]): Element[] {
  return nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ':@') ?? '';
    const inner = node[name] as readonly Plain[];
    if (!Array.isArray(node[name])) return [];
    const pairs = Object.entries((node[':@'] ?? {}) as Record<string, string>);
    const attributes = Object.fromEntries(pairs.map(([key, value]) => [key, unescaped(value)]));
    const text = unescaped(inner.map((child) => child['#text'] as string | undefined).join(''));
    return [{ name, attributes, children: elementsOf(inner), text }];
  });
}

function parse(file: SourceFile): Element {
  const text = sourceText(file).trimStart();
  const fail = (message: string, line?: number, column?: number): never => {
    const remedy = 'Mend it, or save it again from Tiled.';
    throw new ContentError({ code: 'bad-xml', message, remedy, location: { path: file.path }, line, column });
  };
  if (text.includes('<!ENTITY'))
    fail('The file declares XML entities, which Tiled never writes and which are not expanded.');
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    // The validator lists the open elements of a file that stops early, and gives line 1.
    if (msg.startsWith("Invalid '[")) fail('The XML ends before its elements are closed.', text.split('\n').length);
    fail(`The XML is damaged: ${msg.slice(0, 200)}`, line, col);
  }
  let nodes: Plain[];
  try {
    nodes = new XMLParser({
      preserveOrder: true,
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
      trimValues: false,
      processEntities: false,
      ignoreDeclaration: true,
      ignorePiTags: true,
      maxNestedTags: LIMITS.nesting,
    }).parse(text) as Plain[];
  } catch (error) {
    return fail(`The XML cannot be read: ${error instanceof Error ? error.message.slice(0, 200) : 'it is damaged'}.`);
  }
  return elementsOf(nodes)[0] ?? fail('The XML has no element.');
}

const all = (element: Element | undefined, name: string): Element[] =>
  element?.children.filter((child) => child.name === name) ?? [];
const one = (element: Element, name: string): Element | undefined =>
  element.children.find((child) => child.name === name);
const numbersIn = (text: string, blank: number): number[] =>
  text.split(',').map((item) => (item === '' ? blank : Number(item)));

function common(element: Element): Plain {
  return { ...element.attributes, properties: all(one(element, 'properties'), 'property') };
}

function image(owner: Element): Plain {
  const element = one(owner, 'image');
  if (!element) return {};
  const { source, trans } = element.attributes;
  return { image: source, transparentcolor: trans, imagedata: one(element, 'data')?.text };
}

function object(element: Element): Plain {
  const shapes = element.children.flatMap(({ name, attributes: { points } }): [string, unknown][] => {
    if (name === 'properties') return [];
    const pairs = points
      ?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(','));
    return [[name, pairs?.map(([x, y]) => ({ x, y })) ?? true]];
  });
  return { ...Object.fromEntries(shapes), ...common(element) };
}

function cells(element: Element, encoding: string | undefined): unknown {
  return encoding ? element.text : all(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function tileData(data: Element | undefined): Plain {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cells(chunk, encoding) }));
  const isEmpty = data.text.trim() === '' && data.children.length === 0;
  return { encoding, compression, ...(chunks.length > 0 || isEmpty ? { chunks } : { data: cells(data, encoding) }) };
}

function layer(element: Element): Plain {
  return {
    ...common(element),
    ...image(element),
    ...tileData(one(element, 'data')),
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object').map(object),
    layers: layers(element),
  };
}

function layers(parent: Element): Plain[] {
  return parent.children.filter(({ name }) => LAYER_TYPES.has(name)).map(layer);
}

function tile(element: Element): Plain {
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

function wangSet(element: Element): Plain {
  return {
    ...common(element),
    colors: all(element, 'wangcolor').map(common),
    wangtiles: all(element, 'wangtile').map(({ attributes }) => ({
      ...attributes,
      wangid: numbersIn(attributes.wangid ?? '', 0),
    })),
  };
}

function tileset(element: Element): Plain {
  return {
    ...common(element),
    ...image(element),
    tileoffset: one(element, 'tileoffset')?.attributes,
    grid: one(element, 'grid')?.attributes,
    tiles: all(element, 'tile').map(tile),
    terrains: all(one(element, 'terraintypes'), 'terrain').map(common),
    wangsets: all(one(element, 'wangsets'), 'wangset').map(wangSet),
  };
}

function document(root: Element): Plain {
  if (root.name === 'tileset') return tileset(root);
  if (root.name === 'template')
    return { tileset: one(root, 'tileset')?.attributes, object: all(root, 'object').map(object)[0] };
  return { ...common(root), tilesets: all(root, 'tileset').map(tileset), layers: layers(root) };
}

export function xmlFields(file: SourceFile): SourceRecord {
  const root = parse(file);
  return new SourceRecord({ ...document(root), type: root.name }, file.path);
}

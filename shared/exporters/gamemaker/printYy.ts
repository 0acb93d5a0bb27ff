import type { JsonNode } from '../../core/json/tree';

export interface YyLayout {
  /** The style of 2024 and later, with a `$Type` key first in each object. */
  readonly isTagged: boolean;
  readonly lineEnd: string;
}

/** As the IDE lays a sprite out: trailing commas, each item of a list on its line, and numbers as they are spelled. */
export function printYy(root: JsonNode, { isTagged, lineEnd }: YyLayout): string {
  const newLine = (depth: number): string => lineEnd + '  '.repeat(depth);
  function print(node: JsonNode, depth: number, inList: boolean, name = ''): string {
    if (node.kind === 'null') return 'null';
    if (node.kind === 'number') return node.text;
    if (node.kind === 'array') {
      const items = node.items.map((item) => `${newLine(depth + 1)}${print(item, depth + 1, true)},`);
      return items.length > 0 ? `[${items.join('')}${newLine(depth)}]` : '[]';
    }
    if (node.kind !== 'object') return JSON.stringify(node.value);
    const isSpread = node.properties.size > 0 && (isTagged ? !inList || name === 'Channels' : !inList && depth < 2);
    const [start, colon] = isSpread ? [newLine(depth + 1), isTagged ? ':' : ': '] : ['', ':'];
    const properties = Array.from(
      node.properties,
      ([key, value]) => `${start}${JSON.stringify(key)}${colon}${print(value, depth + 1, inList, key)},`,
    );
    return `{${properties.join('')}${isSpread ? newLine(depth) : ''}}`;
  }
  return print(root, 0, false);
}

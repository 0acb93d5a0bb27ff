import type { CommentSide, JsonComments } from './comments';
import { isNonFinite } from './numbers';
import type { JsonNode } from './tree';

const NEEDS_CARE = /[^ !#-[\]-~]/;

/** With the engine's escapes, which are three more than those of `JSON.stringify`. */
export function quote(text: string): string {
  if (!NEEDS_CARE.test(text)) return `"${text}"`;
  return JSON.stringify(text).replace(
    /[\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** On one line, without spaces. */
export function printCompact(node: JsonNode): string {
  switch (node.kind) {
    case 'object': {
      const parts: string[] = [];
      for (const [name, value] of node.properties) parts.push(`${quote(name)}:${printCompact(value)}`);
      return `{${parts.join(',')}}`;
    }
    case 'array':
      return `[${node.items.map(printCompact).join(',')}]`;
    case 'string':
      return quote(node.value);
    case 'number':
      return isNonFinite(node.text) ? quote(node.text) : node.text;
    case 'boolean':
      return String(node.value);
    case 'null':
      return 'null';
  }
}

/** In the engine's layout. `substitute` may give the text of any value itself. */
export function printJson(
  root: JsonNode,
  lineEnd = '\n',
  substitute?: (node: JsonNode) => string | undefined,
  comments?: JsonComments,
): string {
  function commentsAt(node: JsonNode, wanted: CommentSide): string[] {
    const found = comments?.get(node)?.filter(({ side }) => side === wanted) ?? [];
    return found.map(({ text }) => text.replaceAll('\n', lineEnd));
  }

  /** A property or an item, with its comma and its comments. `margin` starts with a line end. */
  function entry(node: JsonNode, text: string, margin: string): string {
    if (!comments?.has(node)) return margin + text;
    let printed = [...commentsAt(node, 'before'), text].map((line) => margin + line).join('');
    let gap = ' ';
    for (const comment of commentsAt(node, 'after')) {
      printed += gap + comment;
      if (comment.startsWith('//') || comment.includes('\n')) gap = margin;
    }
    return printed;
  }

  function print(node: JsonNode, margin: string): string {
    const substituted = substitute?.(node);
    if (substituted !== undefined) return substituted;
    if (node.kind !== 'array' && node.kind !== 'object') return printCompact(node);
    const inner = `${margin}  `;
    let left = node.kind === 'array' ? node.items.length : node.properties.size;
    const line = (label: string, value: JsonNode): string =>
      entry(value, label + print(value, inner) + (--left > 0 ? ',' : ''), inner);
    const lines =
      node.kind === 'array'
        ? node.items.map((item) => line('', item))
        : Array.from(node.properties, ([name, value]) => line(`${quote(name)}: `, value));
    if (comments?.has(node)) for (const comment of commentsAt(node, 'closing')) lines.push(inner + comment);
    const body = lines.length > 0 ? lines.join('') + margin : '';
    return node.kind === 'array' ? `[${body}]` : `{${body}}`;
  }

  return [...commentsAt(root, 'before'), print(root, lineEnd), ...commentsAt(root, 'after')].join(lineEnd);
}

// Users' text and numbers as C# source.
import { clamp, type Point } from '../../core/geometry';

const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** What would end the literal or its line, hide from a reader, or not survive as UTF-8. */
const NEEDS_ESCAPE = /["\\\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function escapeOf(character: string): string {
  const units = character.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return ESCAPES[character] ?? units.join('');
}

export function stringLiteral(text: string | undefined): string {
  return text === undefined ? 'null' : `"${text.replace(NEEDS_ESCAPE, escapeOf)}"`;
}

export function listLiteral(items: readonly string[]): string {
  return `[${items.join(', ')}]`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `    ${line}`);
}

export function block(head: string, body: readonly string[]): string[] {
  return body.length === 0 ? [`${head} { }`] : [head, '{', ...indented(body), '}'];
}

/** The groups that have any lines, with an empty line between them. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index === 0 ? group : ['', ...group]));
}

/** A list as an argument or a value: on the line of `head` if it is short, and otherwise one item a line. */
export function wrappedList(head: string, items: readonly string[], tail: string): string[] {
  const line = `${head} ${listLiteral(items)}${tail}`;
  return line.length <= 100 ? [line] : [head, '[', ...indented(items.map((item) => `${item},`)), `]${tail}`];
}

export function summary(sentence: string): string {
  return `/// <summary>${sentence}</summary>`;
}

/** The shortest text that reads back as the same `float`. */
export function floatLiteral(value: number): string {
  const single = Math.fround(clamp(value, -3e38, 3e38));
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single && digits < 9) digits++;
  const text = String(Number(single.toPrecision(digits)));
  return /^-?\d{1,7}$/.test(text) ? text : `${text}f`;
}

export function vectorLiteral({ x, y }: Point): string {
  return `new(${floatLiteral(x)}, ${floatLiteral(y)})`;
}

const ITEMS_IN_A_PART = 200;

/** As `wrappedList`, for an array of `type` that may have very many items. */
export function longList(head: string, type: string, items: readonly string[], tail: string): string[] {
  if (items.length <= ITEMS_IN_A_PART) return wrappedList(head, items, tail);
  const count = Math.ceil(items.length / ITEMS_IN_A_PART);
  const parts = Array.from({ length: count }, (_, index) =>
    wrappedList(
      '() =>',
      items.slice(index * ITEMS_IN_A_PART, (index + 1) * ITEMS_IN_A_PART),
      index + 1 < count ? ',' : `)${tail}`,
    ),
  );
  return [`${head} Join<${type}>(`, ...indented(parts.flat())];
}

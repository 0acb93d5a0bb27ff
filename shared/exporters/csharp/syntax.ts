// Users' text and numbers as C# source.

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

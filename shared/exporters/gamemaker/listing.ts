// Adding one resource to a .yyp, with every other byte left as it is.

import { byteOrderMarkOf, decodeAs } from '../../core/decodeText';
import { ContentError } from '../../core/diagnostics';
import type { SourceFile } from '../../importers/common/sourceFiles';
import type { SourceRecord } from '../../importers/common/sourceRecord';
import { parseYy, referenceIn, type ResourceReference } from '../../importers/gamemaker/yy';

interface Span {
  readonly start: number;
  end: number;
}

/** Where the list of resources opens, and where each of its items lies. */
function findResources(text: string): { open: number; items: Span[] } | undefined {
  const items: Span[] = [];
  let [depth, open, previous] = [0, -1, ''];
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[^]*?\*\/|[{}[\]]/g)) {
    if (token === '[' && depth === 1 && previous === '"resources"') open = index + 1;
    if (token === '{' && open >= 0 && depth === 2) items.push({ start: index, end: index });
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (open >= 0 && depth === 1) return { open, items };
    const last = items.at(-1);
    if (token === '}' && depth === 2 && last) last.end = index + 1;
    previous = token;
  }
  return undefined;
}

function inserted(
  text: string,
  project: SourceRecord,
  { name, path }: ResourceReference,
  lineEnd: string,
): string | undefined {
  const list = findResources(text);
  if (!list) return undefined;
  const entries = project.list('resources');
  // Versions that number the resources of a folder put a new one last.
  const isNumbered =
    entries.length > 0
      ? entries.some((entry) => entry.has('order'))
      : project.has('RoomOrder') || project.has('Options');
  const order = entries.reduce((most, entry) => Math.max(most, entry.whole('order', -1)), -1) + 1;
  const entry = `{"id":{"name":${JSON.stringify(name)},"path":${JSON.stringify(path)},},${isNumbered ? `"order":${order},` : ''}}`;
  const insert = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const [first, last] = [list.items[0], list.items.at(-1)];
  if (!first || !last)
    return insert(list.open, `${lineEnd}    ${entry},${text[list.open] === ']' ? `${lineEnd}  ` : ''}`);
  const gap = /\s*$/.exec(text.slice(list.open, first.start))?.[0] ?? '';
  // Later versions keep the list in the order of its paths.
  const follows = (other: SourceRecord): boolean =>
    (referenceIn(other, 'id')?.path ?? '').toUpperCase() > path.toUpperCase();
  const next = isNumbered ? undefined : list.items[entries.findIndex(follows)];
  return next ? insert(next.start, `${entry},${gap}`) : insert(last.end, `,${gap}${entry}`);
}

export function withResource(
  file: SourceFile,
  project: SourceRecord,
  resource: ResourceReference,
  lineEnd: string,
): Uint8Array {
  const isUtf8 = (byteOrderMarkOf(file.bytes)?.encoding ?? 'UTF-8') === 'UTF-8';
  // The byte order mark stays in the text, and so in the file.
  const text = isUtf8 ? decodeAs('UTF-8', file.bytes, { path: file.path }) : undefined;
  const changed = text && inserted(text, project, resource, lineEnd);
  const bytes = changed ? new TextEncoder().encode(changed) : undefined;
  if (bytes && parseYy({ ...file, bytes }).items('resources').length === project.items('resources').length + 1)
    return bytes;
  throw new ContentError({
    code: 'bad-project',
    message: 'The sprite cannot be added: the project is not UTF-8 text with a list of resources.',
    remedy: 'Save the project again from GameMaker.',
    location: { path: file.path },
  });
}

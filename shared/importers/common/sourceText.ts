import { ContentError } from '../../core/diagnostics';
import { Utf8Stream } from '../../core/json/encoding';
import { parseJson } from '../../core/json/parser';
import { printCompact } from '../../core/json/print';
import { SourceRecord } from './sourceRecord';
import type { SourceFile } from './sourceFiles';

/** Half of the longest string that JavaScript holds. */
const MOST_BYTES = 256 * 1024 * 1024;

/** How much of a file is looked at to tell its kind. */
const REACH = 65_536;

function decode(bytes: Uint8Array): string {
  const utf8 = new Utf8Stream().next(bytes, true);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(utf8);
  } catch {
    // Old maps, and files that passed through a Windows editor.
    return new TextDecoder('windows-1252').decode(utf8);
  }
}

/** The start of any file as text, for telling its kind. */
export function textHead(bytes: Uint8Array): string {
  return decode(bytes.subarray(0, REACH)).trimStart();
}

/** The start and the end, for kinds whose telling property may come last. */
export function glimpse(bytes: Uint8Array): string {
  return textHead(bytes) + new TextDecoder().decode(bytes.subarray(Math.max(REACH, bytes.length - REACH)));
}

/** Whether this is a JSON object that has one of these names, at any depth. It may still be damaged. */
export function isJsonWith(bytes: Uint8Array, names: readonly string[]): boolean {
  if (!/^[{/]/.test(textHead(bytes))) return false;
  const text = decode(bytes.subarray(0, MOST_BYTES));
  return new RegExp(`"(?:${names.join('|')})"\\s*:`).test(text);
}

export function sourceText({ path, bytes }: SourceFile): string {
  if (bytes.length <= MOST_BYTES) return decode(bytes);
  const message = `The file is larger than ${MOST_BYTES / 1024 / 1024} MiB.`;
  throw new ContentError({ code: 'too-large', message, remedy: 'Split it, or compress its data.', location: { path } });
}

export function jsonFields(file: SourceFile): SourceRecord {
  const text = sourceText(file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // Our own parser is slower, but forgives comments and trailing commas, and names the line of a real fault.
    const { root } = parseJson(text, { location: { path: file.path } });
    value = JSON.parse(
      printCompact(root).replace(/"(?:[^"\\]|\\.)*"|-?Infinity|NaN/g, (one) => (one[0] === '"' ? one : 'null')),
    );
  }
  return new SourceRecord(value, file.path);
}

import { countLineEnds, decodeText, previewText } from '../../core/decodeText';
import { ContentError } from '../../core/diagnostics';
import { parseJson, type ParseOptions } from '../../core/json/parser';
import { excerpt, plainValueOf } from '../../core/json/tree';
import { LIMITS } from '../../core/limits';
import { SourceRecord } from './sourceRecord';
import type { SourceFile } from './sourceFiles';

/** Half of the longest string that JavaScript holds. */
const MOST_BYTES = 256 * 1024 * 1024;

/** How much of a file is looked at to tell its kind. */
const REACH = 65_536;

/** The start of any file as text, for telling its kind. */
export function textHead(bytes: Uint8Array): string {
  return previewText(bytes.subarray(0, REACH)).trimStart();
}

/** The start and the end, for kinds whose telling property may come last. */
export function glimpse(bytes: Uint8Array): string {
  return textHead(bytes) + new TextDecoder().decode(bytes.subarray(Math.max(REACH, bytes.length - REACH)));
}

/** Whether this is a JSON object that has one of these names, at any depth. It may still be damaged. */
export function isJsonWith(bytes: Uint8Array, names: readonly string[]): boolean {
  if (!/^[{/]/.test(textHead(bytes))) return false;
  const text = previewText(bytes.subarray(0, MOST_BYTES));
  return new RegExp(`"(?:${names.join('|')})"\\s*:`).test(text);
}

function checkSize({ path, bytes }: SourceFile, most: number): void {
  if (bytes.length <= most) return;
  const message = `The file is larger than ${most / 2 ** 20} MiB.`;
  throw new ContentError({ code: 'too-large', message, remedy: 'Split it, or compress its data.', location: { path } });
}

export function sourceText(file: SourceFile, declaredEncoding?: string): string {
  checkSize(file, MOST_BYTES);
  return decodeText(file.bytes, { path: file.path }, declaredEncoding);
}

/** `JSON.parse` does not say on which line it stopped, or what to do about it. */
function refuseJson(text: string, path: string): never {
  const location = { path };
  parseJson(text, { location, sinkFor: () => ({ skim: () => 0, add: () => undefined }) });
  // Our parser found nothing wrong, so the fault is one of the loose spellings that only it allows.
  const standardToken =
    /[\s{}[\]:]+|,(?!\s*[\]}])|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
  let end = 0;
  while (standardToken.test(text)) end = standardToken.lastIndex;
  throw new ContentError({
    code: 'syntax',
    message: `This is not standard JSON: ${excerpt(text.slice(end, end + 20))}.`,
    remedy: 'Remove comments and trailing commas, or save the file again from the program that made it.',
    location,
    line: 1 + countLineEnds(text.slice(0, end)),
  });
}

/** Standard JSON, as Tiled and LDtk write and read it. A map can be far too large for a syntax tree. */
export function jsonFields(file: SourceFile): SourceRecord {
  const text = sourceText(file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuseJson(text, file.path);
  }
  return new SourceRecord(value, file.path);
}

/** JSON that may have trailing commas, or whose order and 64-bit numbers must be written back as they were. */
export function jsonTreeFields(file: SourceFile, options?: ParseOptions): SourceRecord {
  checkSize(file, LIMITS.definitionFileBytes);
  const { root } = parseJson(file.bytes, { ...options, location: { path: file.path } });
  return new SourceRecord(plainValueOf(root), file.path, [], root);
}

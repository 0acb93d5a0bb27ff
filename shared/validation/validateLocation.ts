import { Finder } from '../content/finder';
import { createLoader } from '../content/loader';
import { readSidecar } from '../content/sidecar';
import { walk } from '../content/walk';
import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import { isArchivePath, type Location } from '../core/location';
import { notFound, type ContentReader } from '../core/reader';
import { readDefinitions } from '../formats/codec';
import { FORMAT_IDS, formatOf } from '../formats/document';
import { validateDefinitions } from '../formats/validate';
import type { CheckOptions } from './checkRunner';
import { FileChecker } from './fileChecker';
import { combineFindings, type Findings } from './findings';

export interface Validation {
  readonly diagnostics: Diagnostic[];
  /** The definition files and entries that were checked. */
  readonly files: Location[];
}

export interface ValidateOptions extends CheckOptions {
  /** Whether to look at other files too; true where absent. */
  readonly references?: boolean;
}

const PATH_NOTES = ['path-separator', 'path-case', 'foreign-path'];

/**
 * An editor only notes a path that it had to correct, since saving mends it. A game gets the file as it is, and on
 * some system fails to open that picture or sound. Sources stay notes, because a game never opens them.
 */
function asShipped(diagnostic: Diagnostic): Diagnostic {
  const format = diagnostic.location && formatOf(diagnostic.location);
  const failsInGame = PATH_NOTES.includes(diagnostic.code) && (format === 'gts' || format === 'gsnd');
  return failsInGame ? { ...diagnostic, severity: 'warning' } : diagnostic;
}

/** Every diagnostic of a definition file, an archive entry, an archive, or a folder with all below it. */
export async function validateLocation(
  reader: ContentReader,
  location: Location,
  { references = true, sections, checks }: ValidateOptions = {},
): Promise<Validation> {
  const diagnostics: Diagnostic[] = [];
  const files = await listDefinitions(reader, location, diagnostics).catch((error: unknown) => {
    diagnostics.push(diagnosticOf(error, location));
    return [];
  });
  const checker = references ? new FileChecker(new Finder(createLoader(reader)), { sections, checks }) : undefined;
  const findings: Findings[] = [];
  const locked = new Set<string>();
  for (const file of files) {
    const format = formatOf(file);
    if (!format || locked.has(file.path)) continue;
    try {
      const { definitions, diagnostics: reading } = await readDefinitions(reader, format, file);
      const { sidecar, notices } = await readSidecar(reader, file);
      const own = [...reading, ...notices].map((diagnostic) => ({ location: file, ...diagnostic }));
      findings.push({ diagnostics: [...own, ...validateDefinitions(definitions, file)] });
      if (checker) findings.push(await checker.check({ definitions, sidecar }, file));
    } catch (error) {
      const diagnostic = diagnosticOf(error, file);
      // One password covers an archive, so once is enough.
      if (/password/.test(diagnostic.code)) locked.add(file.path);
      findings.push({ diagnostics: [diagnostic] });
    }
  }
  return { diagnostics: [...diagnostics, ...combineFindings(findings).map(asShipped)], files };
}

export async function listDefinitions(
  reader: ContentReader,
  location: Location,
  problems: Diagnostic[],
): Promise<Location[]> {
  const stat = await reader.stat(location);
  if (!stat) throw notFound(location);
  if (stat.kind === 'file' && formatOf(location)) return [location];
  if (location.entry || (stat.kind === 'file' && !isArchivePath(location.path))) {
    throw new ContentError({
      code: 'unknown-format',
      message: 'This is neither a definition nor an archive.',
      remedy: `Give a ${FORMAT_IDS.map((format) => `.${format}`).join(', ')} or .gaf file, or a folder.`,
    });
  }
  const listing = await walk(reader, location.path);
  problems.push(...listing.problems);
  return listing.locations.filter(formatOf);
}

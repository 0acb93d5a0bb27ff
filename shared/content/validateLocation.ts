import { ContentError, diagnosticOf, formatDiagnostic, type Diagnostic } from '../core/diagnostics';
import type { Size } from '../core/geometry';
import { baseFolderOf, describeLocation, isArchivePath, locationKey, type Location } from '../core/location';
import { extensionOf } from '../core/paths';
import { foldCase } from '../core/text';
import { readDefinitions } from '../formats/codec';
import { FORMATS, formatOf, type Definitions, type FormatId } from '../formats/document';
import type { Animation } from '../formats/gani/model';
import { validateDefinitions } from '../formats/validate';
import { pictureSize } from '../pictures/pictureSize';
import { checkPictureSize } from '../pictures/pixels';
import { adjacentSprites } from './adjacentSprites';
import { checkReferences } from './checkReferences';
import type { Dependencies } from './dependencies';
import { Finder } from './finder';
import { createLoader } from './loader';
import { memo } from './locator';
import { notFound, type ContentReader } from '../core/reader';
import { resolveWith } from './resolve';
import { walk } from './walk';

export interface Validation {
  readonly diagnostics: Diagnostic[];
  /** The definition files and entries that were checked. */
  readonly files: Location[];
}

export interface ValidateOptions {
  /** Whether to look at other files too; true where absent. */
  readonly references?: boolean;
}

/** Pictures whose headers we do not read. */
const UNMEASURED = ['.tiff', '.ico'];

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
  { references = true }: ValidateOptions = {},
): Promise<Validation> {
  const diagnostics: Diagnostic[] = [];
  const files = await listDefinitions(reader, location, diagnostics).catch((error: unknown) => {
    diagnostics.push(diagnosticOf(error, location));
    return [];
  });
  const checker = references ? new ReferenceChecker(new Finder(createLoader(reader))) : undefined;
  const locked = new Set<string>();
  for (const file of files) {
    const format = formatOf(file);
    if (!format || locked.has(file.path)) continue;
    try {
      const { definitions, diagnostics: reading } = await readDefinitions(reader, format, file);
      const found = [
        ...reading,
        ...validateDefinitions(definitions, file),
        ...((await checker?.check(definitions, file)) ?? []),
      ];
      for (const diagnostic of found)
        diagnostics.push(asShipped(diagnostic.location ? diagnostic : { ...diagnostic, location: file }));
    } catch (error) {
      const diagnostic = diagnosticOf(error, file);
      // One password covers an archive, so once is enough.
      if (/password/.test(diagnostic.code)) locked.add(file.path);
      diagnostics.push(diagnostic);
    }
  }
  // A fault in a tilesheet's path is met again by everything that uses the sheet.
  const distinct = new Map(diagnostics.map((diagnostic) => [formatDiagnostic(diagnostic), diagnostic]));
  return { diagnostics: [...distinct.values()].filter((diagnostic) => !checker?.isAnswered(diagnostic)), files };
}

async function listDefinitions(reader: ContentReader, location: Location, problems: Diagnostic[]): Promise<Location[]> {
  const stat = await reader.stat(location);
  if (!stat) throw notFound(location);
  if (stat.kind === 'file' && formatOf(location)) return [location];
  if (location.entry || (stat.kind === 'file' && !isArchivePath(location.path))) {
    throw new ContentError({
      code: 'unknown-format',
      message: 'This is neither a definition nor an archive.',
      remedy: 'Give a .gts, .gani, .gscn, .gspr, .gsnd or .gaf file, or a folder.',
    });
  }
  const listing = await walk(reader, location.path);
  problems.push(...listing.problems);
  return listing.locations.filter(formatOf);
}

/** Checks documents against the files around them. It serves one task, and measures each picture once. */
export class ReferenceChecker {
  private readonly sizes = new Map<string, Promise<Size | Diagnostic | undefined>>();
  private readonly animationKeys = new Set<string>();
  private readonly missingSuccessors = new Map<Diagnostic, string>();

  constructor(private readonly finder: Finder) {}

  async check<F extends FormatId>({ format, members }: Definitions<F>, location: Location): Promise<Diagnostic[]> {
    const found: Diagnostic[] = [];
    for (const member of members) {
      const dependencies = await resolveWith(this.finder, format, member, location);
      const { sizes, faults } = await this.measure(dependencies);
      found.push(...dependencies.diagnostics, ...checkReferences(format, member, dependencies, sizes));
      const place = { member: FORMATS[format].identity(member), path: ['Image'] };
      if (format === 'gts') found.push(...faults.map((fault) => ({ ...fault, ...place })));
      if (format === 'gscn') found.push(...(await this.spriteClashes(place.member, location)));
    }
    const placed = found.map((diagnostic) => ({ ...diagnostic, location: diagnostic.location ?? location }));
    if (format === 'gani') this.noteAnimations(members as readonly Animation[], placed);
    return placed;
  }

  /**
   * Whether a warning from `check` is about a successor that another checked file holds. That may lie anywhere: it is
   * the scene or sprite set that needs a source for it.
   */
  isAnswered(diagnostic: Diagnostic): boolean {
    const key = this.missingSuccessors.get(diagnostic);
    return key !== undefined && this.animationKeys.has(key);
  }

  /** Each set may be sound alone. Only a warning, since a game need not load them together as the viewer does. */
  private async spriteClashes(member: string, location: Location): Promise<Diagnostic[]> {
    try {
      await adjacentSprites(this.finder, baseFolderOf(location), member);
    } catch (error) {
      const failure = diagnosticOf(error);
      if (failure.code === 'duplicate-sprite') return [{ ...failure, severity: 'warning', member }];
    }
    return [];
  }

  private noteAnimations(animations: readonly Animation[], diagnostics: readonly Diagnostic[]): void {
    for (const { key } of animations) this.animationKeys.add(foldCase(key));
    for (const diagnostic of diagnostics.filter(({ code }) => code === 'missing-animation')) {
      const next = animations.find(({ key }) => key === diagnostic.member)?.nextCycleKey;
      if (next) this.missingSuccessors.set(diagnostic, foldCase(next));
    }
  }

  private async measure({ tilesheets }: Dependencies): Promise<{ sizes: Map<string, Size>; faults: Diagnostic[] }> {
    const sizes = new Map<string, Size>();
    const faults: Diagnostic[] = [];
    for (const [name, { picture }] of tilesheets) {
      const result = picture && (await memo(this.sizes, locationKey(picture), () => this.sizeOf(picture)));
      if (result && 'code' in result) faults.push(result);
      else if (result) sizes.set(name, result);
    }
    return { sizes, faults };
  }

  private async sizeOf(picture: Location): Promise<Size | Diagnostic | undefined> {
    try {
      const header = await readPictureSize(this.finder.reader, picture);
      if (header) checkPictureSize(header);
      if (header || UNMEASURED.includes(extensionOf(picture.entry?.name ?? picture.path))) return header;
      throw new ContentError({ code: 'bad-picture', message: 'It is not a picture.', remedy: 'Save it as a PNG.' });
    } catch (error) {
      const { code, message, remedy } = diagnosticOf(error);
      return { severity: 'error', code, message: `${describeLocation(picture)}: ${message}`, remedy };
    }
  }
}

async function readPictureSize(reader: ContentReader, location: Location): Promise<Size | undefined> {
  for await (const first of reader.stream(location)) {
    const size = pictureSize(first);
    if (size) return size;
    break;
  }
  // A JPEG's size can come after any amount of metadata.
  return pictureSize(await reader.read(location));
}

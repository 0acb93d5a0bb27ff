import { Finder } from '../../content/finder';
import { createLoader } from '../../content/loader';
import { nameUses } from '../../content/names';
import { withoutSources, withSource } from '../../content/sources';
import { claimFileName } from '../../core/claimFileName';
import { previewText } from '../../core/decodeText';
import { ContentError, diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import { assetTypeOf, baseFolderOf, locationKey, nameOf, type Location } from '../../core/location';
import { extensionOf, resolvePath, stemOf } from '../../core/paths';
import { foldCase, isBlank } from '../../core/text';
import { decodeDefinitions } from '../../formats/codec';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { selectMember } from '../../formats/members';
import { fileReferences, mapFileReferences } from '../../formats/references';
import { ENGINE_STATE } from '../kinds';
import type { Importer, ImportPlan, ImportSource, PlannedFile } from '../plan';
import { entryContent, stateArchives, stateEntries, valueOf, type StateArchive, type StateEntry } from './stateEntries';
import { parseState, statePieces, type StateText } from './stateText';
import { withWorkingStateWalls } from './stateWalls';

/** A state begins with one of these. `$id` may come first; a definition file has none of them at its top. */
const STATE_START =
  /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*\{(?:\s|\/\/.*\n)*(?:"\$\w+"\s*:\s*"[^"]*"\s*,\s*)*"(?:AssetsFiles|AudioGroups|SpriteGroups|Tilesheets|Cycles|Scenes|Audio|SoundResources|Sprites(?="\s*:\s*[{n]))"\s*:/i;

/** Makes one flat folder, so that the Scene Viewer finds each scene's sprites beside it. */
export const stateImporter: Importer = {
  ...ENGINE_STATE,
  recognises(bytes) {
    try {
      for (const piece of statePieces(bytes)) {
        if (piece.length > 0) return STATE_START.test(previewText(piece.subarray(0, 4096)));
      }
    } catch {
      // Damaged gzip data could be anything.
    }
    return false;
  },
  convert: async (plan) => plan.addFinished(await new StateImport(plan.source, plan.folder).plan()),
};

/** The archives that a state lists, so that the caller can unlock them with its passwords before importing. */
export function archivesOfState({ path, bytes }: Pick<ImportSource, 'path' | 'bytes'>): StateArchive[] {
  return stateArchives(parseState(bytes, { path }).root, { path });
}

interface Imported<F extends FormatId = FormatId> {
  readonly format: F;
  readonly identity: string;
  readonly member: Members[F];
  readonly comments?: Definitions['comments'];
  /** Where its paths start from. */
  readonly origin: Location;
  readonly path: string;
}

class StateImport {
  private readonly location: Location;
  private readonly finder: Finder;
  private readonly report: Diagnostic[] = [];
  private readonly members = new Map<string, Imported>();
  private readonly assets = new Map<string, Extract<PlannedFile, { kind: 'bytes' }>>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly source: ImportSource,
    private readonly folder: string,
  ) {
    this.location = { path: source.path };
    this.finder = new Finder(createLoader(source.reader));
  }

  async plan(): Promise<Pick<ImportPlan, 'files' | 'report'>> {
    const text = parseState(this.source.bytes, this.location);
    for (const entry of stateEntries(text.root, this.location)) {
      await this.read(entry.format, entry, text).catch((error: unknown) => this.leaveOut(error, entry));
    }
    if (text.hasComments) this.warn('comments-not-kept', 'The comments in the state file itself are not imported.');
    if (valueOf(text.root, 'SoundResources')) {
      const message = 'Sounds in the old SoundResources form are not imported.';
      this.warn('old-sounds', message, 'Load the state in a current engine and save it again.');
    }
    const files: PlannedFile[] = [];
    for (const imported of this.members.values()) files.push(await this.finish(imported));
    // For what no definition names, such as fonts. In a folder of their own, or the viewer would load them too.
    for (const { path } of stateArchives(text.root, this.location))
      await this.copy({ path }, this.location, 'archives');
    if (files.length === 0 && this.assets.size === 0) {
      throw new ContentError(
        this.report[0] ?? { code: 'empty-state', message: 'The state holds no content.', location: this.location },
      );
    }
    return withWorkingStateWalls({ files: [...files, ...this.assets.values()], report: this.report });
  }

  private async read<F extends FormatId>(format: F, entry: StateEntry, text: StateText): Promise<void> {
    const content = entryContent(entry, this.location);
    let origin = this.location;
    let member: Members[F];
    let comments: Imported['comments'];
    if ('inline' in content) {
      member = this.decodeInline(format, text.textOf(content.inline), entry);
    } else {
      origin = await this.locate(content.file, this.location);
      const definitions = await this.finder.load(format, origin);
      member = selectMember(definitions, content.identity, origin);
      // Those outside every member, such as a licence, go with each of them.
      comments = definitions.comments;
      for (const loss of definitions.losses ?? []) this.report.push({ ...loss, severity: 'warning' });
    }
    const { identity: identityOf, withIdentity, noun } = FORMATS[format];
    const identity = [identityOf(member), entry.key].find((name) => !isBlank(name)) ?? noun;
    // Sprite and sound sets only add to each other; of the others the engine keeps the last.
    const isSet = format === 'gspr' || format === 'gsnd';
    const isUnnamed = isBlank(identityOf(member)) && entry.key === undefined;
    const key =
      isSet || isUnnamed ? entry.path.join() : `${format}:${format === 'gani' ? foldCase(identity) : identity}`;
    const earlier = this.members.get(key);
    if (earlier)
      this.warn('repeated', `The ${noun} "${identity}" is there twice; the last is taken.`, undefined, entry);
    const path = earlier?.path ?? resolvePath(this.folder, claimFileName(identity, `.${format}`, this.taken));
    const named = isUnnamed ? stemOf(path) : identity;
    this.members.set(key, { format, identity: named, member: withIdentity(member, named), comments, origin, path });
  }

  private decodeInline<F extends FormatId>(format: F, text: string, { path }: StateEntry): Members[F] {
    // The lines of this text are not those of the state file.
    const place = (one: Diagnostic): Diagnostic => ({
      ...one,
      line: undefined,
      column: undefined,
      path: [...path, 'Definition', ...(one.path ?? [])],
    });
    try {
      const { definitions, diagnostics } = decodeDefinitions(format, new TextEncoder().encode(text), this.location);
      // The copies get paths of their own, so the spelling of these no longer matters.
      this.report.push(...diagnostics.filter(({ code }) => code !== 'path-separator').map(place));
      return selectMember(definitions);
    } catch (error) {
      throw error instanceof ContentError ? new ContentError(place(error.diagnostic)) : error;
    }
  }

  /** Gives it sources among the imported files, and copies its pictures and sounds. */
  private async finish<F extends FormatId>({
    format,
    member: original,
    identity,
    comments,
    origin,
    path,
  }: Imported<F>): Promise<PlannedFile> {
    let member = withoutSources(original);
    const copies = new Map<string, Location>();
    for (const { location, path: place } of fileReferences(format, member)) {
      // A packed sound may have its extension beside its name. A loose one has only its name to go by.
      const extension = 'resources' in member ? member.resources[Number(place[1])]?.sourceExtension : undefined;
      copies.set(locationKey(location), {
        path: await this.copy(location, origin, format === 'gts' ? 'pictures' : 'sounds', extension),
      });
    }
    member = mapFileReferences(format, member, (location) => copies.get(locationKey(location)) ?? location);
    const uses = new Map(nameUses(format, member).map(({ kind, name }) => [`${kind}:${name}`, { kind, name }]));
    for (const { kind, name } of uses.values()) {
      const known = this.members.get(`${kind}:${kind === 'gani' ? foldCase(name) : name}`);
      if (known) member = withSource(format, member, kind, name, { path: known.path });
      else
        this.warn(
          `missing-${FORMATS[kind].noun}`,
          `"${identity}" uses the ${FORMATS[kind].noun} "${name}", which is not in the state.`,
          'Put its definition in the imported folder.',
        );
    }
    return { kind: 'definitions', path, definitions: { format, members: [member], ...(comments && { comments }) } };
  }

  /** Returns the path of the copy. A missing file gets one too: that is where to put it. */
  private async copy(wanted: Location, holder: Location, subfolder: string, statedExtension = ''): Promise<string> {
    const { location = wanted, diagnostic } = await this.finder.locate(wanted, baseFolderOf(holder));
    const known = this.assets.get(locationKey(location));
    if (known) return known.path;
    const name = nameOf(location);
    const extension = extensionOf(name) || statedExtension.trim().replace(/^(?=[^.])/, '.');
    const path = resolvePath(
      this.folder,
      `${subfolder}/${claimFileName(stemOf(name), extension.replace(/[^.\w]/g, '_'), this.taken)}`,
    );
    try {
      if (diagnostic?.severity === 'error') throw new ContentError({ ...diagnostic, location: holder });
      // A state must not be a way to copy any file of this machine into a project.
      if (!location.entry && subfolder !== 'archives' && !['Image', 'Audio'].includes(assetTypeOf(location))) {
        throw new ContentError({ code: 'unknown-format', message: 'This is neither a picture nor a sound.', location });
      }
      if (subfolder === 'archives') await this.finder.listArchive(location.path);
      this.assets.set(locationKey(location), { kind: 'bytes', path, bytes: await this.source.reader.read(location) });
    } catch (error) {
      this.leaveOut(error);
    }
    return path;
  }

  private async locate(wanted: Location, holder: Location): Promise<Location> {
    const { location, diagnostic } = await this.finder.locate(wanted, baseFolderOf(holder));
    if (location) return location;
    throw new ContentError(diagnostic ?? { code: 'not-found', message: 'The file does not exist.', location: wanted });
  }

  private leaveOut(error: unknown, entry?: StateEntry): void {
    if (!(error instanceof ContentError)) throw error;
    const { code, location, path } = error.diagnostic;
    // Nothing is broken: with the password the import can be whole. The error names the archive to ask about.
    if (code === 'password-required' || code === 'wrong-password') throw error;
    this.report.push({ ...diagnosticOf(error, this.location), path: location ? path : (path ?? entry?.path) });
  }

  private warn(code: string, message: string, remedy?: string, entry?: StateEntry): void {
    this.report.push({ severity: 'warning', code, message, remedy, location: this.location, path: entry?.path });
  }
}

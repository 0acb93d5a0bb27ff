import type { DefinitionLoader, Found } from '../../content/dependencies';
import { createLoader } from '../../content/loader';
import type { Content } from '../../content/sidecar';
import { isWithin } from '../../content/walk';
import type { Diagnostic } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import { memo } from '../../core/memo';
import { resolvePath } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { formatOf, FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import { orAbsent } from '../../core/orAbsent';
import { nameKey, originKey, type Claim, type FolderNames, type NameSpace, type Origin } from '../common/outputNames';
import { PICTURES } from '../common/planBuilder';
import { decodeRecord, IMPORT_RECORD_NAME, NO_RECORD, type RecordedFile, type RecordedSource } from './importRecord';
import { unpackSnapshot } from './snapshot';

/** After this many tries, no name that is in use is tried any more. */
const MOST_TRIES = 6;

export function identitiesOf<F extends FormatId>({ format, members }: Definitions<F>): string[] {
  return members.map(FORMATS[format].identity);
}

function spaceOfSlot(slot: string): NameSpace {
  return slot.slice(0, slot.indexOf(':')) as NameSpace;
}

/** What lies in the folder that is imported into, and which source each name there belongs to. Paths are from the folder. */
export class OutputFolder implements FolderNames {
  /** By `originKey`, with absolute paths. */
  readonly sources = new Map<string, RecordedSource>();
  readonly recorded = new Map<string, RecordedFile>();
  /** By `nameKey`: each file, and the file of each identity. */
  readonly present = new Map<string, string>();
  /** The recorded sources that are no longer there. */
  readonly gone = new Set<string>();
  /** The tilesheets and animations. */
  readonly art: Found<'gts' | 'gani'>[] = [];
  readonly notices: Diagnostic[] = [];
  recordFile?: { bytes: Uint8Array; version: string };
  private readonly owners = new Map<string, Origin[]>();
  private readonly refused = new Set<string>();
  private readonly loader: DefinitionLoader;
  private tries = 0;

  private constructor(
    readonly reader: ContentReader,
    readonly path: string,
  ) {
    this.loader = createLoader(reader);
  }

  static async read(reader: ContentReader, path: string, sourcePaths: readonly string[]): Promise<OutputFolder> {
    const folder = new OutputFolder(reader, path);
    if ((await reader.stat({ path }))?.kind !== 'folder') return folder;
    await folder.readRecord();
    await folder.scan(new Set(sourcePaths));
    return folder;
  }

  remembered(origin: Origin, slot: string): string | undefined {
    const names = this.sources.get(originKey(origin))?.names;
    const name = names && Object.hasOwn(names, slot) ? names[slot] : undefined;
    return name === undefined || this.refused.has(originKey(origin) + nameKey(spaceOfSlot(slot), name))
      ? undefined
      : name;
  }

  allows(origin: Origin, space: NameSpace, name: string): boolean {
    const key = nameKey(space, name);
    if (this.refused.has(originKey(origin) + key)) return false;
    const hasLiveOwner = this.ownersOf(space, name).some(({ path }) => !this.gone.has(path));
    if (space === 'seed') return !hasLiveOwner;
    if (!this.present.has(key)) return true;
    // Art may be the same from two sources. A map never is.
    const format = space === 'file' ? formatOf({ path: name }) : space;
    return this.tries < MOST_TRIES && !(hasLiveOwner && (format === 'gscn' || format === 'gspr'));
  }

  /** These get other names at the next try. Tells whether any is new. */
  refuse(claims: readonly Claim[]): boolean {
    const { size } = this.refused;
    for (const { origin, space, name } of claims) this.refused.add(originKey(origin) + nameKey(space, name));
    this.tries++;
    return this.refused.size > size;
  }

  ownersOf(space: NameSpace, name: string): readonly Origin[] {
    return this.owners.get(nameKey(space, name)) ?? [];
  }

  at(name: string): Location {
    return { path: resolvePath(this.path, name) };
  }

  /** Undefined where it is absent or cannot be read. */
  async definitionsOf(name: string): Promise<Definitions | undefined> {
    const format = formatOf({ path: name });
    return format && orAbsent(() => this.loader.load(format, this.at(name)));
  }

  /** What the last import gave for a file, under the identities that it has now. */
  baseOf(name: string): Content | undefined {
    const { snapshot, members: identities = [] } = this.recorded.get(name) ?? {};
    const base = snapshot === undefined ? undefined : unpackSnapshot(snapshot, this.path);
    if (!base) return undefined;
    const { definitions, sidecar } = base;
    const old = identitiesOf(definitions);
    const renamed = <F extends FormatId>({ format, members }: Definitions<F>): Definitions<F> => ({
      format,
      members: members.map((member, at) => FORMATS[format].withIdentity(member, identities[at] ?? old[at] ?? '')),
    });
    return {
      definitions: { ...definitions, ...renamed(definitions) },
      sidecar: new Map(Array.from(sidecar, ([identity, own]) => [identities[old.indexOf(identity)] ?? identity, own])),
    };
  }

  private async readRecord(): Promise<void> {
    const location = this.at(IMPORT_RECORD_NAME);
    const stat = await this.reader.stat(location);
    if (!stat) return;
    this.recordFile = { bytes: await this.reader.read(location), version: stat.version };
    const record = decodeRecord(this.recordFile.bytes, location);
    if (!record) {
      const message = 'The record of earlier imports is damaged, so their files are known only by what they hold.';
      this.notices.push({ severity: 'note', code: 'bad-import-record', message, location });
    }
    const isOwn = (name: string): boolean => isWithin(this.path, this.at(name).path);
    const { sources, files } = record ?? NO_RECORD;
    for (const [name, file] of Object.entries(files)) if (isOwn(name)) this.recorded.set(name, file);
    for (const source of sources) {
      const path = resolvePath(this.path, source.path);
      const names = Object.entries(source.names).filter(
        ([slot, name]) => spaceOfSlot(slot) !== 'file' || this.recorded.has(name),
      );
      this.sources.set(originKey({ ...source, path }), { ...source, path, names: Object.fromEntries(names) });
    }
    for (const path of new Set(Array.from(this.sources.values(), (source) => source.path))) {
      // A network path is never touched, and counts as there.
      if (!path.startsWith('//') && !(await orAbsent(() => this.reader.stat({ path })))) this.gone.add(path);
    }
  }

  private async scan(sourcePaths: ReadonlySet<string>): Promise<void> {
    const names: string[] = [];
    for (const { name, kind } of await this.reader.listFolder(this.path)) {
      if (kind === 'file' || name !== PICTURES) names.push(name);
      else names.push(...(await this.reader.listFolder(this.at(name).path)).map((item) => `${name}/${item.name}`));
    }
    for (const name of names) this.present.set(nameKey('file', name), name);
    const imported = new Set(
      [...this.sources.values()]
        .filter(({ path }) => sourcePaths.has(path) || [...sourcePaths].some((one) => isWithin(path, one)))
        .flatMap((source) => Object.values(source.names)),
    );
    const renames = new Map<string, string>();
    for (const name of names) {
      const format = formatOf({ path: name });
      if (!format) continue;
      const known = this.recorded.get(name)?.members;
      const isArt = format === 'gts' || format === 'gani';
      // Scenes are large, so those of other sources are taken to be as recorded.
      const definitions = known && !isArt && !imported.has(name) ? undefined : await this.definitionsOf(name);
      const identities = definitions ? identitiesOf(definitions) : (known ?? []);
      for (const identity of identities) this.present.set(nameKey(format, identity), name);
      if (isArt)
        this.art.push(
          ...((definitions?.members ?? []) as Members[typeof format][]).map((member) => ({
            member,
            location: this.at(name),
          })),
        );
      this.noteRenamedMembers(format, name, identities, renames);
    }
    this.noteRenamedFiles(renames);
    for (const [key, source] of this.sources) {
      const now = Object.entries(source.names).map(
        ([slot, name]) => [slot, renames.get(nameKey(spaceOfSlot(slot), name)) ?? name] as const,
      );
      this.sources.set(key, { ...source, names: Object.fromEntries(now) });
      for (const [slot, name] of now) memo(this.owners, nameKey(spaceOfSlot(slot), name), () => []).push(source);
    }
  }

  /** A member that stands where a recorded one has gone is that one. */
  private noteRenamedMembers(
    format: FormatId,
    name: string,
    identities: readonly string[],
    renames: Map<string, string>,
  ): void {
    const file = this.recorded.get(name);
    if (file?.members?.length !== identities.length) return;
    const [before, now] = [new Set(file.members), new Set(identities)];
    const members = file.members.map((old, at) => {
      const identity = identities[at] ?? old;
      if (now.has(old) || before.has(identity)) return old;
      renames.set(nameKey(format, old), identity);
      return identity;
    });
    this.recorded.set(name, { ...file, members });
  }

  /** A recorded file that has gone is the unrecorded one that has its first member. */
  private noteRenamedFiles(renames: Map<string, string>): void {
    for (const [name, file] of [...this.recorded]) {
      const [format, identity] = [formatOf({ path: name }), file.members?.[0]];
      const home = format && identity !== undefined ? this.present.get(nameKey(format, identity)) : undefined;
      if (home === undefined || this.recorded.has(home) || this.present.has(nameKey('file', name))) continue;
      renames.set(nameKey('file', name), home);
      this.recorded.delete(name);
      this.recorded.set(home, file);
    }
  }
}

import { diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, type Location } from '../../core/location';
import { relativePath, resolvePath } from '../../core/paths';
import { decodeSidecar, encodeSidecar, sidecarLocation, NO_SIDECAR, type Sidecar } from '../../editing/sidecar';
import type { FileChange } from '../changeSet';
import type { ContentReader } from '../../core/reader';

interface SidecarFile {
  readonly version: string | null;
  bytes: Uint8Array | undefined;
  changed: boolean;
}

/** Collects a plan's edits of sidecars, several of which may fall on the one file that an archive's entries share. */
export class SidecarEdits {
  /** A sidecar that cannot be read is left as it is: content works without it. */
  readonly warnings: Diagnostic[] = [];
  private readonly files = new Map<string, SidecarFile>();

  constructor(private readonly reader: ContentReader) {}

  /** `change` returns the very same sidecar to leave it. Resolves to whether it was changed. */
  async edit(owner: Location, change: (sidecar: Sidecar) => Sidecar): Promise<boolean> {
    try {
      const file = await this.open(sidecarLocation(owner));
      const before = file.bytes ? decodeSidecar(file.bytes, owner) : NO_SIDECAR;
      const after = change(before);
      if (after === before) return false;
      file.bytes = encodeSidecar(after, owner, file.bytes);
      return (file.changed = true);
    } catch (error) {
      this.warnings.push({ ...diagnosticOf(error, sidecarLocation(owner)), severity: 'warning' });
      return false;
    }
  }

  /** Resolves to whether there was anything to copy. */
  async copy(from: Location, to: Location, change = (same: Sidecar): Sidecar => same): Promise<boolean> {
    let carried = NO_SIDECAR;
    await this.edit(from, (sidecar) => (carried = sidecar));
    return carried.size > 0 && this.edit(to, () => change(carried));
  }

  /** For a document that enters, leaves or is renamed inside an archive. */
  async transfer(from: Location, to: Location): Promise<boolean> {
    return (await this.copy(from, to)) && this.edit(from, () => new Map());
  }

  changes(): FileChange[] {
    const empty = new TextDecoder().decode(encodeSidecar(NO_SIDECAR, { path: '' }));
    return [...this.files].flatMap(([path, { version, bytes, changed }]): FileChange[] => {
      if (!changed || !bytes) return [];
      if (new TextDecoder().decode(bytes) !== empty)
        return [{ kind: 'write', location: { path }, bytes: [bytes], expected: version }];
      return version === null ? [] : [{ kind: 'delete', location: { path }, expected: version }];
    });
  }

  private async open(location: Location): Promise<SidecarFile> {
    let file = this.files.get(location.path);
    if (!file) {
      const stat = await this.reader.stat(location);
      file = { version: stat?.version ?? null, bytes: stat && (await this.reader.read(location)), changed: false };
      this.files.set(location.path, file);
    }
    return file;
  }
}

type Json = Readonly<Record<string, unknown>>;

/** For a document that goes from one place to another, as files do by `map`. A path is a `path`, or ends in `Path`. */
export function rebaseSidecar(sidecar: Sidecar, from: Location, map: (location: Location) => Location): Sidecar {
  const [before, after] = [baseFolderOf(from), baseFolderOf(map(from))];
  return mapSidecar(sidecar, (record) =>
    Object.entries(record).reduce((result, [name, path]) => {
      if (typeof path !== 'string' || path === '' || !/^path$|Path$/.test(name)) return result;
      const old = { path: resolvePath(before, path) };
      const fresh = map(old);
      // A path cannot name an entry.
      if (before === after && (fresh === old || fresh.entry)) return result;
      const rebased = relativePath(after, (fresh.entry ? old : fresh).path);
      return rebased === path ? result : { ...result, [name]: rebased };
    }, record),
  );
}

/** Passes every object in a sidecar through `change`, from the inside out. The same sidecar if none changes. */
export function mapSidecar(sidecar: Sidecar, change: (record: Json, identity: string) => Json): Sidecar {
  let changed = false;
  function visit(value: unknown, identity: string): unknown {
    if (Array.isArray(value)) return value.map((item) => visit(item, identity));
    if (typeof value !== 'object' || value === null) return value;
    const record = Object.fromEntries(Object.entries(value).map(([name, item]) => [name, visit(item, identity)]));
    const result = change(record, identity);
    changed ||= result !== record;
    return result;
  }
  const mapped = new Map(Array.from(sidecar, ([identity, sections]) => [identity, visit(sections, identity) as Json]));
  return changed ? mapped : sidecar;
}

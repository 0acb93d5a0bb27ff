import { diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import type { ContentReader } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import type { FileChange } from '../changeSet';
import type { DefinitionLoader } from '../dependencies';
import { loadSidecar } from '../loader';
import { decodeSidecar, encodeSidecar, isEmptySidecar, NO_SIDECAR, sidecarLocation, type Sidecar } from '../sidecar';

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

  /** For a file that is written with its unsaved edits: its sidecar gets its own too, since the two must agree. */
  async saveAlong(owner: Location, loader: DefinitionLoader, change: (sidecar: Sidecar) => Sidecar): Promise<void> {
    const wanted = change((await loadSidecar(loader, owner)).sidecar);
    await this.edit(owner, (saved) => (sameValue(saved, wanted) ? saved : wanted));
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
    return [...this.files].flatMap(([path, { version, bytes, changed }]): FileChange[] => {
      if (!changed || !bytes) return [];
      if (!isEmptySidecar(bytes)) return [{ kind: 'write', location: { path }, bytes: [bytes], expected: version }];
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

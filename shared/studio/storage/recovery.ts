// After a crash, unsaved work comes back by itself from its backups.
import { ContentError } from '#shared/core/diagnostics';
import { nameOf, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import type { BackupItem } from '#shared/ipc/values';
import { UNKNOWN_VERSION, type OutsideChange, type StudioDocument } from '../documents/document';
import { addCompanion, isOpen, showDocument } from '../documents/workspace';
import { hasCode } from '../state/tasks';
import type { Studio } from '../studio';
import { backupSchema, type Backup } from './backupSchema';
import { unlockArchive, withPasswords } from './passwords';

export interface Recovered {
  readonly document: StudioDocument;
  readonly host: Backup['host'];
}

export interface Recovery {
  /** They are not open yet: see `reopenRecovered`. */
  readonly recovered: readonly Recovered[];
  /** The ids of backups that could not be read. A document with such an id would overwrite one. */
  readonly withheld: readonly string[];
}

/** Opens those that are not open yet: each with its host if that is open, or else in a tab. */
export function reopenRecovered(studio: Studio, all: readonly Recovered[]): void {
  for (const { document, host: link } of all.toSorted((a, b) => Number(!!a.host) - Number(!!b.host))) {
    const owner = studio.workspace.state.tabs.find(({ id }) => id === link?.id);
    if (owner) addCompanion(owner, document, link?.beside);
    else if (!isOpen(document)) showDocument(document);
  }
}

async function recover(studio: Studio, { id, location }: BackupItem): Promise<Recovered | undefined> {
  const { host } = studio;
  const backup = backupSchema.safeParse(await host.getBackup(id)).data;
  const kind = studio.editors.find((each) => each.kind.id === backup?.kind)?.kind;
  const value = kind?.backup.restore(backup?.value);
  if (!backup || !kind || value === undefined) {
    const message = 'A backup of unsaved work is damaged, or was made by a newer studio. It has been left alone.';
    throw new ContentError({ code: 'bad-backup', message, location });
  }

  let outside: OutsideChange | undefined;
  if (location) await studio.files.watchFile(location.path);
  const stored = location && (await kind.read(studio, location).catch(() => undefined));
  if (stored && sameValue(stored.value, value)) {
    // The app died between the save and the removal of the backup.
    await host.removeBackup(id);
    return undefined;
  }
  if (stored && stored.version !== backup.baseVersion) outside = { kind: 'changed' };
  if (location && !stored) outside = { kind: (await host.reader.stat(location)) ? 'changed' : 'deleted' };
  const base = stored && outside ? { ...stored, version: UNKNOWN_VERSION } : stored;

  const document = kind.create(studio, { id, value, location, stored: base, suggestedPath: backup.suggestedPath });
  document.store.setState({ outside, selection: { member: backup.member } });
  studio.backups.adopt(document);
  return { document, host: backup.host };
}

function offerUnlock(studio: Studio, item: BackupItem, location: Location): void {
  async function unlock(): Promise<void> {
    if (!(await unlockArchive(studio, location.path))) return offerUnlock(studio, item, location);
    const { document } = (await recover(studio, item)) ?? {};
    const open = studio.workspace.find(location);
    if (!document) return;
    if (!open) return showDocument(document);
    open.edit('Unsaved changes', () => document.value);
    if (document.state.outside) open.store.setState({ outside: document.state.outside });
    // The work has its new backup before it loses the old.
    await studio.backups.update(open);
    await studio.backups.update(document);
  }
  studio.prompts.notify({
    severity: 'warning',
    message: `Unsaved changes to ${nameOf(location)} are kept, under its archive’s password.`,
    actions: [{ label: 'Unlock…', run: () => studio.tasks.run(unlock) }],
  });
}

/** The documents that were unsaved when the studio last ended. */
export async function recoverBackups(studio: Studio): Promise<Recovery> {
  const recovered: Recovered[] = [];
  const withheld: string[] = [];
  for (const item of await studio.host.listBackups()) {
    try {
      const one = await withPasswords(studio, () => recover(studio, item));
      if (one) recovered.push(one);
    } catch (error) {
      withheld.push(item.id);
      if (item.location && hasCode(error, 'cancelled')) offerUnlock(studio, item, item.location);
      else studio.tasks.report(error);
    }
  }
  return { recovered, withheld };
}

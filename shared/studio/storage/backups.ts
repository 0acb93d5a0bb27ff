// Unsaved work is copied to the user's data folder. recovery.ts brings it back after a crash.

import type { StudioDocument } from '../documents/document';
import { hasTab, isOpen } from '../documents/workspace';
import type { Studio } from '../studio';
import type { Backup } from './backupSchema';

/** Counted from the first edit that is not backed up, so that steady painting cannot put it off. */
const DELAY_MS = 700;

function backupOf(document: StudioDocument): Backup {
  const { tabs, companions } = document.studio.workspace.state;
  const link = tabs.includes(document) ? undefined : companions.find((each) => each.document === document);
  return {
    version: 1,
    kind: document.kind.id,
    value: document.kind.backup.store(document.committed),
    baseVersion: document.state.stored?.version,
    suggestedPath: document.suggestedPath,
    member: document.state.selection.member,
    host: link && { id: link.host.id, beside: link.beside },
  };
}

export class Backups {
  private readonly timers = new Map<StudioDocument, () => void>();
  /** The ids that have a backup. */
  private readonly held = new Set<string>();
  private isStopped = false;
  private hasWarned = false;

  constructor(private readonly studio: Studio) {
    const update = (document: StudioDocument): void => studio.tasks.run(() => this.update(document));
    studio.workspace.documentChanged.subscribe((document) => {
      if (!this.needsBackup(document)) update(document);
      else if (!this.timers.has(document))
        this.timers.set(
          document,
          studio.host.after(DELAY_MS, () => update(document)),
        );
    });
  }

  /** For a document that has come back from its backup. */
  adopt({ id }: StudioDocument): void {
    this.held.add(id);
  }

  async update(document: StudioDocument): Promise<void> {
    const { host, tasks } = this.studio;
    this.timers.get(document)?.();
    this.timers.delete(document);
    const isBlankCompanion = !document.holdsWork && !hasTab(document);
    try {
      if (this.needsBackup(document) && !isBlankCompanion) {
        this.held.add(document.id);
        await host.putBackup(document.id, document.location ?? null, backupOf(document));
      } else if (this.held.delete(document.id)) await host.removeBackup(document.id);
      this.hasWarned = false;
    } catch (error) {
      // Once, since a full disk would otherwise complain after every stroke.
      if (!this.hasWarned) tasks.report(error);
      this.hasWarned = true;
    }
  }

  /** For when the window closes and the user has saved or given up all work. */
  async dropAll(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.studio.workspace.state.documents.map((document) => this.update(document)));
  }

  private needsBackup(document: StudioDocument): boolean {
    return !this.isStopped && isOpen(document) && document.isDirty;
  }
}

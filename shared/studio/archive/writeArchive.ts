import { editedArchive, type ArchiveEdit } from '#shared/content/archiveEdits';
import { planArchiveSave } from '#shared/content/plans/archive';
import { refusal, type Move } from '#shared/content/plans/plan';
import { ContentError, formatDiagnostic } from '#shared/core/diagnostics';
import { entryKey } from '#shared/core/entryNames';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { StudioDocument } from '../documents/document';
import { savedContent } from '../storage/definitionStorage';
import { withLossesAgreed } from '../storage/losses';
import type { Studio } from '../studio';
import type { ArchiveDocument } from './archiveDocument';

/** Edits that come back after a crash have lost their password. */
async function passwordFor(
  studio: Studio,
  secret: string,
  target: string,
  passwords: Map<string, string>,
): Promise<string> {
  const password =
    passwords.get(secret) ??
    (await studio.prompts.askNewPassword(`Enter the new password of ${fileNameOf(target)} again`));
  if (password === undefined) throw new ContentError({ code: 'cancelled', message: 'No password was given.' });
  passwords.set(secret, password);
  return password;
}

async function followRenames(studio: Studio, moves: readonly Move[]): Promise<void> {
  // All are found first, since two entries may swap names.
  const open = moves.map(({ from, to }) => ({ document: studio.workspace.find(from), to }));
  for (const { document, to } of open) {
    if (!document) continue;
    await document.inTurn(async () => {
      const { stored, outside } = document.state;
      const version = (await studio.host.reader.stat(to))?.version ?? '';
      const isChanged = outside !== undefined && outside.kind !== 'deleted';
      document.store.setState(
        isChanged ? { location: to } : { location: to, stored: stored && { ...stored, version }, outside: undefined },
      );
    });
  }
}

export async function writeArchive(
  { studio, location, passwords }: ArchiveDocument,
  edits: readonly ArchiveEdit[],
  target: string,
): Promise<void> {
  const from = location?.path;
  const origin = from !== undefined && (await studio.host.reader.stat({ path: from })) ? from : undefined;
  const edited = editedArchive(origin === undefined ? [] : await studio.host.reader.listArchive(origin), edits);
  if (origin !== from && (target === from || edited.entries.length === 0)) {
    const remedy =
      edited.entries.length > 0
        ? 'Bring it back, or use Save As for the entries that you added.'
        : 'Bring it back first.';
    throw refusal('not-found', 'The archive is gone, and the studio holds no copy of its entries.', remedy, location);
  }
  const { secret } = edited;
  const password = secret ? await passwordFor(studio, secret, target, passwords) : secret;
  const { changes, moves, warnings } = await planArchiveSave(
    savedContent(studio),
    studio.sections,
    edited,
    origin,
    target,
  );
  await studio.host.apply(await withLossesAgreed(studio, changes), { archives: [{ path: target, password }] });

  const remaining = new Set(edited.entries.map(entryKey));
  const deleted = origin === target ? [...edited.lost].filter(([key]) => !remaining.has(key)) : [];
  const tabs = deleted.flatMap(([, { id }]) => studio.workspace.find({ path: target, entry: id }) ?? []);
  // Not `isDirty`, which the deletion itself may have made true by now.
  const isSaved = ({ holdsWork, hasEdits }: StudioDocument): boolean => !holdsWork || !hasEdits;
  for (const tab of tabs) if (studio.workspace.releasedBy([tab]).every(isSaved)) studio.workspace.discardTabs([tab]);
  await followRenames(studio, moves);
  const [first, ...more] = warnings;
  const others = more.length > 0 ? ` (And ${countOf(more.length, 'other warning')}.)` : '';
  if (first)
    studio.prompts.notify({ severity: 'warning', message: formatDiagnostic({ ...first, remedy: undefined }) + others });
}

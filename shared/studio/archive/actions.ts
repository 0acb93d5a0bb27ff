import { z } from 'zod';
import { sourceOf, type ArchiveEdit, type EditedEntry } from '#shared/content/archiveEdits';
import type { FileChange } from '#shared/content/changeSet';
import { chooseAdditions } from '#shared/content/plans/archive';
import { refusal, type Move } from '#shared/content/plans/plan';
import { entryKey, entryNameProblem, storedEntryName } from '#shared/core/entryNames';
import { assetTypeOf, extensionsOf, type ArchiveEntryId, type Location } from '#shared/core/location';
import { extensionOf, fileNameOf, folderOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import { openLocation } from '../documents/opening';
import { moveEverywhere } from '../project/moving';
import { writeOutput } from '../project/outputs';
import { askDespiteUses, isInUse } from '../project/removing';
import { defineSetting } from '../state/settings';
import { savedContent } from '../storage/definitionStorage';
import { unlockArchive, withPasswords } from '../storage/passwords';
import type { ArchiveDocument } from './archiveDocument';
import type { ArchiveEditor } from './archiveEditor';

export const withDependencies = defineSetting('archiveDependencies', z.boolean(), true);

const pathOf = ({ location, suggestedPath }: ArchiveDocument): string => location?.path ?? suggestedPath;
const startFolder = (document: ArchiveDocument): string | undefined => folderOf(pathOf(document)) || undefined;
const idOf = ({ type, name }: ArchiveEntryId): ArchiveEntryId => ({ type, name });
const describe = (entries: readonly ArchiveEntryId[]): string =>
  entries.length === 1 ? (entries[0]?.name ?? '') : countOf(entries.length, 'entry', 'entries');

export function contentOf(document: ArchiveDocument, entry: EditedEntry): Location {
  return sourceOf(entry, document.location?.path);
}

/** Of the saved entry that an edit does away with. */
async function versionOf(document: ArchiveDocument, entry: EditedEntry | undefined): Promise<string | undefined> {
  return entry && 'saved' in entry.source
    ? (await document.studio.host.reader.stat(contentOf(document, entry)))?.version
    : undefined;
}

async function put({ document, selection, view }: ArchiveEditor, verb: string, moves: readonly Move[]): Promise<void> {
  const present = new Map(document.edited.entries.map((entry) => [entryKey(entry), entry]));
  const edits: (ArchiveEdit & { kind: 'put' })[] = [];
  for (const {
    from,
    to: { entry: id },
  } of moves) {
    const size = (await document.studio.host.reader.stat(from))?.size ?? 0;
    if (id) edits.push({ kind: 'put', id, from, size, version: await versionOf(document, present.get(entryKey(id))) });
  }
  const ids = edits.map(({ id }) => id);
  document.add(`${verb} ${describe(ids)}`, edits);
  view.setState({ search: '', collapsed: new Set() });
  selection.set({ keys: ids.map(entryKey) });
}

/** Files, folders, and entries of other archives. One of a name that is there already replaces it. */
export async function addFiles(editor: ArchiveEditor, chosen: readonly Location[]): Promise<void> {
  if (chosen.length === 0) return;
  const progress = editor.studio.prompts.progress({ title: 'Finding what to add' });
  try {
    const moves = await withPasswords(editor.studio, () =>
      chooseAdditions(
        savedContent(editor.studio),
        pathOf(editor.document),
        chosen,
        editor.studio.settings.get(withDependencies),
      ),
    );
    if (moves.length > 0) await put(editor, 'Add', moves);
    else
      editor.studio.prompts.notify({
        message: 'There is nothing to add: an archive holds no archives, hidden files or empty folders.',
      });
  } finally {
    progress.done();
  }
}

export async function chooseFilesToAdd(editor: ArchiveEditor): Promise<void> {
  const paths = await editor.studio.prompts.chooseFiles({
    title: 'Add files',
    buttonLabel: 'Add',
    defaultPath: startFolder(editor.document),
    multiple: true,
  });
  await addFiles(
    editor,
    paths.map((path) => ({ path })),
  );
}

export async function chooseFolderToAdd(editor: ArchiveEditor): Promise<void> {
  const path = await editor.studio.prompts.chooseFolder({
    title: 'Add a folder',
    buttonLabel: 'Add',
    defaultPath: startFolder(editor.document),
  });
  await addFiles(editor, path === undefined ? [] : [{ path }]);
}

export async function replaceEntry(editor: ArchiveEditor, entry: EditedEntry): Promise<void> {
  const extensions = extensionsOf(entry.type);
  const filters =
    extensions.length > 0 ? [{ name: extensions.map((one) => `*${one}`).join(', '), extensions }] : undefined;
  const [path] = await editor.studio.prompts.chooseFiles({
    title: `Replace ${entry.name} with`,
    defaultPath: startFolder(editor.document),
    filters,
  });
  if (path === undefined) return;
  const from = { path };
  if (entry.type !== 'Misc' && assetTypeOf(from) !== entry.type) {
    throw refusal(
      'wrong-type',
      `This is another kind of file than ${entry.name}.`,
      `Choose a ${extensions.join(', ')} file.`,
      from,
    );
  }
  // Only for its refusal of a definition that cannot be read.
  if (formatOf(from)) await chooseAdditions(savedContent(editor.studio), pathOf(editor.document), [from], false);
  await put(editor, 'Replace', [{ from, to: { path: pathOf(editor.document), entry: idOf(entry) } }]);
}

export async function renameEntry(
  { document, selection }: ArchiveEditor,
  entry: EditedEntry,
  typed: string,
): Promise<void> {
  const id = { type: entry.type, name: storedEntryName(typed) };
  const from = contentOf(document, entry);
  if (!entry.change && (await isInUse(document.studio, { kind: 'file', location: from }))) {
    const choice = await document.studio.prompts.askChoice({
      title: `${entry.name} is in use`,
      message:
        'Renaming it everywhere changes the files that use it, and is saved at once. Renaming only the entry breaks them.',
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'entry', label: 'Only the Entry' },
        { id: 'everywhere', label: 'Rename Everywhere…', variant: 'primary' },
      ],
    });
    if (choice === 'everywhere' && (await moveEverywhere(document.studio, [{ from, to: { ...from, entry: id } }])))
      selection.set({ keys: [entryKey(id)] });
    if (choice !== 'entry') return;
  }
  document.add(`Rename ${entry.name}`, [{ kind: 'rename', id: idOf(entry), name: id.name }]);
  selection.set({ keys: [entryKey(id)] });
}

export async function deleteEntries(
  { document, selection }: ArchiveEditor,
  entries: readonly EditedEntry[],
): Promise<void> {
  const saved = entries.flatMap((entry) => ('saved' in entry.source ? [contentOf(document, entry)] : []));
  if (
    entries.length === 0 ||
    (await askDespiteUses(
      document.studio,
      saved.map((location) => ({ kind: 'file', location })),
      'Remove Anyway',
    )) === false
  )
    return;
  const edits: ArchiveEdit[] = [];
  for (const entry of entries)
    edits.push({ kind: 'delete', id: idOf(entry), version: await versionOf(document, entry) });
  document.add(`Delete ${describe(entries)}`, edits);
  selection.set({ keys: [] });
}

export function openEntry({ document }: ArchiveEditor, entry: EditedEntry): Promise<void> {
  return openLocation(document.studio, contentOf(document, entry));
}

/** The bytes as they are, under the entries' names. Unpacking also rewrites the references. */
export async function extractEntries({ document }: ArchiveEditor, entries: readonly EditedEntry[]): Promise<void> {
  for (const entry of entries) {
    const problem = entryNameProblem(entry.name);
    if (problem)
      throw refusal('bad-entry-name', problem, 'Rename the entry; nothing was extracted.', contentOf(document, entry));
  }
  const folder = await document.studio.prompts.chooseFolder({
    title: `Extract ${describe(entries)} into`,
    buttonLabel: 'Extract',
    defaultPath: startFolder(document),
  });
  if (folder === undefined) return;
  const changes = entries.map((entry): FileChange => {
    const format = formatOf({ path: '', entry });
    // Once it is loose, only its extension says what a definition is.
    const name = format && extensionOf(entry.name) !== `.${format}` ? `${entry.name}.${format}` : entry.name;
    return { kind: 'copy', from: contentOf(document, entry), location: { path: resolvePath(folder, name) } };
  });
  const output = { kind: 'extract', source: document.location?.path, path: folder };
  await writeOutput(document.studio, `Extract ${describe(entries)}`, changes, { within: folder, output });
  document.studio.prompts.notify({
    severity: 'success',
    message: `Extracted ${describe(entries)} into ${fileNameOf(folder)}.`,
    actions: [
      {
        label: 'Reveal in File Manager',
        run: () => document.studio.tasks.run(() => document.studio.host.reveal(changes[0]?.location.path ?? folder)),
      },
    ],
  });
}

/** Resolves to whether it is open now. */
export async function unlock({ studio, location, info }: ArchiveDocument): Promise<boolean> {
  return !location || !info.locked || unlockArchive(studio, location.path);
}

export async function setPassword(document: ArchiveDocument): Promise<void> {
  if (!(await unlock(document))) return;
  const verb = document.hasPassword ? 'Change' : 'Set';
  const password = await document.studio.prompts.askNewPassword(`${verb} the password of ${document.name}`);
  if (password === undefined) return;
  const secret = crypto.randomUUID();
  document.passwords.set(secret, password);
  document.add(`${verb} password`, [{ kind: 'password', secret }]);
}

export async function removePassword(document: ArchiveDocument): Promise<void> {
  if (await unlock(document)) document.add('Remove password', [{ kind: 'password', secret: null }]);
}

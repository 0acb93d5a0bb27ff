import { ContentError } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, extensionsOf, isArchivePath, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { soundAt } from '#shared/editing/sounds';
import { startFolderOf } from '../project/locate';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import type { SoundEditor } from './soundEditor';

async function chooseEntries(studio: Studio, path: string): Promise<Location[]> {
  const entries = await withPasswords(studio, () => studio.host.reader.listArchive(path));
  const names = entries.flatMap(({ type, name }) => (type === 'Audio' ? [name] : [])).sort();
  if (names.length === 0) {
    const remedy = 'Add some in the archive editor, or choose another archive.';
    throw new ContentError({ code: 'not-found', message: 'The archive holds no sounds.', remedy, location: { path } });
  }
  const chosen = await studio.prompts.chooseSeveral({
    title: `Add sounds from ${fileNameOf(path)}`,
    label: 'Add',
    names,
  });
  return (chosen ?? []).map((name) => ({ path, entry: { type: 'Audio', name } }));
}

export async function addSoundFiles(editor: SoundEditor, paths: readonly string[]): Promise<void> {
  const locations: Location[] = [];
  for (const path of paths)
    locations.push(...(isArchivePath(path) ? await chooseEntries(editor.studio, path) : [{ path }]));
  editor.add(`Add ${countOf(locations.length, 'sound')}`, locations.map(soundAt));
}

export async function addChosen(editor: SoundEditor, kind: 'files' | 'archive'): Promise<void> {
  const filter =
    kind === 'files'
      ? { name: 'Sounds', extensions: [...extensionsOf('Audio')] }
      : { name: 'Archives', extensions: [...ARCHIVE_EXTENSIONS] };
  const defaultPath = startFolderOf(editor.document);
  await addSoundFiles(
    editor,
    await editor.studio.prompts.chooseFiles({ title: 'Add sounds', defaultPath, filters: [filter], multiple: true }),
  );
}

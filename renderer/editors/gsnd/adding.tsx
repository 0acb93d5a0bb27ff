import { useState, type ComponentProps, type DragEvent, type ReactNode } from 'react';
import { ContentError } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, assetTypeOf, extensionsOf, isArchivePath, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { soundAt } from '#shared/editing/sounds';
import { runReporting } from '#renderer/documents/failures';
import { withPasswords } from '#renderer/documents/passwords';
import { grantDroppedFiles, host } from '#renderer/platform/host';
import { Button } from '#renderer/ui/Button';
import { Dialog, showDialog } from '#renderer/ui/dialogs';
import { List } from '#renderer/ui/List';
import { startFolderOf } from '../common/locate';
import type { SoundEditor } from './editor';

interface EntriesDialogProps {
  title: string;
  names: string[];
  close(chosen?: string[]): void;
}

function EntriesDialog({ title, names, close }: EntriesDialogProps): ReactNode {
  const [chosen, setChosen] = useState(names);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={chosen.length === 0}>
        Add {countOf(chosen.length, 'Sound')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onSubmit={() => close(chosen)}>
      <div className="sound-entries">
        <List
          label="Entries"
          items={names}
          getKey={String}
          getText={String}
          multiple
          selected={chosen}
          onSelect={setChosen}
          onActivate={() => close(chosen)}
        />
      </div>
    </Dialog>
  );
}

async function chooseEntries(path: string): Promise<Location[]> {
  const entries = await withPasswords(() => host.listArchive(path));
  const names = entries.flatMap(({ type, name }) => (type === 'Audio' ? [name] : [])).sort();
  if (names.length === 0) {
    const remedy = 'Add some in the archive editor, or choose another archive.';
    throw new ContentError({ code: 'not-found', message: 'The archive holds no sounds.', remedy, location: { path } });
  }
  const chosen = await showDialog<string[]>((close) => (
    <EntriesDialog title={`Add sounds from ${fileNameOf(path)}`} {...{ names, close }} />
  ));
  return (chosen ?? []).map((name) => ({ path, entry: { type: 'Audio', name } }));
}

async function addPaths(editor: SoundEditor, paths: readonly string[]): Promise<void> {
  const locations: Location[] = [];
  for (const path of paths) locations.push(...(isArchivePath(path) ? await chooseEntries(path) : [{ path }]));
  editor.add(`Add ${countOf(locations.length, 'sound')}`, locations.map(soundAt));
}

export async function addChosen(editor: SoundEditor, kind: 'files' | 'archive'): Promise<void> {
  const filter =
    kind === 'files'
      ? { name: 'Sounds', extensions: [...extensionsOf('Audio')] }
      : { name: 'Archives', extensions: [...ARCHIVE_EXTENSIONS] };
  const defaultPath = startFolderOf(editor.document);
  await addPaths(
    editor,
    await host.chooseFiles({ title: 'Add sounds', defaultPath, filters: [filter], multiple: true }),
  );
}

/** For a pane: dropped sounds and archives are added. A drop with none is left to the workbench. */
export function dropHandlers(editor: SoundEditor): ComponentProps<'div'> {
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer.types.includes('Files');
  const isSound = (path: string): boolean => isArchivePath(path) || assetTypeOf({ path }) === 'Audio';
  return {
    onDragOver: (event) => holdsFiles(event) && event.preventDefault(),
    onDrop(event) {
      const files = Array.from(event.dataTransfer.files).filter(({ name }) => isSound(name));
      if (files.length === 0) return;
      event.preventDefault();
      runReporting(async () =>
        addPaths(
          editor,
          (await grantDroppedFiles(files)).map(({ path }) => path),
        ),
      );
    },
  };
}

import { useState, type ReactNode } from 'react';
import { ContentError } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, extensionsOf, isArchivePath, type AssetType, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { host } from '#renderer/platform/host';
import { Button } from '#renderer/ui/Button';
import { Dialog, showDialog } from '#renderer/ui/dialogs';
import { Select } from '#renderer/ui/Select';

function EntryDialog({
  title,
  names,
  close,
}: {
  title: string;
  names: string[];
  close(name?: string): void;
}): ReactNode {
  const [name, setName] = useState(names[0]);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        Choose
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onSubmit={() => close(name)}>
      <Select label="Entry" value={name} options={names.map((value) => ({ value, label: value }))} onChange={setName} />
    </Dialog>
  );
}

/** Asks for a loose file of a type, or for an archive and then one of its entries of that type. */
export async function chooseAsset(
  type: AssetType,
  title: string,
  folder: string | undefined,
): Promise<Location | undefined> {
  const extensions = [...extensionsOf(type), ...ARCHIVE_EXTENSIONS];
  const filters = [{ name: extensions.map((extension) => `*${extension}`).join(', '), extensions }];
  const [path] = await host.chooseFiles({ title, defaultPath: folder, filters });
  if (path === undefined) return undefined;
  if (!isArchivePath(path)) return { path };
  const names = (await host.listArchive(path)).flatMap((entry) => (entry.type === type ? [entry.name] : []));
  if (names.length === 0) {
    throw new ContentError({ code: 'not-found', message: `The archive has no ${type} entry.`, location: { path } });
  }
  const name = await showDialog<string>((close) => (
    <EntryDialog title={`Choose from ${fileNameOf(path)}`} names={names.toSorted()} close={close} />
  ));
  return name === undefined ? undefined : { path, entry: { type, name } };
}

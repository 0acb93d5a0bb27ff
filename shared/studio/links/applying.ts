// Writing the update of one link, and bringing open documents along.

import type { Content } from '#shared/content/sidecar';
import { fileNameOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import type { FormatId } from '#shared/formats/document';
import { linksIn } from '#shared/importers/aseprite/link';
import { checkLink, type DocumentMerge, type LinkUpdate } from '#shared/importers/aseprite/update';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import { isInUse } from '../project/removing';
import type { Studio } from '../studio';

const STEP = 'Update from Aseprite';

/** Takes the update into an open document once its files are written. */
type Follow = () => Promise<void>;

async function follow<F extends FormatId>(
  document: DefinitionDocument<F>,
  { path, merge }: DocumentMerge<F>,
  wasCurrent: boolean,
): Promise<void> {
  const onDisk = wasCurrent ? await document.kind.read(document.studio, { path }) : undefined;
  await document.afterGesture();
  if (document.location?.path !== path) return;
  const isClean = !document.hasEdits;
  document.edit(STEP, (content): Content<F> => (onDisk && isClean ? onDisk.value : merge(content)));
  // Where another program had changed the file as well, that stays for the user to settle.
  if (!onDisk) return;
  const value = sameValue(onDisk.value, document.committed) ? document.committed : onDisk.value;
  document.store.setState({ stored: { ...onDisk, value }, outside: undefined });
}

/** Keeps the document from saving, and from taking our write for another program's, until `work` is done. */
async function holding<F extends FormatId>(
  studio: Studio,
  format: F,
  merge: DocumentMerge<F>,
  work: (follow: Follow) => Promise<void>,
): Promise<void> {
  const location = { path: merge.path };
  const document = studio.workspace.find(location);
  if (!isDefinitionDocument(document, format)) return work(() => Promise.resolve());
  return document.inTurn(async () => {
    const version = (await studio.host.reader.stat(location))?.version;
    const wasCurrent = version !== undefined && version === document.state.stored?.version;
    await work(() => follow(document, merge, wasCurrent));
  });
}

async function apply(studio: Studio, { changes, tilesheet, animations }: LinkUpdate): Promise<void> {
  await holding(studio, 'gts', tilesheet, (followSheet) =>
    holding(studio, 'gani', animations, async (followAnimations) => {
      await studio.host.apply(changes);
      await Promise.all([followSheet(), followAnimations()]);
    }),
  );
  studio.files.changed.emit(changes.map(({ location }) => location.path));
}

async function usedKeys(studio: Studio, path: string, keys: readonly string[]): Promise<Set<string>> {
  const used = new Set<string>();
  for (const name of keys) {
    if (await isInUse(studio, { kind: 'animation', location: { path }, name })) used.add(name);
  }
  return used;
}

/** False once it has been unlinked in its editor, though that is not saved yet. */
function isStillLinked(studio: Studio, path: string, name: string): boolean {
  const document = studio.workspace.find({ path });
  if (!isDefinitionDocument(document, 'gts')) return true;
  const saved = document.state.stored && linksIn(document.state.stored.value.sidecar).get(name);
  return (
    !saved ||
    [...linksIn(document.committed.sidecar).values()].some(({ sourcePath }) => sourcePath === saved.sourcePath)
  );
}

/** Updates the tilesheet `name` of the file at `path` if its source has changed, and says so. Gives the source's files. */
export async function updateLink(
  studio: Studio,
  path: string,
  name: string,
  force: boolean,
): Promise<readonly string[]> {
  if (!isStillLinked(studio, path, name)) return [];
  const { update, sources } = await checkLink(studio.host.reader, path, name, {
    force,
    usedKeys: (file, keys) => usedKeys(studio, file, keys),
  });
  if (!update) return sources;
  await apply(studio, update);
  const { parts, notes } = update;
  const source = fileNameOf(sources[0] ?? '');
  if (parts.length > 0) {
    const message = [
      `Updated ${new Intl.ListFormat('en-GB').format(parts)} of "${name}" from ${source}.`,
      ...notes,
    ].join(' ');
    studio.prompts.notify({ severity: notes.length > 0 ? 'warning' : 'success', message });
  } else if (force) studio.prompts.notify({ message: `"${name}" is up to date with ${source}.` });
  return sources;
}

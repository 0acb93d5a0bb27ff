// Makes the update of one link a step of the project, so that it is undone whole.
import { MemoryReader } from '#shared/content/memoryReader';
import type { SourceUpdate, UpdateOptions } from '#shared/content/plans/sourceUpdate';
import { nameOf } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { digest } from '#shared/importers/common/digest';
import type { Pixels } from '#shared/pictures/pixels';
import { memoryIn, withMemory, type SheetMemory } from '#shared/remap/memory';
import { rememberSheet } from '#shared/remap/remembering';
import { isDefinitionDocument } from '../documents/documentTypes';
import { applyToProject } from '../project/applying';
import { isInUse } from '../project/removing';
import type { Notice } from '../prompts';
import { checkAgainstDisk } from '../storage/outsideChanges';
import type { Studio } from '../studio';
import type { LinkKind } from './kinds';
import { planUpdate, type PlannedUpdate } from './planning';

/** More would bury the news. */
const MOST_WARNINGS = 3;

/** By link: the state of its source whose update the user has undone. It is not made again unasked. */
class UndoneUpdates {
  readonly digests = new Map<string, string>();
}

async function usedKeys(studio: Studio, path: string, keys: readonly string[]): Promise<Set<string>> {
  const used = new Set<string>();
  for (const name of keys) {
    if (await isInUse(studio, { kind: 'animation', location: { path }, name })) used.add(name);
  }
  return used;
}

/** False once it has been unlinked in its editor, though that is not saved yet. */
function isStillLinked(studio: Studio, kind: LinkKind, path: string, name: string): boolean {
  const document = studio.workspace.find({ path });
  if (!isDefinitionDocument(document, 'gts')) return true;
  const saved = document.state.stored && kind.sourcesIn(document.state.stored.value.sidecar).get(name);
  return (
    !saved || [...kind.sourcesIn(document.committed.sidecar).values()].some((sources) => sameValue(sources, saved))
  );
}

/** A sidecar that has no memory gets one with the first move, since teammates must then know that it has been made. */
const remembering: NonNullable<UpdateOptions['remembering']> = (sheet, { pixels, bytes }, hasMoves) => {
  let made: { memory: SheetMemory | undefined } | undefined;
  return (sidecar) => {
    if (!hasMoves && !memoryIn(sidecar.get(sheet.name))) return sidecar;
    made ??= { memory: rememberSheet(sheet, { pixels, digest: digest(bytes) }) };
    return withMemory(sidecar, sheet.name, made.memory);
  };
};

function newsOf(
  name: string,
  source: string,
  { parts, notes }: SourceUpdate,
  { plan, others }: PlannedUpdate,
): Notice | null {
  if (parts.length === 0) return null;
  const warnings = plan.warnings.map(({ code, location, message }) =>
    code === 'frame-lost' || !location ? message : `${nameOf(location)}: ${message}`,
  );
  const message = [
    `Updated ${new Intl.ListFormat('en-GB').format(parts)} of "${name}" from ${source}.`,
    ...(others > 0 ? [`The frames that moved were followed in ${countOf(others, 'other file')}.`] : []),
    ...notes,
    ...warnings.slice(0, MOST_WARNINGS),
    ...(warnings.length > MOST_WARNINGS ? [`There are ${warnings.length - MOST_WARNINGS} more such.`] : []),
  ].join(' ');
  return { severity: notes.length + warnings.length > 0 ? 'warning' : 'success', message };
}

/** Updates the tilesheet `name` of the file at `path` if its source has changed, and says so. Gives the source's files. */
export async function updateLink(
  studio: Studio,
  kind: LinkKind,
  path: string,
  name: string,
  force: boolean,
): Promise<readonly string[]> {
  if (!isStillLinked(studio, kind, path, name)) return [];
  const { update, sources } = await kind.check(studio.host.reader, path, name, {
    force,
    decodeOther: (bytes) => decodeWithHost(studio, bytes),
    sections: studio.sections,
    usedKeys: (file, keys) => usedKeys(studio, file, keys),
    remembering,
  });
  const { digests } = studio.part(UndoneUpdates);
  const id = `${path}\0${name}`;
  if (!update || (!force && digests.get(id) === update.sourceDigest)) return sources;
  digests.delete(id);
  const source = fileNameOf(sources[0] ?? '');
  if (update.changes.length > 0) {
    for (const document of studio.workspace.state.documents) {
      await document.afterGesture();
      await checkAgainstDisk(document);
    }
    const planned = await planUpdate(studio, `Update "${name}" from ${kind.origin}`, update);
    const onUndo = (): void => void digests.set(id, update.sourceDigest);
    await applyToProject(studio, planned.plan, {
      news: newsOf(name, source, update, planned),
      isUnasked: !force,
      onUndo,
    });
  }
  if (force && update.parts.length === 0) studio.prompts.notify({ message: `"${name}" is up to date with ${source}.` });
  return sources;
}

/** The host decodes files and remembers them by path, so the bytes get a path that tells them from all others. */
function decodeWithHost({ host }: Studio, bytes: Uint8Array): Promise<Pixels> {
  const path = `/${digest(bytes)}`;
  return host.loadPixels(new MemoryReader({ [path]: bytes }), { path });
}

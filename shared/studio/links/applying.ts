// Makes the update of one link a step of the project, so that it is undone whole.
import type { LinkCheck, SourceUpdate } from '#shared/content/plans/sourceUpdate';
import { nameOf } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { rememberingLinked, usesIn } from '#shared/remap/linkOptions';
import { isDefinitionDocument } from '../documents/documentTypes';
import { applyToProject } from '../project/applying';
import type { Notice } from '../prompts';
import { decodeWithHost } from '../storage/decodeWithHost';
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

/** False once it has been unlinked in its editor, though that is not saved yet. */
function isStillLinked(studio: Studio, kind: LinkKind, path: string, name: string): boolean {
  const document = studio.workspace.find({ path });
  if (!isDefinitionDocument(document, 'gts')) return true;
  const saved = document.state.stored && kind.sourcesIn(document.state.stored.value.sidecar).get(name);
  return (
    !saved || [...kind.sourcesIn(document.committed.sidecar).values()].some((sources) => sameValue(sources, saved))
  );
}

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
): Promise<Omit<LinkCheck, 'update'>> {
  if (!isStillLinked(studio, kind, path, name)) return { sources: [] };
  const { update, sources, folders } = await kind.check(studio.host.reader, path, name, {
    force,
    decodeOther: (bytes) => decodeWithHost(studio, bytes),
    sections: studio.sections,
    ...usesIn((location) => studio.index.around(location)),
    remembering: rememberingLinked,
  });
  const { digests } = studio.part(UndoneUpdates);
  const id = `${path}\0${name}`;
  if (!update || (!force && digests.get(id) === update.sourceDigest)) return { sources, folders };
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
  return { sources, folders };
}

// The sidecars and project files that go along with an editor's step, in that step.
import { loadSidecar } from '#shared/content/loader';
import type { MemberSummary, Referrer } from '#shared/content/project/summary';
import { asSidecar, loadProjectFile, rewriteProjectData } from '#shared/content/projectFile';
import { rewriteSidecar } from '#shared/content/rewrite';
import type { TargetChanges } from '#shared/content/sections';
import { baseFolderOf } from '#shared/core/location';
import { listNames } from '#shared/core/text';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { isProjectDocument } from '../documents/projectDocument';
import { addCompanion, isOpen } from '../documents/workspace';
import type { Studio } from '../studio';
import { planLoader } from './openContent';
import { documentAt, placeOfDocument } from './places';

export interface FollowedStep {
  /** The editor whose Undo takes it all back, and whose Save writes it. */
  readonly host: StudioDocument;
  /** The document that has just taken the step. */
  readonly edited: StudioDocument;
  /** Whether a member may name what has changed. No other is read. */
  mayName(member: MemberSummary): boolean;
  readonly changes: TargetChanges;
}

async function isChangedBy(
  studio: Studio,
  { format, location }: Referrer['document'],
  changes: TargetChanges,
): Promise<boolean> {
  const loader = planLoader(studio);
  const sidecar = format
    ? (await loadSidecar(loader, location)).sidecar
    : asSidecar((await loadProjectFile(loader, baseFolderOf(location))).data);
  return (
    rewriteSidecar(sidecar, format ?? 'project', changes, { sections: studio.sections, from: location }) !== sidecar
  );
}

/** Call just after the step. Its users become companions of the host. */
export function followStep({ host, edited, mayName, changes }: FollowedStep): Promise<void> {
  const { studio } = host;
  const {
    label,
    note: { serial },
  } = edited.state.history.present;
  return host.prepareEdit(async () => {
    const project = await studio.index.around(placeOfDocument(host), { trustsWatching: true });
    const holders = new Set(
      [...project.referrers()].flatMap(({ document, member }) => (mayName(member) ? document : [])),
    );
    const users: StudioDocument[] = [];
    for (const holder of holders) {
      if (await isChangedBy(studio, holder, changes))
        users.push(documentAt(studio, holder.location) ?? (await loadDocument(studio, holder.location)));
    }
    // A step that has been undone or built upon meanwhile cannot be added to. Validation then tells of the fields.
    if (!isOpen(host) || edited.state.history.present.note.serial !== serial) return;

    const options = { from: host, serial };
    for (const user of users) {
      const scope = { sections: studio.sections, from: user.location };
      if (user !== host) addCompanion(host, user);
      if (isDefinitionDocument(user))
        user.editSidecar(label, (sidecar) => rewriteSidecar(sidecar, user.format, changes, scope), options);
      else if (isProjectDocument(user)) user.edit(label, (data) => rewriteProjectData(data, changes, scope), options);
    }
    const names = users.flatMap((user) => (user === host || user === edited ? [] : user.name));
    if (names.length > 0)
      studio.prompts.notify({ message: `Fields in ${listNames(names)} follow, and will be saved with ${host.name}.` });
  });
}

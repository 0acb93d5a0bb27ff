// How an open project file goes along with a plan, and back again.
import type { FileChange } from '#shared/content/changeSet';
import { refusal, type Plan } from '#shared/content/plans/plan';
import type { ProjectFileChange } from '#shared/content/plans/projectFile';
import { encodeProjectData } from '#shared/content/projectFile';
import { sameLocation } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { record, startHistory } from '#shared/editing/history';
import { expectedVersionOf, isProjectDocument, type ProjectDocument } from '../documents/projectDocument';
import type { Studio } from '../studio';

/** A plan is made, undone or redone. `serial` is that of its step. */
export interface PlanPass {
  readonly serial: number;
  readonly way: 'make' | 'undo' | 'redo';
}

interface ProjectFileFollower {
  readonly change: ProjectFileChange;
  readonly document: ProjectDocument | undefined;
  /** Whether the plan's step is the next that the document can undo or redo. */
  readonly hasStep: boolean;
}

/** Throws where a document has work that the plan does not know of. */
export function projectFileFollowers(
  studio: Studio,
  { projectFiles = [], title }: Plan,
  { serial, way }: PlanPass,
): ProjectFileFollower[] {
  return projectFiles.map((change) => {
    const document = studio.workspace.find(change.from);
    if (!isProjectDocument(document)) return { change, document: undefined, hasStep: false };
    document.commit();
    const { history, outside } = document.state;
    if (outside)
      throw refusal('edited-since', 'Another program has changed this file.', 'Settle that first.', change.from);
    if (!sameValue(document.committed, change.before)) {
      const message = `${title} cannot go ahead, since the project file has been edited meanwhile.`;
      throw refusal(
        'edited-since',
        message,
        way === 'make' ? 'Try again.' : 'Undo or redo those edits first.',
        change.from,
      );
    }
    return {
      change,
      document,
      hasStep: (way === 'undo' ? history.present : history.future[0])?.note.serial === serial,
    };
  });
}

/** Makes the reversal of a plan allow for the saves that its project files have been through since. */
export function allowingProjectSaves(
  changes: readonly FileChange[],
  followers: readonly ProjectFileFollower[],
): FileChange[] {
  return changes.map((one): FileChange => {
    const follower = followers.find(({ change }) => sameLocation(change.to, one.location));
    if (!follower || one.kind === 'copy') return one;
    const { change, document, hasStep } = follower;
    const stored = sameLocation(change.from, change.to) ? document?.state.stored : undefined;
    const expected = stored ? expectedVersionOf(stored) : one.expected;
    // Edits that the plan saved, in a document that has closed since, live nowhere but in the file.
    if (change.savesEdits && !hasStep)
      return { kind: 'write', location: one.location, bytes: [encodeProjectData(change.after)], expected };
    return one.kind === 'write' ? { ...one, expected } : { ...one, expected: expected ?? undefined };
  });
}

/** Call once the files have changed. */
export async function updateProjectDocuments(
  followers: readonly ProjectFileFollower[],
  label: string,
  { serial, way }: PlanPass,
): Promise<void> {
  for (const { change, document, hasStep } of followers) {
    if (!document) continue;
    const onDisk = await document.kind.read(document.studio, change.to);
    // One that was edited meanwhile keeps its old version, and is then merged as with any outside change.
    if (!sameValue(document.committed, change.before)) continue;
    const { history, selection } = document.state;
    const { after: value } = change;
    const note = { serial, origin: document.id, before: selection, after: selection };
    if (hasStep) document.travel(way === 'undo' ? -1 : 1);
    else if (way === 'make') document.store.setState({ value, history: record(history, { label, value, note }) });
    else document.store.setState({ value, history: startHistory('Opened', value, { ...note, serial: 0 }) });
    document.markStored(onDisk);
  }
}

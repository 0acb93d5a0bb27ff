// Makes a plan one step of the project's history: on disk and in the open documents, there and back.

import type { FileChange } from '#shared/content/changeSet';
import { applyPlan, refusal, type Plan } from '#shared/content/plans/plan';
import { isArchivePath, locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import { hasUnsavedWork } from '../documents/workspace';
import type { Notice } from '../prompts';
import { hasCode } from '../state/tasks';
import { withLossesAgreed } from '../storage/losses';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { followersOf, prepareFollowing, reversalChanges, type Marks } from './following';
import {
  allowingProjectSaves,
  projectFileFollowers,
  updateProjectDocuments,
  type PlanPass,
} from './followingProjectFile';
import { isUntitled } from './places';
import { allowingRewrites, SameContent, versionsOf, type Versions } from './versions';

/** A plan moves or copies files. These are the folders that go with them, so that empty ones are not lost. */
export type FolderMoves = readonly { readonly from?: string; readonly to?: string }[];

/** The way back from a plan that has been applied. */
interface Applied {
  readonly plan: Plan;
  readonly folders: FolderMoves;
  readonly marks: Marks;
  readonly versionsBefore: Versions;
  readonly made: readonly FileChange[];
}

/** What outlasts a single step. */
class AppliedSteps {
  readonly sameContent = new SameContent();
  dismissNews: (() => void) | undefined;
}

/** No document is saved, or compared with its file, in the middle of the work. */
function withDocumentsHeld<T>(studio: Studio, work: () => Promise<T>): Promise<T> {
  return studio.workspace.state.documents.reduce((inner, document) => () => document.inTurn(inner), work)();
}

async function apply(
  studio: Studio,
  plan: Plan,
  folders: FolderMoves,
  pass: PlanPass,
  reversed?: Applied,
): Promise<Applied> {
  const { sameContent } = studio.part(AppliedSteps);
  const made = folders.flatMap(({ to }) => to ?? []);
  const direction = reversed ? { marks: reversed.marks, isUndo: pass.way === 'undo' } : { serial: pass.serial };
  const followers = followersOf(studio, plan, direction);
  const projectFiles = projectFileFollowers(studio, plan, pass);
  const planned = reversed
    ? allowingProjectSaves(reversalChanges(plan, followers, reversed.marks), projectFiles)
    : plan.changes;
  const onDisk = planned.filter(({ location }) => !isUntitled(location));
  const touched = new Map<string, Location>();
  for (const { location } of onDisk)
    touched.set(locationKey(location), location).set(location.path, { path: location.path });
  const versionsBefore = await versionsOf(studio.host.reader, touched.values());
  const allowed = onDisk.map((change) => sameContent.allowingFor(change, versionsBefore));
  const changes = [
    ...(await allowingRewrites(studio.host.reader, allowed, reversed?.made ?? [], versionsBefore)),
    ...folders.flatMap(({ from }): FileChange[] =>
      from === undefined ? [] : [{ kind: 'delete', location: { path: from } }],
    ),
  ];
  const agreed = await withLossesAgreed(studio, changes);
  const way = await withPasswords(studio, () =>
    applyPlan({ ...plan, changes: agreed }, studio.host.reader, (all) => studio.host.apply(all)),
  );

  for (const to of made) {
    // No content depends on it, and the change has happened.
    if (!(await studio.host.reader.stat({ path: to }))) await studio.host.makeFolder(to).catch(() => undefined);
  }
  // A file that keeps a closed document's edits does not hold what it held before.
  const restored = new Set(plan.changes.map((change) => change.kind === 'write' && change.bytes));
  for (const change of onDisk) {
    if (change.kind !== 'write' || restored.has(change.bytes)) continue;
    touched.delete(locationKey(change.location));
    touched.delete(change.location.path);
  }
  if (reversed) sameContent.note(reversed.versionsBefore, await versionsOf(studio.host.reader, touched.values()));
  await Promise.all(
    followers.flatMap(({ document, to }) => (document.location ? [studio.files.watchFolder(folderOf(to.path))] : [])),
  );
  const marks = (await prepareFollowing(studio, followers, plan.title, direction))();
  await updateProjectDocuments(projectFiles, plan.title, pass);
  closeRemoved(studio, plan);
  const { renaming, remapping, moves } = plan;
  studio.referencesChanged.emit({ renaming, remapping, moves });
  const scenes = moves.filter(({ from }) => formatOf(from) === 'gscn' || isArchivePath(from.path));
  if (scenes.length > 0) studio.tasks.run(() => studio.host.moveViewers(scenes));
  studio.files.changed.emit([...new Set([...changes.map(({ location }) => location.path), ...made])]);
  return {
    plan: way,
    folders: folders.map(({ from, to }) => ({ from: to, to: from })),
    marks,
    versionsBefore,
    made: agreed,
  };
}

/** The unedited documents of files that a step takes away, as undoing a copy does, close with it. */
function closeRemoved({ workspace }: Studio, { changes }: Plan): void {
  const places = (isDeletion: boolean): Set<string> =>
    new Set(changes.flatMap(({ kind, location }) => ((kind === 'delete') === isDeletion ? locationKey(location) : [])));
  const [deleted, written] = [places(true), places(false)];
  const isRemoved = (key: string): boolean => deleted.has(key) && !written.has(key);
  workspace.discardTabs(
    workspace.state.tabs.filter((tab) => tab.location && isRemoved(locationKey(tab.location)) && !hasUnsavedWork(tab)),
  );
}

/** An edit that was given the plan's serial afterwards is part of the same action. */
function reverseJoinedSteps({ workspace }: Studio, serial: number, isUndo: boolean): void {
  for (const document of workspace.state.documents) {
    const { present, future } = document.state.history;
    if ((isUndo ? present : future[0])?.note.serial === serial) document.travel(isUndo ? -1 : 1);
  }
}

function working<T>(studio: Studio, title: string, work: () => Promise<T>): Promise<T> {
  return studio.tasks.withProgress(title, () => withDocumentsHeld(studio, work));
}

/** Only the last news stays, so that its button always means the step that it names. */
function announce(
  studio: Studio,
  message: string,
  reverses: 'done' | 'undone',
  severity: Notice['severity'] = 'success',
): void {
  const steps = studio.part(AppliedSteps);
  const action = { label: reverses === 'done' ? 'Undo' : 'Redo', run: () => studio.history.reverseStep(reverses) };
  steps.dismissNews?.();
  steps.dismissNews = studio.prompts.notify({ severity, message, actions: [action] });
}

export interface ApplyingOptions {
  readonly folders?: FolderMoves;
  /** Follows the news of it. */
  readonly note?: string;
  /** In place of the usual news; `null` for none. */
  readonly news?: Omit<Notice, 'actions'> | null;
  /** As in `ProjectStep`. */
  readonly isUnasked?: boolean;
  /** Called just before it is undone. */
  readonly onUndo?: () => void;
}

/** Wholly or not at all. */
export function applyToProject(
  studio: Studio,
  plan: Plan,
  { folders = [], note = '', news, isUnasked, onUndo }: ApplyingOptions = {},
): Promise<void> {
  const { title } = plan;
  return studio.history.addStep(
    title,
    async (serial) => {
      let applied = await working(studio, title, () => apply(studio, plan, folders, { serial, way: 'make' }));
      if (news !== null) announce(studio, news?.message ?? `Done: ${title}. ${note}`.trim(), 'done', news?.severity);
      return async (isUndo) => {
        const last = applied;
        if (isUndo) onUndo?.();
        try {
          applied = await working(studio, title, () =>
            apply(studio, last.plan, last.folders, { serial, way: isUndo ? 'undo' : 'redo' }, last),
          );
        } catch (error) {
          if (!hasCode(error, 'conflict')) throw error;
          const message = `${title} cannot be ${isUndo ? 'undone' : 'redone'}, since this file has changed. Nothing was touched.`;
          throw refusal(
            'conflict',
            message,
            'Take that change back and save the file, then try again.',
            error.diagnostic.location,
          );
        }
        reverseJoinedSteps(studio, serial, isUndo);
        announce(studio, `${isUndo ? 'Undone' : 'Redone'}: ${title}.`, isUndo ? 'undone' : 'done');
      };
    },
    isUnasked,
  );
}

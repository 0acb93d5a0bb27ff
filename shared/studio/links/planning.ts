// An update as one plan: the files that the link makes, and every other user of a frame that moves.
import type { DocumentChange, Plan } from '#shared/content/plans/plan';
import { planRewrites } from '#shared/content/plans/rewrites';
import type { DocumentMerge, SourceUpdate } from '#shared/content/plans/sourceUpdate';
import { locationKey, type Location } from '#shared/core/location';
import type { FormatId } from '#shared/formats/document';
import { remappingRewrites, remapWarnings } from '#shared/remap/planRemap';
import { isDefinitionDocument } from '../documents/documentTypes';
import { planLoader } from '../project/openContent';
import { savedContent } from '../storage/definitionStorage';
import type { Studio } from '../studio';

/** Unsaved edits are merged with the update, and stay unsaved. */
function documentChange<F extends FormatId>(studio: Studio, format: F, update: DocumentMerge<F>): DocumentChange[] {
  const { path, saved } = update;
  if (!saved) return [];
  const open = studio.workspace.find({ path });
  const content = isDefinitionDocument(open, format) ? open.committed : undefined;
  const before = content?.definitions ?? saved.before;
  return [
    {
      from: { path },
      to: { path },
      before,
      after: content ? update.merge(content).definitions : saved.after,
      file: saved.after === saved.before ? 'kept' : 'written',
      sidecar: (sidecar) => update.merge({ definitions: before, sidecar }).sidecar,
      saved: saved.after,
    },
  ];
}

export interface PlannedUpdate {
  readonly plan: Plan;
  /** How many files that the link does not make are changed. */
  readonly others: number;
}

export async function planUpdate(studio: Studio, title: string, update: SourceUpdate): Promise<PlannedUpdate> {
  const { remapping, lost, tilesheet, animations } = update;
  const isOwn = ({ path }: Location): boolean => path === tilesheet.path || path === animations.path;
  let users: Plan = { title, steps: [], warnings: [], changes: [], documents: [], moves: [] };
  if (remapping.moves.length + lost.length > 0) {
    const project = await studio.index.around(remapping.location);
    const rewrites = remappingRewrites(project, remapping, savedContent(studio)).filter(
      ({ location }) => !isOwn(location),
    );
    users = await planRewrites(project, planLoader(studio), title, rewrites);
    const warnings = remapWarnings(project, remapping, lost, ({ location }) => !isOwn(location));
    users = { ...users, warnings: [...warnings, ...users.warnings.filter(({ code }) => code !== 'unsaved')] };
  }
  const documents = [
    ...documentChange(studio, 'gts', tilesheet),
    ...documentChange(studio, 'gani', animations),
    ...users.documents,
  ];
  const others = new Set(users.steps.map(({ location }) => locationKey(location))).size;
  return { plan: { ...users, remapping, documents, changes: [...update.changes, ...users.changes] }, others };
}

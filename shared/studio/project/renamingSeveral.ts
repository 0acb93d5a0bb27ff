// Renaming several members of one file as one step. No new name may be the old name of another.
import { refusal, type Plan } from '#shared/content/plans/plan';
import { renameProblem, renamingRewrites } from '#shared/content/plans/rename';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import { memberTarget, usesFromOutside } from '#shared/content/project/queries';
import { meansByName, renamingRewrite, type Renaming } from '#shared/content/renaming';
import { rewriteContent, type Rewrite } from '#shared/content/rewrite';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { identitiesOf } from '#shared/formats/document';
import type { Name } from '#shared/formats/references/visitor';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Studio } from '../studio';
import { applyToProject } from './applying';
import { planLoader } from './openContent';
import { placeOfDocument } from './places';
import { GAME_CODE_NOTE } from './renaming';
import { reviewPlan } from './reviewing';
import { isRenamable } from './targets';

function combined(rewrites: readonly Rewrite[]): Rewrite {
  return {
    name: (reference, holder) =>
      rewrites.reduce<Name | undefined>((found, one) => found ?? one.name?.(reference, holder), undefined),
    identity: (old) => rewrites.reduce((name, one) => one.identity?.(name) ?? name, old),
  };
}

async function planRenames(
  studio: Studio,
  location: Location,
  title: string,
  renamings: readonly Renaming[],
): Promise<Plan> {
  const project = await studio.index.around(location);
  const byFile = new Map<string, { location: Location; all: PlannedRewrite[] }>();
  for (const renaming of renamings) {
    const problem = renameProblem(project, renaming.target, renaming.name);
    if (problem) throw refusal('bad-name', problem, 'Choose another name.', location);
    for (const one of renamingRewrites(project, renaming))
      memo(byFile, locationKey(one.location), () => ({ location: one.location, all: [] })).all.push(one);
  }
  const rewrites = Array.from(byFile.values(), ({ location: file, all }) => ({
    location: file,
    rewrite: combined(all.map(({ rewrite }) => rewrite)),
    descriptions: all.flatMap(({ descriptions }) => descriptions),
  }));
  const plan = await planRewrites(project, planLoader(studio), title, rewrites);
  return { ...plan, steps: [{ location, description: title }, ...plan.steps] };
}

/** `names` gives the new identities by the old ones. Where other files use any of them, the changes are shown first. */
export function renameSeveralWithUsers(
  document: DefinitionDocument,
  title: string,
  names: ReadonlyMap<string, string>,
): Promise<void> {
  const { studio } = document;
  return document.prepareEdit(async () => {
    const place = placeOfDocument(document);
    const renamings = [...names].flatMap(([old, name]): Renaming[] => {
      const target = memberTarget(document.format, place, old);
      return isRenamable(target) && name !== old ? [{ target, name }] : [];
    });
    const project = document.location && (await studio.index.around(place, { trustsWatching: true }));
    if (
      project &&
      usesFromOutside(
        project,
        renamings.map(({ target }) => target),
      ).some((use) => !sameLocation(use.location, place))
    ) {
      const plan = await reviewPlan(studio, () => planRenames(studio, place, title, renamings), 'Rename');
      if (!plan) return;
      await applyToProject(studio, plan, { note: GAME_CODE_NOTE });
    } else {
      const identities = identitiesOf(document.value.definitions);
      const rewrite = combined(renamings.map((one) => renamingRewrite(one, true, meansByName(one.target, identities))));
      document.commit();
      document.edit(title, (content) =>
        rewriteContent(content, rewrite, { sections: studio.sections, from: document.location }),
      );
    }
    for (const renaming of renamings) studio.referencesChanged.emit({ renaming });
  });
}

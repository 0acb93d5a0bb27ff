// Replace Everywhere, over every scene of the project.
import type { DefinitionLoader, DefinitionLocator, Found, NamedFormat } from '#shared/content/dependencies';
import { canDerive, derivedLayersOf } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { loadSidecar } from '#shared/content/loader';
import { refusal, warning, type Plan } from '#shared/content/plans/plan';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import type { Definition } from '#shared/content/project/project';
import { resolveMember } from '#shared/content/resolve';
import { itemsOf } from '#shared/content/sections';
import { withSource } from '#shared/content/sources';
import { withSuccessorSources } from '#shared/content/successors';
import type { Diagnostic } from '#shared/core/diagnostics';
import { sameLocation, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { countOf, sameCaseless } from '#shared/core/text';
import { lockKey, lockOf, LOCKS_SECTION } from '#shared/editing/scene/lockedLayers';
import { replaceTile } from '#shared/editing/scene/selectionEdits';
import { pictureKey } from '#shared/editing/scene/tiles';
import { FORMATS, type FormatId, type Members } from '#shared/formats/document';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { maskOfRect } from '#shared/grid/selectionMask';
import type { TileState } from '#shared/grid/tileState';
import { usedStates } from '#shared/grid/usage';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { applyToProject } from '../project/applying';
import { planLoader } from '../project/openContent';
import { isUntitled } from '../project/places';
import { reviewPlan } from '../project/reviewing';
import type { Studio } from '../studio';

interface Replacement {
  readonly old: TileState;
  readonly fresh: TileState;
  /** What the two tiles' names mean in the scene where they were chosen. */
  readonly locate: DefinitionLocator;
}

/** The tilesheet or animation by which a tile is known comes first. */
function namesIn({ frame, animationKey }: TileState): { kind: NamedFormat; name: string }[] {
  return [
    ...(animationKey === undefined ? [] : [{ kind: 'gani', name: animationKey } as const]),
    ...(frame ? [{ kind: 'gts', name: frame.tilesheet } as const] : []),
  ];
}

function countIn({ tiles }: Layer, old: TileState): number {
  return usedStates(tiles).reduce(
    (sum, { state, count }) => sum + (pictureKey(state) === pictureKey(old) ? count : 0),
    0,
  );
}

/** Locked layers stay as they are, and derived ones follow by themselves. */
async function replacedIn(
  studio: Studio,
  loader: DefinitionLoader,
  { member: scene, location }: Found<'gscn'>,
  { old, fresh, locate }: Replacement,
): Promise<{ scene: Scene; count: number; locked: number }> {
  const { sections } = studio;
  const at = isUntitled(location) ? undefined : location;
  const { sidecar } = await loadSidecar(loader, location);
  const locks = itemsOf(LOCKS_SECTION, sidecar.get(scene.id));
  const derived = new Set(derivedLayersOf(sections, { scene, sidecar }).map(({ index }) => index));
  let [count, locked] = [0, 0];
  const layers = scene.layers.map((layer, index) => {
    const found = derived.has(index) ? 0 : countIn(layer, old);
    const isLocked = locks.has(lockKey(lockOf(scene, index)));
    if (isLocked) locked += found;
    if (isLocked || found === 0) return layer;
    count += found;
    return replaceTile(layer, maskOfRect({ x: 0, y: 0, width: layer.columns, height: layer.rows }), old, fresh);
  });
  if (count === 0) return { scene, count, locked };
  const sourced = namesIn(fresh).reduce<Scene>(
    (result, { kind, name }) => {
      const source = locate(kind, name);
      return source?.path ? withSource('gscn', result, kind, name, source) : result;
    },
    { ...scene, layers },
  );
  const before = { scene, sidecar, dependencies: await resolveMember(loader, 'gscn', scene, at) };
  const dependencies = await resolveMember(loader, 'gscn', sourced, at);
  const after = { scene: withSuccessorSources(sourced, dependencies), sidecar, dependencies };
  return {
    scene: canDerive(sections, after) ? updateDerivedLayers(sections, before, after).scene : after.scene,
    count,
    locked,
  };
}

async function planReplacing(document: DefinitionDocument<'gscn'>, replacement: Replacement): Promise<Plan> {
  const { studio } = document;
  const { old, fresh, locate } = replacement;
  const project = await studio.index.holding({ path: document.location?.path ?? studio.folder.path ?? '' });
  const loader = planLoader(studio);
  const [known] = namesIn(old);
  const meaning = (user: Definition, { kind, name }: { kind: NamedFormat; name: string }): Location | undefined =>
    project.meaning(user, kind, name).definition?.document.location;
  const warnings: Diagnostic[] = [];
  const rewrites: PlannedRewrite[] = [];
  for (const summary of project.content.documents.values()) {
    const { location, format, members } = summary;
    const users = members.filter(
      (member) =>
        format === 'gscn' &&
        known &&
        member.uses.some(({ kind, name }) => kind === known.kind && sameCaseless(name, known.name)) &&
        sameLocation(meaning({ document: summary, member }, known), locate(known.kind, known.name)),
    );
    if (users.length === 0) continue;
    const results = new Map<string, { was: Scene; scene: Scene }>();
    const descriptions: string[] = [];
    for (const was of (await loader.load('gscn', location)).members) {
      const member = users.find(({ identity }) => identity === was.id);
      if (!member) continue;
      const { scene, count, locked } = await replacedIn(studio, loader, { member: was, location }, replacement);
      const clash = namesIn(fresh).find((one) => {
        const own = project.meaning({ document: summary, member }, one.kind, one.name);
        return own.by !== 'project' && !sameLocation(own.definition?.document.location, locate(one.kind, one.name));
      });
      if (locked > 0)
        warnings.push(
          warning('locked-layer', `"${was.id}" keeps ${countOf(locked, 'tile')} on locked layers.`, location),
        );
      if (count > 0 && clash)
        warnings.push(
          warning(
            'name-in-use',
            `"${was.id}" is left as it is: there "${clash.name}" is another ${FORMATS[clash.kind].noun}.`,
            location,
            'Rename one of the two.',
          ),
        );
      if (count === 0 || clash) continue;
      results.set(was.id, { was, scene });
      descriptions.push(`Replace ${countOf(count, 'tile')} in "${was.id}"`);
    }
    function member<M extends Members[FormatId]>(_: FormatId, one: M): M {
      const result = 'layers' in one ? results.get(one.id) : undefined;
      if (result && !sameValue(result.was, one))
        throw refusal('conflict', 'The file changed while the change was being worked out.', 'Try again.', location);
      return (result?.scene ?? one) as M;
    }
    if (results.size > 0) rewrites.push({ location, descriptions, rewrite: { member } });
  }
  const plan = await planRewrites(
    project,
    loader,
    `Replace a tile in ${countOf(rewrites.flatMap(({ descriptions }) => descriptions).length, 'scene')}`,
    rewrites,
  );
  return { ...plan, warnings: [...warnings, ...plan.warnings] };
}

export async function replaceInProject(
  document: DefinitionDocument<'gscn'>,
  old: TileState,
  fresh: TileState,
): Promise<void> {
  const { studio } = document;
  if (pictureKey(old) === pictureKey(fresh)) return;
  const plan = await reviewPlan(
    studio,
    () => planReplacing(document, { old, fresh, locate: document.content.locate }),
    'Replace',
  );
  if (plan && plan.documents.length > 0) await applyToProject(studio, plan);
}

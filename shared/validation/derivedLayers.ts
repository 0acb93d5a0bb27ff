import { checkDerivedLayers, STALE_LAYER } from '../content/derived/checkDerived';
import { derivedLayersOf, type DerivationInput } from '../content/derived/derivation';
import { redoDerivedLayers, updateDerivedLayers } from '../content/derived/updateDerived';
import type { Finder } from '../content/finder';
import { loadSidecar } from '../content/loader';
import { resolveWith } from '../content/resolve';
import type { SidecarSection } from '../content/sections';
import type { Sidecar } from '../content/sidecar';
import type { Scene } from '../formats/gscn/model';
import { selectMember } from '../formats/members';
import type { Check, MemberChange, Problem } from './check';

/** For the layers that these sections derive. */
export function derivedLayersCheck(sections: readonly SidecarSection[]): Check {
  return {
    gscn({ member: scene, location, sidecar, dependencies }) {
      const input = { scene, sidecar, dependencies };
      return checkDerivedLayers(sections, input).map(({ fix, ...problem }): Problem => {
        const layer = scene.layers[Number(problem.path?.[1])];
        if (problem.code !== STALE_LAYER || !layer) return problem;
        const changes = (): MemberChange[] => [{ location, member: redoDerivedLayers(sections, input, layer.id) }];
        return { ...problem, fix: { title: 'Update the derived layer', changes } };
      });
    },
  };
}

/** A change of a scene, with its derived layers following as they would in an editor. */
export async function withDerivedLayersUpdated(
  finder: Finder,
  sections: readonly SidecarSection[],
  change: MemberChange,
): Promise<MemberChange> {
  const { member: scene, location } = change;
  if (!('layers' in scene)) return change;
  const { sidecar } = await loadSidecar(finder.loader, location);
  if (derivedLayersOf(sections, { scene, sidecar }).length === 0) return change;

  const old = selectMember(await finder.load('gscn', location), scene.id, location);
  const inputOf = async (one: Scene, own: Sidecar): Promise<DerivationInput> => ({
    scene: one,
    sidecar: own,
    dependencies: await resolveWith(finder, 'gscn', one, location),
  });
  const after = await inputOf(scene, change.sections ? new Map(sidecar).set(scene.id, change.sections) : sidecar);
  const result = updateDerivedLayers(sections, await inputOf(old, sidecar), after);
  const isSidecarChanged = result.sidecar !== sidecar;
  return {
    location,
    member: result.scene,
    sections: isSidecarChanged ? (result.sidecar.get(scene.id) ?? {}) : undefined,
  };
}

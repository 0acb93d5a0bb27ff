// A state holds no sidecar, so its wall layers must be recognised, and sprites that have none are given one.
import { NO_DEPENDENCIES, type Found } from '../../content/dependencies';
import type { DerivationInput } from '../../content/derived/derivation';
import { encodeSidecar, NO_SIDECAR, sidecarLocation } from '../../content/sidecar';
import type { Diagnostic } from '../../core/diagnostics';
import { memo } from '../../core/memo';
import { listNames } from '../../core/text';
import { repeatsAllWalls, withWallLayersRestored } from '../../editing/walls/formerWallLayers';
import {
  layersOfCollidingSprites,
  withSpritesMoved,
  withWallLayersFor,
  type SpritesAmongWalls,
} from '../../editing/walls/spritesAmongWalls';
import { possibleWallSources } from '../../editing/walls/wallLayers';
import type { FormatId, Members } from '../../formats/document';
import type { Layer, Scene } from '../../formats/gscn/model';
import type { Sprite, SpriteSet } from '../../formats/gspr/model';
import { usedStates } from '../../grid/usage';
import { layersInDrawOrder } from '../../runtime/placement';
import { everCollides } from '../../runtime/storedCollision';
import type { ImportPlan, PlannedFile } from '../plan';

type StatePlan = Pick<ImportPlan, 'files' | 'report'>;

function membersOf<F extends FormatId>(files: readonly PlannedFile[], format: F): Found<F>[] {
  return files.flatMap((file) =>
    file.kind === 'definitions' && file.definitions.format === format
      ? file.definitions.members.map((member) => ({ member: member as Members[F], location: { path: file.path } }))
      : [],
  );
}

function withWalls(given: DerivationInput, sprites: readonly Sprite[]): SpritesAmongWalls {
  const repeating = layersInDrawOrder(given.scene.layers).filter((layer) => repeatsAllWalls(given, layer));
  const inhabited = layersOfCollidingSprites(given, sprites);
  // Of two layers that hold the same walls, the copy is the one with sprites, or else the one in front.
  const ids = repeating.map(({ id }) => id).reverse();
  const input = withWallLayersRestored(given, [...ids.filter((id) => inhabited.includes(id)), ...ids]);
  const hasWalls = ({ tiles }: Layer): boolean =>
    usedStates(tiles).some(({ state }) => everCollides(state, input.dependencies));
  const passing = input.scene.layers.filter(
    (layer) =>
      inhabited.includes(layer.id) &&
      possibleWallSources(input, layer).some((other) => other !== layer && hasWalls(other)),
  );
  return withWallLayersFor(
    input,
    passing.map(({ id }) => id),
  );
}

/** The plan of a state, with walls that stop its sprites. Each of its files holds one member. */
export function withWorkingStateWalls(plan: StatePlan): StatePlan {
  const dependencies = {
    ...NO_DEPENDENCIES,
    tilesheets: new Map(membersOf(plan.files, 'gts').map((found) => [found.member.name, found])),
    animations: new Map(membersOf(plan.files, 'gani').map((found) => [found.member.key, found])),
  };
  const sets = membersOf(plan.files, 'gspr');
  const spritesOf = new Map<string, Sprite[]>();
  for (const sprite of sets.flatMap(({ member }) => member.sprites))
    memo(spritesOf, sprite.sceneId, () => []).push(sprite);

  const members = new Map<string, Scene | SpriteSet>();
  const [sidecars, notes]: [PlannedFile[], Diagnostic[]] = [[], []];
  const moved: SpritesAmongWalls[] = [];
  for (const { member: scene, location } of membersOf(plan.files, 'gscn')) {
    const result = withWalls({ scene, sidecar: NO_SIDECAR, dependencies }, spritesOf.get(scene.id) ?? []);
    if (result.sidecar.size === 0) continue;
    members.set(location.path, result.scene);
    sidecars.push({
      kind: 'bytes',
      path: sidecarLocation(location).path,
      bytes: encodeSidecar(result.sidecar, location),
    });
    if (result.moves.size === 0) continue;
    moved.push(result);
    const message = `In "${scene.id}", the sprites of ${listNames([...result.moves.keys()])} now stand on a wall layer, so that the walls of other layers stop them.`;
    notes.push({ severity: 'note', code: 'wall-layer-added', message });
  }
  for (const { member, location } of sets) members.set(location.path, moved.reduce(withSpritesMoved, member));

  const files = plan.files.map((file): PlannedFile => {
    const member = members.get(file.path);
    return member && file.kind === 'definitions'
      ? { ...file, definitions: { ...file.definitions, members: [member] } }
      : file;
  });
  return { files: [...files, ...sidecars], report: [...plan.report, ...notes] };
}

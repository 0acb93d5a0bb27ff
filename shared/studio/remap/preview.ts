// What the dialog shows of a remap. Both sides are drawn from the new picture, since the old one is gone.
import { adjacentSprites } from '#shared/content/adjacentSprites';
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { findUses } from '#shared/content/project/queries';
import { remappingRewrite } from '#shared/content/remapping';
import { resolveMember } from '#shared/content/resolve';
import { rewriteDefinitions } from '#shared/content/rewrite';
import { baseFolderOf, locationKey, type Location } from '#shared/core/location';
import { createArt } from '#shared/drawing/art';
import type { SceneContent } from '#shared/drawing/sceneView';
import type { FormatId, Members } from '#shared/formats/document';
import type { OwnFrame } from '#shared/formats/references/visitor';
import { usedAmong, usesOfFrames, type UsedFrame } from '#shared/remap/frameUses';
import { remappedSheet, remappingOf, type SheetRemap } from '#shared/remap/planRemap';
import { isUpset, type MatchedMove } from '#shared/remap/rearrangement';
import { isUntitled } from '../project/places';
import type { Studio } from '../studio';
import type { RemapRequest } from './form';

export interface SceneName {
  readonly location: Location;
  readonly id: string;
}

/** The scenes that show a moved frame, in a tile, a sprite or an animation of theirs. */
export function affectedScenes({ project, ...remap }: RemapRequest): SceneName[] {
  const uses = usesOfFrames(project, remappingOf(remap), (frame) => isUpset(frame, remap.rearrangement));
  const played = new Map(
    uses.flatMap(({ format, location, member: name }) => (format === 'gani' ? [[name, location] as const] : [])),
  );
  const players = [...played].flatMap(([name, location]) => findUses(project, { kind: 'animation', location, name }));
  const scenes = new Map<string, SceneName>();
  for (const { format, location, member, item } of [...uses, ...players]) {
    const user = item ? undefined : project.definitionAt(location, member);
    const ofSprites =
      format === 'gspr' && user
        ? [...new Set(user.member.uses.flatMap(({ kind, name }) => (kind === 'gscn' ? name : [])))]
        : [];
    const shown =
      format === 'gscn' ? [user] : ofSprites.map((id) => user && project.meaning(user, 'gscn', id).definition);
    for (const scene of shown) {
      if (!scene || isUntitled(scene.document.location)) continue;
      const name = { location: scene.document.location, id: scene.member.identity };
      scenes.set(`${locationKey(name.location)}\0${name.id}`, name);
    }
  }
  return [...scenes.values()];
}

/** A scene as it shows now, and as it will. */
export async function sceneBeforeAndAfter(
  studio: Studio,
  remap: SheetRemap,
  { location, id }: SceneName,
): Promise<[SceneContent, SceneContent] | undefined> {
  const { library } = studio;
  const rewrite = { name: remappingRewrite(remappingOf(remap), false).name };
  const remapped = <F extends FormatId>(format: F, member: Members[F]): Members[F] =>
    rewriteDefinitions({ format, members: [member] }, rewrite).members[0] ?? member;
  const scene = (await library.load('gscn', location)).members.find((member) => member.id === id);
  if (!scene) return undefined;
  const { sets } = await adjacentSprites(new Finder(library), baseFolderOf(location), id);
  const all = [await resolveMember(library, 'gscn', scene, location)];
  for (const set of sets) all.unshift(await resolveMember(library, 'gspr', set.member, set.location));
  const tilesheets = new Map(all.flatMap((one) => [...one.tilesheets]));
  const animations = new Map(all.flatMap((one) => [...one.animations]));
  const { art } = await library.loadArt({ ...NO_DEPENDENCIES, tilesheets, animations });
  const sheet = tilesheets.get(remap.sheet.member.name);
  const then = {
    ...NO_DEPENDENCIES,
    tilesheets: sheet
      ? new Map(tilesheets).set(sheet.member.name, { ...sheet, member: remappedSheet(remap) })
      : tilesheets,
    animations: new Map(
      Array.from(animations, ([key, found]) => [key, { ...found, member: remapped('gani', found.member) }]),
    ),
  };
  return [
    { scene, sprites: sets.flatMap(({ member }) => member.sprites), art, flat: true },
    {
      scene: remapped('gscn', scene),
      sprites: sets.flatMap(({ member }) => remapped('gspr', member).sprites),
      art: createArt(then, art.pictures),
      flat: true,
    },
  ];
}

export interface Doubt extends UsedFrame {
  readonly verdict: string;
}

export const NOT_FOUND = 'Not found';

const VERDICTS: Partial<Record<MatchedMove['basis'], string>> = {
  neighbours: 'Placed by its neighbours alone',
  retouched: 'Retouched',
  recoloured: 'Recoloured',
};

/** The frames in use that were not found pixel for pixel, the least certain first. */
export function doubtsOf({ project, ...remap }: RemapRequest): Doubt[] {
  const { lost, redrawn, moves } = remap.rearrangement;
  const group = (frames: readonly OwnFrame[], verdict: string): Doubt[] =>
    usedAmong(project, remappingOf(remap), frames).map((used) => ({ ...used, verdict }));
  return [
    ...group(lost, NOT_FOUND),
    ...group(redrawn, 'Redrawn where it stood'),
    ...Object.entries(VERDICTS).flatMap(([basis, verdict]) =>
      group(
        moves.flatMap((move) => (move.basis === basis ? move.from : [])),
        verdict,
      ),
    ),
  ];
}

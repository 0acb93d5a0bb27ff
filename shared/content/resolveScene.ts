import { ContentError, diagnosticOf, formatDiagnostic, type Diagnostic, type Failure } from '../core/diagnostics';
import { baseFolderOf, sameLocation, type Location } from '../core/location';
import { FORMATS } from '../formats/document';
import type { Scene } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import { selectMember } from '../formats/members';
import { adjacentSprites } from './adjacentSprites';
import { checkReferences } from './checkReferences';
import type { DefinitionLoader, Dependencies, Found, NamedFormat } from './dependencies';
import { Finder, listPlaces } from './finder';
import { Gathering, placeOf, userOf, type Need, type User } from './gather';

export interface ResolvedScene {
  readonly scene: Scene;
  readonly sprites: Sprite[];
  /** Where `sprites` come from. Each set holds only those of its sprites. */
  readonly spriteSets: readonly Found<'gspr'>[];
  readonly dependencies: Dependencies;
}

/** Why a scene cannot be shown, with the files and folders to watch for it being mended. */
export class UnresolvedScene extends ContentError {
  constructor(
    failure: Failure,
    readonly consulted: readonly string[],
  ) {
    super(failure);
  }
}

/**
 * A scene with its sprites and all they need, by the Scene Viewer's rules: in the scene's own folder a loose
 * definition, then a packed one, then the authored source. Rejects with `UnresolvedScene`.
 */
export async function resolveScene(loader: DefinitionLoader, location: Location, id?: string): Promise<ResolvedScene> {
  const finder = new Finder(loader);
  try {
    const member = selectMember(await finder.load('gscn', location), id, location);
    return await resolveSceneWith(finder, { member, location });
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new UnresolvedScene(diagnosticOf(error, location), [...finder.consulted]);
  }
}

/** For a task with a finder of its own. `unsavedSprites` are sets that will lie beside the scene once it is saved. */
export async function resolveSceneWith(
  finder: Finder,
  { member: scene, location }: Found<'gscn'>,
  unsavedSprites?: readonly Found<'gspr'>[],
): Promise<ResolvedScene> {
  const folder = baseFolderOf(location);
  const { sets, skipped } = await adjacentSprites(finder, folder, scene.id, unsavedSprites);
  const roots = [userOf('gscn', scene, location), ...sets.map((set) => userOf('gspr', set.member, set.location))];
  const gathering = new Gathering(finder);
  await gathering.gather(roots, (need) => choose(gathering, need, folder, roots));

  const { tilesheets, animations, files } = gathering;
  const diagnostics = [...skipped, ...gathering.diagnostics];
  const dependencies: Dependencies = { tilesheets, animations, files, diagnostics, consulted: [...finder.consulted] };
  const scenes = new Map([[scene.id, { member: scene, location }]]);
  const at = (place: Location) => (diagnostic: Diagnostic) => ({ ...diagnostic, location: place });
  // From the bottom up, so that a failure names the file that needs mending.
  const failure = [
    ...diagnostics,
    ...[...tilesheets.values()].flatMap((one) =>
      checkReferences('gts', one.member, dependencies).map(at(one.location)),
    ),
    ...[...animations.values()].flatMap((one) =>
      checkReferences('gani', one.member, dependencies).map(at(one.location)),
    ),
    ...checkReferences('gscn', scene, dependencies),
    ...sets.flatMap((one) => checkReferences('gspr', one.member, { ...dependencies, scenes }).map(at(one.location))),
  ].find(({ severity }) => severity === 'error');
  if (failure) throw new ContentError(failure);
  return { scene, sprites: sets.flatMap(({ member }) => member.sprites), spriteSets: sets, dependencies };
}

async function choose<K extends NamedFormat>(
  gathering: Gathering,
  need: Need<K>,
  folder: string,
  roots: readonly User[],
): Promise<Found<K>> {
  const { kind, name } = need;
  const { finder, diagnostics } = gathering;
  const known = diagnostics.length;
  const matches = await finder.inFolder(kind, name, folder);
  if (matches.length === 0) {
    for (const user of new Set([...roots, ...need.uses.keys()])) {
      const found = await gathering.bySource(kind, name, user);
      if (found && !matches.some(({ location }) => sameLocation(location, found.location))) matches.push(found);
    }
  }
  const chosen = matches[0] ?? (await gathering.besidePredecessor(need));
  if (chosen && matches.length <= 1) return chosen;

  const [first] = need.uses;
  const place = first && placeOf(...first);
  const what = `${FORMATS[kind].noun} "${name}"`;
  if (chosen) {
    const message = `Several definitions of the ${what} rank alike: ${listPlaces(matches)}.`;
    throw new ContentError({ code: 'ambiguous', message, remedy: 'Rename or move all but one.', ...place });
  }
  const { unreadable } = await finder.contentOf(kind, folder);
  const deadSources = diagnostics.slice(known);
  const locked = [...deadSources, ...unreadable].find(({ code }) => /password/.test(code));
  throw new ContentError({
    code: locked?.code ?? `missing-${FORMATS[kind].noun}`,
    message: [
      `The ${what} is not in ${folder}, and no source leads to it.`,
      ...deadSources.map(({ message }) => message),
      ...unreadable.map((failure) => `It may be in a file that cannot be read: ${formatDiagnostic(failure)}`),
    ].join(' '),
    remedy: locked ? 'Unlock the archive.' : 'Put its definition beside the scene, or locate it in the editor.',
    ...place,
  });
}

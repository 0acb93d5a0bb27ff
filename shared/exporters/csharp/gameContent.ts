// Reads every definition under a folder, and what each scene and animation needs.
import { findAnimation, type DefinitionLoader, type Found } from '../../content/dependencies';
import { Finder } from '../../content/finder';
import { loaderOver, loadSidecar } from '../../content/loader';
import { loadProjectFile, type ProjectFile } from '../../content/projectFile';
import { resolveWith } from '../../content/resolve';
import { resolveSceneWith } from '../../content/resolveScene';
import { backgroundIn } from '../../content/sceneBackground';
import { isSidecar } from '../../content/sidecar';
import { walk } from '../../content/walk';
import { ContentError, diagnosticOf, formatDiagnostic, type Diagnostic } from '../../core/diagnostics';
import { locationKey, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { isBlank, sameCaseless } from '../../core/text';
import { listFrames, loadGameplay } from '../../entities/listing';
import type { FrameFields } from '../../entities/sidecarSections';
import { addTypes, NO_TYPES, typesIn, type ProjectTypes } from '../../entities/types';
import { formatOf, type FormatId } from '../../formats/document';
import { allGroups, allProfiles } from '../../formats/gscn/collision';
import { startScene } from '../../validation/sceneLoading';
import type { GameAnimation, GameContent, GameScene } from './model';
import { packedCopies, withoutArchives } from './packedCopies';
import { caseClashes, namedTilesOf, typedEntitiesOf, wallSourcesOf } from './sceneFacts';

class ContentGatherer {
  readonly scenes: GameScene[] = [];
  readonly tilesheets = new Map<string, Found<'gts'>>();
  readonly animations = new Map<string, GameAnimation>();
  readonly soundSets: Found<'gsnd'>[] = [];
  readonly problems: Diagnostic[] = [];
  types = NO_TYPES;
  private readonly projectFiles = new Set<string>();

  constructor(private readonly finder: Finder) {}

  async addFile(location: Location): Promise<void> {
    const membersOf = async <F extends FormatId>(format: F): Promise<Found<F>[]> =>
      formatOf(location) === format
        ? (await this.finder.load(format, location)).members.map((member) => ({ member, location }))
        : [];
    await this.noting(location, async () => {
      for (const found of await membersOf('gts')) if (!isBlank(found.member.name)) this.addTilesheet(found);
      for (const found of await membersOf('gani')) if (!isBlank(found.member.key)) await this.addAnimation(found);
      for (const found of await membersOf('gscn')) await this.noting(location, () => this.addScene(found));
      this.soundSets.push(...(await membersOf('gsnd')));
      // Only to tell of a file that cannot be read: each scene finds its own sprites.
      await membersOf('gspr');
    });
  }

  private async noting(location: Location, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.problems.push(diagnosticOf(error, location));
    }
  }

  private addTilesheet(found: Found<'gts'>): Found<'gts'> {
    return memo(this.tilesheets, `${locationKey(found.location)}\0${found.member.name}`, () => found);
  }

  private async addAnimation(first: Found<'gani'>): Promise<GameAnimation> {
    const keyOf = ({ location, member }: Found<'gani'>): string => `${locationKey(location)}\0${member.key}`;
    const known = this.animations.get(keyOf(first));
    if (known) return known;
    const { member, location } = first;
    const needs = await resolveWith(this.finder, 'gani', member, location);
    const names = new Set(member.frames.map(({ tilesheet }) => tilesheet));
    const tilesheets = [...names].flatMap((name) => needs.tilesheets.get(name) ?? []);
    const animation: GameAnimation = { member, location, tilesheets: tilesheets.map((one) => this.addTilesheet(one)) };
    this.animations.set(keyOf(first), animation);
    const next = isBlank(member.nextCycleKey) ? undefined : findAnimation(needs.animations, member.nextCycleKey);
    if (next && keyOf(next) !== keyOf(first)) animation.next = await this.addAnimation(next);
    return animation;
  }

  /** By the viewer's rules, so that the game shows what the studio does. */
  private async addScene(found: Found<'gscn'>): Promise<void> {
    const { member, location } = found;
    const resolved = await resolveSceneWith(this.finder, found);
    startScene(resolved, location, 'specified');
    const animations: GameAnimation[] = [];
    for (const one of resolved.dependencies.animations.values()) animations.push(await this.addAnimation(one));
    const { entities, sceneFields, layerFields, cells, projectFile, types, diagnostics } = await loadGameplay(
      this.finder,
      found,
    );
    const { sidecar } = await loadSidecar(this.finder.loader, location);
    this.addTypes(projectFile, types);
    this.addLosses(diagnostics);
    const scene: GameScene = {
      id: member.id,
      location,
      layerIds: member.layers.map(({ id }) => id),
      namedTiles: namedTilesOf(member),
      nicknames: resolved.sprites.flatMap(({ nickname }) => (isBlank(nickname) ? [] : nickname)),
      profiles: allProfiles(member).map(({ name }) => name),
      groups: allGroups(member),
      tilesheets: Array.from(resolved.dependencies.tilesheets.values(), (one) => this.addTilesheet(one)),
      animations: animations.sort((a, b) => (a.member.key < b.member.key ? -1 : 1)),
      spriteFiles: [...new Map(resolved.spriteSets.map((set) => [locationKey(set.location), set.location])).values()],
      wallSources: wallSourcesOf({ scene: member, sidecar }),
      background: backgroundIn(sidecar.get(member.id)),
      entities: typedEntitiesOf(member, entities),
      sceneFields,
      layerFields,
      cells,
    };
    this.scenes.push(scene);
    this.problems.push(...caseClashes(scene));
  }

  addTypes({ path }: Location, types: ProjectTypes): void {
    if (!this.projectFiles.has(path)) this.types = addTypes(this.types, types);
    this.projectFiles.add(path);
  }

  /** An editor can do without a sidecar that cannot be read, but the game would lack its values. */
  private addLosses(notices: readonly Diagnostic[]): void {
    const ofSidecars = notices.filter(({ location }) => location && isSidecar(location));
    this.problems.push(
      ...ofSidecars.map((notice): Diagnostic => ({
        ...notice,
        severity: 'error',
        remedy: 'Mend it, since the game needs its values.',
      })),
    );
  }

  async frameFields(): Promise<Map<Found<'gts'>, FrameFields[]>> {
    const frames = new Map<Found<'gts'>, FrameFields[]>();
    for (const sheet of this.types.fields.frame.length > 0 ? this.tilesheets.values() : []) {
      const { sidecar, notices } = await loadSidecar(this.finder.loader, sheet.location);
      this.addLosses(notices);
      frames.set(sheet, listFrames({ ...sheet, sections: sidecar.get(sheet.member.name) }, this.types));
    }
    return frames;
  }

  /** A successor that has no source may lie anywhere in the project. */
  linkDistantSuccessors(): void {
    const byKey = new Map(Array.from(this.animations.values(), (one) => [one.member.key, one]));
    for (const animation of this.animations.values()) {
      const { key, nextCycleKey } = animation.member;
      if (!isBlank(nextCycleKey) && !sameCaseless(key, nextCycleKey))
        animation.next ??= findAnimation(byKey, nextCycleKey);
    }
  }
}

/** Every scene asks for its project file, and several may share a sidecar. */
function readingOnce(loader: DefinitionLoader): DefinitionLoader {
  const projectFiles = new Map<string, Promise<ProjectFile>>();
  const sidecars = new Map<string, ReturnType<typeof loadSidecar>>();
  return loaderOver(loader, {
    loadProjectFile: (folder) => memo(projectFiles, folder, () => loadProjectFile(loader, folder)),
    loadSidecar: (location) => memo(sidecars, locationKey(location), () => loadSidecar(loader, location)),
  });
}

/** `archive` is the packed form of the folder, and so no part of it. `pace` is awaited for each file. */
export async function gatherGameContent(
  loader: DefinitionLoader,
  root: string,
  { archive, pace }: { readonly archive?: string; readonly pace?: () => Promise<void> | undefined },
): Promise<GameContent> {
  const { locations, problems } = await walk(loader.reader, root);
  const hidden = packedCopies(root, locations);
  if (archive !== undefined) hidden.add(archive);
  const gatherer = new ContentGatherer(new Finder(readingOnce(withoutArchives(loader, hidden))));
  const projectFile = await loadProjectFile(loader, root);
  gatherer.addTypes(projectFile.location, typesIn(projectFile));
  for (const location of locations.filter((one) => formatOf(one) && !hidden.has(one.path))) {
    await pace?.();
    await gatherer.addFile(location);
  }
  gatherer.linkDistantSuccessors();
  const frames = await gatherer.frameFields();
  // A broken tilesheet is met again by every scene that uses it.
  const all = [...problems.filter(({ location }) => !hidden.has(location?.path ?? '')), ...gatherer.problems];
  return {
    scenes: gatherer.scenes,
    tilesheets: [...gatherer.tilesheets.values()],
    animations: [...gatherer.animations.values()],
    soundSets: gatherer.soundSets,
    types: gatherer.types,
    frames,
    problems: [...new Map(all.map((problem) => [formatDiagnostic(problem), problem])).values()],
  };
}

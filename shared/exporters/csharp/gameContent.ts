// What the generated code is made from: every definition under a folder, and what each scene and animation needs.
import { findAnimation, type DefinitionLoader, type Found } from '../../content/dependencies';
import { Finder } from '../../content/finder';
import { loaderOver } from '../../content/loader';
import { warning } from '../../content/plans/plan';
import { resolveWith } from '../../content/resolve';
import { resolveSceneWith } from '../../content/resolveScene';
import { walk } from '../../content/walk';
import { ContentError, diagnosticOf, formatDiagnostic, type Diagnostic } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import { locationKey, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { folderOf, resolvePath } from '../../core/paths';
import { foldCase, isBlank, sameCaseless } from '../../core/text';
import { formatOf, type FormatId } from '../../formats/document';
import { allGroups, allProfiles } from '../../formats/gscn/collision';
import type { Scene } from '../../formats/gscn/model';
import { cellOfKey } from '../../grid/tileGrid';
import { startScene } from '../../validation/sceneLoading';

export interface GameAnimation extends Found<'gani'> {
  readonly tilesheets: readonly Found<'gts'>[];
  next?: GameAnimation;
}

export interface NamedTile extends Point {
  readonly nickname: string;
  readonly layerIndex: number;
}

/** It holds no tiles, so that a project's scenes need not all be in memory at once. */
export interface GameScene {
  readonly id: string;
  readonly location: Location;
  readonly layerIds: readonly string[];
  readonly namedTiles: readonly NamedTile[];
  readonly nicknames: readonly string[];
  readonly profiles: readonly string[];
  readonly groups: readonly string[];
  readonly tilesheets: readonly Found<'gts'>[];
  readonly animations: readonly GameAnimation[];
  readonly spriteFiles: readonly Location[];
}

export interface GameContent {
  readonly scenes: readonly GameScene[];
  readonly tilesheets: readonly Found<'gts'>[];
  readonly animations: readonly GameAnimation[];
  readonly soundSets: readonly Found<'gsnd'>[];
  /** Each error is about something that had to be left out. */
  readonly problems: readonly Diagnostic[];
}

/** The archives that hold copies of loose definitions. With those, everything would be there twice. */
function packedCopies(root: string, locations: readonly Location[]): Set<string> {
  const loose = new Set(locations.flatMap(({ path, entry }) => (entry ? [] : foldCase(path))));
  const isCopy = ({ path, entry }: Location): boolean =>
    entry !== undefined && [root, folderOf(path)].some((base) => loose.has(foldCase(resolvePath(base, entry.name))));
  return new Set(locations.flatMap((location) => (formatOf(location) && isCopy(location) ? location.path : [])));
}

function withoutArchives(loader: DefinitionLoader, hidden: ReadonlySet<string>): DefinitionLoader {
  const { reader } = loader;
  return loaderOver(loader, {
    reader: {
      stat: (location) => reader.stat(location),
      read: (location) => reader.read(location),
      stream: (location) => reader.stream(location),
      listArchive: (path) => reader.listArchive(path),
      listFolder: async (folder) =>
        (await reader.listFolder(folder)).filter(({ name }) => !hidden.has(resolvePath(folder, name))),
    },
  });
}

function namedTilesOf({ layers }: Scene): NamedTile[] {
  return layers.flatMap(({ tiles }, layerIndex) =>
    [...tiles.identities].flatMap(([key, { nickname }]) =>
      isBlank(nickname) ? [] : { ...cellOfKey(key), nickname, layerIndex },
    ),
  );
}

/** The engine's keys ignore letter case, so of two such animations it can hold only one. */
function caseClashes({ id, location, animations }: GameScene): Diagnostic[] {
  const firsts = new Map<string, string>();
  return animations.flatMap(({ member: { key } }) => {
    const first = memo(firsts, foldCase(key), () => key);
    if (first === key) return [];
    const message = `The engine takes the animations "${first}" and "${key}" for one, so the game plays "${first}" for both.`;
    return { ...warning('key-case', message, location, 'Rename one of them.'), member: id };
  });
}

class ContentGatherer {
  readonly scenes: GameScene[] = [];
  readonly tilesheets = new Map<string, Found<'gts'>>();
  readonly animations = new Map<string, GameAnimation>();
  readonly soundSets: Found<'gsnd'>[] = [];
  readonly problems: Diagnostic[] = [];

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
    };
    this.scenes.push(scene);
    this.problems.push(...caseClashes(scene));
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

/** `archive` is the packed form of the folder, and so no part of it. `pace` is awaited for each file. */
export async function gatherGameContent(
  loader: DefinitionLoader,
  root: string,
  { archive, pace }: { readonly archive?: string; readonly pace?: () => Promise<void> | undefined },
): Promise<GameContent> {
  const { locations, problems } = await walk(loader.reader, root);
  const hidden = packedCopies(root, locations);
  if (archive !== undefined) hidden.add(archive);
  const gatherer = new ContentGatherer(new Finder(withoutArchives(loader, hidden)));
  for (const location of locations.filter((one) => formatOf(one) && !hidden.has(one.path))) {
    await pace?.();
    await gatherer.addFile(location);
  }
  gatherer.linkDistantSuccessors();
  // A broken tilesheet is met again by every scene that uses it.
  const all = [...problems.filter(({ location }) => !hidden.has(location?.path ?? '')), ...gatherer.problems];
  return {
    scenes: gatherer.scenes,
    tilesheets: [...gatherer.tilesheets.values()],
    animations: [...gatherer.animations.values()],
    soundSets: gatherer.soundSets,
    problems: [...new Map(all.map((problem) => [formatDiagnostic(problem), problem])).values()],
  };
}

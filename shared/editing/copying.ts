// A copy gets names of its own, and a copied scene gets sprites of its own.
import type { NamedFormat } from '../content/dependencies';
import { bestMatches } from '../content/names';
import type { Definition, Project } from '../content/project/project';
import type { Referrer } from '../content/project/summary';
import { rewriteProjectData, type ProjectData, type ProjectFile } from '../content/projectFile';
import { rewriteContent, rewriteSidecar, type Rewrite, type RewriteScope } from '../content/rewrite';
import { withItemsOfSprites, withoutOriginalsOnly } from '../content/sections';
import type { Content } from '../content/sidecar';
import { locationKey, nameOf, sameLocation, type Location } from '../core/location';
import { memo } from '../core/memo';
import { stemOf } from '../core/paths';
import { foldCase, uniqueName } from '../core/text';
import { ZERO_GUID } from '../formats/common';
import { identitiesOf, type FormatId } from '../formats/document';
import type { Sprite, SpriteSet } from '../formats/gspr/model';
import { changed, type Name } from '../formats/references/visitor';
import { withSourcesFor } from './sprites/sprites';

function spritesIn({ definitions }: Content): Sprite[] {
  return definitions.members.flatMap((member) => ('sprites' in member ? member.sprites : []));
}

/** The names that one copy, of a file or of many, gives to what it copies. */
export class Copying {
  /** By the location and identity of the original. */
  private readonly names = new Map<string, string>();
  private readonly claimed = new Set<string>();
  /** The Id of a sprite's copy. */
  readonly idFor = freshIds();

  /** `placeOf` gives where a file's copy goes, and the very same location for a file that is not copied. */
  constructor(
    private readonly project: Project,
    private readonly placeOf: (location: Location) => Location,
  ) {}

  /** The name of a member's copy: its own, unless `rename` gave it another. */
  nameOf(location: Location, identity: string): string {
    return this.names.get(`${locationKey(location)}\0${identity}`) ?? identity;
  }

  /** Gives a member's copy the first free name from `wanted` on. */
  rename(format: FormatId, location: Location, identity: string, wanted = identity): void {
    const copy = this.placeOf(location);
    const { project } = this;
    // The members of a file that the copy replaces give their names up.
    const isReplaced = ({ document }: Definition): boolean =>
      copy !== location && sameLocation(document.location, copy);
    const isTaken = (name: string): boolean =>
      this.claimed.has(`${format}\0${foldCase(name)}`) ||
      !project.similar(format, name).every(isReplaced) ||
      (format === 'gscn' && this.hasSprites(name));
    let name = wanted;
    for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}-${suffix}`;
    this.claimed.add(`${format}\0${foldCase(name)}`);
    this.names.set(`${locationKey(location)}\0${identity}`, name);
  }

  /** A file's only member is named after the copy's file, if that has a name of its own. */
  renameAll(format: FormatId, location: Location, identities: readonly string[]): void {
    // The original keeps these, even where an unsaved rename hides them from the project.
    for (const identity of identities) this.claimed.add(`${format}\0${foldCase(identity)}`);
    const stem = stemOf(nameOf(this.placeOf(location)));
    const takesStem = identities.length === 1 && stem !== stemOf(nameOf(location));
    for (const identity of identities) this.rename(format, location, identity, takesStem ? stem : identity);
  }

  /** Whatever it names and is copied too, it now names the copy of. */
  copyOf<F extends FormatId>(content: Content<F>, from: Location, to: Location): Content<F> {
    const { project } = this;
    const { format } = content.definitions;
    const own = identitiesOf(content.definitions);
    const copyNamed = (kind: NamedFormat, name: string, holder: string): Name | undefined => {
      const [sibling] = kind === format ? bestMatches(kind, name, own, String) : [];
      if (sibling !== undefined) return this.renamed(from, sibling);
      return this.copyMeant(project.definitionAt(from, holder), kind, name);
    };
    const scenesOfSprites = new Map(spritesIn(content).map(({ id, sceneId }) => [id, sceneId]));
    const rewrite: Rewrite = {
      name: ({ kind, name }, holder) => copyNamed(kind, name, holder),
      spriteId: (id, scene = scenesOfSprites.get(id) ?? '', holder) =>
        copyNamed('gscn', scene, holder) ? this.idFor(id) : id,
      file: (wanted) => this.placeOf(wanted),
      identity: (old) => this.nameOf(from, old),
    };
    const isRenamed = own.some((identity) => this.nameOf(from, identity) !== identity);
    const sidecar = isRenamed ? withoutOriginalsOnly(content.sidecar, project.sections) : content.sidecar;
    return rewriteContent(changed(content, { sidecar }), rewrite, { sections: project.sections, from, to });
  }

  /** For a project file that is copied with the content which it serves. */
  copyOfProjectData({ location: from, data }: ProjectFile, to: Location): ProjectData {
    const { sections } = this.project;
    const user = this.project.referrerAt(from, '');
    const rewrite: Rewrite = {
      name: ({ kind, name }) => this.copyMeant(user, kind, name),
      file: (wanted) => this.placeOf(wanted),
    };
    return rewriteProjectData(data, rewrite, { sections, from, to });
  }

  private copyMeant(user: Referrer | undefined, kind: NamedFormat, name: string): Name | undefined {
    const meant = user && this.project.meaning(user, kind, name).definition;
    return meant && this.renamed(meant.document.location, meant.member.identity);
  }

  private renamed(location: Location, identity: string): Name | undefined {
    const name = this.nameOf(location, identity);
    return name === identity ? undefined : { name };
  }

  /** Sprites that are left from a scene of this name would turn up in the copy. */
  private hasSprites(sceneId: string): boolean {
    const isSet = ({ document }: Definition): boolean => document.format === 'gspr';
    return [...this.project.members()].some(
      (user) => isSet(user) && user.member.uses.some(({ kind, name }) => kind === 'gscn' && name === sceneId),
    );
  }
}

/** Scenes by their old IDs, with the IDs and the file of their copies. */
export interface SceneCopies {
  readonly ids: ReadonlyMap<string, string>;
  readonly location: Location | undefined;
  /** The Id of a sprite's copy. */
  readonly idFor: (old: string) => string;
}

/** The part of a set that stands in the copied scenes, for the copies. */
export function spritesForCopies(set: SpriteSet, { ids, location, idFor }: SceneCopies): SpriteSet {
  const sprites = set.sprites.flatMap((sprite) => {
    const sceneId = ids.get(sprite.sceneId);
    if (sceneId === undefined) return [];
    const keepsId = sprite.id === ZERO_GUID || sceneId === sprite.sceneId;
    return { ...sprite, sceneId, id: keepsId ? sprite.id : idFor(sprite.id) };
  });
  return withSourcesFor({ ...set, sprites, sceneSources: [] }, sprites, (kind) =>
    kind === 'gscn' ? location : undefined,
  );
}

/** The sets of one file, cut down to the sprites of the copied scenes and named after those. */
export function spriteContentFor(content: Content<'gspr'>, scenes: SceneCopies, scope: RewriteScope): Content<'gspr'> {
  const { definitions } = content;
  const { ids, idFor } = scenes;
  const sets = definitions.members.map((set) => spritesForCopies(set, scenes));
  const kept = sets.some(({ sprites }) => sprites.length > 0)
    ? sets.filter(({ sprites }) => sprites.length > 0)
    : sets.slice(0, 1);
  const [first] = [...ids].filter(([old, id]) => old !== id);
  const keys = new Map<string, string>();
  for (const { key } of kept) keys.set(key, uniqueName(ids.get(key) ?? first?.[1] ?? key, keys.values()));
  const members = kept.map((set) => ({ ...set, key: keys.get(set.key) ?? set.key }));

  const copied = new Map(spritesIn(content).flatMap(({ id, sceneId }) => (ids.has(sceneId) ? [[id, sceneId]] : [])));
  const own = new Map([...content.sidecar].filter(([key]) => keys.has(key)));
  const rewrite: Rewrite = {
    name: ({ kind, name }) => (kind === 'gscn' ? { name: ids.get(name) ?? name } : undefined),
    spriteId: (id, scene = copied.get(id) ?? '') => ((ids.get(scene) ?? scene) === scene ? id : idFor(id)),
    identity: (old) => keys.get(old) ?? old,
  };
  const sidecar = rewriteSidecar(
    withItemsOfSprites(own, scope.sections, new Set(copied.keys())),
    'gspr',
    rewrite,
    scope,
  );
  return { definitions: { ...definitions, members }, sidecar };
}

/** The same new Id each time for one old Id, so that every step of a copied history agrees. */
export function freshIds(): (old: string) => string {
  const ids = new Map<string, string>();
  return (old) => memo(ids, old, () => crypto.randomUUID());
}

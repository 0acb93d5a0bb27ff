import { Finder } from '#shared/content/finder';
import type { Project } from '#shared/content/project/project';
import type { DocumentSummary } from '#shared/content/project/summary';
import type { ProjectFile } from '#shared/content/projectFile';
import { memo } from '#shared/core/memo';
import { loadGameplay } from '#shared/entities/listing';
import { HOLDER_FIELDS_SECTION, TYPES_SECTION } from '#shared/entities/types';
import { selectMember } from '#shared/formats/members';
import { exitsOf, linksBetween, type SceneExits, type WorldLink } from '#shared/world/links';
import type { MapScene, WorldMap } from '#shared/world/worldMap';
import type { Studio } from '../studio';

const SLICE_MS = 8;
const NO_EXITS: SceneExits = { exits: [], entities: new Map() };

/** By scene ID: the sprite sets that name it. */
function spriteSetsByScene(project: Project): Map<string, Set<DocumentSummary>> {
  const sets = new Map<string, Set<DocumentSummary>>();
  for (const { document, member } of project.members()) {
    if (document.format !== 'gspr') continue;
    for (const { kind, name, item } of member.uses)
      if (kind === 'gscn' && !item) memo(sets, name, () => new Set()).add(document);
  }
  return sets;
}

/** Finds the references between scenes. A scene is read only if it can have any, and again only once it has changed. */
export class LinkFinder {
  private read = new Map<string, { sources: readonly unknown[]; exits: SceneExits | undefined }>();

  constructor(private readonly studio: Studio) {}

  async find(project: Project, { data }: ProjectFile, { scenes }: WorldMap): Promise<WorldLink[]> {
    const finder = new Finder(this.studio.library);
    const spriteSets = spriteSetsByScene(project);
    const before = this.read;
    this.read = new Map();
    const known = new Map<string, SceneExits>();
    let sliceStart = Date.now();
    for (const scene of scenes) {
      const own = project.definitionAt(scene.location, scene.id)?.member;
      const sets = [...(spriteSets.get(scene.id) ?? [])];
      const isBare = sets.length === 0 && !own?.uses.some(({ kind, name }) => kind === 'gscn' && name !== scene.id);
      // A field's default can be a reference too.
      const sources = [own, data[TYPES_SECTION.name], data[HOLDER_FIELDS_SECTION.name], ...sets];
      const old = before.get(scene.key);
      const isKnown =
        old?.sources.length === sources.length && old.sources.every((one, index) => one === sources[index]);
      const exits = isKnown ? old.exits : isBare ? NO_EXITS : await readExits(finder, scene).catch(() => undefined);
      this.read.set(scene.key, { sources, exits });
      if (exits) known.set(scene.key, exits);
      if (Date.now() - sliceStart < SLICE_MS) continue;
      await this.studio.tasks.pause();
      sliceStart = Date.now();
    }
    return linksBetween(scenes, known);
  }
}

async function readExits(finder: Finder, { location, id }: MapScene): Promise<SceneExits> {
  const scene = { member: selectMember(await finder.load('gscn', location), id, location), location };
  return exitsOf(scene, await loadGameplay(finder, scene));
}

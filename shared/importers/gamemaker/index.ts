import { UniqueNames } from '../common/names';
import { orAbsent } from '../../core/orAbsent';
import { PlanBuilder } from '../common/planBuilder';
import { GAMEMAKER } from '../kinds';
import type { Importer, ImportOptions } from '../plan';
import { GameProject, typeFolderOf, type Resource, type ResourceKind } from './project';
import { layersThatCanBlock } from './roomParts';
import { addRoom } from './rooms';
import { SpriteImporter } from './sprites';
import { TilesetImporter } from './tilesets';
import { isYy } from './yy';

function reportOtherKinds({ report }: PlanBuilder, resources: readonly Resource[]): void {
  const counts = new Map<string, number>();
  for (const type of resources
    .filter(({ kind }) => !kind)
    .map(typeFolderOf)
    .sort())
    counts.set(type, (counts.get(type) ?? 0) + 1);
  const list = Array.from(counts, ([type, count]) => `${type} (${count})`).join(', ');
  if (list) report.loss('other-resources', `Only sprites, tilesets and rooms are imported, and not: ${list}.`);
}

/** What the chosen resources use comes with them. */
async function convert(builder: PlanBuilder, options: ImportOptions): Promise<void> {
  const { only } = options;
  const project = new GameProject(builder.source);
  // One resource gives the same outputs as it does with its project.
  await builder.from({ path: project.folder }, () => addResources(builder, project, options));
  if (!only) reportOtherKinds(builder, project.resources);
}

async function addResources(builder: PlanBuilder, project: GameProject, options: ImportOptions): Promise<void> {
  const { only } = options;
  const sprites = new SpriteImporter(project, builder);
  const tilesets = new TilesetImporter(project, builder, sprites);
  const importing = {
    project,
    builder,
    sprites,
    tilesets,
    nicknames: new UniqueNames(),
    colours: new Map<string, string>(),
  };
  const wanted = only && new Set(only);
  const chosen = (kind: ResourceKind): Resource[] =>
    project.resources.filter((resource) => resource.kind === kind && (wanted?.has(resource.name) ?? true));

  for (const sprite of chosen('sprite')) await sprites.get(sprite);
  for (const tileset of chosen('tileset')) await tilesets.get(tileset);
  for (const room of chosen('room')) {
    await builder.report.attempt(`The room "${room.name}"`, async () =>
      addRoom(importing, await project.read(room), room.name, options),
    );
  }
}

export const gameMakerImporter: Importer = {
  ...GAMEMAKER,
  recognises: isYy,
  whyEmpty: 'There is no sprite, room, or tileset with a picture to import.',
  async choices(source) {
    const project = new GameProject(source);
    const names = new Set<string>();
    for (const room of project.resources.filter(({ kind }) => kind === 'room')) {
      for (const { name } of (await orAbsent(async () => layersThatCanBlock(await project.read(room)))) ?? [])
        names.add(name);
    }
    return { items: await project.items(), collisionLayers: [...names] };
  },
  convert,
};

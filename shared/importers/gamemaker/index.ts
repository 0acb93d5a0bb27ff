import { UniqueNames } from '../common/names';
import { PlanBuilder } from '../common/planBuilder';
import { GAMEMAKER } from '../kinds';
import type { ImportOptions, ImportPlan, ImportSource, Importer } from '../plan';
import { GameProject, typeFolderOf, type Resource, type ResourceKind } from './project';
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
async function plan(source: ImportSource, folder: string, { only }: ImportOptions): Promise<ImportPlan> {
  const project = new GameProject(source);
  const builder = new PlanBuilder(source, folder);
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
      addRoom(importing, await project.read(room), room.name),
    );
  }
  if (!only) reportOtherKinds(builder, project.resources);
  return builder.finish('There is no sprite, room, or tileset with a picture to import.');
}

export const gameMakerImporter: Importer = {
  ...GAMEMAKER,
  recognises: isYy,
  choices: async (source) => ({ items: await new GameProject(source).items() }),
  plan,
};

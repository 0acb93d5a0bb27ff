// Tiled's worlds and projects, which stand for other files.
import type { Point } from '../../core/geometry';
import { excerpt } from '../../core/json/tree';
import { folderOf, resolvePath } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { PropertyReader } from './properties';

/** A repeat of a repeat can take for ever to fail. */
const NESTED_REPEAT = /[*+}|][^()]*\)[*+{]/;

export function isWorld(fields: SourceRecord): boolean {
  return !fields.has('layers') && (fields.has('maps') || fields.has('patterns'));
}

export function isProject(fields: SourceRecord): boolean {
  return !fields.has('layers') && (fields.has('folders') || fields.has('propertyTypes'));
}

function expressionOf(pattern: SourceRecord): RegExp {
  const text = pattern.text('regexp');
  if (NESTED_REPEAT.test(text) || text.split(/[*+{]/).length > 6)
    pattern.fail('The expression has too many repeats.', 'regexp');
  try {
    return new RegExp(text);
  } catch {
    return pattern.fail('The expression cannot be read.', 'regexp');
  }
}

/** Where each map lies, by its path. A pattern takes the place from two numbers in a file's name. */
export async function mapsOfWorld(world: SourceRecord, reader: ContentReader): Promise<Map<string, Point>> {
  const folder = folderOf(world.file);
  const maps = new Map<string, Point>();
  for (const map of world.list('maps'))
    maps.set(localPath(world, map.text('fileName')), { x: map.number('x', 0), y: map.number('y', 0) });
  for (const pattern of world.list('patterns')) {
    const expression = expressionOf(pattern);
    const along = (axis: string, index: string): number =>
      Number(index) * pattern.number(`multiplier${axis}`, 1) + pattern.number(`offset${axis}`, 0);
    for (const { name } of await reader.listFolder(folder)) {
      const [, x, y] = expression.exec(name) ?? [];
      if (x && y && Number.isFinite(Number(x) + Number(y)))
        maps.set(resolvePath(folder, name), { x: along('X', x), y: along('Y', y) });
    }
  }
  return maps;
}

function localPath(holder: SourceRecord, reference: string): string {
  const path = resolvePath(folderOf(holder.file), reference);
  if (path.startsWith('//') && !holder.file.startsWith('//'))
    holder.fail(`The network path ${excerpt(reference)} is not followed.`);
  return path;
}

export function foldersOfProject(project: SourceRecord): string[] {
  const folders = project.texts('folders');
  return (folders.length > 0 ? folders : ['.']).map((folder) => localPath(project, folder));
}

/** Its maps have been converted already. */
export async function addWorld(plan: PlanBuilder, world: SourceRecord): Promise<void> {
  const places = [...(await mapsOfWorld(world, plan.source.reader))].flatMap(([path, place]) => {
    const scene = plan.scenesOfMaps.get(path);
    return scene === undefined ? [] : [[scene, place] as const];
  });
  plan.addWorld(new Map(places));
  plan.report.expectRead(world, /^(?:type|onlyShowAdjacentMaps|maps\.(?:width|height)|patterns\.map(?:Width|Height))$/);
}

/** All its classes and enums, also those that no map uses. */
export function addProject(plan: PlanBuilder, project: SourceRecord, properties: PropertyReader): void {
  const { enums, classes } = properties.types;
  for (const [name, { values }] of enums) plan.types.describeEnum(name, values);
  for (const [name, { colour, isForObjects }] of classes) {
    if (isForObjects)
      plan.types.enter({ type: plan.types.describeType(name, { shape: 'box', colour }) }, properties.valuesOf(name));
  }
  plan.report.expectRead(
    project,
    /^(?:folders|propertyTypes|objectTypesFile|compatibilityVersion|extensionsPath|commands)$/,
  );
}

import { extensionOf, fileNameOf, folderOf, resolvePath } from '../../core/paths';
import { orAbsent } from '../../core/orAbsent';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { jsonFields, sourceText, textHead } from '../common/sourceText';
import { hexColourOf } from './document';
import { xmlFields } from './xml';
// The classes and enums of a Tiled project, which give properties their kinds and defaults.

export interface TiledEnum {
  readonly values: readonly string[];
  /** Several can be set at once. */
  readonly isFlags: boolean;
}

export interface TiledClass {
  /** `#rrggbb` */
  readonly colour?: string;
  readonly isForObjects: boolean;
  /** Shaped as properties. */
  readonly members: readonly SourceRecord[];
}

export interface CustomTypes {
  readonly enums: ReadonlyMap<string, TiledEnum>;
  readonly classes: ReadonlyMap<string, TiledClass>;
}

export const PROJECT_EXTENSION = '.tiled-project';
const NO_CUSTOM_TYPES: CustomTypes = { enums: new Map(), classes: new Map() };
/** How many folders above a map its project is looked for. */
const PROJECT_REACH = 4;

/** Tiled before 1.9 keeps classes in a file of their own. */
async function objectTypesOf(plan: PlanBuilder, project: SourceRecord): Promise<SourceRecord[]> {
  const path = project.text('objectTypesFile', '');
  if (path === '') return [];
  const file = await plan.files.read(path, project.file);
  if (textHead(file.bytes).startsWith('<')) return xmlFields(file).list('objecttypes');
  return jsonFields({ ...file, bytes: new TextEncoder().encode(`{"types":${sourceText(file)}}`) }).list('types');
}

async function readCustomTypes(plan: PlanBuilder, path: string): Promise<CustomTypes> {
  const project = jsonFields(await plan.files.read(path));
  const [enums, classes] = [new Map<string, TiledEnum>(), new Map<string, TiledClass>()];
  const older = (await plan.report.attempt('The file of object types', () => objectTypesOf(plan, project))) ?? [];
  for (const type of [...older, ...project.list('propertyTypes')]) {
    const name = type.text('name');
    if (type.text('type', 'class') === 'enum') {
      enums.set(name, { values: type.texts('values'), isFlags: type.flag('valuesAsFlags') });
    } else {
      const isForObjects = !type.has('useAs') || type.texts('useAs').includes('object');
      classes.set(name, {
        colour: hexColourOf(type, 'color'),
        isForObjects,
        members: [...type.list('properties'), ...type.list('members')],
      });
    }
  }
  return { enums, classes };
}

/** The nearest in or above the map's folder, or else one that is imported with it. */
async function projectOf(plan: PlanBuilder, mapFolder: string): Promise<string | undefined> {
  const given = plan.sourcePaths.filter((path) => extensionOf(path) === PROJECT_EXTENSION);
  for (let [folder, step] = [mapFolder, 0]; step <= PROJECT_REACH; [folder, step] = [folderOf(folder), step + 1]) {
    const items = (await orAbsent(() => plan.source.reader.listFolder(folder))) ?? [];
    const paths = items
      .filter(({ name }) => extensionOf(name) === PROJECT_EXTENSION)
      .map(({ name }) => resolvePath(folder, name))
      .sort();
    if (paths.length > 0) return paths.find((path) => given.includes(path)) ?? given[0] ?? paths[0];
  }
  return given[0];
}

/** Those that apply to the file that is being converted. */
export async function customTypesOf(plan: PlanBuilder): Promise<CustomTypes> {
  const { path: own } = plan.source;
  const folder = folderOf(own);
  const path =
    extensionOf(own) === PROJECT_EXTENSION
      ? own
      : await plan.once({ path: folder, part: 'project' }, () => projectOf(plan, folder));
  if (path === undefined) return NO_CUSTOM_TYPES;
  const read = (): Promise<CustomTypes | undefined> =>
    plan.report.attempt(`What ${fileNameOf(path)} says of classes and enums`, () => readCustomTypes(plan, path));
  return (await plan.once({ path, part: 'types' }, read)) ?? NO_CUSTOM_TYPES;
}

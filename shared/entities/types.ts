// What the project file says of entity types, of enums, and of the fields of scenes, layers, cells and frames.
import { z } from 'zod';
import { withProjectItem, type ProjectData, type ProjectFile, type ProjectSection } from '../content/projectFile';
import { itemsOf } from '../content/sections';
import type { Size } from '../core/geometry';
import { baseFolderOf } from '../core/location';
import { oncePerValue } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { compareNames } from '../core/text';
import { changed, visitAnimationKey, visitFrame } from '../formats/references/visitor';
import { COLLISION_TYPES, type CollisionType, type FrameRef } from '../grid/tileState';
import { definitionsSchema, listSchema, type FieldDefinition } from './fields';
import { mapDefaults, toAbsolutePaths, toRelativePaths, visitingValues } from './values';

export const SHAPES = ['point', 'box', 'ellipse', 'path', 'polygon'] as const;
export type Shape = (typeof SHAPES)[number];

export function hasSize(shape: Shape): boolean {
  return shape === 'box' || shape === 'ellipse';
}

export function hasPoints(shape: Shape): boolean {
  return shape === 'path' || shape === 'polygon';
}

export interface EntityType {
  /** `#rrggbb` */
  readonly colour: string;
  readonly shape: Shape;
  /** Of a new box or ellipse, in pixels. Without it, that of its picture or of a cell. */
  readonly size?: Size;
  /** With an animation, its first frame. */
  readonly frame?: FrameRef;
  readonly animationKey?: string;
  /** The engine collides only boxes, so a path or a polygon never has any. */
  readonly collision?: CollisionType;
  readonly limit?: { readonly count: number; readonly per: 'scene' | 'project' };
  readonly fields: readonly FieldDefinition[];
}

/** What can have fields without being an entity. */
export const FIELD_HOLDERS = ['scene', 'layer', 'cell', 'frame'] as const;
export type FieldHolder = (typeof FIELD_HOLDERS)[number];

/** The values of each, by name. */
export type Enums = ReadonlyMap<string, readonly string[]>;

/** All of it, with absolute paths in its defaults. */
export interface ProjectTypes {
  /** By name. */
  readonly types: ReadonlyMap<string, EntityType>;
  readonly enums: Enums;
  readonly fields: Readonly<Record<FieldHolder, readonly FieldDefinition[]>>;
}

export const NO_TYPES: ProjectTypes = {
  types: new Map(),
  enums: new Map(),
  fields: { scene: [], layer: [], cell: [], frame: [] },
};

/** Easy to tell apart, on dark art and on light. */
const TYPE_COLOURS = ['#ffb020', '#3fc1ff', '#ff5d8f', '#5ddc7a', '#b58cff', '#ff7a45', '#2dd4bf', '#f2e14c'] as const;

/** The colour for a project's nth type. */
export function typeColour(index: number): string {
  return TYPE_COLOURS[index % TYPE_COLOURS.length] ?? TYPE_COLOURS[0];
}

const side = z.int().min(1);

export const TYPES_SECTION: ProjectSection<EntityType> = {
  name: 'entityTypes',
  noun: 'entity type',
  format: 'project',
  schema: z.object({
    colour: z.string().regex(/^#[\da-f]{6}$/i),
    shape: z.enum(SHAPES),
    size: z.object({ width: side, height: side }).optional(),
    frame: z.object({ tilesheet: z.string(), regionName: z.string(), xTile: z.int(), yTile: z.int() }).optional(),
    animationKey: z.string().optional(),
    collision: z.enum(COLLISION_TYPES).optional(),
    limit: z.object({ count: side, per: z.enum(['scene', 'project']) }).optional(),
    fields: definitionsSchema,
  }),
  mergeKey: 'property',
  visit: (type, at) =>
    changed(type, {
      frame: type.frame && visitFrame(at.visitor, type.frame, at.use),
      animationKey: visitAnimationKey(at.visitor, type.animationKey, at.use),
      fields: mapDefaults(type.fields, visitingValues(at)),
    }),
};

export const ENUMS_SECTION: ProjectSection<readonly string[]> = {
  name: 'enums',
  noun: 'enum',
  format: 'project',
  schema: listSchema((value) => typeof value === 'string'),
  mergeKey: 'property',
  visit: (values) => values,
};

/** By `FieldHolder`. */
export const HOLDER_FIELDS_SECTION: ProjectSection<readonly FieldDefinition[]> = {
  name: 'fields',
  noun: 'set of fields',
  format: 'project',
  schema: definitionsSchema,
  mergeKey: 'property',
  visit: (fields, at) => mapDefaults(fields, visitingValues(at)),
};

export function forEachHolder<T>(make: (holder: FieldHolder) => T): Record<FieldHolder, T> {
  return { scene: make('scene'), layer: make('layer'), cell: make('cell'), frame: make('frame') };
}

/** The same object for one file. Types and enums are in order of name. */
export const typesIn = oncePerValue(({ location, data }: ProjectFile): ProjectTypes => {
  const absolute = toAbsolutePaths(baseFolderOf(location));
  const sorted = <T>(section: ProjectSection<T>): [string, T][] =>
    [...itemsOf(section, data)].sort(([a], [b]) => compareNames(a, b));
  const ofHolders = itemsOf(HOLDER_FIELDS_SECTION, data);
  return {
    types: new Map(
      sorted(TYPES_SECTION).map(([name, type]) => [
        name,
        changed(type, { fields: mapDefaults(type.fields, absolute) }),
      ]),
    ),
    enums: new Map(sorted(ENUMS_SECTION)),
    fields: forEachHolder((holder) => mapDefaults(ofHolders.get(holder) ?? [], absolute)),
  };
});

/** The file's data with exactly these types. Items that cannot be read, and all other sections, stay as they are. */
export function withTypes({ location, data }: ProjectFile, { types, enums, fields }: ProjectTypes): ProjectData {
  const relative = toRelativePaths(baseFolderOf(location));
  let result = data;
  function store<T>(section: ProjectSection<T>, items: ReadonlyMap<string, T>): void {
    const old = itemsOf(section, data);
    for (const key of new Set([...old.keys(), ...items.keys()])) {
      if (!sameValue(old.get(key), items.get(key))) result = withProjectItem(result, section, key, items.get(key));
    }
  }
  store(
    TYPES_SECTION,
    new Map(Array.from(types, ([name, type]) => [name, { ...type, fields: mapDefaults(type.fields, relative) }])),
  );
  store(ENUMS_SECTION, enums);
  const used = FIELD_HOLDERS.filter((holder) => fields[holder].length > 0);
  store(HOLDER_FIELDS_SECTION, new Map(used.map((holder) => [holder, mapDefaults(fields[holder], relative)])));
  return result;
}

/** For an import. What the project has stays as it is, and gains the fields and enum values that it lacks. */
export function addTypes(own: ProjectTypes, added: ProjectTypes): ProjectTypes {
  const joinFields = (old: readonly FieldDefinition[], more: readonly FieldDefinition[]): FieldDefinition[] => {
    const names = new Set(old.map(({ name }) => name));
    return [...old, ...more.filter(({ name }) => !names.has(name))];
  };
  const [types, enums] = [new Map(own.types), new Map(own.enums)];
  for (const [name, type] of added.types) {
    const old = types.get(name);
    types.set(name, old ? { ...old, fields: joinFields(old.fields, type.fields) } : type);
  }
  for (const [name, values] of added.enums) enums.set(name, [...new Set([...(enums.get(name) ?? []), ...values])]);
  return { types, enums, fields: forEachHolder((holder) => joinFields(own.fields[holder], added.fields[holder])) };
}

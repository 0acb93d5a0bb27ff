// A level's gameplay as a game or a tool wants it: in world pixels, with defaults filled in and absolute paths.
import { adjacentSprites } from '../content/adjacentSprites';
import type { Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { loadSidecar } from '../content/loader';
import { loadProjectFile } from '../content/projectFile';
import { backgroundIn } from '../content/sceneBackground';
import { itemsOf } from '../content/sections';
import { sidecarLocation, type Sections } from '../content/sidecar';
import type { Diagnostic } from '../core/diagnostics';
import type { Point } from '../core/geometry';
import { baseFolderOf, type Location } from '../core/location';
import { isBlank } from '../core/text';
import type { FormatId } from '../formats/document';
import type { Scene } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import { projectionOf } from '../grid/projections';
import { cellOfKey } from '../grid/tileGrid';
import { entitiesIn } from './entity';
import { NO_VALUES, type FieldDefinition, type FieldValues } from './fields';
import { geometryOf, type Geometry } from './geometry';
import {
  CELL_FIELDS_SECTION,
  FRAME_FIELDS_SECTION,
  LAYER_FIELDS_SECTION,
  SCENE_FIELDS_SECTION,
  type FrameFields,
} from './sidecarSections';
import { typesIn, type ProjectTypes } from './types';
import { mapValues, toAbsolutePaths, withDefaults } from './values';

export interface ListedEntity extends Geometry {
  readonly scene: string;
  readonly layer: string;
  /** The zero GUID for an older sprite that has none. */
  readonly id: string;
  /** Absent for a plain sprite. */
  readonly type?: string;
  readonly name?: string;
  /** A value that does not suit its field is given as it is stored. `suitsField` tells. */
  readonly fields: FieldValues;
  readonly sprite: Sprite;
  /** Of its sprite set. */
  readonly location: Location;
}

/** A member with its sidecar data. */
export interface FoundWithSections<F extends FormatId> extends Found<F> {
  readonly sections: Sections | undefined;
}

/** The entities of a scene in some sprite sets. One on a layer that the scene lacks has no place, and is left out. */
export function listEntities(
  scene: Scene,
  sets: readonly FoundWithSections<'gspr'>[],
  { types }: ProjectTypes,
): ListedEntity[] {
  const projections = new Map(scene.layers.toReversed().map((layer) => [layer.id, projectionOf(layer)]));
  return sets.flatMap(({ member, sections, location }) =>
    entitiesIn(member, sections, baseFolderOf(location)).flatMap((entity, index): ListedEntity | [] => {
      const { id, nickname, sceneId, sceneLayerId: layer, data } = entity;
      const projection = sceneId === scene.id ? projections.get(layer) : undefined;
      if (!projection) return [];
      const fields = data ? withDefaults(types.get(data.type)?.fields ?? [], data.fields) : NO_VALUES;
      const name = isBlank(nickname) ? undefined : nickname;
      const sprite = member.sprites[index] ?? entity;
      return {
        scene: sceneId,
        layer,
        id,
        type: data?.type,
        name,
        ...geometryOf(projection, entity),
        fields,
        sprite,
        location,
      };
    }),
  );
}

function completed(
  fields: readonly FieldDefinition[],
  values: FieldValues | undefined,
  location: Location,
): FieldValues {
  return withDefaults(fields, mapValues(values, toAbsolutePaths(baseFolderOf(location))));
}

export interface ListedCell extends Point {
  readonly layer: string;
  readonly nickname?: string;
  readonly fields: FieldValues;
}

/** The cells that have values of their own, by layer and then in row order. */
export function listCells(
  { member, sections, location }: FoundWithSections<'gscn'>,
  types: ProjectTypes,
): ListedCell[] {
  const stored = itemsOf(CELL_FIELDS_SECTION, sections);
  if (stored.size === 0) return [];
  return member.layers.flatMap(({ id: layer, tiles }) =>
    [...tiles.identities]
      .sort(([a], [b]) => a - b)
      .flatMap(([key, { id = '', nickname }]) => {
        const own = stored.get(id)?.fields;
        return own ? { layer, ...cellOfKey(key), nickname, fields: completed(types.fields.cell, own, location) } : [];
      }),
  );
}

/** The frames of a tilesheet that have values of their own. */
export function listFrames({ sections, location }: FoundWithSections<'gts'>, types: ProjectTypes): FrameFields[] {
  return Array.from(itemsOf(FRAME_FIELDS_SECTION, sections).values(), (frame) => ({
    ...frame,
    fields: completed(types.fields.frame, frame.fields, location),
  }));
}

export interface Gameplay {
  /** Where the project file is, or would be. */
  readonly projectFile: Location;
  readonly types: ProjectTypes;
  readonly entities: readonly ListedEntity[];
  readonly sceneFields: FieldValues;
  /** `#rrggbb` */
  readonly background?: string;
  /** Of every layer, by ID. */
  readonly layerFields: ReadonlyMap<string, FieldValues>;
  readonly cells: readonly ListedCell[];
  /** Sprite sets and sidecars that cannot be read, so that something may be missing. */
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * All that a scene carries. Its sprites are those that the viewer shows. Rejects with a `ContentError` where those are
 * invalid, or the project file cannot be read.
 */
export async function loadGameplay(finder: Finder, scene: Found<'gscn'>): Promise<Gameplay> {
  const { member, location } = scene;
  const folder = baseFolderOf(location);
  const file = await loadProjectFile(finder.loader, folder);
  const types = typesIn(file);
  const { sets, skipped } = await adjacentSprites(finder, folder, member.id);
  const diagnostics = [...skipped];
  finder.consulted.add(file.location.path);
  async function withSections<F extends FormatId>(found: Found<F>, identity: string): Promise<FoundWithSections<F>> {
    const { sidecar, notices } = await loadSidecar(finder.loader, found.location);
    finder.consulted.add(sidecarLocation(found.location).path);
    diagnostics.push(...notices);
    return { ...found, sections: sidecar.get(identity) };
  }
  const own = await withSections(scene, member.id);
  const ofLayers = itemsOf(LAYER_FIELDS_SECTION, own.sections);
  return {
    projectFile: file.location,
    types,
    entities: listEntities(member, await Promise.all(sets.map((set) => withSections(set, set.member.key))), types),
    sceneFields: completed(types.fields.scene, itemsOf(SCENE_FIELDS_SECTION, own.sections).get(''), location),
    layerFields: new Map(
      member.layers.map(({ id }) => [id, completed(types.fields.layer, ofLayers.get(id)?.fields, location)]),
    ),
    cells: listCells(own, types),
    background: backgroundIn(own.sections),
    diagnostics,
  };
}

// The project's scenes, each at its place in the world. It is made from the index, so no scene is read for it.
import { isPrefab } from '../content/prefabMark';
import type { Definition, Project } from '../content/project/project';
import type { ProjectFile } from '../content/projectFile';
import { isWithin } from '../content/walk';
import { ORIGIN, totalArea, union, type Point, type Rect, type Size } from '../core/geometry';
import { baseFolderOf, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { compareNames } from '../core/text';
import type { SceneExtent } from '../formats/gscn/extent';
import { keyOfPlace, placesIn, type ScenePlace } from './layout';

/** `x` and `y` are those of its place. */
export interface MapScene extends Point {
  readonly key: string;
  readonly id: string;
  readonly location: Location;
  /** Of its cells, in the world. */
  readonly rect: Rect;
  readonly cell: Size;
  /** Absent until the world has been arranged with it. Meanwhile it lies below the others. */
  readonly place?: ScenePlace;
}

export interface WorldMap {
  readonly scenes: readonly MapScene[];
  /** Of scenes that may well exist: outside the opened folder, or in files that cannot be read just now. */
  readonly unseen: readonly ScenePlace[];
}

export const EMPTY_MAP: WorldMap = { scenes: [], unseen: [] };
const NO_CELLS: SceneExtent = { bounds: { ...ORIGIN, width: 128, height: 128 }, cell: { width: 16, height: 16 } };
/** Between scenes that have no place, which are not to pass for neighbours. */
const SPARE_GAP = 96;

export function keyOfScene(location: Location, id: string): string {
  return `${locationKey(location)}#${id}`;
}

/** Those that the file serves, without the packed copies of loose ones. */
function scenesServedBy(project: Project, { location }: ProjectFile): Definition[] {
  const folder = baseFolderOf(location);
  const others = project.content.projectFiles
    .map(({ document }) => document.folder)
    .filter((other) => !isWithin(other, folder));
  const all = [...project.members()].filter(
    ({ document: { format, location: at }, member }) =>
      format === 'gscn' &&
      !isPrefab(member) &&
      isWithin(folder, at.path) &&
      !others.some((other) => isWithin(other, at.path)),
  );
  const loose = new Set(all.flatMap(({ document, member }) => (document.location.entry ? [] : member.identity)));
  return all
    .filter(({ document, member }) => !document.location.entry || !loose.has(member.identity))
    .sort((a, b) => compareNames(a.document.location.path, b.document.location.path));
}

/** By file and ID, and failing that by either. Each place serves one scene. */
function matchPlaces(scenes: readonly Definition[], places: readonly ScenePlace[]): Map<Definition, ScenePlace> {
  const matched = new Map<Definition, ScenePlace>();
  const free = new Set(places);
  const ways: (typeof keyOfPlace)[] = [keyOfPlace, ({ scene }) => scene, ({ file }) => file];
  for (const keyOf of ways) {
    const waiting = new Map<string, ScenePlace[]>();
    for (const place of free) memo(waiting, keyOf(place), () => []).push(place);
    for (const scene of scenes.filter((one) => !matched.has(one))) {
      const place = waiting.get(keyOf({ scene: scene.member.identity, file: scene.document.location.path }))?.shift();
      if (place && free.delete(place)) matched.set(scene, place);
    }
  }
  return matched;
}

function sceneAt({ document: { location }, member }: Definition, { x, y }: Point, place?: ScenePlace): MapScene {
  const { bounds, cell } = member.extent ?? NO_CELLS;
  const rect = { ...bounds, x: bounds.x + x, y: bounds.y + y };
  return { key: keyOfScene(location, member.identity), id: member.identity, location, x, y, rect, cell, place };
}

export function boundsOfScenes(scenes: readonly MapScene[]): Rect | undefined {
  return scenes.reduce<Rect | undefined>((all, { rect }) => union(all ?? rect, rect), undefined);
}

/** In rows that make a block somewhat wider than it is high. */
function inRowsBelow(placed: Rect | undefined, scenes: readonly Definition[]): MapScene[] {
  const boundsOf = ({ member }: Definition): Rect => (member.extent ?? NO_CELLS).bounds;
  const area = totalArea(
    scenes.map(boundsOf).map(({ width, height }) => ({ width: width + SPARE_GAP, height: height + SPARE_GAP })),
  );
  const left = placed?.x ?? 0;
  const right = left + Math.max(placed?.width ?? 0, 1.5 * Math.sqrt(area));
  let [x, y] = [left, placed ? placed.y + placed.height + SPARE_GAP : 0];
  let rowHeight = 0;
  return scenes.map((scene) => {
    const bounds = boundsOf(scene);
    if (x > left && x + bounds.width > right) [x, y, rowHeight] = [left, y + rowHeight + SPARE_GAP, 0];
    const at = { x: x - bounds.x, y: y - bounds.y };
    x += bounds.width + SPARE_GAP;
    rowHeight = Math.max(rowHeight, bounds.height);
    return sceneAt(scene, at);
  });
}

export function worldMapOf(project: Project, file: ProjectFile): WorldMap {
  const [definitions, places] = [scenesServedBy(project, file), placesIn(file)];
  const matched = matchPlaces(definitions, places);
  const placed = Array.from(matched, ([scene, place]) => sceneAt(scene, place, place));
  const taken = new Set(matched.values());
  const unreadable = new Set(
    [...project.content.documents.values()].flatMap(({ problem, location }) => (problem ? location.path : [])),
  );
  return {
    scenes: [
      ...placed,
      ...inRowsBelow(
        boundsOfScenes(placed),
        definitions.filter((one) => !matched.has(one)),
      ),
    ],
    unseen: places.filter(
      (place) => !taken.has(place) && (!project.contains({ path: place.file }) || unreadable.has(place.file)),
    ),
  };
}

/** Every scene gets a place, so that none shifts when another is moved. Those of deleted scenes are dropped. */
export function placesOf({ scenes, unseen }: WorldMap): ScenePlace[] {
  return [
    ...unseen,
    ...scenes.map(({ place, id, location, x, y }) => ({ ...place, scene: id, file: location.path, x, y })),
  ];
}

// Moving scenes about the world, and who is next to whom.
import { centreOf, contains, grownBy, overlaps, type Point } from '../core/geometry';
import type { MapScene, WorldMap } from './worldMap';

export function movedScene(scene: MapScene, by: Point): MapScene {
  const { x, y, rect } = scene;
  return { ...scene, x: x + by.x, y: y + by.y, rect: { ...rect, x: rect.x + by.x, y: rect.y + by.y } };
}

export function withScenesMoved(map: WorldMap, keys: ReadonlySet<string>, by: Point): WorldMap {
  return { ...map, scenes: map.scenes.map((scene) => (keys.has(scene.key) ? movedScene(scene, by) : scene)) };
}

/** A move that ends flush with the edge of a scene within `reach`, or else on the grid of the moved scene's cells. */
export function snappedSceneMove(
  { rect, cell }: MapScene,
  by: Point,
  others: readonly MapScene[],
  reach: number,
): Point {
  const wanted = { ...rect, x: rect.x + by.x, y: rect.y + by.y };
  const near = others.filter((other) => overlaps(grownBy(wanted, reach), other.rect));
  function along(axis: 'x' | 'y', side: 'width' | 'height'): number {
    const start = wanted[axis];
    const [flush] = near
      .flatMap((other) => [other.rect[axis], other.rect[axis] + other.rect[side]])
      .flatMap((edge) => [edge, edge - rect[side]])
      .filter((one) => Math.abs(one - start) <= reach)
      .sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
    return (flush ?? Math.round(start / cell[side]) * cell[side]) - rect[axis];
  }
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/** Those that touch it at an edge or a corner, or are less than a cell away. One that it mostly covers is another floor. */
export function neighboursOf({ scenes }: WorldMap, scene: MapScene): MapScene[] {
  const around = grownBy(scene.rect, Math.min(scene.cell.width, scene.cell.height));
  return scenes.filter(
    (other) =>
      other !== scene && other.place && overlaps(around, other.rect) && !contains(scene.rect, centreOf(other.rect)),
  );
}

/** A scene of the same size against one of its sides, if there is room. `way` is a step along one axis. */
export function roomBeside({ scenes }: WorldMap, scene: MapScene, way: Point): MapScene | undefined {
  const beside = movedScene(scene, { x: way.x * scene.rect.width, y: way.y * scene.rect.height });
  return scenes.some(({ rect }) => overlaps(rect, beside.rect)) ? undefined : beside;
}

/** The nearest one that way, where straying to a side counts double. */
export function nextScene({ scenes }: WorldMap, from: MapScene, way: Point): MapScene | undefined {
  const start = centreOf(from.rect);
  const ranked = scenes.flatMap((scene) => {
    const { x, y } = centreOf(scene.rect);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    return ahead > 0 ? { scene, distance: ahead + 2 * aside } : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.scene;
}

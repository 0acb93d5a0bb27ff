// All in CSS pixels.
import { centreOf, contains, overlaps, union, type Point, type Rect } from '#shared/core/geometry';
import { movedScene, roomBeside, snappedSceneMove, withScenesMoved } from '#shared/world/arranging';
import type { LinkEnd, WorldLink } from '#shared/world/links';
import type { MapScene, WorldMap } from '#shared/world/worldMap';
import { shortPlace } from '../project/places';
import { ARROWS, type ZoomPointer } from '../view/pointer';
import { createNeighbour } from './newNeighbour';
import type { WorldEditor } from './worldEditor';

const DRAG_THRESHOLD = 4;
const SNAP_REACH = 10;
export const ADD_BUTTON_RADIUS = 10;
const ADD_BUTTON_DISTANCE = 18;
const LINK_REACH = 9;

/** The button for a new neighbour, beside the selected scene. */
export interface AddButton {
  readonly way: Point;
  readonly centre: Point;
  /** Where the new scene would lie. */
  readonly rect: Rect;
}

interface Drag {
  readonly start: ZoomPointer;
  /** Absent for a rubber band. */
  readonly held?: MapScene;
  isUnderWay: boolean;
}

/** A link as it lies on the map. One whose scene is missing ends where it starts. */
export interface LinkLine extends WorldLink {
  readonly start: Point;
  readonly end: Point;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** What the pointer does on the world map. A drag changes the document only when it ends. */
export class WorldPointer {
  hovered: MapScene | undefined;
  hoveredButton: AddButton | undefined;
  band: Rect | undefined;
  private shift: Point | undefined;
  private drag: Drag | undefined;

  constructor(private readonly world: WorldEditor) {}

  /** With the drag in progress. */
  get map(): WorldMap {
    const { map, store } = this.world;
    return this.shift ? withScenesMoved(map, store.getState().selected, this.shift) : map;
  }

  get lines(): LinkLine[] {
    const scenes = new Map(this.map.scenes.map((scene) => [scene.key, scene]));
    function pointOfEnd(end: LinkEnd | undefined): Point | undefined {
      const scene = end && scenes.get(end.key);
      return scene && (end.at ? { x: scene.x + end.at.x, y: scene.y + end.at.y } : centreOf(scene.rect));
    }
    return this.world.store.getState().links.flatMap((link) => {
      const start = pointOfEnd(link.from);
      return start ? { ...link, start, end: pointOfEnd(link.to) ?? start } : [];
    });
  }

  get buttons(): AddButton[] {
    const { current, map, viewport } = this.world;
    if (!current || this.drag?.isUnderWay) return [];
    const { x, y } = centreOf(current.rect);
    const out = ADD_BUTTON_DISTANCE / viewport.view.zoom;
    return ARROWS.flatMap(({ way }) => {
      const rect = roomBeside(map, current, way)?.rect;
      return rect
        ? { way, rect, centre: { x: x + way.x * (rect.width / 2 + out), y: y + way.y * (rect.height / 2 + out) } }
        : [];
    });
  }

  get cursor(): string {
    return this.shift ? 'grabbing' : this.hoveredButton ? 'pointer' : this.hovered ? 'grab' : 'default';
  }

  readonly press = (pointer: ZoomPointer): void => {
    const { world } = this;
    this.hover(pointer);
    const { hovered, hoveredButton } = this;
    const { selected } = world.store.getState();
    if (pointer.button === 'right') {
      if (!hovered || !selected.has(hovered.key)) world.select(hovered ? [hovered.key] : []);
      return;
    }
    if (hoveredButton) return world.studio.tasks.run(() => createNeighbour(world, hoveredButton.way));
    if (!hovered) {
      if (!pointer.shift) world.select([]);
    } else if (pointer.shift) {
      world.select(
        selected.has(hovered.key) ? [...selected].filter((key) => key !== hovered.key) : [...selected, hovered.key],
      );
      return;
    } else if (!selected.has(hovered.key)) world.select([hovered.key]);
    this.drag = { start: pointer, held: hovered, isUnderWay: false };
  };

  readonly move = (pointer: ZoomPointer): void => {
    const { drag, world } = this;
    if (!drag) return this.hover(pointer);
    const { start, held } = drag;
    drag.isUnderWay ||= distance(pointer.screen, start.screen) >= DRAG_THRESHOLD;
    if (!drag.isUnderWay) return;
    if (!held) {
      this.band = union({ ...start.world, width: 0, height: 0 }, { ...pointer.world, width: 0, height: 0 });
      return world.viewport.invalidateOverlay();
    }
    const by = { x: Math.round(pointer.world.x - start.world.x), y: Math.round(pointer.world.y - start.world.y) };
    const { selected } = world.store.getState();
    const others = world.map.scenes.filter(({ key }) => !selected.has(key));
    this.shift = pointer.ctrl ? by : snappedSceneMove(held, by, others, SNAP_REACH / world.viewport.view.zoom);
    this.tell(movedScene(held, this.shift));
    world.viewport.invalidate();
  };

  readonly release = (pointer: ZoomPointer): void => {
    const { world, shift, band, drag } = this;
    this.cancel();
    if (shift) world.moveSelected(shift);
    else if (band)
      world.select(
        [...world.selected, ...world.map.scenes.filter(({ rect }) => overlaps(rect, band))].map(({ key }) => key),
      );
    else if (drag?.held) world.select([drag.held.key]);
    this.hover(pointer);
  };

  readonly cancel = (): void => {
    this.drag = this.shift = this.band = undefined;
    this.world.viewport.invalidate();
  };

  readonly doubleClick = (pointer: ZoomPointer): void => {
    this.hover(pointer);
    const { world, hovered } = this;
    if (hovered) world.studio.tasks.run(() => world.open(hovered));
  };

  readonly leave = (): void => {
    this.hovered = this.hoveredButton = undefined;
    this.tell(undefined);
    this.world.viewport.invalidateOverlay();
  };

  private hover({ world: at }: ZoomPointer): void {
    const { map, viewport, tab } = this.world;
    const isNear = (point: Point, reach: number): boolean => distance(point, at) <= reach / viewport.view.zoom;
    const before = [this.hovered, this.hoveredButton?.way];
    this.hoveredButton = this.buttons.find(({ centre }) => isNear(centre, ADD_BUTTON_RADIUS));
    this.hovered = this.hoveredButton ? undefined : map.scenes.findLast(({ rect }) => contains(rect, at));
    const link = this.lines.find(({ start }) => isNear(start, LINK_REACH));
    if (this.hoveredButton) tab.status.setState('Add a scene here', true);
    else if (link) tab.status.setState(link.description, true);
    else this.tell(this.hovered);
    if (before[0] !== this.hovered || before[1] !== this.hoveredButton?.way) viewport.invalidateOverlay();
  }

  private tell(scene: MapScene | undefined): void {
    const { studio, tab } = this.world;
    const parts = scene && [
      scene.id,
      shortPlace(studio, scene.location),
      `${scene.rect.width} × ${scene.rect.height} px at ${scene.rect.x}, ${scene.rect.y}`,
    ];
    tab.status.setState(parts?.join(' · ') ?? '', true);
  }
}

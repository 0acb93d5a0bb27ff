import { LIMITS } from '../core/limits';
import type { FrameRef } from '../formats/common';
import type { Layer, Scene } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import type { Region, Tilesheet } from '../formats/gts/model';
import { findRegion, frameCollision, type FrameCollision } from '../formats/gts/slicing';
import { editGrid } from '../grid/gridEditor';
import { cellKey, cellOfKey, tileAt, type TileGrid } from '../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../grid/tileState';
import { mapStates } from '../grid/usage';
import type { Animator, PlaybackMode } from './animator';
import { ticksOf, type Cycle } from './cycle';
import { LiveEntry, captureEntry, type Surroundings } from './liveEntry';
import { Playback } from './playback';
import { storedCell } from '../grid/wrapping';

/** What is registered. */
export interface Registries {
  findTilesheet(name: string): Tilesheet | undefined;
  findCycle(key: string): Cycle | undefined;
}

/** A materialised scene. It costs nothing for each cell: only those that game code asks for become objects. */
export class LiveScene implements Surroundings {
  readonly playback: Playback;
  private readonly liveSprites: LiveEntry<Sprite>[] = [];
  private readonly addressed = new Map<Layer, Map<number, LiveEntry<TileState>>>();
  private readonly animators: Animator[] = [];

  constructor(
    readonly definition: Scene,
    private readonly catalogue: Registries,
    mode: PlaybackMode,
  ) {
    this.playback = new Playback((key) => catalogue.findCycle(key)?.animation, mode);
  }

  get sprites(): readonly LiveEntry<Sprite>[] {
    return this.liveSprites;
  }

  /** `seconds` is the simulation time since the scene was loaded. */
  update(seconds: number): void {
    this.playback.seek(seconds);
    for (const animator of this.animators) animator.update(ticksOf(seconds));
  }

  /** The same object each time. Wrapped axes wrap; beyond the other edges there is no tile. */
  tileAt(layer: Layer, column: number, row: number): LiveEntry<TileState> | undefined {
    const cell = storedCell(layer, { x: Math.trunc(column), y: Math.trunc(row) });
    if (!cell) return undefined;
    const tiles = this.addressed.get(layer) ?? new Map<number, LiveEntry<TileState>>();
    const key = cellKey(cell.x, cell.y);
    const tile = tiles.get(key) ?? new LiveEntry(tileAt(layer.tiles, cell.x, cell.y) ?? DEFAULT_TILE, this);
    this.addressed.set(layer, tiles.set(key, tile));
    return tile;
  }

  /** As `tileAt` for a cell inside the layer, but only to be read: it leaves no object behind. */
  peekTile(layer: Layer, column: number, row: number): LiveEntry<TileState> | undefined {
    const state = tileAt(layer.tiles, column, row);
    return this.addressed.get(layer)?.get(cellKey(column, row)) ?? (state && new LiveEntry(state, this));
  }

  addSprite(sprite: Sprite): LiveEntry<Sprite> {
    const live = new LiveEntry(sprite, this, ticksOf(this.playback.seconds));
    this.liveSprites.push(live);
    return live;
  }

  /** The scene as it is now. Like the engine's capture, it lists every cell, where a document can hold that many. */
  capture(): Scene {
    const { layers } = this.definition;
    const fits = layers.reduce((cells, { columns, rows }) => cells + columns * rows, 0) <= LIMITS.tileEntries;
    return { ...this.definition, layers: layers.map((layer) => ({ ...layer, tiles: this.captureTiles(layer, fits) })) };
  }

  regionOf(frame: FrameRef): Region | undefined {
    const sheet = this.catalogue.findTilesheet(frame.tilesheet);
    return sheet && findRegion(sheet, frame.regionName);
  }

  frameCollision(frame: FrameRef): FrameCollision | undefined {
    const region = this.regionOf(frame);
    return region && frameCollision(region, frame.xTile, frame.yTile);
  }

  findCycle(key: string): Cycle | undefined {
    return this.catalogue.findCycle(key) ?? this.catalogue.findCycle(key.trim());
  }

  adopt(animator: Animator): void {
    this.animators.push(animator);
  }

  private captureTiles(layer: Layer, everyCell: boolean): TileGrid {
    const shared = mapStates(layer.tiles, (state) => captureEntry(state, this.playback.animatorFor(state)));
    return editGrid(shared, (editor) => {
      const blank = editor.intern(DEFAULT_TILE);
      for (let y = 0; everyCell && y < layer.rows; y++) {
        for (let x = 0; x < layer.columns; x++) if (editor.getValue(x, y) === 0) editor.setValue(x, y, blank);
      }
      for (const [key, tile] of this.addressed.get(layer) ?? []) {
        const { x, y } = cellOfKey(key);
        editor.set(x, y, tile.capture());
      }
    });
  }
}

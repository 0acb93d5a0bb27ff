import { create } from 'zustand';
import type { ResolvedScene } from '#shared/content/resolveScene';
import type { Diagnostic } from '#shared/core/diagnostics';
import type { Size } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import type { Art } from '#shared/drawing/art';
import type { ListedEntity } from '#shared/entities/listing';
import type { ProjectTypes } from '#shared/entities/types';
import type { Scene } from '#shared/formats/gscn/model';
import type { PlaybackMode } from '#shared/runtime/animator';
import type { LiveScene } from '#shared/runtime/liveScene';
import { DEFAULT_WALK, layerName, NO_REPORT, type WalkReport, type WalkSettings } from '#shared/runtime/walker';
import type { SceneReference } from '#shared/world/links';

export interface ViewedContent {
  readonly location: Location;
  readonly resolved: ResolvedScene;
  readonly live: LiveScene;
  readonly art: Art;
  readonly entities: readonly ListedEntity[];
  readonly types: ProjectTypes;
  /** Black, as in the engine, where absent. */
  readonly background?: string;
  /** The one that it was loaded for. */
  readonly visit?: Visit;
}

/** The walk test has gone through a door. Its scene is shown in place of the window's own until the test ends. */
export interface Visit {
  readonly location: Location;
  readonly to: SceneReference;
}

/** What the user has switched, over what the scene asks for. It outlasts a reload. */
export interface Overrides {
  /** Whether a layer is shown, by `layerName`. */
  readonly layers: ReadonlyMap<string, boolean>;
  readonly showGridLines?: boolean;
  readonly showCollisionBoxes?: boolean;
}

export interface ViewerState {
  /** The last that loaded. It stays behind a failure. */
  readonly content?: ViewedContent;
  /** What was passed over, or found only by a fallback, in loading it. */
  readonly notes: readonly Diagnostic[];
  readonly failure?: Diagnostic;
  /** The archive whose password would mend the failure. */
  readonly locked?: string;
  /** Of a big file that is being read. */
  readonly progress?: { readonly name: string; readonly fraction: number };
  readonly reloads: number;
  readonly mode: PlaybackMode;
  readonly paused: boolean;
  readonly speed: number;
  readonly overrides: Overrides;
  /** Of the picture, which is scaled to fit the window; absent to follow the window. */
  readonly resolution?: Size;
  /** In whole per cent. */
  readonly zoom: number;
  readonly showsFigures: boolean;
  readonly showsKeys: boolean;
  readonly isWalking: boolean;
  readonly walkSettings: WalkSettings;
  readonly walkReport: WalkReport;
  readonly visit?: Visit;
  /** Those that the walker is in. */
  readonly zones: readonly ListedEntity[];
  readonly showsEntities: boolean;
}

export const ENGINE_RESOLUTION: Size = { width: 1024, height: 768 };

export const NO_ZONES: readonly ListedEntity[] = [];

export const useViewer = create<ViewerState>(() => ({
  notes: [],
  reloads: 0,
  mode: 'specified',
  paused: false,
  speed: 1,
  overrides: { layers: new Map() },
  resolution: ENGINE_RESOLUTION,
  zoom: 100,
  showsFigures: false,
  showsKeys: false,
  isWalking: false,
  walkSettings: DEFAULT_WALK,
  walkReport: NO_REPORT,
  zones: NO_ZONES,
  showsEntities: false,
}));

export function withOverrides(scene: Scene, overrides: Overrides): Scene {
  const layers = scene.layers.map((layer, index) => ({
    ...layer,
    visible: overrides.layers.get(layerName(layer, index)) ?? layer.visible,
    showGridLines: overrides.showGridLines ?? layer.showGridLines,
    showCollisionBoxes: overrides.showCollisionBoxes ?? layer.showCollisionBoxes,
  }));
  return { ...scene, layers };
}

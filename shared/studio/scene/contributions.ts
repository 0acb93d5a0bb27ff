// What an extension can add to the scene editor: tools, inks, panes, commands, and a part in each open editor.

import type { Point } from '#shared/core/geometry';
import type { Ink } from '#shared/editing/scene/ink';
import type { Resize } from '#shared/editing/scene/layers';
import type { Stamp, Turn } from '#shared/editing/scene/stamp';
import type { Entity } from '#shared/entities/entity';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import type { Command } from '../commands/command';
import type { Place } from '../documents/editors';
import type { IconName } from '../view/icons';
import type { ZoomPointer } from '../view/pointer';
import type { SceneEditor } from './sceneEditor';

export interface ScenePointer extends ZoomPointer {
  /** The active one. */
  readonly layer: Layer;
  /** `world`, less the layer's parallax in the game view. */
  readonly point: Point;
  /** It may lie outside the layer. */
  readonly cell: Point;
  /** The cells entered since the last call, ending with `cell`. They need not touch. */
  readonly cells: readonly Point[];
}

/** What would happen, shown before it does. */
export interface Preview {
  /** Drawn in place of the document's. */
  readonly scene?: Scene;
  /** Drawn in place of the scene's sprites. */
  readonly entities?: readonly Entity[];
  /** Outlined on the active layer. */
  readonly cells?: SelectionMask;
  /** Shown in place of the selection. */
  readonly selection?: SelectionMask;
  /** For the status bar: `4 × 3`. */
  readonly note?: string;
  /** It would be the same anywhere in these cells, so it is not worked out again there. */
  readonly holdsWithin?: SelectionMask;
  readonly cursor?: string;
}

/** `move` is first called with the pointer that pressed. It ends with either `release` or `cancel`. */
export interface SceneDrag {
  move(pointer: ScenePointer): Preview | undefined;
  release(pointer: ScenePointer): void;
  cancel?(): void;
}

interface Choice {
  /** Its command is `scene.tool.ID` or `scene.ink.ID`. */
  readonly id: string;
  readonly title: string;
  readonly icon: IconName;
  readonly keys?: readonly string[];
}

/** A `ContentError` that a tool throws is shown to the user, and ends the drag. */
export interface SceneTool extends Choice {
  /** Those that `paint` use the ink, and give way to the picker under Alt. Those that `select` make selections. */
  readonly role: 'paint' | 'select' | 'other';
  /** How to use it, in a line. */
  readonly hint: string;
  readonly cursor?: string;
  /** Set for a painting tool that takes away what the ink would put down. */
  readonly erases?: boolean;
  /** Set for one that paints with the brush size. */
  readonly hasSize?: boolean;
  /** Set for one that works with tiles and no other ink. */
  readonly takesOnlyTiles?: boolean;
  /** Set for one whose single click would cover an empty layer. */
  readonly floods?: boolean;
  /** The tool gets every pointer move, and not only those into another cell. Right-dragging captures no stamp. */
  readonly followsPixels?: boolean;
  /** Without this, the preview is that of a drag that is begun and dropped, so `press` must change nothing. */
  hover?(editor: SceneEditor, pointer: ScenePointer): Preview | undefined;
  press(editor: SceneEditor, pointer: ScenePointer): SceneDrag | undefined;
}

type InkUse = 'brush' | 'area' | 'erase';

/** A thing to paint. Choosing it takes up the brush, unless the tool paints already. */
export interface InkKind extends Choice {
  /** Undefined until the user has chosen what it needs. */
  ink(editor: SceneEditor, use: InkUse): Ink | undefined;
  /** Says why there is no ink, and what to do. */
  lack?(editor: SceneEditor): string;
  /** Asked first, while this is the ink, when one cell is picked. Returns whether it took the pick. */
  pick?(editor: SceneEditor, pointer: ScenePointer): boolean;
  /** The overlay that is shown while it is being painted. */
  readonly reveals?: 'collision' | 'fog';
  /** Brought to the front when the ink is chosen. */
  readonly pane?: string;
}

/** The Edit commands, for whatever is being worked on. One that is absent does not apply now. */
export interface EditActions {
  readonly cut?: () => unknown;
  readonly copy?: () => unknown;
  readonly paste?: () => unknown;
  readonly delete?: () => unknown;
  readonly selectAll?: () => unknown;
  readonly deselect?: () => unknown;
  readonly turn?: (turn: Turn) => unknown;
  /** By an arrow key, as a step of one on screen. */
  readonly nudge?: (step: Point) => unknown;
}

/** A layer was removed, or a resize added `shift` to each tile's column and row. */
export type LayerChange = { readonly id: string } & (
  { readonly isRemoved: true; readonly mergedInto?: string } | { readonly shift: Point }
);

/** An extension's part in one open editor. After a change of its own it calls `editor.refresh`. */
export interface Attachment {
  /** Drawn with the scene. */
  sprites?(): readonly Sprite[];
  /** The same list until one changes. */
  entities?(): readonly Entity[];
  /** Makes these the scene's entities, in the step with this serial. */
  setEntities?(label: string, entities: readonly Entity[], serial: number): void;

  /** Takes over all the Edit commands, for as long as it returns something. */
  editActions?(): EditActions | undefined;
  /** How many of its things on a layer would lie outside it after a resize, in words: `3 sprites`. */
  leftOutside?(layer: Layer, resize: Resize): string | undefined;
  /** Just after the scene's step. An edit with this `serial` is undone together with it. */
  layersChanged?(changes: readonly LayerChange[], serial: number): void;
  /** As `layersChanged`, when the scene's last layer has just been made as a copy of this one. */
  layerDuplicated?(original: Layer, serial: number): void;
  /** Some tiles of the scene are being copied, and may be put down after it has changed or closed. */
  tilesCopied?(stamp: Stamp): void;
  /** The Id for a new copy of such a tile, if that needs one. */
  idOfCopy?(id: string): string | undefined;
  /** Shows a place that is its own, and says whether it was. */
  reveal?(place: Place): boolean;
  /** A tool is about to put ink down. It may choose or add the layer for that. */
  beforePainting?(): void;
  pointerLeft?(): void;
  dispose?(): void;
}

export interface ScenePane {
  readonly title: string;
  /** It becomes a tab beside Frames (`palette`) or beside Properties (`properties`). */
  readonly home: 'palette' | 'properties';
}

export interface SceneContribution {
  readonly tools?: readonly SceneTool[];
  readonly inks?: readonly InkKind[];
  readonly panes?: Readonly<Record<string, ScenePane>>;
  /** Their keys win over the editor's own. */
  readonly commands?: readonly Command<SceneEditor>[];
  /** Each open editor makes one, which `editor.attachment` gives. */
  readonly Attachment?: new (editor: SceneEditor) => Attachment;
}

import {
  cellSpan,
  contains,
  edgesBetween,
  grow,
  ORIGIN,
  samePoint,
  shrink,
  type Point,
  type Rect,
} from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { sameCaseless } from '#shared/core/text';
import type { FrameArt } from '#shared/drawing/art';
import { framesAt } from '#shared/editing/animation/frames';
import { stageRect } from '#shared/editing/animation/stage';
import { updateMember } from '#shared/editing/members';
import { allowedMove, moveBox, nearestIn, resizeBox, type Grip } from '#shared/editing/tilesheet/boxes';
import { cellOf, updateOverrides, withBox } from '#shared/editing/tilesheet/collision';
import { identitiesOf } from '#shared/formats/document';
import type { Region } from '#shared/formats/gts/model';
import { hasFrame } from '#shared/formats/gts/slicing';
import type { FrameRef } from '#shared/grid/tileState';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { addCompanion } from '../documents/workspace';
import type { ZoomPointer } from '../view/pointer';
import type { AnimationEditor } from './animationEditor';

/** How near a side the pointer must be to take hold of it, in CSS pixels. */
const REACH = 6;

interface Hold {
  readonly from: Point;
  /** Absent where a new box is drawn. Zero on both axes moves the box. */
  readonly grip: Grip | undefined;
  readonly box: Rect;
  readonly frame: Rect;
}

/**
 * Drags the collision box in the preview. Boxes belong to the tilesheet, so that becomes a companion of the animation:
 * its Undo and its Save cover both.
 */
export class HitboxTool {
  private hold: Hold | undefined;
  private hovered: Point | undefined;
  /** Shown in place of the stored box until the edit has come back as new art. */
  private draft: { readonly box: Rect; readonly of: FrameArt } | undefined;

  constructor(private readonly editor: AnimationEditor) {}

  get cursor(): string {
    if (!this.shownArt) return 'default';
    const grip = this.hold ? this.hold.grip : this.hovered && this.gripAt(this.hovered);
    if (!grip) return 'crosshair';
    if (grip.x === 0) return grip.y === 0 ? 'move' : 'ns-resize';
    return grip.y === 0 ? 'ew-resize' : grip.x === grip.y ? 'nwse-resize' : 'nesw-resize';
  }

  /** On the stage. */
  boxOf(frame: FrameArt): Rect {
    return this.draft?.of === frame ? this.draft.box : shrink(stageRect(frame.source), frame.collision.adjust);
  }

  readonly press = ({ world, button }: ZoomPointer): void => {
    const art = this.shownArt;
    if (!art || button !== 'left') return;
    this.editor.transport.pause();
    this.hold = { from: world, grip: this.gripAt(world), box: this.boxOf(art), frame: stageRect(art.source) };
  };

  readonly move = ({ world }: ZoomPointer): void => {
    const { hold, shownArt: of } = this;
    this.hovered = world;
    if (!hold || !of) return;
    const { from, grip, box, frame } = hold;
    const by = { x: world.x - from.x, y: world.y - from.y };
    // A click changes nothing.
    if (this.draft?.of !== of && Math.max(Math.abs(by.x), Math.abs(by.y)) < 0.5) return;
    // The engine allows a box that is larger than its frame.
    const limits = grow(frame, { left: frame.width, right: frame.width, top: frame.height, bottom: frame.height });
    if (!grip) this.draft = { of, box: cellSpan(nearestIn(frame, from), nearestIn(frame, world)) };
    else if (samePoint(grip, ORIGIN)) this.draft = { of, box: moveBox(box, allowedMove(box, by, limits)) };
    else this.draft = { of, box: resizeBox(box, grip, by, limits) };
    this.editor.viewport.invalidate();
  };

  /** The box goes to the shown frame and those selected with it, or with Shift to all frames of the selected animations. */
  readonly release = (pointer: ZoomPointer): void => {
    this.move(pointer);
    const { hold, draft, editor } = this;
    this.hold = undefined;
    if (!hold || !draft || draft.of !== this.shownArt) return;
    const { index } = editor.transport.player.shown;
    const own = framesAt(editor.animation, editor.selected.includes(index) ? editor.selected : [index]);
    const frames = pointer.shift ? editor.chosen.flatMap((animation) => animation.frames) : own;
    editor.studio.tasks.run(() =>
      editor.document
        .prepareEdit(() => this.store(frames, draft.box))
        .catch((error: unknown) => {
          this.cancel();
          throw error;
        }),
    );
  };

  readonly cancel = (): void => {
    this.hold = this.draft = undefined;
    this.editor.viewport.invalidate();
  };

  /** Undefined unless boxes are shown, on a frame of the animation's own. */
  private get shownArt(): FrameArt | undefined {
    const { options, transport, animation, document } = this.editor;
    const { shown, phase } = transport.player;
    const frame =
      options.getState().collision && phase !== 'successor' && phase !== 'hidden'
        ? animation.frames[shown.index]
        : undefined;
    const art = frame && document.content.art.frame(frame);
    return art?.picture ? art : undefined;
  }

  private gripAt(world: Point): Grip | undefined {
    const art = this.shownArt;
    if (!art) return undefined;
    const box = this.boxOf(art);
    const reach = Math.min(REACH / this.editor.viewport.view.zoom, box.width / 3, box.height / 3);
    if (!contains(grow(box, { left: reach, top: reach, right: reach, bottom: reach }), world)) return undefined;
    const side = (at: number, start: number, length: number): number =>
      at < start + reach ? -1 : at > start + length - reach ? 1 : 0;
    const grip = { x: side(world.x, box.x, box.width), y: side(world.y, box.y, box.height) };
    // A box that fills its frame is none to move, so a drag inside it draws one.
    return samePoint(grip, ORIGIN) && sameValue(box, stageRect(art.source)) ? undefined : grip;
  }

  /** Frames of other sizes get the same box on the stage. */
  private async store(frames: readonly FrameRef[], box: Rect): Promise<void> {
    const { document, studio } = this.editor;
    const { tilesheets } = document.content.art.dependencies;
    const sheets: [string, StudioDocument][] = [];
    for (const name of new Set(frames.map(({ tilesheet }) => tilesheet))) {
      const location = tilesheets.get(name)?.location;
      if (location) sheets.push([name, await loadDocument(studio, location)]);
    }
    const options = { from: document, serial: studio.history.nextSerial() };
    for (const [name, sheet] of sheets) {
      if (!isDefinitionDocument(sheet, 'gts')) continue;
      addCompanion(document, sheet);
      const boxed = (region: Region): Region => {
        const cells = frames
          .filter(
            (frame) =>
              frame.tilesheet === name &&
              sameCaseless(frame.regionName, region.name) &&
              hasFrame(region, frame.xTile, frame.yTile),
          )
          .map(cellOf);
        const insets = edgesBetween(box, stageRect(region.tileSize));
        return cells.length > 0 ? updateOverrides(region, cells, (own) => withBox(own, region, insets)) : region;
      };
      const index = identitiesOf(sheet.value.definitions).indexOf(name);
      sheet.commit();
      sheet.edit(
        'Set collision box',
        (content) => updateMember(content, index, (member) => ({ ...member, regions: member.regions.map(boxed) })),
        options,
      );
    }
  }
}

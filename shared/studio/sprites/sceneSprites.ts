import type { DefinitionLocator } from '#shared/content/dependencies';
import { contains, ORIGIN, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { framesOf, type FrameBlock } from '#shared/editing/frameBlock';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { withProfiles } from '#shared/editing/scene/collisionSettings';
import { resizeShift, type Resize } from '#shared/editing/scene/layers';
import type { Stamp, Turn } from '#shared/editing/scene/stamp';
import type { SpritePicture } from '#shared/editing/sprites/sprites';
import { wallLayerInFrontOf } from '#shared/editing/walls/wallLayers';
import type { Entity } from '#shared/entities/entity';
import { ZERO_GUID } from '#shared/formats/common';
import type { CollisionProfile, Layer, Scene } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { EditOptions } from '../documents/document';
import type { Place } from '../documents/editors';
import { trackedProjectFile } from '../documents/projectFiles';
import type { Attachment, EditActions, LayerChange } from '../scene/contributions';
import { isLocked } from '../scene/layerLocks';
import type { SceneEditor } from '../scene/sceneEditor';
import { showPane } from '../view/layouts';
import { CanvasPicking } from './entities/choosingValues';
import { entityKeyOf } from './entities/findingEntities';
import { TypeChanges } from './entities/projectTypes';
import { SceneValueKeeper } from './entities/sceneValueKeeper';
import { actionsOf } from './spriteActions';
import { SpriteBoard, type SetPlace, type SpriteEntry, type SpriteHost } from './spriteBoard';
import { SpriteFiles } from './spriteFiles';
import { SpritePointer } from './spritePointer';
import { SPRITE_TOOL } from './spriteTool';

/** The sprites of one open scene. */
export class SceneSprites implements SpriteHost, Attachment {
  readonly board = new SpriteBoard(this);
  readonly document: DefinitionDocument<'gscn'>;
  readonly pointer: SpritePointer;

  readonly files: SpriteFiles;
  private readonly subscriptions: (() => void)[];
  private readonly values: SceneValueKeeper;
  private hadSelection = false;
  /** The Id or nickname of one to select, as soon as its sprite set has been read. */
  private awaited: string | undefined;

  constructor(private readonly editor: SceneEditor) {
    this.document = editor.document;
    this.pointer = new SpritePointer(this.board, editor.viewport);

    this.files = new SpriteFiles(editor.document, () => (this.board.sync(), editor.viewport.invalidate()));
    this.values = new SceneValueKeeper(editor);
    const { board, document } = this;
    const { studio } = editor;
    const picking = studio.part(CanvasPicking);
    /** A pick may end in any scene, so whichever comes to the front takes up the tool for it. */
    const readyForPick = (): void => {
      if (picking.pending && studio.workspace.active === document && !this.isInHand) editor.chooseTool(SPRITE_TOOL);
    };
    this.subscriptions = [
      board.changed.subscribe(() => (this.showAwaited(), this.showProperties(), editor.refresh())),
      this.values.dispose,
      picking.store.subscribe(() => (readyForPick(), editor.refresh())),
      studio.workspace.store.subscribe(readyForPick),
      trackedProjectFile(document).subscribe(() => board.changed.emit()),
      studio.part(TypeChanges).made.subscribe((migration) => {
        if (board.chosenType !== undefined) board.chosenType = migration.typeName(board.chosenType);
        board.changed.emit();
      }),
      editor.store.subscribe((now, before) => {
        if (now.tool === before.tool && now.brush === before.brush) return;
        if (now.brush !== before.brush) board.chosenType = undefined;
        this.pointer.leave();
        board.setPlacing(true);
      }),
      // The properties offer the scene's layers and profiles.
      document.store.subscribe(
        () => (board.sync(), board.selected.length > 0 && this.isInHand && board.changed.emit()),
      ),
      document.content.store.subscribe((now, before) => now.art !== before.art && board.changed.emit()),
    ];
  }

  get isInHand(): boolean {
    return this.editor.state.tool === SPRITE_TOOL;
  }

  get scene(): Scene {
    return this.editor.scene;
  }

  get layer(): Layer | undefined {
    const { obstacle, layer, derivationInput } = this.editor;
    if (obstacle || !layer) return undefined;
    const amongWalls = wallLayerInFrontOf(derivationInput, layer);
    return amongWalls && !this.isLocked(amongWalls) ? amongWalls : layer;
  }

  get art(): Art {
    return this.editor.art;
  }

  /** Of a block or a stamp, the first tile. */
  get chosenPicture(): SpritePicture | undefined {
    const { animation, block, stamp } = this.editor.state.brush;
    const tile = stamp?.tiles.palette.find(({ frame }) => frame);
    const played = animation ?? (tile?.animationKey === undefined ? undefined : this.art.animation(tile.animationKey));
    if (played) return { animation: played };
    const frame = block ? framesOf({ ...block, cells: { ...block.cells, width: 1, height: 1 } })[0] : tile?.frame;
    return frame && { frame };
  }

  get chosenBlock(): FrameBlock | undefined {
    const { animation, block, stamp } = this.editor.state.brush;
    return block && !animation && !stamp && block.cells.width * block.cells.height > 1 ? block : undefined;
  }

  /** A scene that has no file yet is given to its sprites as their source when it is first saved. */
  readonly locate: DefinitionLocator = (kind, name) =>
    kind === 'gscn'
      ? name === this.scene.id
        ? this.document.location
        : undefined
      : this.document.content.locate(kind, name);

  entries(): readonly SpriteEntry[] {
    return this.files.entries();
  }

  home(): SetPlace {
    return this.files.home();
  }

  isInReach(layer: Layer): boolean {
    return layer.visible && !this.isLocked(layer);
  }

  isLocked(layer: Layer): boolean {
    return isLocked(this.document, this.scene.layers.indexOf(layer));
  }

  addProfiles(profiles: readonly CollisionProfile[], label: string, options: EditOptions): void {
    this.document.editMember(label, (scene) => withProfiles(scene, profiles), options);
  }

  offsetOf(layer: Layer): Point {
    return this.editor.offsetOf(layer);
  }

  sprites(): readonly Sprite[] {
    return this.files.isAwaitingArt ? [] : this.pointer.shown;
  }

  entities(): readonly Entity[] {
    return this.board.sprites;
  }

  setEntities(label: string, entities: readonly Entity[], serial: number): void {
    const { board } = this;
    const options = { from: this.document, serial };
    const [had, has] = [new Set(board.sprites), new Set(entities)];
    const fresh = new Set(entities.filter((entity) => !had.has(entity)));
    const byId = new Map(Array.from(fresh, (entity) => [entity.id, entity]));
    /** One that has moved keeps its place in its file. */
    function successorOf({ id }: Entity): Entity | undefined {
      const next = id === ZERO_GUID ? undefined : byId.get(id);
      return next && fresh.delete(next) ? next : undefined;
    }
    board.update(
      label,
      board.sprites.filter((entity) => !has.has(entity)),
      successorOf,
      options,
    );
    board.add(label, [...fresh], options);
    board.select([]);
  }

  editActions(): EditActions | undefined {
    if (!this.isInHand) return undefined;
    const { rotate, ...actions } = actionsOf(this.board);
    const turn = (how: Turn): void => {
      if (how === 'Rotate90' || how === 'Rotate270') return rotate?.(how === 'Rotate90' ? 90 : -90);
      this.editor.studio.prompts.notify({
        message: 'The engine can rotate a sprite, but not flip it. Use a mirrored frame.',
      });
    };
    return { ...actions, turn: rotate && turn };
  }

  leftOutside(layer: Layer, resize: Resize): string | undefined {
    const shift = resizeShift(layer, resize);
    const isLeftOutside = ({ position: { x, y } }: Sprite): boolean =>
      contains(cellsOf(layer), { x, y }) && !contains({ ...ORIGIN, ...resize }, { x: x + shift.x, y: y + shift.y });
    const { length } = this.board.sprites.filter((sprite) => sprite.sceneLayerId === layer.id && isLeftOutside(sprite));
    return length > 0 ? countOf(length, 'sprite') : undefined;
  }

  layersChanged(changes: readonly LayerChange[], serial: number): void {
    this.values.followLayers(changes, serial);
    this.files.followLayers(changes, serial);
  }

  layerDuplicated(original: Layer, serial: number): void {
    this.values.followDuplicate(original, serial);
  }

  tilesCopied(stamp: Stamp): void {
    this.values.keepFor(stamp);
  }

  idOfCopy(id: string): string | undefined {
    return this.values.idOfCopy(id);
  }

  reveal(place: Place): boolean {
    this.awaited = entityKeyOf(place);
    if (this.awaited === undefined) return false;
    this.showAwaited();
    return true;
  }

  /** Takes up the tool for the selected sprites, and scrolls to them. */
  showSelected(): void {
    this.editor.chooseTool(SPRITE_TOOL);
    this.board.setPlacing(false);
    this.pointer.reveal();
  }

  pointerLeft(): void {
    this.pointer.leave();
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
    this.files.dispose();
  }

  private showAwaited(): void {
    const { awaited, board } = this;
    const found = awaited === undefined ? undefined : board.named(awaited);
    if (!found) return;
    this.awaited = undefined;
    board.select([found]);
    this.showSelected();
  }

  private showProperties(): void {
    const hasSelection = this.isInHand && this.board.selected.length > 0;
    if (hasSelection === this.hadSelection || (!hasSelection && this.isInHand)) return;
    this.hadSelection = hasSelection;
    showPane(this.document, hasSelection ? 'sprite' : 'properties');
  }
}

export function spritesOf(editor: SceneEditor): SceneSprites {
  return editor.attachment(SceneSprites);
}

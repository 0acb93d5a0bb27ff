import { createStore, type StoreApi } from 'zustand/vanilla';
import { derivedLayersOf, type DerivationInput } from '#shared/content/derived/derivation';
import { ORIGIN, type Point } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import type { Art } from '#shared/drawing/art';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { frontToBack, updateLayer } from '#shared/editing/scene/layers';
import type { Stamp } from '#shared/editing/scene/stamp';
import type { Entity } from '#shared/entities/entity';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import { clipMask, maskOfRect, type SelectionMask } from '#shared/grid/selectionMask';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Editor, Place } from '../documents/editors';
import { selectionOf, type SelectionHandle } from '../documents/selection';
import { visitorFollowing } from '../project/heldReferences';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';
import { raisePane, showPane } from '../view/layouts';
import { createViewport } from '../view/viewport';
import type { Attachment, InkKind, SceneContribution, SceneTool } from './contributions';
import { FloatingSelection } from './floatingSelection';
import { isLocked } from './layerLocks';
import { revealInScene } from './reveal';
import { initialState, stampOf, visitSceneState, type Brush, type SceneState } from './sceneState';
import { cameraFrame } from './settings';

const NO_ENTITIES: readonly Entity[] = [];

interface SceneSelection {
  /** An index into `layers`. */
  readonly layer?: number;
  /** All that are chosen, where that is more than `layer`. */
  readonly layers?: readonly number[];
  readonly cells?: SelectionMask;
}

/** The first tool is the brush, and the first ink is tiles. */
export interface SceneParts {
  readonly tools: readonly [SceneTool, ...SceneTool[]];
  readonly inks: readonly [InkKind, ...InkKind[]];
  readonly contributions: readonly SceneContribution[];
}

/** All the view state of one open scene. It lives outside React. */
export class SceneEditor implements Editor {
  readonly studio: Studio;
  readonly viewport = createViewport();
  readonly status = createStore<string>(() => '');
  readonly store: StoreApi<SceneState>;
  /** Sent when anything changes that the canvas shows or that a tool reads. */
  readonly changed = createSignal();
  readonly attachments: readonly Attachment[] = [];
  readonly floating = new FloatingSelection(this);
  /** Where the last stroke ended, for Shift+click. */
  lastCell: Point | undefined;
  private readonly selection: SelectionHandle<SceneSelection>;
  private readonly subscriptions: (() => void)[];
  private made: { brush: Brush; art: Art; stamp: Stamp | undefined } | undefined;
  private clipped: { key: string; whole: SelectionMask; cells: SelectionMask } | undefined;

  constructor(
    readonly document: DefinitionDocument<'gscn'>,
    readonly parts: SceneParts,
  ) {
    this.studio = document.studio;
    this.store = this.studio.createStore(initialState(parts.tools[0], parts.inks[0]));
    this.selection = selectionOf<SceneSelection>(document, {});
    const stores = [this.store, document.store, document.content.store];
    this.subscriptions = stores.map((store) => store.subscribe(() => this.changed.emit()));
    this.subscriptions.push(
      document.store.subscribe((now, before) => this.floating.follow(now.stored !== before.stored)),
      this.studio.referencesChanged.subscribe((change) => {
        const state = visitSceneState(visitorFollowing(change, document.content.locate), this.scene.id, this.state);
        if (state !== this.state) this.store.setState(state, true);
      }),
    );
    this.attachments = parts.contributions.flatMap(({ Attachment }) => (Attachment ? new Attachment(this) : []));
  }

  get state(): SceneState {
    return this.store.getState();
  }

  get scene(): Scene {
    return this.document.member;
  }

  /** What the scene's derived layers are made from. */
  get derivationInput(): DerivationInput {
    return { scene: this.scene, sidecar: this.document.value.sidecar, dependencies: this.art.dependencies };
  }

  get art(): Art {
    return this.document.content.art;
  }

  /** Until then every tile would be drawn as missing. */
  get isArtLoaded(): boolean {
    return this.document.content.store.getState().isLoaded;
  }

  get sprites(): readonly Sprite[] {
    return this.attachments.flatMap((attachment) => attachment.sprites?.() ?? []);
  }

  /** The same list until one changes. */
  get entities(): readonly Entity[] {
    return this.attachments.find((one) => one.entities)?.entities?.() ?? NO_ENTITIES;
  }

  /** The chosen layers, with the active one among them. */
  get layerIndexes(): readonly number[] {
    const { layers = [] } = this.selection.get();
    const present = layers.filter((index) => index < this.scene.layers.length);
    return present.includes(this.layerIndex) ? present : [this.layerIndex];
  }

  get hasSeveralLayers(): boolean {
    return this.layerIndexes.length > 1;
  }

  /** Until one is chosen, the frontmost that can be painted on and seen, and moves with the camera. */
  get layerIndex(): number {
    const { layers } = this.scene;
    const chosen = this.selection.get().layer;
    if (chosen !== undefined && chosen < layers.length) return chosen;
    const order = frontToBack(this.scene).sort((a, b) => Number(this.isDerived(a)) - Number(this.isDerived(b)));
    return (
      order.find((index) => layers[index]?.visible && layers[index].parallax === 1 && !this.isDerived(index)) ??
      order[0] ??
      -1
    );
  }

  get layer(): Layer | undefined {
    return this.scene.layers[this.layerIndex];
  }

  /** Why nothing can be put on the active layer, if nothing can. */
  get obstacle(): 'absent' | 'locked' | 'hidden' | undefined {
    const { layer } = this;
    if (!layer) return 'absent';
    if (isLocked(this.document, this.layerIndex)) return 'locked';
    return layer.visible ? undefined : 'hidden';
  }

  /** Why its tiles cannot be changed, if they cannot. */
  get tileObstacle(): SceneEditor['obstacle'] | 'derived' {
    return this.obstacle ?? (this.isDerived(this.layerIndex) ? 'derived' : undefined);
  }

  /** The selected cells that the active layer has; never an empty mask. */
  get selected(): SelectionMask | undefined {
    const { layer } = this;
    const whole = this.selection.get().cells;
    if (!layer || !whole) return undefined;
    const key = `${layer.columns} ${layer.rows}`;
    if (this.clipped?.whole !== whole || this.clipped.key !== key) {
      this.clipped = { key, whole, cells: clipMask(whole, cellsOf(layer)) };
    }
    return this.clipped.cells.count > 0 ? this.clipped.cells : undefined;
  }

  get stamp(): Stamp | undefined {
    const {
      state: { brush },
      art,
    } = this;
    if (brush.stamp) return brush.stamp;
    // Made anew when the art changes, because a frame may have gained collision data.
    if (this.made?.brush !== brush || this.made.art !== art) this.made = { brush, art, stamp: stampOf(brush, art) };
    return this.made.stamp;
  }

  /** How many more tiles the file can hold. */
  get spareTileCount(): number {
    const layers = this.document.value.definitions.members.flatMap((scene) => scene.layers);
    return layers.reduce<number>((spare, { tiles }) => spare - tiles.count - tiles.strays.length, LIMITS.tileEntries);
  }

  /** The game camera's position, which the game view keeps in the middle of the canvas. */
  get gameCameraPosition(): Point {
    const { x, y, width, height } = this.viewport.view.visible;
    const frame = this.studio.settings.get(cameraFrame);
    return { x: x + (width - frame.width) / 2, y: y + (height - frame.height) / 2 };
  }

  /** Whether a layer's tiles are made from other layers. */
  isDerived(layerIndex: number): boolean {
    return derivedLayersOf(this.studio.sections, this.derivationInput).some(
      ({ index, derivation }) => index === layerIndex && !derivation.isPainted,
    );
  }

  /** How far parallax has moved a layer from its place in the world. */
  offsetOf({ parallax }: Layer): Point {
    if (!this.state.isGameView || parallax === 1) return ORIGIN;
    const { x, y } = this.gameCameraPosition;
    return { x: x * (1 - parallax), y: y * (1 - parallax) };
  }

  /** The cells that tools may change. */
  reachOn(layer: Layer): SelectionMask {
    const { selected } = this;
    return selected ? clipMask(selected, cellsOf(layer)) : maskOfRect(cellsOf(layer));
  }

  attachment<T extends Attachment>(Kind: new (editor: SceneEditor) => T): T {
    const found = this.attachments.find((one) => one instanceof Kind);
    if (!found) throw new Error(`No extension adds ${Kind.name} to the scene editor.`);
    return found as T;
  }

  set(change: Partial<SceneState>): void {
    this.store.setState(change);
  }

  /** For a change that no store of the editor has seen: redraws, and previews and enables anew. */
  refresh(): void {
    this.changed.emit();
    this.studio.stateChanged.emit();
  }

  chooseTool(tool: SceneTool): void {
    const paints = tool.role === 'paint' && !tool.erases;
    // It shares its place with Tile properties, which selecting brought to the front.
    if (paints && this.state.tool.role !== 'paint') raisePane(this.document, 'animations');
    if (tool.takesOnlyTiles) this.set({ inkKind: this.parts.inks[0] });
    this.set({ tool, paintTool: paints ? tool : this.state.paintTool });
  }

  /** Takes up the brush if the tool cannot put the ink down. */
  chooseInk(inkKind: InkKind): void {
    this.set({ inkKind });
    const { tool, paintTool } = this.state;
    if (tool !== paintTool || (tool.takesOnlyTiles && inkKind !== this.parts.inks[0]))
      this.chooseTool(this.parts.tools[0]);
    if (inkKind.pane) showPane(this.document, inkKind.pane);
  }

  /** A tool that is neither for cells nor the picker, such as the one for sprites, has its own use for the brush. */
  chooseBrush(brush: Brush): void {
    const { role, followsPixels } = this.state.tool;
    this.set({ brush, inkKind: this.parts.inks[0] });
    if (role !== 'other' || !followsPixels) this.chooseInk(this.parts.inks[0]);
  }

  /** Alone, or as the active one of `layers`. */
  chooseLayer(layer: number, layers?: readonly number[]): void {
    this.selection.set({ layer, layers });
  }

  /** The active layer stays so if it is among them and can be painted on. */
  chooseLayers(layers: readonly number[]): void {
    const isOpen = (index: number): boolean =>
      layers.includes(index) &&
      !this.isDerived(index) &&
      !isLocked(this.document, index) &&
      this.scene.layers[index]?.visible === true;
    const layer = [this.layerIndex, ...layers].find(isOpen) ?? layers[0];
    if (layer !== undefined) this.selection.set({ layer, layers });
  }

  select(cells: SelectionMask | undefined): void {
    this.selection.set({ layer: this.layerIndex, cells: cells?.count ? cells : undefined });
  }

  /** One undo step, which also covers what `then` selects. */
  editScene(label: string, scene: Scene, then?: () => void, serial?: number): void {
    const { document } = this;
    const isOwnGesture = !document.inGesture;
    // The layer that is active by default could otherwise change with the edit.
    if (this.selection.get().layer === undefined && this.layer) this.chooseLayer(this.layerIndex);
    if (isOwnGesture) document.begin({ serial });
    document.editMember(label, () => scene);
    then?.();
    if (isOwnGesture) document.commit();
  }

  /** The scene as it would be with another value for the active layer. */
  sceneWith(layer: Layer): Scene {
    return updateLayer(this.scene, this.layerIndex, () => layer);
  }

  editLayer(label: string, update: (layer: Layer) => Layer): void {
    this.editScene(label, updateLayer(this.scene, this.layerIndex, update));
  }

  reveal(place: Place): void {
    revealInScene(this, place);
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
    this.attachments.forEach((attachment) => attachment.dispose?.());
  }
}

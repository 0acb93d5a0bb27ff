import { createStore, type StoreApi } from 'zustand/vanilla';
import type { DefinitionLocator, Found } from '#shared/content/dependencies';
import { ORIGIN, type Point } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import type { SpritePicture } from '#shared/editing/sprites/sprites';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { spotAt, visitFrame, visitPart, type Visitor } from '#shared/formats/references/visitor';
import { layersInDrawOrder } from '#shared/runtime/placement';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Editor, Place } from '../documents/editors';
import { offerArt } from '../documents/offering';
import { trackedProjectFile } from '../documents/projectFiles';
import { visitHeldAnimation, visitorFollowing } from '../project/heldReferences';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { showPane } from '../view/layouts';
import { createViewport } from '../view/viewport';
import { entityKeyOf } from './entities/findingEntities';
import { entriesOf, SpriteBoard, type SetPlace, type SpriteEntry, type SpriteHost } from './spriteBoard';
import { SpritePointer } from './spritePointer';

interface ViewState {
  readonly sceneId?: string;
  readonly layerId?: string;
  readonly chosen?: SpritePicture;
  readonly showsGrid: boolean;
  readonly showsCollision: boolean;
  readonly isPlaying: boolean;
}

/** The view state of one open sprite set. `board.changed` is sent for every change to it. */
export class SpriteSetEditor implements Editor, SpriteHost {
  readonly studio: Studio;
  readonly viewport = createViewport();
  readonly status = createStore<string>(() => '');
  readonly store: StoreApi<ViewState>;
  readonly board = new SpriteBoard(this);
  readonly pointer = new SpritePointer(this.board, this.viewport);

  private readonly subscriptions: (() => void)[];
  private readonly loadSceneArt: () => void;
  private offeredScene: { readonly id: string; isLoaded: boolean } | undefined;

  constructor(readonly document: DefinitionDocument<'gspr'>) {
    const { board } = this;
    const studio = (this.studio = document.studio);
    this.store = studio.createStore<ViewState>({ showsGrid: false, showsCollision: false, isPlaying: false });
    this.loadSceneArt = studio.tasks.coalesced(() => this.offerSceneArt());
    const follow = (): void => (board.sync(), this.loadSceneArt(), board.changed.emit());
    board.sync();
    this.subscriptions = [
      ...[this.store, document.store, document.content.store, trackedProjectFile(document)].map((store) =>
        store.subscribe(follow),
      ),
      board.changed.subscribe(() => (this.viewport.invalidate(), this.showStatus(), studio.stateChanged.emit())),
      studio.referencesChanged.subscribe((change) => this.visitHeld(visitorFollowing(change, this.locate))),
    ];
    this.loadSceneArt();
  }

  /** Those that the set uses or lists, and those that have been offered to it. */
  get scenes(): ReadonlyMap<string, Found<'gscn'>> {
    return this.art.dependencies.scenes ?? new Map();
  }

  get scene(): Scene | undefined {
    return this.shown?.member;
  }

  /** Until one is chosen, that of the scene's last sprite, or else the frontmost. */
  get layer(): Layer | undefined {
    const { scene } = this;
    const layers = layersInDrawOrder(scene?.layers ?? []).filter(({ visible }) => visible);
    const last = this.document.member.sprites.findLast(({ sceneId }) => sceneId === scene?.id);
    const named = (wanted: string | undefined): Layer | undefined => layers.find(({ id }) => id === wanted);
    return named(this.store.getState().layerId) ?? named(last?.sceneLayerId) ?? layers.at(-1);
  }

  /** Until then the scene's tiles would flash as missing. */
  get isSceneArtLoaded(): boolean {
    const { offeredScene: offered } = this;
    if (!offered || offered.id !== this.scene?.id) return false;
    return (offered.isLoaded ||= this.document.content.hasLoadedOffers);
  }

  get art(): Art {
    return this.document.content.art;
  }

  get chosenPicture(): SpritePicture | undefined {
    return this.store.getState().chosen;
  }

  get locate(): DefinitionLocator {
    return this.document.content.locate;
  }

  private get shown(): Found<'gscn'> | undefined {
    return this.scenes.get(this.store.getState().sceneId ?? '') ?? [...this.scenes.values()][0];
  }

  entries(): readonly SpriteEntry[] {
    return entriesOf(this.home());
  }

  home(): SetPlace {
    return { document: this.document, member: this.document.memberIndex };
  }

  isInReach({ visible }: Layer): boolean {
    return visible;
  }

  /** A lock is a matter of the scene's editor. */
  isLocked(): boolean {
    return false;
  }

  offsetOf(): Point {
    return ORIGIN;
  }

  choosePicture(chosen: SpritePicture): void {
    this.store.setState({ chosen });
    this.board.setPlacing(true);
  }

  /** Shows the first scene of a file. It becomes a source when a sprite is placed on it. */
  async openScenes(location: Location): Promise<void> {
    const { members } = await withPasswords(this.studio, () => this.studio.library.load('gscn', location));
    for (const { id } of members) this.document.content.offer('gscn', id, location);
    this.store.setState({ sceneId: members[0]?.id });
  }

  /** Goes to the scene of the selected sprites, and scrolls to them. */
  showSelected(): void {
    const [first] = this.board.selected;
    if (first && this.scenes.has(first.sceneId)) this.store.setState({ sceneId: first.sceneId });
    this.pointer.reveal();
  }

  showStatus(): void {
    const { entries, selected } = this.board;
    const parts = [
      this.pointer.note || countOf(entries.length, 'sprite'),
      selected.length > 0 && `${selected.length} selected`,
    ];
    this.status.setState(parts.filter(Boolean).join(' · '), true);
  }

  reveal(place: Place): void {
    const [list, index] = place.path ?? [];
    const key = entityKeyOf(place);
    const sprite =
      list === 'Sprites' ? this.board.sprites[Number(index)] : key === undefined ? undefined : this.board.named(key);
    if (sprite) this.board.select([sprite]);
    if (sprite) this.showSelected();
    if (list !== undefined) showPane(this.document, sprite ? 'properties' : 'sources');
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private async offerSceneArt(): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    await offerArt(this.document, 'gscn', shown.member, shown.location);
    if (this.offeredScene?.id === shown.member.id) return;
    this.offeredScene = { id: shown.member.id, isLoaded: false };
    this.viewport.invalidate();
  }

  private visitHeld(visitor: Visitor): void {
    const state = this.store.getState();
    const { sceneId = this.scene?.id, layerId, chosen } = state;
    this.store.setState({
      sceneId: sceneId && visitor.name({ kind: 'gscn', name: sceneId, isSource: false, ...spotAt() }).name,
      layerId: sceneId && layerId && visitPart(visitor, 'layer', sceneId, layerId, spotAt()),
      chosen:
        chosen &&
        ('frame' in chosen
          ? { frame: visitFrame(visitor, chosen.frame, spotAt()) }
          : { animation: visitHeldAnimation(visitor, chosen.animation) }),
    });
  }
}

import { z } from 'zod';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '#shared/core/geometry';
import type { FrameEdit } from '#shared/editing/animation/frames';
import type { PreviewSource } from '#shared/editing/animation/previewPlayer';
import { updateMember } from '#shared/editing/members';
import type { Animation } from '#shared/formats/gani/model';
import { PLAYBACK_MODES } from '#shared/runtime/animator';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Editor, Place } from '../documents/editors';
import { selectionOf, type SelectionHandle } from '../documents/selection';
import { defineSetting } from '../state/settings';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';
import { showPane } from '../view/layouts';
import { createViewport } from '../view/viewport';
import { describeSelection } from './descriptions';
import { HitboxTool } from './hitboxTool';
import { Successor } from './successor';
import { Transport } from './transport';

export const playbackMode = defineSetting('playbackMode', z.enum(PLAYBACK_MODES), 'specified');

interface FrameSelection {
  /** Rising. */
  readonly indexes: readonly number[];
  /** Where the arrow keys go on from. */
  readonly cursor: number;
  /** Where a range starts. */
  readonly anchor: number;
}

export interface ViewOptions {
  readonly onionSkin: boolean;
  readonly tiled: boolean;
  readonly collision: boolean;
  /** A pick in the palette changes the selected frames' pictures, and adds none. */
  readonly replaces: boolean;
}

export class AnimationEditor implements Editor {
  readonly studio: Studio;
  readonly viewport = createViewport();
  readonly status = createStore(() => '');
  readonly options: StoreApi<ViewOptions>;
  readonly selection: SelectionHandle<FrameSelection>;
  readonly transport: Transport;
  readonly successor: Successor;
  readonly hitbox: HitboxTool;
  /** The indexes of the animations that are selected together. They count only while the active one is among them. */
  readonly group: StoreApi<readonly number[]>;
  /** Asks the timeline to scroll to a frame. */
  readonly frameRevealed = createSignal<number>();
  /** Asks the timeline to zoom by a factor, or to show everything. */
  readonly timelineZoomed = createSignal<number | 'fit'>();
  /** Set by the timeline. Marks and gives the gap under a point of the window, for a frame dragged out of the palette. */
  markGap: ((point: Point | undefined) => number | undefined) | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(readonly document: DefinitionDocument<'gani'>) {
    this.studio = document.studio;
    this.options = this.studio.createStore<ViewOptions>({
      onionSkin: false,
      tiled: false,
      collision: false,
      replaces: false,
    });
    this.selection = selectionOf<FrameSelection>(document, { indexes: [], cursor: 0, anchor: 0 });
    this.successor = new Successor(document);
    this.group = this.studio.createStore<readonly number[]>([]);
    this.hitbox = new HitboxTool(this);
    this.transport = new Transport(this.studio, this.previewSource());
    let mode = this.studio.settings.get(playbackMode);
    let { nextCycleKey } = this.animation;
    this.subscriptions = [
      document.store.subscribe((now, before) => {
        const isOtherMember = now.selection.member !== before.selection.member;
        if (isOtherMember || now.value !== before.value) this.transport.load(this.previewSource());
        if (isOtherMember) this.transport.restart();
        const isResized = now.value.definitions.members.length !== before.value.definitions.members.length;
        if (isResized || (isOtherMember && !this.group.getState().includes(now.selection.member)))
          this.group.setState([], true);
        if (nextCycleKey !== this.animation.nextCycleKey) this.successor.refresh();
        ({ nextCycleKey } = this.animation);
        this.showStatus();
      }),
      document.content.store.subscribe((now, before) => {
        if (now.art !== before.art) this.transport.load(this.previewSource());
        if (now.art !== before.art || now.diagnostics !== before.diagnostics) this.successor.refresh();
      }),
      this.successor.store.subscribe(() => this.transport.load(this.previewSource())),
      this.studio.settings.store.subscribe(() => {
        if (mode === this.studio.settings.get(playbackMode)) return;
        mode = this.studio.settings.get(playbackMode);
        this.transport.load(this.previewSource());
        if (this.transport.isPlaying) this.transport.restart();
      }),
    ];
    this.showStatus();
  }

  get animation(): Animation {
    return this.document.member;
  }

  /** Rising, and all within the animation. */
  get selected(): readonly number[] {
    const count = this.animation.frames.length;
    return this.selection.get().indexes.filter((index) => index < count);
  }

  /** Rising, and never empty. */
  get chosenIndexes(): readonly number[] {
    const group = this.group.getState();
    return group.includes(this.document.memberIndex) ? group : [this.document.memberIndex];
  }

  /** The selected animations: the active one, and any that are selected with it. */
  get chosen(): Animation[] {
    return this.chosenIndexes.flatMap((index) => this.document.value.definitions.members[index] ?? []);
  }

  /** Just after the selection, or else at the end. */
  get insertionPoint(): number {
    return (this.selected.at(-1) ?? this.animation.frames.length - 1) + 1;
  }

  /** A paused preview goes to the cursor; a playing one plays on. */
  select(indexes: readonly number[], cursor = indexes.at(-1), anchor = indexes[0]): void {
    this.selection.set(cursor === undefined ? { indexes } : { indexes, cursor, anchor: anchor ?? cursor });
    if (cursor !== undefined && !this.transport.isPlaying) this.transport.seek(cursor);
  }

  /** Selects, and scrolls the timeline there. */
  goTo(indexes: readonly number[], cursor = indexes.at(-1), anchor = indexes[0]): void {
    this.select(indexes, cursor, anchor);
    if (cursor !== undefined) this.frameRevealed.emit(cursor);
  }

  editFrames(label: string, edit: (animation: Animation, selected: readonly number[]) => FrameEdit): void {
    const { animation, selected } = edit(this.animation, this.selected);
    this.document.editMember(label, () => animation);
    this.goTo(selected);
  }

  /** The active animation stays so if it is among them. */
  choose(indexes: readonly number[]): void {
    const [first] = indexes;
    if (first === undefined) return;
    this.group.setState(
      indexes.toSorted((a, b) => a - b),
      true,
    );
    if (!indexes.includes(this.document.memberIndex)) this.document.selectMember(first);
  }

  /** Changes each selected animation, but for its key. */
  editChosen(label: string, update: (animation: Animation) => Animation): void {
    this.document.edit(label, (content) =>
      this.chosenIndexes.reduce((all, index) => updateMember(all, index, update), content),
    );
  }

  reveal({ path }: Place): void {
    const [property, index] = path ?? [];
    if (property === 'Frames' && typeof index === 'number') {
      this.transport.pause();
      showPane(this.document, 'timeline');
      this.goTo([index]);
    }
    if (property !== undefined)
      showPane(this.document, property === 'Frames' && index === undefined ? 'frames' : 'properties');
  }

  dispose(): void {
    this.transport.pause();
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private previewSource(): PreviewSource {
    return {
      animation: this.animation,
      mode: this.studio.settings.get(playbackMode),
      find: (key) => this.successor.find(key),
    };
  }

  private showStatus(): void {
    this.status.setState(describeSelection(this.animation, this.selected), true);
  }
}

export interface AnimationPaneProps {
  editor: AnimationEditor;
}

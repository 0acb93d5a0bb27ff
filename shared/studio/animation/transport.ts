import type { StoreApi } from 'zustand/vanilla';
import { PreviewPlayer, type PreviewSource } from '#shared/editing/animation/previewPlayer';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';

/** After a stall, playback goes on from where it was and does not leap ahead. */
const LONGEST_TICK_SECONDS = 0.25;

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4] as const;

/** The preview's clock. It runs outside React, and only while a pane that shows it can be seen. */
export class Transport {
  readonly player: PreviewPlayer;
  /** `replays`: an animation that has ended starts again. */
  readonly store: StoreApi<{ isPlaying: boolean; speed: number; replays: boolean }>;
  /** Sent whenever the playhead has moved. */
  readonly moved = createSignal();
  private readonly audience = new Set<object>();
  private cancelFrame: (() => void) | undefined;
  private lastTime: number | undefined;
  private hasFrames: boolean;

  constructor(
    private readonly studio: Studio,
    source: PreviewSource,
  ) {
    this.store = studio.createStore({ isPlaying: true, speed: 1, replays: true });
    this.player = new PreviewPlayer(source);
    this.hasFrames = source.animation.frames.length > 0;
  }

  get isPlaying(): boolean {
    return this.store.getState().isPlaying;
  }

  load(source: PreviewSource): void {
    this.hasFrames = source.animation.frames.length > 0;
    this.player.load(source);
    this.update();
  }

  play(): void {
    if (this.player.isAway) this.player.restart();
    this.store.setState({ isPlaying: true });
    this.update();
  }

  pause(): void {
    if (this.isPlaying) this.store.setState({ isPlaying: false });
    this.update();
  }

  restart(): void {
    if (this.isPlaying) this.player.restart();
    else this.player.seek(0);
    this.update();
  }

  seek(position: number): void {
    this.player.seek(position);
    this.update();
  }

  setWatching(pane: object, isWatching: boolean): void {
    if (isWatching) this.audience.add(pane);
    else this.audience.delete(pane);
    this.update();
  }

  private update(): void {
    if (this.isPlaying && this.hasFrames && this.audience.size > 0) {
      this.cancelFrame ??= this.studio.host.onNextFrame((time) => this.tick(time));
    } else {
      this.cancelFrame?.();
      this.cancelFrame = this.lastTime = undefined;
    }
    this.moved.emit();
  }

  private tick(time: number): void {
    const { player } = this;
    const { speed, replays } = this.store.getState();
    player.advance(Math.min(LONGEST_TICK_SECONDS, (time - (this.lastTime ?? time)) / 1000) * speed);
    this.lastTime = time;
    this.cancelFrame = undefined;
    if (replays && player.isOver) player.restart();
    else if (!replays && !player.isRunning) this.store.setState({ isPlaying: false });
    this.update();
  }
}

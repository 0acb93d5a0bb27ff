import type { StoreApi } from 'zustand/vanilla';
import { diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { clamp } from '#shared/core/geometry';
import { sameLocation, type Location } from '#shared/core/location';
import { DEFAULT_SOUND, type Sound } from '#shared/formats/gsnd/model';
import { createSignal } from '../state/signal';
import type { ReadonlyStore } from '../state/stores';
import { isAffected } from '../storage/fileChanges';
import type { Studio } from '../studio';

export type SoundSettings = Pick<Sound, 'volume' | 'pan' | 'playbackSpeed' | 'isLooping'>;

/** A decoded sound. */
export interface SoundClip {
  /** In seconds. */
  readonly duration: number;
  readonly numberOfChannels: number;
  getChannelData(channel: number): Float32Array;
}

/** One playing of a sound, from a place in it until it ends or is stopped. */
export interface PlayingSound {
  /** In seconds of the sound itself. */
  readonly position: number;
  apply(settings: SoundSettings): void;
  stop(): void;
}

export interface SoundDevice {
  play(clip: SoundClip, settings: SoundSettings, position: number, onEnded: () => void): PlayingSound;
  close(): void;
}

/** The host's part in playing sounds. */
export interface SoundOutput {
  /** The same clip for as long as the file is unchanged. */
  load(location: Location): Promise<SoundClip>;
  openDevice(): SoundDevice;
}

/** With a location and neither a buffer nor a problem, the sound is still loading. */
export interface PlayerState {
  readonly location?: Location;
  readonly buffer?: SoundClip;
  readonly problem?: Diagnostic;
  readonly isPlaying: boolean;
}

/** Loads and plays one sound at a time, and follows changes to its file. Call `dispose` to free the sound device. */
export class SoundPlayer {
  private readonly state: StoreApi<PlayerState>;
  readonly store: ReadonlyStore<PlayerState>;
  /** Sent when the position jumps. */
  readonly sought = createSignal();
  private settings: SoundSettings = DEFAULT_SOUND;
  private device: SoundDevice | undefined;
  private voice: PlayingSound | undefined;
  private restingAt = 0;
  private loads = 0;
  private readonly subscriptions: (() => void)[];

  constructor(private readonly studio: Studio) {
    this.store = this.state = studio.createStore<PlayerState>({ isPlaying: false });
    this.subscriptions = [
      studio.files.changed.subscribe((changed) => {
        const { location } = this.state.getState();
        if (location && isAffected(location.path, changed)) void this.load(location);
      }),
      // A loop left playing behind another tab would be hard to find and stop.
      studio.workspace.store.subscribe((now, before) => now.recent[0] !== before.recent[0] && this.pause()),
    ];
  }

  /** In seconds of the sound itself. */
  get position(): number {
    return this.voice?.position ?? this.restingAt;
  }

  /** Another sound starts stopped, at its beginning. */
  open(location: Location | undefined): void {
    const old = this.state.getState().location;
    if (location === old || sameLocation(location, old)) return;
    this.loads++;
    this.change({ location, buffer: undefined, problem: undefined, isPlaying: false }, 0);
    if (location) void this.load(location);
  }

  /** Heard at once. */
  apply(settings: SoundSettings): void {
    this.settings = settings;
    this.voice?.apply(settings);
  }

  /** A sound that is still loading starts when it is ready. */
  play(): void {
    const { location, problem, buffer, isPlaying } = this.state.getState();
    if (!location || problem || isPlaying) return;
    this.change({ isPlaying: true }, this.restingAt < (buffer?.duration ?? 0) ? this.restingAt : 0);
  }

  pause(): void {
    if (this.state.getState().isPlaying) this.change({ isPlaying: false }, this.position);
  }

  toggle(): void {
    if (this.state.getState().isPlaying) this.pause();
    else this.play();
  }

  stop(): void {
    this.change({ isPlaying: false }, 0);
  }

  seek(seconds: number): void {
    this.change({}, clamp(seconds, 0, this.state.getState().buffer?.duration ?? 0));
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
    this.open(undefined);
    this.device?.close();
    this.device = undefined;
  }

  private change(change: Partial<PlayerState>, position: number): void {
    this.voice?.stop();
    this.voice = undefined;
    this.restingAt = position;
    const { buffer, isPlaying } = { ...this.state.getState(), ...change };
    if (buffer && isPlaying) {
      this.device ??= this.studio.host.sound.openDevice();
      this.voice = this.device.play(buffer, this.settings, position, () => this.stop());
    }
    this.state.setState(change);
    this.sought.emit();
  }

  private async load(location: Location): Promise<void> {
    const load = ++this.loads;
    const result = await this.studio.host.sound.load(location).then(
      (buffer) => ({ buffer, problem: undefined }),
      (error: unknown) => ({ buffer: undefined, problem: diagnosticOf(error, location), isPlaying: false }),
    );
    const isSame = result.buffer && result.buffer === this.state.getState().buffer;
    if (load === this.loads && !isSame) this.change(result, 0);
  }
}

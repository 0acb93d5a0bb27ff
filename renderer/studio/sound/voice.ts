import { clamp } from '#shared/core/geometry';
import type { PlayingSound, SoundDevice, SoundSettings } from '#shared/studio/sounds/soundPlayer';

/** A change of level glides, since a jump would click. */
const GLIDE_SECONDS = 0.01;

/** A draft may hold any number, and an ear should not. */
function within(value: number, low: number, high: number): number {
  return clamp(value || 0, low, high);
}

/** Pan turns the far side down and leaves the near one alone, so that it never clips. */
function levelsOf(settings: SoundSettings): [left: number, right: number] {
  const [volume, pan] = [within(settings.volume, 0, 1), within(settings.pan, -1, 1)];
  return [volume * Math.min(1, 1 - pan), volume * Math.min(1, 1 + pan)];
}

class Voice implements PlayingSound {
  private readonly source: AudioBufferSourceNode;
  private readonly gains: GainNode[];
  private readonly output: AudioNode;
  /** Where in the sound it was at a time of the context, and how fast it has gone since. */
  private mark: { position: number; time: number; speed: number };

  constructor(
    private readonly context: BaseAudioContext,
    private readonly buffer: AudioBuffer,
    settings: SoundSettings,
    position: number,
    onEnded: () => void,
  ) {
    this.source = new AudioBufferSourceNode(context, { buffer });
    const stereo = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    this.output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.gains = levelsOf(settings).map((gain) => new GainNode(context, { gain }));
    this.source.connect(stereo).connect(splitter);
    this.gains.forEach((gain, side) => splitter.connect(gain, side).connect(this.output, 0, side));
    this.output.connect(context.destination);
    this.mark = { position, time: context.currentTime, speed: 1 };
    this.apply(settings);
    this.source.onended = onEnded;
    this.source.start(0, position);
  }

  /** In seconds of the sound itself. */
  get position(): number {
    const { position, time, speed } = this.mark;
    const reached = position + (this.context.currentTime - time) * speed;
    return this.source.loop ? reached % this.buffer.duration : Math.min(reached, this.buffer.duration);
  }

  apply(settings: SoundSettings): void {
    const time = this.context.currentTime;
    this.mark = { position: this.position, time, speed: within(settings.playbackSpeed, 0.25, 4) };
    this.source.loop = settings.isLooping;
    this.source.playbackRate.value = this.mark.speed;
    levelsOf(settings).forEach((level, side) => this.gains[side]?.gain.setTargetAtTime(level, time, GLIDE_SECONDS));
  }

  stop(): void {
    this.source.onended = null;
    this.source.stop();
    this.output.disconnect();
  }
}

export function openSoundDevice(): SoundDevice {
  const context = new AudioContext();
  return {
    play: (clip, ...rest) => new Voice(context, clip as AudioBuffer, ...rest),
    close: () => void context.close(),
  };
}

import './sound.css';
import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '#shared/core/geometry';
import type { SoundClip, SoundPlayer } from '#shared/studio/sounds/soundPlayer';
import { useCanvasColours } from '#renderer/ui/theme/canvasColours';
import { drawWaveform } from './drawWaveform';

/** `0:01.25` */
function formatClock(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

interface WaveformProps {
  player: SoundPlayer;
  buffer: SoundClip;
  volume: number;
}

/** A sound's shape with its playhead, which moves without rendering. Pointer and arrow keys seek. */
export function Waveform({ player, buffer, volume }: WaveformProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const clock = useRef<HTMLSpanElement>(null);
  const colours = useCanvasColours();
  const { duration } = buffer;

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      element.width = Math.round(element.clientWidth * devicePixelRatio);
      element.height = Math.round(element.clientHeight * devicePixelRatio);
      const context = element.getContext('2d');
      if (context) drawWaveform(context, buffer, clamp(volume, 0, 1), colours);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [buffer, volume, colours]);

  useEffect(() => {
    let request = 0;
    function place(): void {
      if (playhead.current) playhead.current.style.translate = `${(100 * player.position) / duration}%`;
      if (clock.current) clock.current.textContent = `${formatClock(player.position)} / ${formatClock(duration)}`;
      cancelAnimationFrame(request);
      if (player.store.getState().isPlaying) request = requestAnimationFrame(place);
    }
    // A screen reader hears of jumps only, so that it does not talk over the sound.
    function jump(): void {
      root.current?.setAttribute('aria-valuenow', player.position.toFixed(2));
      root.current?.setAttribute('aria-valuetext', `${player.position.toFixed(2)} of ${duration.toFixed(2)} seconds`);
      place();
    }
    jump();
    const unsubscribe = player.sought.subscribe(jump);
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
    };
  }, [player, duration]);

  function seekTo({ currentTarget, clientX, pointerId }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (currentTarget.hasPointerCapture(pointerId)) player.seek(((clientX - left) / width) * duration);
  }

  function pressKey(event: KeyboardEvent): void {
    const step = duration / (event.shiftKey ? 10 : 50);
    const moves: Readonly<Record<string, number>> = {
      ArrowLeft: -step,
      ArrowRight: step,
      Home: -duration,
      End: duration,
    };
    const by = moves[event.key];
    if (by !== undefined) player.seek(player.position + by);
    else if (event.key === ' ' || event.key === 'Enter') player.toggle();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={root}
      className="waveform"
      role="slider"
      aria-label="Position"
      aria-valuemin={0}
      aria-valuemax={Number(duration.toFixed(2))}
      tabIndex={0}
      onKeyDown={pressKey}
      onPointerMove={seekTo}
      onPointerDown={(event) => {
        if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
        seekTo(event);
      }}
    >
      <canvas ref={canvas} />
      <div ref={playhead} className="waveform-playhead" />
      <span ref={clock} className="waveform-clock" />
    </div>
  );
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CYCLE_TYPES, type Animation } from '#shared/formats/gani/model';
import { Animator, PLAYBACK_MODES, type PlaybackMode } from '#shared/runtime/animator';
import { Cycle, ticksOf } from '#shared/runtime/cycle';
import { Playback } from '#shared/runtime/playback';
import { animation, frame, playing, tile } from './samples';

const playbackOf = (animations: Animation[], mode: PlaybackMode = 'specified') =>
  new Playback((wanted) => animations.find(({ key }) => key === wanted), mode);

function shownAt(animations: Animation[], mode: PlaybackMode, times: number[]) {
  const playback = playbackOf(animations, mode);
  const entry = playing('a');
  return times.map((seconds) => {
    playback.seek(seconds);
    const { frame, visible } = playback.appearanceOf(entry);
    return visible ? frame?.xTile : 'hidden';
  });
}

function watched(played: Animation, mode: PlaybackMode = 'specified') {
  const animator = new Animator(mode);
  animator.cycle = new Cycle(played).copy();
  const events: string[] = [];
  for (const event of ['started', 'cycled', 'stopped'] as const) animator.on(event, () => events.push(event));
  return { animator, events };
}

const TENTHS = [0, 0.1, 0.2, 0.3, 0.4];
const attack = animation('a', [0, 1], { cycleType: 'Simple', nextCycleKey: 'b' });
const idle = animation('b', [4, 5]);

test('as specified, starting shows frame 0 and a finished cycle starts its successor', () => {
  expect(shownAt([attack, idle], 'specified', TENTHS)).toEqual([0, 1, 4, 5, 4]);
  expect(shownAt([attack, idle], 'engine', TENTHS)).toEqual([7, 1, 1, 1, 1]);
});

test('as specified, hiding wins over a successor', () => {
  const vanish = { ...attack, hideTileOnCycleEnd: true };
  expect(shownAt([vanish, idle], 'specified', TENTHS)).toEqual([0, 1, 'hidden', 'hidden', 'hidden']);
  expect(shownAt([vanish, idle], 'engine', TENTHS)).toEqual([7, 1, 1, 1, 1]);
});

test('a link to itself or to nothing does not make a Simple cycle loop', () => {
  expect(shownAt([{ ...attack, nextCycleKey: 'a' }], 'specified', TENTHS)).toEqual([0, 1, 1, 1, 1]);
  expect(shownAt([attack], 'specified', TENTHS)).toEqual([0, 1, 1, 1, 1]);
});

test('drafts show their own frame: a missing animation, one with no frames, one not started', () => {
  expect(shownAt([], 'specified', [0, 1])).toEqual([7, 7]);
  expect(shownAt([animation('a', [])], 'specified', [0, 1])).toEqual([7, 7]);
  const waiting = tile({ animationKey: 'a' });
  expect(playbackOf([attack]).appearanceOf(waiting).frame).toEqual(waiting.frame);
});

test('events come in order, and a finished cycle replays only as specified', () => {
  const { animator, events } = watched(attack);
  animator.start();
  animator.update(ticksOf(1));
  animator.stop();
  expect(events).toEqual(['started', 'cycled', 'stopped']);
  animator.start();
  animator.update(ticksOf(1.05));
  expect([animator.running, animator.shown?.index]).toEqual([true, 0]);
});

test('a listener can stop the animator in the middle of catching up', () => {
  const { animator } = watched(animation('a', [0, 1, 2, 3]));
  animator.on('cycled', () => animator.shown?.index === 2 && animator.stop());
  animator.start();
  animator.update(ticksOf(100));
  expect([animator.running, animator.shown?.index]).toEqual([false, 2]);
});

test('as specified, a pause keeps the place within a frame however seldom updates come', () => {
  const { animator } = watched(animation('a', [0, 1, 2, 3]));
  animator.start();
  animator.update(ticksOf(0.15));
  animator.paused = true;
  animator.update(ticksOf(9));
  animator.paused = false;
  animator.update(ticksOf(9.04));
  expect(animator.shown?.index).toBe(1);
  animator.update(ticksOf(9.05));
  expect(animator.shown?.index).toBe(2);
});

test.each(PLAYBACK_MODES)('%s: a gap of thirty days takes a bounded number of steps', (mode) => {
  const { animator, events } = watched(animation('a', [0, 1, 2, 3, 4, 5, 6], { throttleTime: 0.001 }), mode);
  animator.start();
  animator.update(ticksOf(30 * 86_400));
  expect(animator.shown?.index).toBe((30 * 86_400_000) % 7);
  expect(events.length).toBeLessThan(1000);
});

test('one leap, in either direction, ends where many small updates do', () => {
  const parts = fc.record({
    cycleType: fc.constantFrom(...CYCLE_TYPES, 'Simple', 'Simple'),
    nextCycleKey: fc.constantFrom('a', 'b', 'c'),
    durations: fc.array(fc.option(fc.constantFrom(0.03, 1 / 12, 0.25), { nil: undefined }), {
      minLength: 1,
      maxLength: 5,
    }),
  });
  fc.assert(
    fc.property(fc.tuple(parts, parts, parts), fc.constantFrom(...PLAYBACK_MODES), (all, mode) => {
      const animations = all.map(({ durations, ...rest }, at) => {
        const frames = durations.map((durationSeconds, index) => ({ ...frame(at * 10 + index), durationSeconds }));
        return animation('abc'.charAt(at), [], { ...rest, frames });
      });
      const stepwise = shownAt(
        animations,
        mode,
        [...Array(400).keys()].map((second) => second * 1.01),
      );
      expect(shownAt(animations, mode, [0, 399 * 1.01, 200 * 1.01])).toEqual([0, 399, 200].map((at) => stepwise[at]));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('entries that play one animation share an animator, and nothing changes between steps', () => {
  const playback = playbackOf([idle]);
  const [first, second] = [playing('b'), playing('b', { transform: 'Rotate90' })];
  expect(playback.animatorFor(first)).toBe(playback.animatorFor(second));
  const [appearance, revision] = [playback.appearanceOf(first), playback.revision];
  playback.seek(0.09);
  expect(playback.appearanceOf(first)).toBe(appearance);
  expect([playback.revision, playback.nextChange]).toEqual([revision, 0.1]);
  playback.seek(0.1);
  expect(playback.revision).not.toBe(revision);
});

test('stepping goes from one change to the next, and back', () => {
  const playback = playbackOf([idle, animation('slow', [0, 1], { throttleTime: 0.25 })]);
  for (const key of ['b', 'slow']) playback.animatorOf(key);
  const after = (step: 'stepForward' | 'stepBack') => (playback[step](), playback.seconds);
  expect([1, 2, 3, 4].map(() => after('stepForward'))).toEqual([0.1, 0.2, 0.25, 0.3]);
  expect([1, 2, 3, 4, 5].map(() => after('stepBack'))).toEqual([0.25, 0.2, 0.1, 0, 0]);
});

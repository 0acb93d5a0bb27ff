import { afterEach, beforeEach, expect, it, vi } from 'vitest';

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('holds background work back until the launch is over, and no longer', async () => {
  const work = vi.fn(async () => undefined);
  const trigger = coalescedAfterLaunch(work, 10);
  const endLaunch = beginLaunch();
  trigger();
  trigger();
  await vi.runAllTimersAsync();
  expect(work).not.toHaveBeenCalled();

  endLaunch();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledTimes(1);

  trigger();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledTimes(2);
});

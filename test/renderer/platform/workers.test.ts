import { expect, it, vi } from 'vitest';
import { linkTo } from '#renderer/platform/workers';

function silentWorker() {
  const worker = { terminate: vi.fn(), addEventListener: vi.fn(), postMessage: vi.fn() };
  const link = linkTo(worker);
  return { worker, link, waiting: link.call((remote) => remote.work()) };
}

it('cancels the calls of a worker that is stopped', async () => {
  const { worker, link, waiting } = silentWorker();
  expect(link.hasEnded).toBe(false);
  link.stop();
  await expect(waiting).rejects.toMatchObject({ diagnostic: { code: 'cancelled' } });
  expect(link.hasEnded).toBe(true);
  expect(worker.terminate).toHaveBeenCalled();
});

it('fails the calls of a worker that dies, with the cause', async () => {
  const { worker, link, waiting } = silentWorker();
  worker.onerror({ message: 'Out of memory' });
  await expect(waiting).rejects.toThrow('A background task stopped: Out of memory');
  expect(link.hasEnded).toBe(true);
});

// The page's writer and reader against the main process's handlers, with a clone in place of the bridge.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { contentHandlers } from '#electron/main/handlers/content';
import { Access } from '#electron/node/access';
import { ContentStore } from '#electron/node/contentStore';
import { Uploads } from '#electron/node/uploads';
import { hostReader } from '#renderer/platform/reader';
import { applyChanges, uploadContent } from '#renderer/platform/writer';
import { diagnosticOf } from '#shared/core/diagnostics';
import { CALLS } from '#shared/ipc/contract';
import { temporaryFolder } from '#test/support/temporary';

const MIB = 1024 * 1024;
const text = (value) => [Buffer.from(value)];

function connect() {
  const folder = temporaryFolder();
  const access = new Access({ get: () => undefined, set: () => {} });
  access.grant([{ path: folder, kind: 'folder' }]);
  const handlers = contentHandlers({ store: new ContentStore({ journalFolder: temporaryFolder() }), access } as never);
  const page = { streams: new Map(), uploads: new Uploads() };
  vi.stubGlobal('gondwana', {
    async call(name, args) {
      try {
        const checked = CALLS[name].args.parse(args.map((value) => structuredClone(value)));
        return { value: await handlers[name]({ kind: 'studio', page }, ...checked) };
      } catch (error) {
        return { failure: diagnosticOf(error) };
      }
    },
  });
  const at = (name) => ({ path: `${folder}/${name}` });
  writeFileSync(at('old').path, 'old');
  const contents = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name).path, 'utf8')]));
  return { at, page, contents };
}

afterEach(() => vi.unstubAllGlobals());

test('a large file crosses in pieces both ways', async () => {
  const { at, page } = connect();
  const source = Array.from({ length: 10 }, (_, index) => new Uint8Array(MIB).fill(index));
  const stat = await uploadContent(at('big'), source, null);
  expect(stat).toEqual(await hostReader.stat(at('big')));
  const pieces = [];
  for await (const piece of hostReader.stream(at('big'))) pieces.push(piece);
  expect(pieces.length).toBeGreaterThan(1);
  expect(Buffer.concat(pieces).equals(Buffer.concat(source))).toBe(true);
  for await (const piece of hostReader.stream(at('big'))) if (piece) break;
  expect(page.streams.size).toBe(0);
});

test('a failure arrives as the same diagnostic', async () => {
  const { at, contents } = connect();
  await expect(uploadContent(at('old'), text('new'), 'another version')).rejects.toMatchObject({
    name: 'ContentError',
    diagnostic: { code: 'conflict', location: at('old') },
  });
  expect(contents()).toEqual({ old: 'old' });
});

test('each step of a change gets its own bytes', async () => {
  const { at, contents } = connect();
  await applyChanges([
    { kind: 'delete', location: at('old') },
    { kind: 'write', location: at('b'), bytes: text('B'), expected: null },
    { kind: 'copy', from: at('old'), location: at('c') },
    { kind: 'write', location: at('empty'), bytes: [] },
    { kind: 'write', location: at('a'), bytes: text('A') },
  ]);
  expect(contents()).toEqual({ a: 'A', b: 'B', c: 'old', empty: '' });
});

test('a source that fails halfway changes nothing, and its error is the one thrown', async () => {
  const { at, contents } = connect();
  function* failing() {
    yield new Uint8Array(5 * MIB);
    throw new Error('The encoder gave up.');
  }
  const changes = [
    { kind: 'write' as const, location: at('a'), bytes: text('A') },
    { kind: 'write' as const, location: at('old'), bytes: failing() },
  ];
  await expect(applyChanges(changes)).rejects.toThrow('The encoder gave up.');
  await expect(uploadContent(at('old'), failing())).rejects.toThrow('The encoder gave up.');
  expect(contents()).toEqual({ old: 'old' });
});

test('a page that goes in the middle of a write leaves the old file, free for the next save', async () => {
  const { at, page, contents } = connect();
  await new Promise<void>((gone) => {
    void uploadContent(
      at('old'),
      (async function* () {
        yield new Uint8Array(5 * MIB);
        gone();
        await new Promise(() => {});
      })(),
    );
  });
  await page.uploads.close();
  expect(contents()).toEqual({ old: 'old' });
  page.uploads = new Uploads();
  await uploadContent(at('old'), text('new'));
  expect(contents()).toEqual({ old: 'new' });
});

test('a dependency outside the project can be saved once it has been read, and only if it exists', async () => {
  connect();
  const outside = { path: `${temporaryFolder()}/a.gts` };
  await expect(hostReader.read(outside)).rejects.toMatchObject({ diagnostic: { code: 'not-found' } });
  writeFileSync(outside.path, '{}');
  await expect(uploadContent(outside, text('[]'))).rejects.toMatchObject({ diagnostic: { code: 'denied' } });
  await hostReader.read(outside);
  await uploadContent(outside, text('[]'));
  expect(readFileSync(outside.path, 'utf8')).toBe('[]');
});

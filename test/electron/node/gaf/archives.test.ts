import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { SMALL_FILE_BYTES } from '#electron/node/smallFiles';
import { ContentError } from '#shared/core/diagnostics';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { bytes, entry, failureOf, project, text, unzipped } from '../support';

const has7z = spawnSync('7z').error === undefined;

function archive(content = undefined) {
  const made = project(content ? { 'game.gaf': content } : {});
  const { path } = made.at('game.gaf');
  return { ...made, path, asset: (name, type = undefined) => entry(path, name, type) };
}
const zipOf = (files, options = {}) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)[0]])), options),
  );
const headersOf = (path) => new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(path)))).getEntries();
const sevenZip = (path, password, name) =>
  execFileSync('7z', ['x', '-so', `-p${password}`, path, name], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });

describe.skipIf(!hasCorpus).each([
  ['plain', 'none'],
  ['zipcrypto', 'zipcrypto'],
  ['aes256', 'aes'],
])('the engine’s %s archive', (file, encryption) => {
  const copy = () => archive(readFileSync(corpusPath(`gaf/${file}.gaf`)));
  async function expectOriginals(path, password) {
    const store = new ContentStore();
    await store.unlock(path, password);
    expect(text(await store.read(entry(path, 'A/B_c.png', 'Image')))).toBe('x'.repeat(500));
    expect(await store.read(entry(path, 'empty'))).toEqual(new Uint8Array());
    if (has7z) expect(sevenZip(path, password, 'Image_a/b_c.png')).toBe('x'.repeat(500));
    return store;
  }

  it('lists without a password and reads with one', async () => {
    const { store, path, asset } = copy();
    expect(await store.archiveInfo(path)).toMatchObject({ encryption, locked: encryption !== 'none' });
    expect(await store.listArchive(path)).toEqual([
      { type: 'Image', name: 'a/b_c.png', size: 500 },
      { type: 'Misc', name: 'é/d/e.bin', size: 3 },
      { type: 'Misc', name: 'empty', size: 0 },
    ]);
    expect(await (await expectOriginals(path, 'pé')).read(asset('É/d/e.bin'))).toEqual(Uint8Array.of(1, 2, 3));
  });

  it('keeps its encryption, order and other versions when one entry is replaced', async () => {
    const { store, path, asset } = copy();
    await store.unlock(path, 'pé');
    const other = await store.stat(asset('a/b_c.png', 'Image'));
    await store.write(asset('é/d/e.bin'), bytes('new'));
    expect(await store.stat(asset('a/b_c.png', 'Image'))).toEqual(other);
    expect(text(await (await expectOriginals(path, 'pé')).read(asset('é/d/e.bin')))).toBe('new');
    const scheme = ({ encrypted, zipCrypto }) => (!encrypted ? 'none' : zipCrypto ? 'zipcrypto' : 'aes');
    expect((await headersOf(path)).map((header) => [header.filename, scheme(header)])).toEqual(
      ['Image_a/b_c.png', 'Misc_é/d/e.bin', 'Misc_empty'].map((name) => [name, encryption]),
    );
  });

  it.each(['other', null])('takes the password %s', async (password) => {
    const { store, path } = copy();
    await store.unlock(path, 'pé');
    await store.setPassword(path, password);
    expect((await headersOf(path)).map(({ encrypted }) => encrypted)).toEqual(Array(3).fill(password !== null));
    await expectOriginals(path, password ?? 'unused');
  });
});

describe('entries', () => {
  it('start from the engine’s empty archive, and are named as the engine names them', async () => {
    const { store, path, asset } = archive();
    await store.createArchive(path);
    expect(readFileSync(path)).toHaveLength(22);
    expect(await failureOf(store.createArchive(path))).toMatchObject({ code: 'conflict' });
    const stat = await store.write(asset('UI\\Main_Logo.svg', 'Svg'), bytes('s'), null);
    expect(unzipped(path)).toEqual({ 'Svg_ui/main_logo.svg': 's' });
    expect(await store.stat(asset('ui/main_logo.svg', 'Svg'))).toEqual(stat);
    expect(await failureOf(store.write(asset('../x'), bytes('x')))).toMatchObject({ code: 'bad-entry-name' });
    expect(await failureOf(store.read(asset('ui/main_logo.svg', 'Image')))).toMatchObject({ code: 'not-found' });
  });

  it('keep company with foreign files, and of duplicates the later content wins while both are kept', async () => {
    const foreign = { 'readme.txt': 'r', 'docs/': '', '../odd ': 'o', '99_x': 'n' };
    const { store, path, asset } = archive(zipOf({ image_A: 'first', ...foreign, '0_a': 'second' }));
    expect(await store.archiveInfo(path)).toMatchObject({
      entries: [{ type: 'Image', name: 'A' }],
      foreign: ['readme.txt', '../odd ', '99_x'],
    });
    await store.write(asset('b'), bytes('b'));
    expect(unzipped(path)).toEqual({ image_A: 'first', '0_a': 'second', ...foreign, Misc_b: 'b' });
    const image = { path, entry: { type: 'Image', name: 'a' } } as const;
    await store.write(image, bytes('third'));
    expect(Buffer.from(await store.read(image)).toString()).toBe('third');
    expect(unzipped(path).image_A).toBe('first');
    await store.apply([{ kind: 'delete', location: image }]);
    expect(unzipped(path)).toEqual({ ...foreign, Misc_b: 'b' });
  });

  it('keep their order and content when several are changed among many', async () => {
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`Misc_${index}`, `old ${index}`]));
    const { store, path, asset } = archive(zipOf({ ...files, 'docs/': '', '../odd ': 'o' }));
    const writes = ['1', '3', 'new'].map((name) => ({ kind: 'write', location: asset(name), bytes: bytes(name) }));
    await store.apply([...writes, { kind: 'delete', location: asset('20') }]);
    delete files.Misc_20;
    expect(Object.entries(unzipped(path))).toEqual(
      Object.entries({ ...files, Misc_1: '1', Misc_3: '3', 'docs/': '', '../odd ': 'o', Misc_new: 'new' }),
    );
  });

  it.each([null, 'pé'])(
    'of any size keep their order, and other programs read them (password: %s)',
    async (password) => {
      const { store, path, asset } = archive();
      const sizes = [
        0,
        1,
        16,
        17,
        SMALL_FILE_BYTES,
        SMALL_FILE_BYTES + 1,
        ...Array(140).keys(),
        3 * SMALL_FILE_BYTES,
        5,
      ];
      const files = sizes.map((size, index) => [`é/${index}`, randomBytes(size)] as const);
      const changes = files.map(([name, content]) => ({ kind: 'write', location: asset(name), bytes: [content] }));
      await store.apply(changes, { archives: [{ path, password }] });

      const headers = await headersOf(path);
      expect(headers.map(({ filename }) => filename)).toEqual(files.map(([name]) => `Misc_${name}`));
      for (const [index, [name, content]] of files.entries()) {
        const theirs = await headers[index].arrayBuffer({
          password: password ?? undefined,
          checkCrc32: true,
          useWebWorkers: false,
        });
        expect([content.equals(new Uint8Array(theirs)), content.equals(await store.read(asset(name)))]).toEqual([
          true,
          true,
        ]);
      }
      if (has7z)
        expect(
          spawnSync('7z', ['t', `-p${password}`, path], { env: { ...process.env, LC_ALL: 'C.UTF-8' } }).status,
        ).toBe(0);
    },
  );

  it('are copied from many files at a time, and one that is missing stops them all', async () => {
    const contents = Object.fromEntries(
      Array.from({ length: 50 }, (_, index) => [index, String(index).repeat(index === 9 ? 600_000 : 9)]),
    );
    const { store, at } = project(contents);
    const { path } = at('game.gaf');
    const copies = (names) => names.map((name) => ({ kind: 'copy', from: at(name), location: entry(path, name) }));
    const names = Object.keys(contents);
    expect(await failureOf(store.apply(copies(names.toSpliced(20, 0, 'none'))))).toMatchObject({
      location: at('none'),
    });
    expect(await store.stat({ path })).toBeUndefined();
    await store.apply(copies(names));
    expect(unzipped(path)).toEqual(Object.fromEntries(names.map((name) => [`Misc_${name}`, contents[name]])));
  });

  it('are not recompressed when a neighbour changes', async () => {
    const { store, path, asset } = archive(zipOf({ Misc_a: 'a'.repeat(999) }, { level: 0 }));
    await store.write(asset('b'), bytes('b'));
    expect((await headersOf(path))[0]).toMatchObject({ compressionMethod: 0, compressedSize: 999 });
  });

  it.each([null, 'pw'])('conflict only with themselves (password: %s)', async (password) => {
    const { store, path, asset } = archive();
    await store.createArchive(path, password);
    const names = ['a', 'b', 'c', 'd'];
    const first = await Promise.all(names.map((name) => store.write(asset(name), bytes('1'), null)));
    await Promise.all(names.map((name, index) => store.write(asset(name), bytes(name), first[index].version)));
    expect(await Promise.all(names.map(async (name) => text(await store.read(asset(name)))))).toEqual(names);
    expect(await failureOf(store.write(asset('a'), bytes('x'), first[0].version))).toMatchObject({
      code: 'conflict',
      location: asset('a'),
    });
  });

  it('survive a rename that changes only case', async () => {
    const { store, path, asset } = archive(zipOf({ Misc_A: 'a' }));
    await store.apply([
      { kind: 'copy', from: asset('A'), location: asset('a'), expected: null },
      { kind: 'delete', location: asset('A') },
    ]);
    expect(unzipped(path)).toEqual({ Misc_a: 'a' });
  });

  it('do not overwrite what another program saved meanwhile', async () => {
    const { store, path, asset, folder } = archive(zipOf({ Misc_a: 'a' }));
    function* meddling() {
      writeFileSync(path, zipOf({ Misc_a: 'a', Misc_theirs: 't' }));
      yield* bytes('b');
    }
    expect((await failureOf(store.write(asset('b'), meddling()))).message).toMatch(/Another program/);
    expect(unzipped(path)).toEqual({ Misc_a: 'a', Misc_theirs: 't' });
    expect(readdirSync(folder)).toEqual(['game.gaf']);
  });

  it('stream in pieces from the version that was opened, and can be left early', async () => {
    const { store, asset } = archive();
    await store.write(asset('big'), Array(12).fill(new Uint8Array(1 << 20).fill(7)));
    for await (const piece of store.stream(asset('big'))) if (piece.length > 0) break;
    const sizes = [];
    for await (const piece of store.stream(asset('big'))) {
      if (sizes.push(piece.length) === 1) await store.write(asset('big'), bytes('small'));
    }
    expect(sizes.reduce((sum, size) => sum + size)).toBe(12 << 20);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4 << 20);
  });
});

describe('passwords', () => {
  it('are set with the entries in one rewrite, in the form that the engine checks for', async () => {
    const { store, path, asset } = archive(zipOf({ Misc_a: 'secret text', Misc_empty: '' }, { level: 0 }));
    const before = await store.stat(asset('a'));
    await store.apply([{ kind: 'write', location: asset('b'), bytes: [] }], { archives: [{ path, password: 'pé' }] });
    const headers = await headersOf(path);
    expect(
      headers.map(({ version, extraFieldAES, filenameUTF8 }) => [version, extraFieldAES.strength, filenameUTF8]),
    ).toEqual(Array(3).fill([51, 3, true]));
    expect(headers.slice(1).map(({ compressionMethod }) => compressionMethod)).toEqual([8, 8]);
    expect(readFileSync(path).includes('secret')).toBe(false);
    expect(await store.stat(asset('a'))).toEqual(before);
    if (has7z) expect(sevenZip(path, 'pé', 'Misc_a')).toBe('secret text');
  });

  it('are needed to read or change anything, and are known to one store only', async () => {
    const { store: owner, path, asset } = archive(zipOf({ Misc_a: 'a' }));
    await owner.setPassword(path, 'pw');
    const store = new ContentStore();
    for (const attempt of [
      () => store.read(asset('a')),
      () => store.write(asset('b'), []),
      () => store.setPassword(path, null),
    ]) {
      expect(await failureOf(attempt())).toMatchObject({ code: 'password-required' });
    }
    for (const wrong of ['PW', ''])
      expect(await failureOf(store.unlock(path, wrong))).toMatchObject({ code: 'wrong-password' });
    await store.unlock(path, 'pw');
    await owner.setPassword(path, 'changed');
    expect(await failureOf(store.write(asset('b'), []))).toMatchObject({ code: 'password-required' });
  });

  it('do not encrypt a plain archive by being offered', async () => {
    const { store, path, asset } = archive(zipOf({ Misc_a: 'a' }));
    await store.unlock(path, 'pw');
    await store.write(asset('b'), bytes('b'));
    expect(unzipped(path)).toEqual({ Misc_a: 'a', Misc_b: 'b' });
  });

  it.skipIf(!hasCorpus)('that slip through ZipCrypto’s one-byte check are still refused', async () => {
    const store = new ContentStore();
    for (let guess = 0; guess < 400; guess++) {
      expect((await failureOf(store.unlock(corpusPath('gaf/zipcrypto.gaf'), `guess${guess}`))).code).toBe(
        'wrong-password',
      );
    }
  });
});

describe('a bad archive', () => {
  function declaring(size, files = { Misc_a: 'a'.repeat(100_000) }, options = {}) {
    const zip = zipOf(files, options);
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(size, at + 24);
    return zip;
  }

  it.each([
    ['is empty', Buffer.alloc(0), 'bad-archive'],
    ['is text', Buffer.from('version https://git-lfs'), 'bad-archive'],
    ['is cut off', zipOf({ Misc_a: 'a' }).subarray(0, 60), 'bad-archive'],
    ['understates a size', declaring(10), 'bad-archive'],
    ['overstates a size', declaring(100_001), 'bad-archive'],
    ['declares an impossible size', declaring(2 ** 30), 'bad-archive'],
    ['holds over 4 GiB', declaring(3 * 2 ** 30, { Misc_a: 'a', Misc_b: 'b' }, { level: 0 }), 'too-large'],
  ])('that %s is refused', async (_name, content, code) => {
    const { store, path, asset } = archive(content);
    expect(await failureOf(store.read(asset('a')))).toMatchObject({
      code,
      location: { path },
      remedy: expect.any(String),
    });
  });

  it('gives the right bytes or a clear error, whichever bytes are altered', async () => {
    const { store, path, asset } = archive(zipOf({ Misc_a: 'abc'.repeat(40), Misc_b: 'b' }));
    const plain = readFileSync(path);
    await store.setPassword(path, 'pw');
    const alteration = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      fc.constantFrom(plain, readFileSync(path)),
      alteration,
      async (original, edits) => {
        const altered = Buffer.from(original);
        for (const [at, value] of edits) altered[at % altered.length] = value;
        writeFileSync(path, altered);
        const result = await new ContentStore({ askPassword: async () => 'pw' })
          .read(asset('a'))
          .then(text, (error) => error);
        if (!(result instanceof ContentError)) expect(result).toBe('abc'.repeat(40));
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

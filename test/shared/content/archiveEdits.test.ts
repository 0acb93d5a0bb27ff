import { describe, expect, it } from 'vitest';
import { editedArchive, entryRenameProblem } from '#shared/content/archiveEdits';
import { chooseAdditions, planArchiveSave } from '#shared/content/plans/archive';
import {
  asepriteLink,
  codes,
  failureOf,
  frame,
  gtsSource,
  picture,
  scene,
  SECTIONS,
  sheet,
  sprite,
  sprites,
} from '#test/support/content';
import { onDisk } from './diskFixtures';

const misc = (name) => ({ type: 'Misc' as const, name });
const linked = JSON.stringify({
  version: 1,
  members: [{ identity: 't', aseprite: asepriteLink({ sourcePath: '../art/a.aseprite' }) }],
});

async function setUp(more = {}) {
  const disk = await onDisk({
    'art/A.png': picture(),
    'tiles/t.gts': sheet('t', '../art/A.png'),
    'tiles/t.gts.studio.json': linked,
    's.gscn': scene('s', [{ Frame: frame('t') }], gtsSource('t', 'tiles/t.gts')),
    'p.gaf#a': 'one',
    'p.gaf#b': 'two',
    ...more,
  });
  const { store, loader, at } = disk;
  const archive = at('p.gaf').path;
  return {
    ...disk,
    names: async (name = 'p.gaf') => (await store.listArchive(at(name).path)).map((entry) => entry.name).sort(),
    versionOf: async (name) => (await store.stat(at(`p.gaf#${name}`)))?.version,
    puts: async (name, deep) =>
      (await chooseAdditions(loader, archive, [at(name)], deep)).map(({ from, to }) => ({
        kind: 'put',
        id: to.entry,
        from,
        size: 0,
      })),
    async save(edits, target = 'p.gaf') {
      const edited = editedArchive(await store.listArchive(archive), edits);
      const plan = await planArchiveSave(loader, SECTIONS, edited, archive, at(target).path);
      await store.apply(plan.changes);
      return plan;
    },
  };
}

describe('saving an archive', () => {
  it('adds a file with all that it needs, and its studio data', async () => {
    const { save, puts, names, member, text } = await setUp();
    expect((await save(await puts('s.gscn', true))).warnings).toEqual([]);
    expect(await names()).toEqual(['a', 'art/a.png', 'b', 's.gscn', 'tiles/t.gts']);
    expect((await member('p.gaf#tiles/t.gts')).Image).toEqual({ AssetEntryName: 'art/a.png' });
    expect(JSON.parse(await text('p.gaf.studio.json')).members).toMatchObject([
      { aseprite: { sourcePath: 'art/a.aseprite' } },
    ]);
  });

  it("counts a scene's sprites among what it needs", async () => {
    const { save, puts, names } = await setUp({
      's.gspr': sprites('ours', [sprite('s')]),
      'other.gspr': sprites('theirs', [sprite('other')]),
    });
    expect(await puts('s.gscn', false)).toHaveLength(1);
    expect((await save(await puts('s.gscn', true))).warnings).toEqual([]);
    expect(await names()).toEqual(['a', 'art/a.png', 'b', 's.gscn', 's.gspr', 'tiles/t.gts']);
  });

  it('leaves what a file needs outside, with a warning', async () => {
    const { save, puts, member } = await setUp();
    expect(codes((await save(await puts('s.gscn', false))).warnings)).toEqual(['outside-dependency']);
    expect((await member('p.gaf#s.gscn')).TilesheetSources).toMatchObject([{ GtsPath: 'tiles/t.gts' }]);
  });

  it('points at an added file under the name that it was given since', async () => {
    const { save, puts, member } = await setUp();
    await save([
      ...(await puts('tiles/t.gts', true)),
      { kind: 'rename', id: { type: 'Image', name: 'art/a.png' }, name: 'b.png' },
    ]);
    expect((await member('p.gaf#tiles/t.gts')).Image.AssetEntryName).toBe('b.png');
  });

  it('swaps two names, and gives a deleted name to another entry', async () => {
    const { save, text, names, versionOf } = await setUp();
    const rename = (from, name) => ({ kind: 'rename', id: misc(from), name });
    await save([rename('a', 'c'), rename('b', 'a'), rename('c', 'b')]);
    expect([await text('p.gaf#a'), await text('p.gaf#b')]).toEqual(['two', 'one']);
    await save([{ kind: 'delete', id: misc('a'), version: await versionOf('a') }, rename('b', 'a')]);
    expect([await names(), await text('p.gaf#a')]).toEqual([['a'], 'one']);
  });

  it('keeps what was saved meanwhile, and refuses to do away with it', async () => {
    const { save, text, store, at, versionOf, names } = await setUp();
    const deletions = {
      a: { kind: 'delete', id: misc('a'), version: await versionOf('a') },
      b: { kind: 'delete', id: misc('b'), version: await versionOf('b') },
    };
    await store.write(at('p.gaf#b'), [Buffer.from('later')]);
    await store.write(at('p.gaf#c'), [Buffer.from('new')]);
    for (const edit of [
      deletions.b,
      { kind: 'put', id: misc('c'), from: at('s.gscn'), size: 0 },
      { kind: 'rename', id: misc('a'), name: 'c' },
    ])
      expect((await failureOf(save([edit]))).code).toBe('conflict');
    await save([deletions.a]);
    expect([await names(), await text('p.gaf#b'), await text('p.gaf#c')]).toEqual([['b', 'c'], 'later', 'new']);
  });

  it('as a copy leaves the original, and makes one that stands alone', async () => {
    const { save, puts, names, member, problems, snapshot } = await setUp();
    await save(await puts('s.gscn', true));
    const before = snapshot();
    await save(
      [
        { kind: 'rename', id: misc('a'), name: 'z' },
        { kind: 'delete', id: misc('b') },
      ],
      '../out/q.gaf',
    );
    expect(snapshot()).toEqual(before);
    expect(await names('../out/q.gaf')).toEqual(['art/a.png', 's.gscn', 'tiles/t.gts', 'z']);
    expect((await member('../out/q.gaf#tiles/t.gts')).Image).toEqual({ AssetEntryName: 'art/a.png' });
    expect(await problems('../out')).toEqual([]);
  });
});

it('refuses an entry name that is taken, is its own, or would leave a folder', () => {
  const problem = (name) => entryRenameProblem([misc('a'), misc('b'), { type: 'Image', name: 'c' }], misc('a'), name);
  expect(['B', 'A', '../x', 'c'].map(problem)).toEqual([
    expect.stringContaining('has b already'),
    expect.stringContaining('its name already'),
    expect.stringContaining('“..”'),
    undefined,
  ]);
});

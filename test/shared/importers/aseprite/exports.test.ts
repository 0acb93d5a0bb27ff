import { describe, expect, it } from 'vitest';
import { MemoryReader } from '#shared/content/memoryReader';
import { checkLink } from '#shared/importers/aseprite/update';
import { encodePng } from '#shared/pictures/png';
import { paintPixels } from '#test/support/sheets';
import { imported } from '../imported';
import { BLUE, GREEN, plainSprite, RED, slice } from './writer';

/** A strip of 4 px frames under these names. The second half of them fill only their top row. */
function exported(names: string[], frameTags: [string, number, number][], meta = {}) {
  const frames = names.map(
    (name, index) => `"${name}": ${JSON.stringify({ frame: { x: 4 * index, y: 0, w: 4, h: 4 } })}`,
  );
  const picture = paintPixels(4 * names.length, 4, (x, y) => (x < 2 * names.length ? RED : y === 0 ? BLUE : undefined));
  const all = { image: 's.png', frameTags: frameTags.map(([name, from, to]) => ({ name, from, to })), ...meta };
  const text = `{ "frames": { ${frames.join()} }, "meta": ${JSON.stringify(all)} }`;
  return imported(new MemoryReader({ '/art/s.json': text, '/art/s.png': encodePng(picture) }), '/art/s.json');
}

const played = ({ gani }) => Object.fromEntries(gani.map(({ key, frames }) => [key, frames.map(({ xTile }) => xTile)]));

describe('the tags of an exported sheet', () => {
  const TAGS: [string, number, number][] = [
    ['blink', 0, 2],
    ['run', 3, 4],
  ];

  it.each([
    ['skips empty frames', ['s 0.ase', 's 2.ase', 's 3.ase', 's 4.ase'], { 's.blink': [0, 1], 's.run': [2, 3] }],
    [
      'counts from 1 and skips one',
      ['s 1.ase', 's 3.ase', 's 4.ase', 's 5.ase'],
      { 's.blink': [0, 1], 's.run': [2, 3] },
    ],
    ['holds a range of frames', ['s 3.ase', 's 4.ase'], { 's.run': [0, 1] }],
    ['holds one tag', ['s #run 0.ase', 's #run 1.ase'], { 's.run': [0, 1] }],
    [
      'is split by tag',
      ['s #run 0.ase', 's #run 1.ase', 's #blink 0.ase', 's #blink 1.ase'],
      { 's.blink': [2, 3], 's.run': [0, 1] },
    ],
    [
      'repeats its names',
      ['s_blink_', 's_blink_', 's_blink_', 's_run_', 's_run_'],
      { 's.blink': [0, 1, 2], 's.run': [3, 4] },
    ],
  ])('get their own frames where it %s', async (_, names, animations) => {
    expect(played(await exported(names, TAGS))).toEqual(animations);
  });

  it('show all the layers where it is split by layer', async () => {
    const names = ['s (body) 0.ase', 's (body) 1.ase', 's (hat) 0.ase', 's (hat) 1.ase'];
    const result = await exported(names, [['idle', 0, 1]], { layers: [{ name: 'body' }, { name: 'hat' }] });
    const { width, data } = result.pictures[0];
    expect([played(result), width]).toEqual([{ 's.idle': [0, 1] }, 8]);
    expect([[...data.subarray(0, 4)], [...data.subarray(-4)]]).toEqual([BLUE, RED]);
  });
});

it('the slices of an atlas become regions, which follow them', async () => {
  const source = { path: '/art/a.aseprite' };
  const atlas = (colour, x: number) =>
    plainSprite([colour], { side: 16, chunks: [slice('coin', [0, x, 0, 4, 4]), slice('heart', [0, 8, 2, 6, 5])] });
  const { gts, output } = await imported(new MemoryReader({ [source.path]: atlas(RED, 0) }), source.path);
  expect(gts[0].regions).toMatchObject([
    { name: 'default', collisionType: 'None' },
    { name: 'coin', area: { x: 0, width: 4 } },
    { name: 'heart', area: { x: 8, y: 2 }, tileSize: { width: 6, height: 5 } },
  ]);
  output.set(source, atlas(GREEN, 3));
  const { update } = await checkLink(output, '/out/a.gts', 'a');
  expect(update.tilesheet.saved.after.members[0].regions.map(({ area }) => area.x)).toEqual([0, 3, 8]);
});

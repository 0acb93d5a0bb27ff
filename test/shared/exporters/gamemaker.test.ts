import { describe, expect, it } from 'vitest';
import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import { ImportReport } from '#shared/importers/common/report';
import { planSpriteExport } from '#shared/exporters/gamemaker';
import { spriteNameFor } from '#shared/exporters/gamemaker/target';
import { ticksFor } from '#shared/exporters/gamemaker/ticks';
import { parseYy } from '#shared/importers/gamemaker/yy';
import { decodePng } from '#shared/pictures/png';
import { BLUE, GREEN, RED, plainSprite, slice, tags } from '../importers/aseprite/writer';
import { frameOf, imported, pixelAt } from '../importers/imported';
import { PROJECT } from '../importers/gamemaker/fixture';

const SPRITE = '/game/sprites/hero_walk/hero_walk.yy';
const entry = (name, folder, more = '') => `{"id":{"name":"${name}","path":"${folder}/${name}/${name}.yy",},${more}}`;
const lines = (...all) => all.join('\r\n');
const EARLY = lines(
  '{',
  '  "resources": [',
  `    ${entry('oA', 'objects', '"order":4,')}`,
  '  ],',
  '  "targets": 461609314234257646,',
  '  "name": "Game",',
  '  "resourceType": "GMProject",',
  '}',
);
const MIDDLE = lines(
  '\ufeff{',
  '  "resourceType": "GMProject",',
  '  "note": "\\"resources\\": [ é",',
  '  "resources": [],',
  '}',
);
const TAGGED = lines(
  '{',
  '  "$GMProject":"v1",',
  '  "resources":[',
  `    ${entry('oA', 'objects')},`,
  `    ${entry('tA', 'tilesets')},`,
  '  ],',
  '  "resourceType":"GMProject",',
  '}',
);

async function exporting(project) {
  const bytes = plainSprite([RED, GREEN, BLUE], {
    durations: [100, 250, 100],
    chunks: [tags(['walk', 0, 2]), slice('box', [0, 1, 2, 2, 2])],
  });
  const { output, gani } = await imported(new MemoryReader({ '/hero.ase': bytes }), '/hero.ase');
  const disk = new MemoryReader({ [PROJECT]: project });
  const loadPixels = async (location) => decodePng(await output.read(location));
  async function run(change = {}, name = undefined) {
    const request = {
      animation: { ...gani[0], ...change },
      location: { path: '/out/hero.gani' },
      project: PROJECT,
      name,
      loadPixels,
    };
    const plan = await planSpriteExport(createLoader(output), disk, request);
    for (const { kind, location, bytes: pieces } of plan.changes) {
      if (kind === 'write') disk.set(location, pieces[0]);
      else disk.delete(location);
    }
    return plan;
  }
  const text = async (path) => Buffer.from(await disk.read({ path })).toString();
  const record = async (path = SPRITE) => parseYy({ path, bytes: await disk.read({ path }) });
  return { disk, run, text, record, frames: gani[0].frames };
}

describe('the export to GameMaker', () => {
  it.each([
    [
      EARLY,
      `${entry('oA', 'objects', '"order":4,')},\r\n    ${entry('hero_walk', 'sprites', '"order":5,')}`,
      entry('oA', 'objects', '"order":4,'),
    ],
    [MIDDLE, `[\r\n    ${entry('hero_walk', 'sprites')},\r\n  ]`, '[]'],
    [TAGGED, `${entry('hero_walk', 'sprites')},\r\n    ${entry('tA', 'tilesets')}`, entry('tA', 'tilesets')],
  ])(
    'adds one line to project %#, a sprite that imports as it left, and nothing the second time',
    async (project, added, at) => {
      const { disk, run, text } = await exporting(project);
      await run();
      expect(await text(PROJECT)).toBe(project.replace(at, added));
      const back = await imported(disk, PROJECT, { only: ['hero_walk'] });
      expect([0, 1, 2].map((index) => pixelAt(frameOf(back, index), 0, 0))).toEqual([RED, GREEN, BLUE]);
      expect(back.gani[0].frames.map((frame) => frame.durationSeconds ?? back.gani[0].throttleTime)).toEqual([
        0.1, 0.25, 0.1,
      ]);
      expect(back.gts[0].regions[0].collisionAdjust).toEqual({ left: 1, top: 2, right: 1, bottom: 0 });
      expect(await run()).toMatchObject({ isUpdate: true, changes: [] });
    },
  );

  it('writes the key style of each generation', async () => {
    const keys = async (project) => {
      const { run, record } = await exporting(project);
      await run();
      const sprite = await record();
      return [[...sprite.node.properties.keys()], [...sprite.list('frames')[0].node.properties.keys()]];
    };
    const [early, middle, tagged] = [await keys(EARLY), await keys(MIDDLE), await keys(TAGGED)];
    expect(early[1]).toEqual(['compositeImage', 'images', 'parent', 'resourceVersion', 'name', 'tags', 'resourceType']);
    expect(middle[1]).toEqual(['resourceType', 'resourceVersion', 'name']);
    expect(tagged[0].slice(0, 4)).toEqual(['$GMSprite', '%Name', 'bboxMode', 'bbox_bottom']);
  });

  it("learns versions and unknown keys from the project's sprites, but not their settings", async () => {
    const { disk, run, text, record } = await exporting(TAGGED);
    await run();
    const later = (await text(SPRITE))
      .replace('"$GMSprite":""', '"$GMSprite":"v9"')
      .replace('"HTile":false', '"HTile":true,"novelty":1.50,"tags":["mine"]');
    disk.set({ path: SPRITE }, later);
    await run({}, 'other');
    const other = await record('/game/sprites/other/other.yy');
    expect([other.text('$GMSprite'), other.nodeAt('novelty').text, other.flag('HTile'), other.texts('tags')]).toEqual([
      'v9',
      '1.50',
      false,
      [],
    ]);
    expect(await text(other.file)).not.toContain('hero_walk');
  });

  it('updates in place: GUIDs, settings and the project stay, and spare pictures go', async () => {
    const { disk, run, text, record, frames } = await exporting(TAGGED);
    await run();
    disk.set(
      { path: SPRITE },
      (await text(SPRITE)).replace('"xorigin":0', '"xorigin":3').replace('"HTile":false', '"HTile":true'),
    );
    const ids = async () => (await record()).list('frames').map((frame) => frame.text('name'));
    const before = await ids();
    const { changes, report } = await run({ frames: [frames[2], frames[1]] });
    expect(await ids()).toEqual(before.slice(0, 2));
    expect([(await record()).flag('HTile'), (await record()).requiredChild('sequence').number('xorigin')]).toEqual([
      true,
      3,
    ]);
    expect(changes.map(({ kind }) => kind)).toEqual(['write', 'write', 'delete', 'delete', 'write']);
    expect(report.map(({ code }) => code)).toEqual(['fewer-frames']);
  });

  it('writes out a ping-pong, and says that a single pass will loop', async () => {
    const { run, record } = await exporting(TAGGED);
    await run({ cycleType: 'PingPong' });
    expect((await record()).items('frames')).toHaveLength(4);
    expect((await run({ cycleType: 'Simple' }, 'once')).report).toMatchObject([
      { severity: 'warning', code: 'cycle-type' },
    ]);
  });

  it('refuses what would harm the project', async () => {
    const { disk, run, frames } = await exporting(TAGGED);
    await expect(run({}, 'OA')).rejects.toThrow(/objects\/oA\/oA\.yy already/);
    await expect(run({}, '../up')).rejects.toThrow(/letters, digits/);
    await expect(run({ frames: [{ ...frames[0], xTile: 9 }] })).rejects.toThrow(/hero\.gani.*outside its region/);
    disk.set({ path: SPRITE }, 'stale');
    await expect(run()).rejects.toThrow(/belongs to no sprite/);
  });

  it.each([
    [[0.1, 0.1], 10, [1, 1]],
    [[1 / 60, 0.7], 60, [1, 42]],
    [[0.1, 0.25], 20, [2, 5]],
    [[0, 0], 0, [1, 1]],
  ])('finds the longest tick for %j', (seconds, perSecond, lengths) => {
    expect(ticksFor(seconds, 0, new ImportReport({ path: '/a' }))).toEqual({ perSecond, lengths });
  });

  it('makes a name of any key', () => {
    expect(['héro.walk left', '3d', '歩く'].map(spriteNameFor)).toEqual(['hero_walk_left', '_3d', '_']);
  });
});

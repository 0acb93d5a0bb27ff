// Compiles generated C# against stand-ins of the engine, and runs it. `npm run test:csharp` finds the SDK and starts this.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { resolveScene } from '#shared/content/resolveScene';
import { normalizePath } from '#shared/core/paths';
import { textOf } from '#test/support/content';

import { runCli } from '#test/electron/cli/support';
import { BONUS, CASELESS_NAMES, HARD_NAMES, NAMES, RULES, TUTORIAL } from './projects';
import { CROWD, QUEST, QUEST_NAMES, TYPE_NAMES } from './quest';

const cwd = normalizePath(realpathSync(mkdtempSync(join(tmpdir(), 'gondwana-csharp-'))));
const fromRepository = (path) => join(import.meta.dirname, '../..', path);
const NOTHING_LEFT = { scenes: 0, sprites: 0, animating: 0, listeners: 0 };

function dotnet(...args) {
  const { status, stdout, stderr, error } = spawnSync(process.env.GONDWANA_DOTNET, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(`dotnet ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

const play = (...args) => JSON.parse(dotnet('out/Game.dll', ...args));

async function studio(...args) {
  const { code, stderr } = await runCli(args, { cwd });
  expect(code, stderr).toBe(0);
}

function writeProject(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, folder, name)), { recursive: true });
    writeFileSync(join(cwd, folder, name), textOf(content));
  }
}

/** Each C# block of the manual as a method for the sample, among the members that its text speaks of. */
function snippetsOfManual() {
  const blocks = [...readFileSync(fromRepository('docs/csharp.md'), 'utf8').matchAll(/```csharp\n([^]*?)```/g)];
  expect(blocks.length).toBeGreaterThan(0);
  const classes = blocks.map(
    ([, code], index) => `internal sealed class Snippet${index}
{
    internal Gondwana.WinForms.Rendering.WinFormBitmapRenderSurfaceControl RenderSurface = new();
    internal Content.${/^level = /m.test(code) ? 'Level' : 'IslandLevel'} level = null!;
    internal Gondwana.Drawing.Sprites.Sprite hero = null!;
    internal void Run() {\n${code.replaceAll('Scenes.Cave', 'Scenes.Cottage')}}
}`,
  );
  // A block may declare a function and leave the call to the reader.
  return ['#pragma warning disable CS8321', 'namespace Sample;', ...classes].join('\n');
}

beforeAll(async () => {
  cpSync(import.meta.dirname, cwd, { recursive: true });
  cpSync(fromRepository('resources/sample'), join(cwd, 'sample'), { recursive: true });
  const projects = {
    'out/assets': TUTORIAL,
    rules: RULES,
    bonus: BONUS,
    names: NAMES,
    quest: QUEST,
    questNames: QUEST_NAMES,
    broken: RULES,
    empty: { 'notes.txt': '' },
  };
  for (const [folder, files] of Object.entries(projects)) writeProject(folder, files);
  rmSync(join(cwd, 'broken/people.gspr'));
  await studio('assets', 'pack', 'bonus', '-o', 'rules/packs/bonus.gaf');
  await studio('assets', 'pack', 'sample', '-o', 'out/game.gaf');

  const generate = (folder, namespace, ...more) =>
    studio('generate', 'csharp', folder, '-o', `game/${namespace}.g.cs`, '--namespace', namespace, ...more);
  await generate('sample', 'Sample');
  await generate('sample', 'Shipped', '--archive', 'out/game.gaf');
  await generate('rules', 'Rules');
  await generate('names', 'Names');
  await generate('quest', 'Quest');
  await generate('questNames', 'QuestNames');
  await generate('empty', 'Gondwana.Demos.Empty');
  await studio('generate', 'csharp', 'out/assets', '-o', 'game/Content.g.cs');
  const [, host] = /```csharp\n([^]*?)```/.exec(readFileSync(fromRepository('docs/tutorial.md'), 'utf8'));
  writeFileSync(join(cwd, 'game/MyGameHost.cs'), host);
  writeFileSync(join(cwd, 'game/Manual.cs'), snippetsOfManual());

  const framework = `-p:SdkFramework=net${parseInt(dotnet('--version'))}.0`;
  dotnet('build', 'game', '--output', 'out', '--disable-build-servers', '-maxCpuCount:1', framework);
});

afterAll(() => rmSync(cwd, { recursive: true, force: true }));

describe('the sample', () => {
  /** The visits that the viewer's own resolution of each scene leads one to expect. */
  async function expectedVisits(ids) {
    const loader = createLoader(new ContentStore());
    const loaded = new Set();
    const isNew = (name) => !loaded.has(name) && loaded.add(name);
    const visits = [];
    for (const id of ids) {
      const { scene, sprites, spriteSets, dependencies } = await resolveScene(loader, {
        path: `${cwd}/sample/${id}.gscn`,
      });
      const animations = [...dependencies.animations.keys()].filter((key) => isNew(`animation ${key}`)).sort();
      visits.push({
        id,
        calls: [
          ...[...dependencies.tilesheets.keys()]
            .map((name) => `tilesheet ${name}`)
            .filter(isNew)
            .sort(),
          ...(animations.length > 0 ? [`animations ${animations.join(' ')}`] : []),
          `scene ${id}`,
          ...spriteSets.map(({ member }) => `sprites ${member.sprites.length}`),
        ],
        layers: scene.layers.map((layer) => layer.id),
        sprites: sprites.map(({ nickname }) => nickname ?? null),
        showsDisposedSheet: false,
      });
    }
    return visits;
  }

  it.each([
    ['loose', 'sample', []],
    ['packed', 'out/game.gaf', ['archive']],
    ['streamed', 'out/game.gaf', ['archive']],
  ])('loads just what each scene needs, once, and leaves nothing behind: %s', async (how, path, opened) => {
    const ids = readdirSync(join(cwd, 'sample'))
      .flatMap((name) => /^(.*)\.gscn$/.exec(name)?.[1] ?? [])
      .sort();
    expect(play('Sample', 'EverySceneTwice', how, path)).toEqual({
      first: [...opened, 'sound treasure', 'sound swing', 'sound waves'],
      visits: await expectedVisits([...ids, ...ids]),
      leftovers: NOTHING_LEFT,
    });
  });

  it('takes its hero through every door and back', () => {
    const stops = ['cottage', 'island', 'store', 'island'].map((id) => `${id}: 1 hero.idle on the door`);
    expect(play('Sample', 'ThroughEveryDoor')).toEqual({ stops, leftovers: NOTHING_LEFT });
  });

  it('finds its archive beside the program', () => {
    expect(play('Shipped', 'FromItsArchive')).toEqual({ nickname: 'hero', archives: 1 });
  });
});

it('runs the game host of the tutorial', () => {
  const { calls, afterTap, atWall, leftovers } = play('MyGame', 'WalkRight');
  expect(calls).toEqual([
    'tilesheet terrain',
    'animations water',
    'scene meadow',
    'sprites 1',
    'show meadow',
    'follow hero',
  ]);
  expect(afterTap).toBeCloseTo(1);
  expect(atWall).toBeCloseTo(4, 1);
  expect(leftovers).toEqual(NOTHING_LEFT);
});

it('plays animations as specified, however long their owner has stood still', () => {
  expect(play('Rules', 'Animations')).toEqual({
    calls: ['tilesheet art', 'animations open shut spark', 'scene stage', 'sprites 3'],
    fromFile: { chained: '1234123', hidden: false },
    onDemand: ['tilesheet effects', 'animations puff'],
    afterIdling: '678-',
    again: '678-',
    interrupting: '12341',
    stopped: '222',
    ofGamesOwn: '678-',
    unknown: expect.stringContaining('The content has no animation "nothing".'),
  });
});

it('tells of the triggers of a sprite’s own layer, and changes level from a handler', () => {
  expect(play('Rules', 'Triggers')).toEqual({
    told: ['hero entered pit', 'hero left pit', 'hero entered exit', 'again, hero left exit'],
    leftovers: NOTHING_LEFT,
  });
});

it('swaps two tilesheets of one name, but never under a level that shows one', () => {
  expect(play('Rules', 'Namesakes')).toEqual({
    refusal: expect.stringContaining('The scene "east" shows another tilesheet called "tiles".'),
    calls: ['tilesheet tiles', 'animations wave', 'scene west'],
    showsDisposedSheet: false,
  });
});

it('loads a scene from an archive that lies among loose files', () => {
  expect(play('Rules', 'FromInnerArchive')).toEqual(['archive', 'tilesheet prizes', 'scene bonus']);
});

it('names a missing file, and keeps no half-loaded level', () => {
  expect(play('Rules', 'MissingFiles')).toEqual({
    archive: expect.stringMatching(/^FileNotFoundException: .*nothing\.gaf does not exist/),
    sprites: expect.stringMatching(/^FileNotFoundException: .*people\.gspr does not exist/),
    leftovers: NOTHING_LEFT,
  });
});

it('keeps the text of any name', () => {
  const { profiles, ...others } = play('Names', 'Texts');
  expect(profiles.sort()).toEqual([...CASELESS_NAMES, 'World', 'Actor', 'Projectile', 'Sensor'].sort());
  expect(Object.keys(others)).toHaveLength(8);
  for (const [kind, texts] of Object.entries(others)) expect(texts.toSorted(), kind).toEqual(HARD_NAMES.toSorted());
});

describe('entities', () => {
  it('have the values of their fields, as do scenes, layers, cells and frames', () => {
    expect(play('Quest', 'Values')).toEqual({
      spawn: [0.25, 0],
      door: { nickname: 'front', target: 'hall', key: 'Iron', position: [10, 0], width: 32 },
      chest: {
        label: 'a "big" one',
        story: 'two\nlines',
        coins: 7,
        seed: 2 ** 40,
        weight: 0.1,
        isOpen: true,
        tint: '80112233',
        drop: [-1.5, 2],
        script: 'scripts/open.txt',
        home: 'hall',
        opening: 'open',
        creak: 'creak',
        guard: 'rounds',
        keys: ['OldGold', 'Iron'],
        position_: 'left',
      },
      defaults: { label: 'chest', coins: 1, tint: null, guard: null, keys: [] },
      patrol: [
        [16, 48],
        [80, 48.5],
      ],
      title: 'The Yard',
      notes: ['muddy', 'none'],
      depths: [3, 3, 1],
      speeds: [1, 0.5],
      elsewhere: expect.stringContaining('The entity is in the scene "hall", not in "yard".'),
    });
  });

  it('tell who enters them, and lead through a door and back', () => {
    expect(play('Quest', 'ThereAndBack')).toEqual({
      told: [
        'trigger ford',
        'into wood',
        'out of wood',
        'into pond',
        'into fence',
        'out of pond',
        'in hall at 2',
        'in yard at 10',
      ],
      leftovers: NOTHING_LEFT,
    });
  });

  it('load by the thousand', () => {
    expect(play('Quest', 'Crowd')).toEqual({ count: CROWD, coins: 2 * CROWD, distinct: CROWD });
  });

  it('can have any name, as can their fields and enums', () => {
    expect(play('QuestNames', 'Texts')).toEqual({ types: TYPE_NAMES.length, values: TYPE_NAMES });
  });
});

import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodePng } from '#shared/pictures/png';
import { scene, textOf } from '#test/support/content';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { figureTile } from '#test/support/sheets';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

function project() {
  const cwd = temporaryFolder();
  mkdirSync(`${cwd}/art`);
  for (const index of [0, 1, 2]) writeFileSync(`${cwd}/art/run${index}.png`, encodePng(figureTile(index, 32)));
  return { cwd, atlas: (...args: string[]) => runCli(['atlas', ...args, '-o', 'hero.gts'], { cwd }) };
}

describe('atlas', () => {
  it('packs a folder, changes nothing the second time, and moves the users of renumbered pictures', async () => {
    const { cwd, atlas } = project();
    expect(await atlas('art', '--dry-run')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Would change 4 files'),
    });
    expect(existsSync(`${cwd}/hero.gts`)).toBe(false);
    expect((await atlas('art')).stdout).toContain('run: 3 numbered pictures that look alike; the animation "hero.run"');
    expect(JSON.parse((await atlas('art', '--json')).stdout)).toMatchObject({
      regions: ['run0', 'run1', 'run2'],
      files: [],
    });

    writeFileSync(`${cwd}/yard.gscn`, textOf(scene('yard', [{ Frame: { Tilesheet: 'hero', RegionName: 'run2' } }])));
    renameSync(`${cwd}/art/run2.png`, `${cwd}/art/run3.png`);
    writeFileSync(`${cwd}/art/run2.png`, encodePng(figureTile(9, 32)));
    expect((await atlas('art')).code).toBe(0);
    expect(readFileSync(`${cwd}/yard.gscn`, 'utf8')).toMatch(/"RegionName": ?"run3"/);
    expect((await runCli(['validate', '.', '--strict'], { cwd })).code).toBe(0);
  });

  it('takes a word on numbered pictures, and refuses a wrong name, a broken picture and another’s file', async () => {
    const { cwd, atlas } = project();
    expect(await atlas('art', '--items', 'walk')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Choose from "run"'),
    });
    writeFileSync(`${cwd}/bad.png`, 'no picture');
    expect(await atlas('art', 'bad.png')).toMatchObject({ code: 1, stderr: expect.stringContaining('bad.png') });
    writeFileSync(`${cwd}/hero.gts`, 'mine');
    expect((await atlas('art')).code).toBe(1);
    expect(readFileSync(`${cwd}/hero.gts`, 'utf8')).toBe('mine');
    expect((await atlas('art', '--items', 'run', '--force')).code).toBe(0);
    expect(existsSync(`${cwd}/hero.gani`)).toBe(false);
  });

  it.skipIf(!hasCorpus)(
    'tells other people’s frames from their numbered items, and keeps their GIFs’ times',
    async () => {
      const cwd = temporaryFolder();
      cpSync(corpusPath('loose'), `${cwd}/loose`, { recursive: true });
      const { sequences, regions } = JSON.parse(
        (await runCli(['atlas', 'loose', '-o', 'all.gts', '--json'], { cwd })).stdout,
      );
      expect(regions).toHaveLength(26 + 13 + 5 + 6);
      expect(Object.fromEntries(sequences.map(({ name, animation }) => [name, animation !== null]))).toEqual({
        '8-death': true,
        idle: true,
        items: false,
        robot_climb: true,
        robot_walk: true,
      });
      const { Definitions } = JSON.parse(readFileSync(`${cwd}/all.gani`, 'utf8'));
      const death = Definitions.find(({ Key }) => Key === 'all.8-death');
      expect(death.Frames.map(({ DurationSeconds }) => DurationSeconds ?? death.ThrottleTime)).toEqual([
        0.5, 0.1, 0.1, 0.1, 0.1, 0.5,
      ]);
      expect((await runCli(['validate', '.', '--strict'], { cwd })).code).toBe(0);
    },
  );
});

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { frame, scene, textOf } from '#test/support/content';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

function project() {
  const cwd = temporaryFolder();
  mkdirSync(`${cwd}/assets`);
  const add = (id, tiles = []) => writeFileSync(`${cwd}/assets/${id}.gscn`, textOf(scene(id, tiles)));
  add('pond');
  const generate = (...more) => runCli(['generate', 'csharp', 'assets', '-o', 'Content.g.cs', ...more], { cwd });
  return { cwd, add, generate, path: `${cwd}/Content.g.cs` };
}

describe('generate csharp', () => {
  it('writes the file, leaves a current one untouched, and with --check only tells', async () => {
    const { add, generate, path } = project();
    expect([(await generate('--check')).code, existsSync(path)]).toEqual([1, false]);
    expect(await generate()).toEqual({ code: 0, stdout: 'Wrote Content.g.cs, with 1 scene.\n', stderr: '' });
    const { ino } = statSync(path);
    expect([(await generate()).stdout, statSync(path).ino]).toEqual(['Content.g.cs is up to date.\n', ino]);
    expect((await generate('--check')).code).toBe(0);
    add('hill');
    expect(await generate('--check')).toMatchObject({ code: 1, stderr: expect.stringContaining('Content.g.cs') });
    expect(readFileSync(path, 'utf8')).not.toContain('Hill');
  });

  it('replaces its output as a checkout leaves it, but an edited one only by force', async () => {
    const { add, generate, path } = project();
    await generate();
    writeFileSync(path, readFileSync(path, 'utf8').trimEnd().replaceAll('\n', '\r\n'));
    expect((await generate('--check')).code).toBe(0);
    add('hill');
    expect((await generate()).code).toBe(0);

    const edited = readFileSync(path, 'utf8').replace('class Content', 'class Mine');
    writeFileSync(path, edited);
    expect(await generate()).toMatchObject({ code: 1, stderr: expect.stringContaining('add --force') });
    expect(readFileSync(path, 'utf8')).toBe(edited);
    expect((await generate('--force')).code).toBe(0);
    expect(readFileSync(path, 'utf8')).toContain('class Content');
  });

  it('writes nothing while a scene does not load', async () => {
    const { add, generate, path } = project();
    add('draft', [{ Frame: frame('gone') }]);
    expect(await generate()).toMatchObject({ code: 1, stderr: expect.stringMatching(/assets\/draft\.gscn.*"gone"/) });
    expect(existsSync(path)).toBe(false);
  });

  it('warns of an archive that lacks some content', async () => {
    const { cwd, add, generate } = project();
    await runCli(['assets', 'pack', 'assets', '-o', 'game.gaf'], { cwd });
    expect((await generate('--archive', 'game.gaf')).stderr).toBe('');
    add('hill');
    expect(await generate('--archive', 'game.gaf')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('not find hill.gscn'),
    });
  });

  it('is not packed with the content that it lies among', async () => {
    const { cwd, generate } = project();
    expect((await generate('-o', 'assets/Content.g.cs')).code).toBe(0);
    await runCli(['assets', 'pack', 'assets', '-o', 'game.gaf'], { cwd });
    const { entries } = JSON.parse((await runCli(['assets', 'list', 'game.gaf', '--json'], { cwd })).stdout);
    expect(entries.map(({ name }) => name)).toEqual(['pond.gscn']);
  });

  it.each(['--namespace My.class', '--namespace a;b', '--namespace 1st', '--archive a.png', '-o assets/pond.gscn'])(
    'refuses %s as bad usage',
    async (option) => expect((await project().generate(...option.split(' '))).code).toBe(2),
  );
});

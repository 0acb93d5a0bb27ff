import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { textOf } from '#test/support/content';
import { BACK, FRONT, GAME } from '#test/support/entities';
import { temporaryFolder } from '#test/support/temporary';
import { runCli } from './support';

function game(more = {}) {
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries({ ...GAME, ...more })) writeFileSync(`${cwd}/${name}`, textOf(content));
  return { cwd };
}

it('prints entities in world pixels, with defaults filled in', async () => {
  const { code, stdout } = await runCli(['entities', '.', 'yard.gscn', '--json'], game());
  const { version, entities } = JSON.parse(stdout);
  expect([code, version, entities.length]).toEqual([0, 1, 3]);
  expect(entities[0]).toEqual({
    ...{ scene: 'hall', layer: 'ground', id: BACK, type: 'Door', name: null, shape: 'box' },
    ...{ x: 0, y: 32, width: 32, height: 32, rotation: 0, points: [] },
    fields: { target: { scene: 'yard', id: FRONT }, key: 'iron', toll: 0 },
  });
  expect(entities[2]).toMatchObject({ shape: 'point', x: 80, y: 48, width: 0, fields: { script: 'lever.txt' } });
});

it('prints a line for each without --json', async () => {
  const { stdout } = await runCli(['entities', 'hall.gscn'], game());
  expect(stdout).toBe(
    `hall/ground: Door, box 32×32 at 0, 32 target={"scene":"yard","id":"${FRONT}"} key="iron" toll=0\n`,
  );
});

it.each([
  ['gondwana-studio.json', /gondwana-studio\.json:1:/],
  ['hall.gspr.studio.json', /hall\.gspr\.studio\.json/],
  ['hall.gspr', /hall\.gspr:1:/],
])('fails, and names the file, where %s cannot be read', async (name, message) => {
  const { code, stderr } = await runCli(['entities', 'hall.gscn'], game({ [name]: '{' }));
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

it('fails for a path that holds no scene', async () => {
  expect(await runCli(['entities', 'lever.txt'], game())).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no scene here.'),
  });
});

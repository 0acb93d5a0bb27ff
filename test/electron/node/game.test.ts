import { writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { GameCommands } from '#electron/node/gameCommands';
import { GameProcess } from '#electron/node/gameProcess';
import { SettingsFile } from '#electron/node/settingsFile';
import { CALLS } from '#shared/ipc/contract';
import { MOST_GAME_OUTPUT } from '#shared/ipc/game';
import { temporaryFolder } from '#test/support/temporary';

function start(script) {
  const folder = temporaryFolder();
  writeFileSync(`${folder}/game.cjs`, script);
  return new GameProcess(folder, `"${process.execPath}" game.cjs`);
}

async function readToEnd(game) {
  for (let text = ''; ;) {
    const more = await game.read();
    text += more.text;
    if (more.ending) return { text, ending: more.ending };
  }
}

describe('the process of a game', () => {
  it('gives both streams without their colours, and then the exit code', async () => {
    const game = start(`console.log('\\x1b[31mé日本\\x1b[0m'); console.error('oops'); process.exitCode = 3;`);
    const { text, ending } = await readToEnd(game);
    expect([text.split('\n').sort(), ending]).toEqual([['', 'oops', 'é日本'], { code: 3 }]);
  });

  it('keeps only the end of a flood', async () => {
    const game = start(`process.stdout.write('x'.repeat(3e6) + 'end');`);
    for (let more; !more?.ending;) expect((more = await game.read()).text.length).toBeLessThanOrEqual(MOST_GAME_OUTPUT);
  });

  it('stops what the command has started, even if that will not go', async () => {
    const game = start(
      `process.on('SIGTERM', () => {}); process.stdout.write(String(process.pid)); setInterval(() => {}, 1000);`,
    );
    const { text } = await game.read();
    expect(text).toMatch(/^\d+$/);
    const closed = new Promise((resolve) => game['child'].once('close', resolve));
    await game.stop();
    // Its output closes only once the last process that holds it is gone.
    await closed;
    expect((await game.read()).ending).toBe('stopped');
  });

  it('tells of a folder that is gone', async () => {
    const { text, ending } = await readToEnd(new GameProcess(`${temporaryFolder()}/gone`, 'echo hello'));
    expect(text).toContain('could not be started');
    expect(ending).not.toEqual({ code: 0 });
  });
});

describe('the commands of games', () => {
  it('are confirmed once for each folder and wording, and remembered', async () => {
    const path = `${temporaryFolder()}/state.json`;
    const state = new SettingsFile(path);
    const [yes, no] = [vi.fn(async () => true), async () => false];
    expect(await new GameCommands(state).allow('/a', 'make', no)).toBe(false);
    expect(await new GameCommands(state).allow('/a', 'make', yes)).toBe(true);
    await state.flush();

    const later = new GameCommands(new SettingsFile(path));
    expect(await later.allow('/a', 'make', yes)).toBe(true);
    expect(yes).toHaveBeenCalledTimes(1);
    expect([await later.allow('/a', 'make all', no), await later.allow('/a/b', 'make', no)]).toEqual([false, false]);
    expect(later.confirmedFor('/a')).toBe('make');
  });

  it.each(['', ' ', 'a\nb', 'a\u202eb', 'x'.repeat(501)])('cannot be what a dialog would not show: %#', (command) => {
    expect(CALLS.startGame.args.safeParse(['/a', command]).success).toBe(false);
  });
});

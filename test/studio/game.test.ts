import { describe, expect, it } from 'vitest';
import { GameRunner } from '#shared/studio/game/gameRunner';
import { renameFile } from '#shared/studio/project/fileOperations';
import { groupOf } from '#shared/studio/view/paneLayout';
import { frame, gtsSource, picture, scene, sheet } from '#test/support/content';
import { testStudio } from '#test/support/studio';

const CODE = 'Content.g.cs';
const FILES = {
  'a.png': picture(),
  't.gts': sheet('t'),
  'levels/pond.gscn': scene('pond', [{ Frame: frame('t') }], gtsSource('t', '../t.gts')),
};
const accept =
  (more = {}) =>
  ({ initial }) => ({ ...initial, ...more });
const warnings = ({ notices }) =>
  notices.filter(({ severity }) => severity === 'warning').map(({ message }) => message);

async function generating(more = {}) {
  const user = await testStudio({ files: FILES, open: ['levels/pond.gscn'] });
  await user.run('game.csharp', accept(more));
  return user;
}

const renameGround = (user, name) =>
  user.act(() =>
    user.document.editMember('Rename', (pond) => ({ ...pond, layers: [{ ...pond.layers[0], id: name }] })),
  );

describe('generated C# in the studio', () => {
  it('is written when asked for, and again by every save, also after a restart', async () => {
    const user = await generating({ namespace: 'My.Game' });
    expect((await user.json('gondwana-studio.json')).csharp).toEqual({
      output: CODE,
      keepCurrent: true,
      namespace: 'My.Game',
    });
    await user.start();
    await renameGround(user, 'deep water');
    expect(await user.text(CODE)).toContain('SceneLayer Ground =>');
    await user.press('Ctrl+S');
    expect(await user.text(CODE)).toContain('SceneLayer DeepWater =>');
    expect(warnings(user)).toEqual([]);
  });

  it('follows moved content and the undoing of the move, and moves itself', async () => {
    const user = await generating();
    await user.act(() => renameFile(user.studio, user.at('levels'), 'maps'));
    expect(await user.text(CODE)).toContain('new("maps/pond.gscn")');
    await user.press('Ctrl+Z');
    expect(await user.text(CODE)).toContain('new("levels/pond.gscn")');
    await user.act(() => renameFile(user.studio, user.at(CODE), 'Levels.cs'), 'apply');
    await user.write({ 'hill.gscn': scene('hill') });
    expect(await user.text('Levels.cs')).toContain('class HillLevel');
    expect(await user.files()).not.toHaveProperty([CODE]);
  });

  it('is left alone where the project does not ask for it, except by Run Game', async () => {
    const user = await generating({ keepCurrent: false });
    await user.write({ 'hill.gscn': scene('hill') });
    expect(await user.text(CODE)).not.toContain('HillLevel');
    await user.press('Ctrl+F5', 'make');
    expect(await user.text(CODE)).toContain('HillLevel');
  });

  it('leaves out a scene that does not load, and says so once', async () => {
    const user = await generating();
    await user.write({ 'draft.gscn': scene('draft', [{ Frame: frame('gone') }]) });
    await user.write({ 'hill.gscn': scene('hill') });
    expect(await user.text(CODE)).toContain('IReadOnlyList<SceneAsset> All = [Hill, Pond];');
    expect(warnings(user)).toEqual([expect.stringMatching(/leaves out what does not load\. draft\.gscn.*"gone"/)]);
  });

  it('replaces an edited file only after asking', async () => {
    const user = await generating();
    const edited = `${await user.text(CODE)}// mine\n`;
    await user.write({ [CODE]: edited, 'hill.gscn': scene('hill') });
    expect(await user.text(CODE)).toBe(edited);
    expect(warnings(user)).toEqual([expect.stringContaining('was not brought up to date')]);
    await user.run('game.csharp', accept(), 'Replace');
    expect(await user.text(CODE)).toContain('HillLevel');
  });

  it('writes nothing but C#, whatever a project file asks for', async () => {
    const project = JSON.stringify({ version: 1, csharp: { output: 'run.sh', keepCurrent: true } });
    const user = await testStudio({ files: { ...FILES, 'gondwana-studio.json': project } });
    await user.write({ 'hill.gscn': scene('hill') });
    expect(await user.files()).not.toHaveProperty(['run.sh']);
    expect(warnings(user)).toEqual([expect.stringContaining('only into a .cs file')]);
  });
});

describe('Run Game', () => {
  it('saves, asks for its command once, shows the output, restarts and stops', async () => {
    const user = await generating();
    const runner = user.studio.part(GameRunner);
    await renameGround(user, 'water');
    await user.press('Ctrl+F5', 'make run');
    expect([user.unsaved, runner.output.getState()]).toEqual([[], 'make run\n']);
    expect(await user.text(CODE)).toContain('SceneLayer Water =>');
    expect(groupOf(user.studio.layouts.window.getState(), 'game')).toBeDefined();
    await user.press('Ctrl+F5');
    await user.run('game.runWith', 'make debug');
    expect(user.seen.games.map(({ command }) => command)).toEqual(['make run', 'make run', 'make debug']);
    await user.press('Shift+F5');
    expect(runner.store.getState()).toEqual({ command: 'make debug', isRunning: false, ending: 'stopped' });
    expect(JSON.stringify(await user.files())).not.toContain('make debug');
  });

  it('suggests the project that it finds, but no name that a shell would act on', async () => {
    const user = await testStudio({ files: { '$(a).csproj': '', 'src/Game.csproj': '' } });
    await user.press('Ctrl+F5', undefined);
    expect(user.asked[0].question.initial).toBe('dotnet run --project src/Game.csproj');
    expect(user.seen.games).toEqual([]);
  });
});

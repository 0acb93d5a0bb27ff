import { existsSync } from 'node:fs';
import { expect, test } from './support';
import { call } from './support/bridge';

test('Run Game runs a command only once it is confirmed, and the generated C# is there for it', async ({ launch }) => {
  const game = `const fs = require('fs'); fs.writeFileSync('ran', ''); console.log('<b>', fs.existsSync('../Content.g.cs'));`;
  const studio = await launch({ sample: true, open: ['.'], files: { 'game.cjs': game } });
  const { page } = studio;
  const command = `"${process.execPath}" game.cjs`;

  // Neither a setting of the page nor a direct call gets round the question.
  await call(page, 'writeSetting', 'gameCommands', [{ folder: studio.folder, command }]);
  await studio.answerMessage('Cancel');
  expect(await call(page, 'startGame', studio.folder, command)).toBe(false);
  await expect(call(page, 'startGame', studio.scratch, command)).rejects.toThrow(/^denied/);
  expect(existsSync(studio.path('ran'))).toBe(false);

  await studio.clickMenu('Tools', 'Generate C#');
  // A place outside the opened folder must be chosen too.
  await studio.answerSave('../Content.g.cs');
  await page.getByRole('textbox', { name: 'File', exact: true }).fill('../Content.g.cs');
  await page.getByRole('textbox', { name: 'Namespace' }).fill('My.Game');
  await page.getByRole('button', { name: 'Generate' }).click();
  await expect(page.getByText(/Content\.g\.cs loads \d+ scenes/)).toBeVisible();
  expect(studio.read('../Content.g.cs')).toContain('namespace My.Game;');

  await studio.answerMessage('Run');
  await page.keyboard.press('Control+F5');
  await page.getByRole('textbox', { name: 'Command' }).fill(command);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log', { name: 'Output of the game' })).toHaveText('<b> true');
  await expect(page.getByText('Ended', { exact: true })).toBeVisible();

  expect(await call(page, 'startGame', studio.folder, command)).toBe(true);
  const questions = (await studio.native()).dialogs.flatMap(({ options }) => options.detail ?? []);
  expect(questions).toEqual([expect.stringContaining(command), expect.stringContaining(command)]);
});

import { expect, test } from './support';
import { paintFiles, sceneEditor, sceneFile } from './support/scene';
import { expectDirty } from './support/workbench';

test('a new Door type, and two doors linked both ways, take fifteen actions with the pointer at most', async ({
  launch,
}) => {
  const files = { ...paintFiles(), 'yard.gscn': sceneFile('yard'), 'hall.gscn': sceneFile('hall') };
  const studio = await launch({ files, open: ['.', 'yard.gscn'] });
  const { page } = studio;
  const [yard, hall] = ['yard.gscn', 'hall.gscn'].map((name) => sceneEditor(studio, name));
  const dialog = page.getByRole('dialog', { name: 'Types and Fields' });
  await yard.ready();

  const actions = [
    () => yard.root.getByRole('tab', { name: 'Entities' }).click(),
    () => yard.button('New Type…').click(),
    () => dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Door'),
    () => dialog.getByRole('button', { name: 'Add Field' }).click(),
    () => page.getByRole('menuitem', { name: 'Entity reference' }).click(),
    async () => {
      await expect(dialog.getByRole('group', { name: 'Field target' })).toBeVisible();
      await dialog.getByRole('button', { name: 'Apply' }).click();
    },
    async () => {
      await expect(yard.pane('Entities').getByRole('treeitem', { selected: true })).toBeVisible();
      await yard.drag([2, 2]);
    },
    () => page.locator('.list-row[aria-label="hall.gscn"]').dblclick(),
    () => hall.pane('Entities').getByText('Door').click(),
    () => hall.drag([5, 5]),
    () => hall.pane('Sprite').getByRole('button', { name: 'target', exact: true }).click(),
    () => page.getByRole('option', { name: /Door in yard/ }).click(),
    async () => {
      await hall.button('Link target back').click();
      await expect(page.getByText('Door in yard now points back')).toBeVisible();
    },
    () => studio.clickMenu('File', 'Save All'),
  ];
  expect(actions.length).toBeLessThanOrEqual(15);
  for (const act of actions) await act();

  for (const name of ['yard.gscn', 'hall.gscn']) await expectDirty(page, name, false);
  const [front, back] = ['yard', 'hall'].map((id) => studio.readJson(`${id}.gspr.studio.json`).members[0].entities[0]);
  expect([front.fields.target, back.fields.target]).toEqual([
    { entity: back.id, scene: 'hall' },
    { entity: front.id, scene: 'yard' },
  ]);
  expect(Object.keys(studio.readJson('gondwana-studio.json').entityTypes)).toEqual(['Door']);
});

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

test('Go to File finds an entity, whose empty fields wait in a list if there are many', async ({ launch }) => {
  const id = '11111111-1111-4111-8111-111111111111';
  const fields = Array.from({ length: 30 }, (_, index) => ({ name: `act${index}`, kind: 'text' }));
  const entities = [{ id, type: 'Event', shape: 'box', fields: { act29: 'sing' } }];
  const files = {
    ...paintFiles(),
    'gondwana-studio.json': JSON.stringify({
      version: 1,
      entityTypes: { Event: { colour: '#ffb020', shape: 'box', fields } },
    }),
    'yard.gscn': sceneFile('yard'),
    'yard.gspr': JSON.stringify({
      Definitions: [{ Key: 'yard', Sprites: [{ Id: id, SceneId: 'yard', SceneLayerId: 'ground' }] }],
    }),
    'yard.gspr.studio.json': JSON.stringify({ version: 1, members: [{ identity: 'yard', entities }] }),
  };
  const studio = await launch({ files, open: ['.', 'yard.gscn'] });
  const { page } = studio;
  const yard = sceneEditor(studio, 'yard.gscn');
  await yard.ready();
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('combobox', { name: 'Type a file name' }).fill('Event in');
  await expect(page.getByRole('option', { name: /Event in yard/, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');

  const shown = yard.pane('Sprite').getByRole('textbox', { name: /^act/ });
  await expect(shown).toHaveValue('sing');
  await yard.pane('Sprite').getByRole('combobox', { name: 'Set another field' }).click();
  await page.getByRole('option', { name: 'act3', exact: true }).click();
  await expect(shown).toHaveCount(2);
});

import type { LaunchOptions, Studio } from '#test/e2e/support/studio';
import { sceneEditor } from '#test/e2e/support/scene';

const entityTypes = {
  Chest: {
    colour: '#ffb020',
    shape: 'point',
    fields: [
      { name: 'loot', kind: 'enum', enum: 'Item', default: 'coins', isShown: true },
      { name: 'count', kind: 'integer', default: 5, min: 1, max: 99 },
      { name: 'guard', kind: 'entity', target: 'Patrol' },
    ],
  },
  Meadow: { colour: '#b58cff', shape: 'ellipse', collision: 'Trigger', fields: [{ name: 'music', kind: 'sound' }] },
  Patrol: {
    colour: '#ff5d8f',
    shape: 'path',
    fields: [{ name: 'speed', kind: 'decimal', default: 1.5, isShown: true }],
  },
};

export default async function entities(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const files = {
    'gondwana-studio.json': JSON.stringify({ version: 1, entityTypes, enums: { Item: ['coins', 'key', 'map'] } }),
  };
  const studio = await launch({ sample: true, files, open: ['.', 'island.gscn'] });
  const { page } = studio;
  const island = sceneEditor(studio, 'island.gscn');
  const take = (type: string): Promise<void> => island.pane('Entities').getByText(type, { exact: true }).click();
  await island.ready();
  await page.keyboard.press('ControlOrMeta+G');
  await island.hover([31.5, 26]);
  for (let step = 0; step < 4; step++) await page.keyboard.press('+');
  await island.root.getByRole('tab', { name: 'Entities' }).click();

  await take('Meadow');
  await island.drag([22, 28], [28, 31]);
  await take('Patrol');
  for (const cell of [
    [33, 28],
    [38, 28],
    [38, 31],
    [34, 32],
  ] as const)
    await island.drag(cell);
  await page.keyboard.press('Enter');
  await take('Chest');
  await island.drag([24, 22]);
  await island.drag([36, 22]);
  await island.button('Pick guard on the canvas').click();
  await island.drag([36, 28]);
  await island.pane('Sprite').getByText('Patrol in island').waitFor();
  await page.mouse.move(0, 0);
  await island.root.screenshot({ path: 'docs/images/entities.png' });

  await island.button('Edit Chest').click();
  const dialog = page.getByRole('dialog', { name: 'Types and Fields' });
  await dialog.screenshot({ path: 'docs/images/entity-types.png' });
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await island.button('Table of Entities').click();
  await page.getByRole('listbox', { name: 'Entities of the type Chest' }).getByRole('option').last().click();
  await page.getByText('1 of 2 selected').waitFor();
  const { x, y, width } = (await page.locator('[data-editor=json]').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.screenshot({ path: 'docs/images/entity-table.png', clip: { x, y, width, height: 260 } });
}

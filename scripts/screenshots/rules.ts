import type { Studio } from '#test/e2e/support/studio';

export default async function rules(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const { page } = await launch({ sample: true, open: ['.', 'cliffs.gscn'] });
  await page.locator('canvas[aria-busy=false]').first().waitFor();
  await page.keyboard.press('k');

  await page.getByRole('button', { name: 'Edit rule 4', exact: true }).waitFor();
  await page.screenshot({ path: 'docs/images/rules.png', animations: 'disabled' });
  await page.getByRole('button', { name: 'Edit rule 4', exact: true }).click();
  for (let step = 0; step < 6; step++) await page.getByRole('button', { name: 'Next rule' }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/rule-editor.png', animations: 'disabled' });
}

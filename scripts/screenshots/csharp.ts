import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function csharp(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, open: ['.'] });
  await studio.clickMenu('Tools', 'Generate C#');
  const dialog = studio.page.getByRole('dialog', { name: 'Generate C#' });
  await dialog.getByRole('textbox', { name: 'Namespace' }).fill('MyGame');
  await dialog.screenshot({ path: 'docs/images/csharp.png', animations: 'disabled' });
}

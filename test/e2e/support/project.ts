import { readFileSync, readdirSync, statSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { assetTypeOf } from '#shared/core/location';
import { validateLocation } from '#shared/validation/validateLocation';
import { ContentStore } from '#electron/node/contentStore';
import type { Studio } from './studio';

export const fileRow = (page: Page, name: string) =>
  page.getByRole('tree', { name: 'Project files' }).getByRole('treeitem', { name, exact: true });

export async function fileMenu(page: Page, name: string, item: string) {
  await fileRow(page, name).click({ button: 'right' });
  await page.getByRole('menuitem', { name: item }).click();
}

export const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

export const expectNews = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('region', { name: 'Notifications' }).getByText(text)).toBeVisible();

/** Every file's bytes, and every folder. */
export const snapshot = ({ folder }: Studio) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => [
      name,
      statSync(`${folder}/${name}`).isFile() ? readFileSync(`${folder}/${name}`, 'base64') : 'folder',
    ]),
  );

const storeOf = ({ scratch }: Studio, password?: string) =>
  new ContentStore({ journalFolder: `${scratch}/test-journal`, askPassword: async () => password });

export async function problemsIn(studio: Studio, path = '.', password?: string) {
  const { diagnostics } = await validateLocation(storeOf(studio, password), { path: studio.path(path) });
  return diagnostics.filter(({ severity }) => severity !== 'note').map(formatDiagnostic);
}

export const archiveInfo = (studio: Studio, path: string) => storeOf(studio).archiveInfo(studio.path(path));

export const entryNames = async (studio: Studio, path: string) =>
  (await archiveInfo(studio, path)).entries.map(({ name }) => name).sort();

export async function readEntry(studio: Studio, path: string, name: string, password?: string) {
  const entry = { type: assetTypeOf({ path: name }), name };
  return Buffer.from(await storeOf(studio, password).read({ path: studio.path(path), entry }));
}

import { existsSync, readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Studio } from './studio';

/** The body of a document's tab. Hidden tabs stay mounted, so most locators start here. */
export const editor = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const tab = (page: Page, name: string) =>
  page.locator('.document-title').filter({ has: page.getByText(name, { exact: true }) });

export const expectDirty = (page: Page, name: string, isDirty = true) =>
  expect(tab(page, name)).toHaveAttribute('data-dirty', String(isDirty));

export const activeDefinition = (page: Page) => page.getByRole('combobox', { name: 'Definition' });

/** `reach` answers the question that a definition with users brings. */
export async function renameDefinition(page: Page, name: string, reach?: string) {
  await page.getByRole('button', { name: 'Rename Definition' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  if (reach) await page.getByRole('button', { name: reach }).click();
  await expect(activeDefinition(page)).toHaveText(name);
}

export async function openByName(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(name);
  await page.keyboard.press('Enter');
  await expect(editor(page, name)).toBeVisible();
}

export const identities = (studio: Studio, path: string) =>
  studio.readJson(path).Definitions.map((member) => member.Key ?? member.Name ?? member.ID);

/** An animation file whose members have one frame of the sample's terrain each. */
export function animationFile(keys: string[], source: string | null = 'terrain.gts') {
  const TilesheetSources = source ? [{ Tilesheet: 'terrain', GtsPath: source }] : [];
  const Definitions = keys.map((Key) => ({
    Key,
    ThrottleTime: 0.1,
    TilesheetSources,
    Frames: [{ Tilesheet: 'terrain' }],
  }));
  return JSON.stringify({ Definitions });
}

/** How many documents are backed up. */
export const backups = (studio: Studio) => {
  const folder = `${studio.profile}/Backups`;
  return existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')).length : 0;
};

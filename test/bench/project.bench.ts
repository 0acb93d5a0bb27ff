import { mkdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Studio } from '#test/e2e/support/studio';
import { writeProject } from './support/bigProject';
import { gapsDuring } from './support/frames';
import { atMost } from './support/rows';
import { timed } from './support/timing';

/** How long some work takes, and the longest time between two frames of the window meanwhile. */
async function framed(page: Page, work: () => Promise<unknown>) {
  let time = 0;
  const gaps = await gapsDuring(page, async () => (time = await timed(work)), 'run');
  return { time, longest: gaps.at(-1)! };
}

const frameRow = (name: string, value: number) => atMost(name, value, 100);

/** A selector that is checked once a frame: looking for a role would itself hold the window up. */
const appears = (page: Page, selector: string) =>
  page.waitForFunction((css) => document.querySelector(css) !== null, selector, { timeout: 120_000 });

async function openFolder(studio: Studio, path: string, firstRow: string) {
  await studio.answerOpen(path);
  await studio.clickMenu('File', 'Open Folder…');
  await appears(studio.page, `.list-row[aria-label="${firstRow}"]`);
}

async function measureIndex(studio: Studio) {
  const { page } = studio;
  writeProject(studio.folder);
  await openFolder(studio, '.', 'part0');
  const { time, longest } = await framed(page, async () => {
    await studio.clickMenu('Tools', 'Find Unused Content');
    await appears(page, '.references-rows .list-row');
  });
  return [
    { name: 'Index 2,000 definitions in the window, and list what is unused', value: time, unit: 'ms' },
    frameRow('Longest frame meanwhile', longest),
  ];
}

async function measureExplorer(studio: Studio) {
  const { page } = studio;
  mkdirSync(studio.path('../many'));
  for (let index = 0; index < 10_000; index++) studio.write(`../many/file-${index}.txt`, '');
  const opening = await framed(page, () => openFolder(studio, '../many', 'file-0.txt'));
  await page.locator('.list-row[aria-label="file-0.txt"]').click();
  const using = await framed(page, async () => {
    for (let count = 0; count < 30; count++) await page.keyboard.press('PageDown');
    await page.keyboard.press('End');
    await appears(page, '.list-row[aria-label="file-9999.txt"]');
    await page.locator('input[type=search]').pressSequentially('file-1234');
    await appears(page, '.list-row[aria-label^="file-1234.txt"]');
  });
  return [
    { name: 'Open a folder of 10,000 files in the explorer', value: opening.time, unit: 'ms' },
    frameRow('Longest frame while opening it', opening.longest),
    frameRow('Longest frame while paging through it and searching', using.longest),
  ];
}

export default async function measure() {
  const studio = await Studio.launch();
  try {
    await studio.page.getByRole('heading', { name: 'Gondwana Studio' }).waitFor();
    return [...(await measureExplorer(studio)), ...(await measureIndex(studio))];
  } finally {
    await studio.dispose();
  }
}

import { readdirSync } from 'node:fs';
import { runCli } from '../electron/cli/support';
import { BLUE, GREEN, plainSprite, RED, tags, YELLOW } from '../shared/importers/aseprite/writer';
import { expect, screenPixels, test } from './support';
import { viewerColour } from './support/viewer';

const MAGENTA = [255, 0, 255, 255];
const rgb = (colour: number[]) => colour.slice(0, 3);
const sprite = (colours: number[][], ...more: unknown[][]) =>
  plainSprite(colours, { side: 16, chunks: [tags(['walk', 0, colours.length - 1], ...more)] });

const Frame = { Tilesheet: 'hero', XTile: 0, YTile: 0 };
const SCENE = { ID: 'level', Layers: [{ ID: 'ground', Columns: 40, Rows: 30, Tiles: [{ X: 0, Y: 0, Frame }] }] };
const PROJECT = '{\n  "$GMProject":"",\n  "resources":[],\n  "resourceType":"GMProject",\n}';

test('a linked tilesheet follows Aseprite, and its animation goes on to GameMaker', async ({ launch }) => {
  const studio = await launch({ files: { 'level.gscn': JSON.stringify({ Definitions: [SCENE] }) }, open: ['.'] });
  // The art and the game lie outside the opened folder.
  const [source, project] = ['../art/hero.aseprite', '../game/Game.yyp'];
  const sheet = () => studio.page.getByRole('region', { name: 'hero.gts' });
  // Loosely, since the collision overlay tints the frames.
  const shown = (colour: number[]) => expect.poll(async () => (await screenPixels(sheet())).count(rgb(colour), 50));
  const region = () => studio.readJson('hero.gts').Definitions[0].Regions[0];

  await test.step('a change made while the studio was closed', async () => {
    await studio.quit();
    studio.write(source, sprite([RED, GREEN]));
    expect((await runCli(['import', studio.path(source), '-o', studio.folder])).code).toBe(0);
    studio.write(source, sprite([MAGENTA, GREEN]));
    await studio.relaunch({ open: ['.', 'hero.gani', 'hero.gts'] });
    await shown(MAGENTA).toBeGreaterThan(200);
  });

  await studio.launchSecond(['--scene', 'level.gscn']);
  const viewer = await studio.viewer();
  await expect.poll(() => viewerColour(viewer, 8, 8)).toEqual(rgb(MAGENTA));

  await test.step('a save with more frames and a tag, while a collision edit is unsaved', async () => {
    await sheet().getByRole('combobox', { name: 'Type' }).click();
    await studio.page.getByRole('option', { name: 'Trigger' }).click();
    const next = sprite([BLUE, GREEN, YELLOW], ['rest', 2, 2]);
    studio.write(source, next.subarray(0, 200));
    await expect(studio.page.getByText(/"hero" was not updated from Aseprite.*incomplete/)).toBeVisible();
    expect(region().Area).toBe('0, 0, 32, 16');

    studio.write(source, next);
    await expect(studio.page.getByText('Updated the picture, the tilesheet and 2 animations')).toBeVisible();
    await expect.poll(() => viewerColour(viewer, 8, 8)).toEqual(rgb(BLUE));
    await shown(YELLOW).toBeGreaterThan(200);
    expect(region()).toMatchObject({ Area: '0, 0, 48, 16', CollisionType: 'None' });
    await expect(studio.page.getByText(/Another program|was not updated/)).toHaveCount(0);
    await studio.clickMenu('File', 'Save');
    await expect.poll(region).toMatchObject({ Area: '0, 0, 48, 16', CollisionType: 'Trigger' });
  });

  await test.step('updating by hand, and unlinking', async () => {
    await studio.clickMenu('links.update');
    await expect(studio.page.getByText('"hero" is up to date with hero.aseprite.')).toBeVisible();
    await studio.clickMenu('links.unlink');
    await studio.clickMenu('File', 'Save');
    await expect.poll(() => studio.read('hero.gts.studio.json')).not.toContain('aseprite');
    await expect.poll(async () => (await studio.menuItem('links.update'))?.enabled).toBe(false);
  });

  await test.step('exporting the open animation, which has followed too', async () => {
    expect((await studio.menuItem('gamemaker.export'))?.enabled).toBe(false);
    studio.write(project, PROJECT);
    await studio.page.getByRole('tab', { name: 'hero.gani' }).click();
    await studio.answerOpen(project);
    await studio.clickMenu('gamemaker.export');
    await expect(studio.page.getByRole('textbox', { name: 'Sprite name' })).toHaveValue('hero_walk');
    await studio.page.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(studio.page.getByText('Added the sprite hero_walk to Game.yyp.')).toBeVisible();
    expect(studio.read(project)).toContain('"sprites/hero_walk/hero_walk.yy"');
    expect(readdirSync(studio.path('../game/sprites/hero_walk')).filter((name) => name.endsWith('.png'))).toHaveLength(
      3,
    );

    studio.write(
      '../game/sprites/hero_walk/hero_walk.yy',
      studio.read('../game/sprites/hero_walk/hero_walk.yy').replace('"bbox_left":0', '"bbox_left":5'),
    );
    await studio.answerOpen(project);
    await studio.clickMenu('gamemaker.export');
    await studio.page.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(studio.page.getByText('Game.yyp has a sprite hero_walk already.')).toBeVisible();
    await studio.page.getByRole('button', { name: 'Update Sprite' }).click();
    await expect.poll(() => studio.read('../game/sprites/hero_walk/hero_walk.yy')).toContain('"bbox_left":0');
  });
});

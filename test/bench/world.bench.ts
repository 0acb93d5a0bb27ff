// The world map on 300 scenes of 32×24 tiles in two layers, each with a door to the next.
import { encodeProjectData } from '#shared/content/projectFile';
import { Studio } from '#test/e2e/support/studio';
import { frame, picture, scene, sheet, sprite, sprites, textOf } from '#test/support/content';
import { sidecarText, TYPES } from '#test/support/entities';
import { gapsDuring } from './support/frames';
import { atMost } from './support/rows';
import { timed } from './support/timing';

const [COUNT, ACROSS] = [300, 20];
const doorOf = (index: number) => `00000000-0000-4000-8000-${String(1 + (index % COUNT)).padStart(12, '0')}`;

function worldFiles() {
  const files: Record<string, string | Uint8Array> = { 'a.png': picture(), 't.gts': textOf(sheet('t')) };
  const layer = (ID: string, every: number) => ({
    ...{ ID, Columns: 32, Rows: 24, TileWidth: 16, TileHeight: 16 },
    Tiles: Array.from({ length: 768 / every }, (_, count) => ({
      X: (count * every) % 32,
      Y: (count * every) >> 5,
      Frame: frame('t', count & 1),
    })),
  });
  const world = Array.from({ length: COUNT }, (_, index) => {
    const id = `s${index}`;
    const fields = { target: { entity: doorOf(index + 1), scene: `s${(index + 1) % COUNT}` } };
    files[`${id}.gscn`] = textOf(scene(id, [], { Layers: [layer('ground', 1), layer('objects', 6)] }));
    files[`${id}.gspr`] = textOf(
      sprites(id, [sprite(id, { Id: doorOf(index), SceneLayerId: 'objects', Position: { X: 16, Y: 12 } })]),
    );
    files[`${id}.gspr.studio.json`] = sidecarText(id, {
      entities: [{ id: doorOf(index), type: 'Door', shape: 'box', fields }],
    });
    return { scene: id, file: `${id}.gscn`, x: 512 * (index % ACROSS), y: 384 * Math.floor(index / ACROSS) };
  });
  return { ...files, 'gondwana-studio.json': encodeProjectData({ ...TYPES, world }) };
}

export default async function measure() {
  const studio = await Studio.launch({ files: worldFiles(), open: ['.'] });
  try {
    const { page } = studio;
    const appears = (css: string) =>
      page.waitForFunction((one) => document.querySelector(one) !== null, css, { timeout: 180_000 });
    const drawn = () => appears('[aria-label=World] canvas[aria-busy=false]');
    await appears('.list-row[aria-label="s0.gscn"]');
    const opening = await timed(async () => {
      await page.keyboard.press('Shift+W');
      await appears('[aria-label=World] canvas');
    });
    const filling = await timed(drawn);
    const box = (await page.locator('[aria-label=World] .zoom-surface').boundingBox())!;
    const [x, y] = [box.x + box.width / 2 + 10, box.y + box.height / 2];

    async function dragRow(name: string, button: 'left' | 'middle') {
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      const gaps = await gapsDuring(page, async () => {
        for (let step = 1; step <= 90; step++)
          await page.mouse.move(x + 150 * Math.sin(step / 14), y + 90 * Math.sin(step / 9));
      });
      await page.mouse.up({ button });
      return atMost(`${name}: 95th percentile frame`, gaps[Math.floor(gaps.length * 0.95)]!, 20);
    }
    const rows = [
      await dragRow('Pan with all 300 in view', 'middle'),
      await dragRow('Drag a scene among them', 'left'),
    ];
    await page.keyboard.press('ControlOrMeta+0');
    await drawn();
    return [
      { name: 'Open the map of 300 scenes, reading the project', value: opening, unit: 'ms' },
      { name: 'Then draw all 300 thumbnails', value: filling, unit: 'ms' },
      ...rows,
      await dragRow('Pan at 100%', 'middle'),
    ];
  } finally {
    await studio.dispose();
  }
}

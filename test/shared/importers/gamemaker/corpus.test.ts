import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { regionGrid } from '#shared/formats/gts/slicing';
import { forEachTile } from '#shared/grid/tileGrid';
import { readCells } from '#shared/importers/gamemaker/cells';
import { planSpriteExport } from '#shared/exporters/gamemaker';
import { layersIn } from '#shared/importers/gamemaker/roomParts';
import { readSprite } from '#shared/importers/gamemaker/spriteModel';
import { parseYy } from '#shared/importers/gamemaker/yy';
import { decodePng } from '#shared/pictures/png';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { imported } from '../imported';

const root = corpusPath('gamemaker');
const THIEF = 'delivery-thief-2.3.0/Delivery-Thief.yyp';
const LOADER = 'roomloader-demo-2026/GMRoomLoader Demo.yyp';
const imports = new Map();
const load = (file) =>
  imports.get(file) ?? imports.set(file, imported(new ContentStore(), `${root}/${file}`)).get(file);
const parse = (path) => parseYy({ path, bytes: readFileSync(path) });
const filesIn = (folder) => readdirSync(`${root}/${folder}`).map((name) => `${root}/${folder}/${name}`);

describe.skipIf(!hasCorpus)('the GameMaker corpus', { timeout: 120_000 }, () => {
  it.each([
    [THIEF, { rooms: 15, layers: 18, cells: 26582, drawn: 4148, turned: 0, instances: 589 }],
    [LOADER, { rooms: 22, layers: 60, cells: 8964, drawn: 3422, turned: 158, instances: 180 }],
    ['testframework-2024/xUnit.yyp', { rooms: 5, layers: 1, cells: 7931, drawn: 0, turned: 0, instances: 1 }],
  ])('imports %s with the counts of its notes', async (file, expected) => {
    const { gscn, gspr, errors, problems } = await load(file);
    expect([...errors, ...problems]).toEqual([]);
    const counts = { rooms: gscn.length, layers: 0, cells: 0, drawn: 0, turned: 0, instances: 0 };
    for (const scene of gscn) {
      const source = layersIn(parse(`${root}/${file.split('/')[0]}/rooms/${scene.id}/${scene.id}.yy`));
      const named = (type) =>
        source.filter(({ record }) => record.text('resourceType') === type).map(({ record }) => record.text('name'));
      for (const layer of scene.layers.filter(({ id }) => named('GMRTileLayer').includes(id))) {
        counts.layers++;
        counts.cells += layer.columns * layer.rows;
        counts.drawn += layer.tiles.count;
        forEachTile(layer.tiles, (_x, _y, { transform }) => (counts.turned += Number(transform !== 'Identity')));
      }
      const sprites = gspr.find(({ key }) => key === scene.id)?.sprites ?? [];
      counts.instances += sprites.filter(({ sceneLayerId }) => named('GMRInstanceLayer').includes(sceneLayerId)).length;
    }
    expect(counts).toEqual(expected);
  });

  it('names each LFS pointer, and still imports the rooms', async () => {
    const { errors, gscn, problems } = await load('stitch-sample-2022/sample-project.yyp');
    expect([errors.filter(({ code }) => code === 'lfs-pointer').length, gscn.length, problems]).toEqual([3, 3, []]);
  });

  it('slices a tileset with offsets and gaps', async () => {
    const { gts } = await load('scaffolding-tileset-2023/tilesets/ts_test0/ts_test0.yy');
    expect(regionGrid(gts.find(({ name }) => name === 'ts_test0').regions[0])).toEqual({ columns: 8, rows: 6 });
  });

  it('refuses the project from before 2.3', async () => {
    await expect(load('parser-only/legacy-2.2/PlatformDemo.yyp')).rejects.toThrow(/before version 2\.3/);
  });

  it('reads the single files', () => {
    const layers = filesIn('parser-only/stitch/rooms').flatMap((path) =>
      layersIn(parse(path)).flatMap(({ record }) => record.child('tiles') ?? []),
    );
    expect([layers.length, layers.reduce((sum, tiles) => sum + readCells(tiles).values.length, 0)]).toEqual([
      7, 89_600,
    ]);
    for (const path of filesIn('parser-only/stitch/sprites'))
      expect(readSprite(parse(path)).frames.length).toBeGreaterThan(0);
    for (const path of filesIn('parser-only/stitch/project'))
      expect(parse(path).items('resources').length).toBeGreaterThan(0);
  });

  it.each([THIEF, LOADER])('changes no byte of %s when its sprites go back unedited', async (file) => {
    const { output, gani, gts } = await load(file);
    const loadPixels = async (location) => decodePng(await output.read(location));
    const own = gani.filter(({ key }) => /^\w+$/.test(key) && gts.some(({ name }) => name === key));
    expect(own.length).toBeGreaterThan(3);
    for (const animation of own) {
      const request = {
        animation,
        location: { path: `/out/${animation.key}.gani` },
        project: `${root}/${file}`,
        loadPixels,
      };
      const { changes, report } = await planSpriteExport(createLoader(output), new ContentStore(), request);
      if (report.some(({ code }) => code === 'layers')) continue;
      const texts = changes.filter(({ location }) => location.path.endsWith('.yy'));
      for (const { location, bytes } of texts)
        expect(Buffer.from(bytes[0]).toString()).toBe(readFileSync(location.path, 'utf8'));
      expect(changes.filter(({ location }) => !location.path.includes('/layers/'))).toEqual([]);
    }
  });
});

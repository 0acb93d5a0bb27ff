// What the sample lacks, and some commands need.
import { MemoryReader } from '#shared/content/memoryReader';
import { decodeDefinitions, encodeToBytes } from '#shared/formats/codec';
import { formatOf } from '#shared/formats/document';
import { plannedBytes } from '#shared/importers/output';
import { planImport } from '#shared/studio/importing/planning';
import { GREEN, plainSprite, RED, tags } from '#test/shared/importers/aseprite/writer';
import { picture, scene, sheet, textOf } from '#test/support/content';
import { GAME } from '#test/support/entities';
import { SAMPLE_FILES } from '#test/support/studio';

const MAP = `<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="bricks" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="bricks.png"/></tileset>
 <layer name="Walls" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>`;

/** As the studio writes it, so that an undo followed by a save gives the same bytes. */
function asSaved(path: string, content) {
  const format = formatOf({ path });
  return format ? encodeToBytes(decodeDefinitions(format, Buffer.from(textOf(content))).definitions) : content;
}

async function linkedSprite() {
  const source = {
    '/game/linked/knight.aseprite': plainSprite([RED, GREEN], { side: 16, chunks: [tags(['walk', 0, 1])] }),
  };
  const { destinations } = await planImport(
    { reader: new MemoryReader(source) },
    { paths: Object.keys(source), folder: '/game/linked', options: {} },
  );
  return { ...source, ...Object.fromEntries(destinations.map(({ file }) => [file.path, plannedBytes(file)])) };
}

export const EXTRA_FILES = {
  ...(await linkedSprite()),
  ...Object.fromEntries(Object.entries(GAME).map(([name, content]) => [`castle/${name}`, asSaved(name, content)])),
  'maps/town.tmx': MAP,
  'maps/bricks.png': picture(),
  'maker/Game.yyp': '{\n  "$GMProject":"",\n  "resources":[],\n  "resourceType":"GMProject",\n}',
  'packs/extra.gaf#notes.txt': 'notes',
  'packs/extra.gaf#a.png': picture(),
  'packs/extra.gaf#packed.gts': asSaved('packed.gts', sheet('packed', { AssetEntryName: 'a.png' })),
  'packs/extra.gaf#swing.wav': SAMPLE_FILES['sounds/swing.wav'],
};

/** Files with faults that have a command of their own. A teammate brings them in. */
export const FAULTY_FILES = {
  'faulty/cut.gscn': scene('cut', [{ Y: 20, CollisionType: 'Blocking' }]),
  'faulty/thin.gscn': scene('thin', [{ CollisionType: 'Blocking', AdjustCollisionArea: { Left: 20, Right: 20 } }]),
  'faulty/own.gaf#a.png': picture(),
  'faulty/own.gaf#own.gts': sheet('own', { AssetsFilePath: 'own.gaf', AssetEntryName: 'a.png' }),
  'faulty/cut.gts': {
    ...sheet('cut', '../maps/bricks.png'),
    Mask: { Red: 255 },
    Regions: [{ ...sheet('cut').Regions[0], Frames: [{ XTile: 5, CollisionType: 'Blocking' }] }],
  },
};

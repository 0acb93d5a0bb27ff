// Everything that the generator makes, by path inside `resources`.
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { encodeProjectData, PROJECT_FILE_NAME } from '#shared/content/projectFile';
import { withItems } from '#shared/content/sections';
import { encodeSidecar, NO_SIDECAR, withSection, type Sidecar } from '#shared/content/sidecar';
import { splitEntities } from '#shared/editing/entities/storing';
import { TERRAINS_SECTION } from '#shared/editing/terrain/model';
import { ENTITIES_SECTION } from '#shared/entities/sidecarSections';
import { encodeToBytes } from '#shared/formats/codec';
import type { FormatId, Members } from '#shared/formats/document';
import type { Pixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { sidecarRemembering } from '#shared/remap/remembering';
import { crittersSheet } from './actors/critters';
import { heroSheet } from './actors/hero';
import { ANIMATIONS } from './animations';
import { cliffsScene, withCliffRules } from './cliffs/cliffs';
import { cliffsSheet } from './cliffs/cliffsSheet';
import { entitiesOf, projectData } from './game';
import { icon } from './icon';
import { indoorsSheet } from './props/indoorsSheet';
import { propsSheet } from './props/propsSheet';
import { spriteSetOf } from './scenes/compose';
import { highlandsScene } from './scenes/highlands';
import { islandScene, islandSprites } from './scenes/island';
import { realmScene } from './scenes/realm';
import { roomScene } from './scenes/rooms';
import { ROOT } from './sheet';
import { EFFECTS, encodeWav, soundSet } from './sounds';
import { terrains } from './terrain/terrains';
import { terrainSheet } from './terrain/terrainSheet';
import { highlandsSheet } from './worlds/highlandsSheet';
import { realmSheet } from './worlds/realmSheet';

export function generateFiles(): Map<string, Uint8Array | Pixels> {
  const files = new Map<string, Uint8Array | Pixels>();
  function define<F extends FormatId>(name: string, format: F, members: readonly Members[F][]): void {
    files.set(`sample/${name}.${format}`, encodeToBytes({ format, members }, { path: `${ROOT}/${name}.${format}` }));
  }

  function describe(name: string, studioData: Sidecar): void {
    files.set(`sample/${name}.studio.json`, encodeSidecar(studioData, { path: `${ROOT}/${name}` }));
  }

  const sheets = [
    terrainSheet(),
    propsSheet(),
    indoorsSheet(),
    heroSheet(),
    crittersSheet(),
    highlandsSheet(),
    realmSheet(),
    cliffsSheet(),
  ];
  for (const { tilesheet, picture } of sheets) {
    define(tilesheet.name, 'gts', [tilesheet]);
    files.set(`sample/art/${tilesheet.name}.png`, picture.pixels);
    const own =
      tilesheet.name === 'terrain' ? withSection(NO_SIDECAR, 'terrain', TERRAINS_SECTION.name, terrains()) : NO_SIDECAR;
    describe(`${tilesheet.name}.gts`, sidecarRemembering(tilesheet, picture.pixels, encodePng(picture.pixels), own));
  }
  for (const [name, members] of Object.entries(ANIMATIONS)) define(name, 'gani', members);
  const location = { path: ROOT };
  const dependencies = {
    ...NO_DEPENDENCIES,
    tilesheets: new Map(sheets.map(({ tilesheet: member }) => [member.name, { member, location }])),
    animations: new Map(
      Object.values(ANIMATIONS)
        .flat()
        .map((member) => [member.key, { member, location }]),
    ),
  };
  for (const level of [
    islandScene(dependencies),
    roomScene('cottage', dependencies),
    roomScene('store', dependencies),
  ]) {
    const { id } = level.scene;
    const { sprites, stored } = splitEntities(
      [...(id === 'island' ? islandSprites() : []), ...entitiesOf(level.scene)],
      ROOT,
    );
    define(id, 'gscn', [level.scene]);
    describe(`${id}.gscn`, level.sidecar);
    define(id, 'gspr', [spriteSetOf(id, sprites)]);
    describe(`${id}.gspr`, withItems(NO_SIDECAR, id, ENTITIES_SECTION, stored));
  }
  const cliffs = cliffsScene(dependencies);
  define('cliffs', 'gscn', [cliffs.scene]);
  describe('cliffs.gscn', cliffs.sidecar);
  for (const scene of [highlandsScene(), realmScene()]) define(scene.id, 'gscn', [scene]);
  files.set(`sample/${PROJECT_FILE_NAME}`, encodeProjectData(withCliffRules(projectData())));
  define('sounds', 'gsnd', [soundSet()]);
  for (const [name, effect] of Object.entries(EFFECTS)) files.set(`sample/sounds/${name}.wav`, encodeWav(effect));
  return files.set('icon.png', icon(1024).pixels).set('icon-256.png', icon(256).pixels);
}

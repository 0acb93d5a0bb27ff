// Everything that the generator makes, by path inside `resources`.
import { NO_DEPENDENCIES } from '#shared/content/dependencies';
import { encodeSidecar, NO_SIDECAR, withSection } from '#shared/content/sidecar';
import { TERRAINS_SECTION } from '#shared/editing/terrain/model';
import { encodeToBytes } from '#shared/formats/codec';
import type { FormatId, Members } from '#shared/formats/document';
import type { Pixels } from '#shared/pictures/pixels';
import { crittersSheet } from './actors/critters';
import { heroSheet } from './actors/hero';
import { ANIMATIONS } from './animations';
import { icon } from './icon';
import { propsSheet } from './props/propsSheet';
import { highlandsScene } from './scenes/highlands';
import { islandScene, islandSprites } from './scenes/island';
import { realmScene } from './scenes/realm';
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

  const sheets = [terrainSheet(), propsSheet(), heroSheet(), crittersSheet(), highlandsSheet(), realmSheet()];
  for (const { tilesheet, picture } of sheets) {
    define(tilesheet.name, 'gts', [tilesheet]);
    files.set(`sample/art/${tilesheet.name}.png`, picture.pixels);
  }
  const sidecar = withSection(NO_SIDECAR, 'terrain', TERRAINS_SECTION.name, terrains());
  files.set('sample/terrain.gts.studio.json', encodeSidecar(sidecar, { path: `${ROOT}/terrain.gts` }));
  for (const [name, members] of Object.entries(ANIMATIONS)) define(name, 'gani', members);
  const location = { path: ROOT };
  const island = islandScene({
    ...NO_DEPENDENCIES,
    tilesheets: new Map(sheets.map(({ tilesheet: member }) => [member.name, { member, location }])),
    animations: new Map(
      Object.values(ANIMATIONS)
        .flat()
        .map((member) => [member.key, { member, location }]),
    ),
  });
  files.set('sample/island.gscn.studio.json', encodeSidecar(island.sidecar, { path: `${ROOT}/island.gscn` }));
  for (const scene of [island.scene, highlandsScene(), realmScene()]) define(scene.id, 'gscn', [scene]);
  define('island', 'gspr', [islandSprites()]);
  define('sounds', 'gsnd', [soundSet()]);
  for (const [name, effect] of Object.entries(EFFECTS)) files.set(`sample/sounds/${name}.wav`, encodeWav(effect));
  return files.set('icon.png', icon(1024).pixels).set('icon-256.png', icon(256).pixels);
}

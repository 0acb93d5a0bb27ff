import { clamp } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import { geometryOf } from '../../entities/geometry';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import { chooseCollisionLayers } from '../common/collisionLayers';
import { claimScene, SceneBuilder } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { ImportOptions } from '../plan';
import { SPRITE_CELL, spriteOf, type RoomSprite } from './instances';
import { GAMEMAKER_ONLY, layersIn, layersThatCanBlock, type GameMakerImport, type RoomContext } from './roomParts';
import { backgroundLayer, tileLayer } from './tileLayers';

interface Converted {
  readonly layer: Partial<Layer>;
  readonly sprites?: readonly RoomSprite[];
}

async function spriteLayer(context: RoomContext, items: readonly SourceRecord[]): Promise<Converted> {
  const sprites: RoomSprite[] = [];
  for (const item of items) {
    const sprite = await context.builder.report.attempt(`An item of the room "${context.name}"`, () =>
      spriteOf(context, item),
    );
    if (sprite) sprites.push(sprite);
  }
  // Rounded down, so that the scene is no larger than the room. Sprites may stand outside their layer.
  const cells = (length: number): number => clamp(Math.floor(length / SPRITE_CELL), 1, LIMITS.layerSide);
  const { width, height } = context.size;
  return {
    layer: { columns: cells(width), rows: cells(height), tileWidth: SPRITE_CELL, tileHeight: SPRITE_CELL },
    sprites,
  };
}

async function convertLayer(context: RoomContext, record: SourceRecord): Promise<Converted | undefined> {
  const { report } = context.builder;
  const type = record.text('resourceType');
  if (type === 'GMREffectLayer' || (record.has('effectType') && record.flag('effectEnabled', true))) {
    report.loss('layer-effect', (count) => `The filters and effects of ${countOf(count, 'layer')} are left out.`);
  }
  if (type === 'GMRTileLayer') return { layer: await tileLayer(context, record) };
  if (type === 'GMRBackgroundLayer') return { layer: await backgroundLayer(context, record) };
  if (type === 'GMRInstanceLayer') return spriteLayer(context, record.list('instances'));
  if (type === 'GMRAssetLayer') return spriteLayer(context, record.list('assets'));
  if (type === 'GMRLayer')
    report.note('layer-group', (count) => `The layers of ${countOf(count, 'group')} stand by themselves.`);
  else if (type !== 'GMREffectLayer') {
    const noun = type === 'GMRPathLayer' ? 'path layer' : `${type} layer`;
    report.loss('layer-kind', (count) => `Left out of rooms: ${countOf(count, noun)}.`);
  }
  return undefined;
}

function contextFor(importing: GameMakerImport, room: SourceRecord, name: string): RoomContext {
  const settings = room.requiredChild('roomSettings');
  const side = (property: string): number => Math.max(1, settings.whole(property, undefined, 0, 2 ** 24));
  let entries = 0;
  function reserve(count: number): void {
    if (entries + count > LIMITS.tileEntries) {
      room.fail(`The room has more than ${countOf(LIMITS.tileEntries, 'tile')}.`, undefined, 'too-large');
    }
    entries += count;
  }
  return { ...importing, room, name, size: { width: side('Width'), height: side('Height') }, reserve };
}

/** A scene, and a sprite set of the same name if anything stands in the room. */
export async function addRoom(
  importing: GameMakerImport,
  room: SourceRecord,
  name: string,
  options: ImportOptions,
): Promise<void> {
  const { builder } = importing;
  const context = contextFor(importing, room, name);
  const backToFront = layersIn(room)
    .map((layer) => ({
      ...layer,
      depth: layer.record.number('depth', 0, -(2 ** 32), 2 ** 32),
      wanted: layer.record.text('name', ''),
    }))
    .reverse()
    .sort((a, b) => b.depth - a.depth);
  const hasSettings =
    room.child('viewSettings')?.flag('enableViews') || room.child('physicsSettings')?.flag('PhysicsWorld');
  if (hasSettings || room.text('creationCodeFile', '') !== '') {
    builder.report.loss(
      'room-settings',
      (count) => `The views, physics and creation code of ${countOf(count, 'room')} are left out.`,
    );
  }

  const scene = new SceneBuilder(builder, claimScene(builder, name));
  const blocking = chooseCollisionLayers(builder, layersThatCanBlock(room), options);
  for (const { record, visible, wanted } of backToFront) {
    const converted = await builder.report.attempt(`The layer "${wanted}" of "${name}"`, () =>
      convertLayer(context, record),
    );
    if (!converted) continue;
    const { layer: settings, sprites = [] } = converted;
    const blocks = blocking.has(wanted);
    const layer = scene.addLayer(wanted, { ...settings, visible, blocks: blocks && !converted.sprites });
    for (const { sprite, entity } of sprites) scene.place(layer, sprite, entity);
    if (!blocks) continue;
    // Its layer is rounded down to whole cells, and walls must reach the room's edge.
    const cells = (length: number): number => Math.min(LIMITS.layerSide, Math.ceil(length / SPRITE_CELL));
    const whole = { ...layer, columns: cells(context.size.width), rows: cells(context.size.height) };
    scene.addWalls(
      whole,
      sprites
        .filter(({ sprite }) => !sprite.collisionsEnabled)
        .map(({ sprite }) => geometryOf(projectionOf(layer), sprite)),
    );
  }
  scene.finish({ columns: 1, rows: 1 });
  builder.report.expectRead(room, GAMEMAKER_ONLY);
}

import { clamp } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer } from '../../formats/gscn/model';
import { EMPTY_SPRITE_SET, type Sprite } from '../../formats/gspr/model';
import { UniqueNames } from '../common/names';
import type { SourceRecord } from '../common/sourceRecord';
import { SPRITE_CELL, spriteOf } from './instances';
import { layersIn, type GameMakerImport, type RoomContext } from './roomParts';
import { backgroundLayer, tileLayer } from './tileLayers';

interface Converted {
  readonly layer: Partial<Layer>;
  readonly sprites?: readonly Sprite[];
}

async function spriteLayer(context: RoomContext, items: readonly SourceRecord[]): Promise<Converted> {
  const sprites: Sprite[] = [];
  for (const item of items) {
    const sprite = await context.builder.report.attempt(`An item of the room "${context.name}"`, () =>
      spriteOf(context, item),
    );
    if (sprite) sprites.push({ ...sprite, zOrder: sprites.length + 1 });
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
export async function addRoom(importing: GameMakerImport, room: SourceRecord, name: string): Promise<void> {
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

  const sceneId = builder.claim('gscn', name);
  const layerIds = new UniqueNames();
  const layers: Layer[] = [];
  const sprites: Sprite[] = [];
  for (const { record, visible, wanted } of backToFront) {
    const converted = await builder.report.attempt(`The layer "${wanted}" of "${name}"`, () =>
      convertLayer(context, record),
    );
    if (!converted) continue;
    const id = layerIds.claim(wanted, 'layer');
    layers.push({ ...EMPTY_LAYER, ...converted.layer, id, visible, zOrder: layers.length });
    for (const sprite of converted.sprites ?? []) sprites.push({ ...sprite, sceneId, sceneLayerId: id });
  }
  builder.add('gscn', [{ ...EMPTY_SCENE, id: sceneId, layers }]);
  if (sprites.length > 0) builder.add('gspr', [{ ...EMPTY_SPRITE_SET, key: builder.claim('gspr', sceneId), sprites }]);
}

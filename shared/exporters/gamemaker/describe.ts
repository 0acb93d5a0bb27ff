import { z } from 'zod';
import { decodeSidecar, sidecarLocation } from '../../content/sidecar';
import { ORIGIN, sameEdges, type Edges, type Point } from '../../core/geometry';
import { fileNameOf, stemOf } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { orAbsent } from '../../core/orAbsent';
import type { ImportReport } from '../../importers/common/report';
import type { SourceRecord } from '../../importers/common/sourceRecord';
import type { GameProject } from '../../importers/gamemaker/project';
import { ORIGIN_SECTION, insetsIn, keyframesIn } from '../../importers/gamemaker/spriteModel';
import type { ResourceReference } from '../../importers/gamemaker/yy';
import { automaticInsets, type SpriteFrames } from './frames';
import type { SpriteDescription } from './spriteTree';
import { guidFor, isGuid, type ExportTarget } from './target';
import { ticksFor } from './ticks';

const BBOX = { automatic: 0, manual: 2 } as const;
const originSchema = z.object({ origin: z.object({ x: z.number(), y: z.number() }) });

/** The GUIDs of the layers that have pictures, in groups too. */
export function layerIdsIn(holder: SourceRecord | undefined): string[] {
  const layers = holder?.list('layers') ?? [];
  return layers.flatMap((layer) => (layer.has('layers') ? layerIdsIn(layer) : [layer.text('name', '')])).filter(isGuid);
}

export const frameIdsIn = (sprite: SourceRecord | undefined): string[] =>
  [...new Set(sprite?.list('frames').map((frame) => frame.text('name', '')))].filter(isGuid);

/** That of the sprite that is updated, or else the one that an import kept. */
async function originOf(
  reader: ContentReader,
  { existing }: ExportTarget,
  { tilesheet }: SpriteFrames,
): Promise<Point> {
  const sequence = existing?.child('sequence');
  if (sequence) return { x: sequence.number('xorigin', 0), y: sequence.number('yorigin', 0) };
  const { location, member } = tilesheet;
  const sidecar = await orAbsent(async () => decodeSidecar(await reader.read(sidecarLocation(location)), location));
  return originSchema.safeParse(sidecar?.get(member.name)?.[ORIGIN_SECTION]).data?.origin ?? ORIGIN;
}

function boxOf({ existing }: ExportTarget, frames: SpriteFrames): { insets: Edges; bboxMode: number } {
  const bboxMode = existing?.whole('bboxMode', BBOX.automatic) ?? BBOX.automatic;
  const stored = existing && insetsIn(existing, frames);
  const { insets } = frames;
  if (insets) return { insets, bboxMode: stored && sameEdges(stored, insets) ? bboxMode : BBOX.manual };
  return stored && bboxMode === BBOX.manual
    ? { insets: stored, bboxMode }
    : { insets: automaticInsets(frames), bboxMode: BBOX.automatic };
}

function placesIn({ root }: GameProject): { parent: ResourceReference; textureGroup: ResourceReference } {
  const folder = root.list('Folders').find((one) => one.text('folderPath', '').toLowerCase() === 'folders/sprites.yy');
  const groups = root.list('TextureGroups').map((group) => group.text('name'));
  const group = groups.includes('Default') ? 'Default' : (groups[0] ?? 'Default');
  return {
    parent: folder
      ? { name: folder.text('name'), path: folder.text('folderPath') }
      : { name: root.text('name', stemOf(root.file)), path: fileNameOf(root.file) },
    textureGroup: { name: group, path: `texturegroups/${group}` },
  };
}

/** Frames keep the GUIDs that they have, by position. */
export async function describeExportedSprite(
  reader: ContentReader,
  project: GameProject,
  target: ExportTarget,
  frames: SpriteFrames,
  report: ImportReport,
): Promise<SpriteDescription> {
  const { name, path, existing } = target;
  const sequence = existing?.child('sequence');
  const gameSpeed = sequence?.whole('playbackSpeedType', 0) === 1 ? await project.gameSpeed() : undefined;
  const { perSecond, lengths } = ticksFor(
    frames.seconds,
    (sequence?.number('playbackSpeed', 0) ?? 0) * (gameSpeed ?? 1),
    report,
  );
  const [frameIds, layerIds] = [frameIdsIn(existing), layerIdsIn(existing)];
  const keyframeIds = (existing ? keyframesIn(existing) : []).map((keyframe) => keyframe.text('id', '')).filter(isGuid);
  if (layerIds.length > 1)
    report.loss('layers', `The ${layerIds.length} layers of "${name}" in GameMaker are replaced by one.`);
  if (frameIds.length > lengths.length) {
    report.loss(
      'fewer-frames',
      `"${name}" loses its frames after number ${lengths.length}, which sequences and code may use.`,
    );
  }
  const idAt = (kept: readonly string[], kind: string, index: number): string => {
    let id = kept[index];
    // A derived GUID may be in use at another position, if frames were moved in GameMaker.
    for (let salt = 0; id === undefined || (index >= kept.length && kept.includes(id)); salt++)
      id = guidFor(name, kind, `${index}.${salt}`);
    return id;
  };
  return {
    name,
    path,
    width: frames.width,
    height: frames.height,
    frames: lengths.map((ticks, index) => ({
      id: idAt(frameIds, 'frame', index),
      keyframeId: idAt(keyframeIds, 'keyframe', index),
      ticks,
    })),
    layerId: idAt(layerIds, 'layer', 0),
    speed: perSecond / (gameSpeed ?? 1),
    isPerGameFrame: gameSpeed !== undefined,
    origin: await originOf(reader, target, frames),
    ...boxOf(target, frames),
    ...placesIn(project),
  };
}

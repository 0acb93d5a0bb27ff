// A sprite sheet with the JSON that Aseprite exports beside it.

import { ContentError } from '../../core/diagnostics';
import { ORIGIN, type Point, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { fileNameOf, stemOf } from '../../core/paths';
import { copyPixels, turned } from '../../pictures/paint';
import { createPixels, cropPixels, type Pixels } from '../../pictures/pixels';
import type { ImportReport } from '../common/report';
import { pixelsOf, SourceFiles, type SourceFile } from '../common/sourceFiles';
import type { SourceRecord } from '../common/sourceRecord';
import { glimpse, jsonTreeFields } from '../common/sourceText';
import type { ImportSource } from '../plan';
import type { Artwork, Slice, Tag } from './artwork';
import { BLEND_MODES } from './blendModes';
import { composite } from './composite';
import { reportUserData } from './flatten';
import { countedInList, listFrames, type ListedFrame } from './sheetFrames';

interface SheetFrame {
  /** In the sheet. */
  readonly area: Rect;
  /** Stored a quarter turn clockwise, as other packers do in this form. */
  readonly rotated: boolean;
  readonly at: Point;
  readonly canvas: Size;
  readonly duration: number;
}

const DEFAULT_DURATION = 100;

export function isSheetJson(bytes: Uint8Array): boolean {
  const text = glimpse(bytes);
  return /^\s*[{/]/.test(text) && /"frames"\s*:\s*[[{]/.test(text) && /"frame"\s*:\s*\{|aseprite\.org/.test(text);
}

function sizeIn(record: SourceRecord): Size {
  const side = (name: string): number => record.whole(name, undefined, 0, LIMITS.imageSide);
  return { width: side('w'), height: side('h') };
}

const rectIn = (record: SourceRecord): Rect => ({ x: record.whole('x'), y: record.whole('y'), ...sizeIn(record) });

function readFrame(record: SourceRecord): SheetFrame {
  const stored = rectIn(record.requiredChild('frame'));
  const [trim, source] = [record.child('spriteSourceSize'), record.child('sourceSize')];
  const kept = trim ? rectIn(trim) : { ...stored, x: 0, y: 0 };
  // Inner padding lies inside the frame's rectangle, evenly around the pixels.
  const [width, height] = [Math.min(kept.width, stored.width), Math.min(kept.height, stored.height)];
  const [x, y] = [stored.x + ((stored.width - width) >> 1), stored.y + ((stored.height - height) >> 1)];
  const rotated = record.flag('rotated');
  return {
    area: rotated ? { x, y, width: height, height: width } : { x, y, width, height },
    rotated,
    at: kept,
    canvas: source ? sizeIn(source) : kept,
    duration: record.whole('duration', DEFAULT_DURATION, 0) || DEFAULT_DURATION,
  };
}

/** In the order of `BLEND_MODES`. */
const BLEND_NAMES =
  'normal multiply screen overlay darken lighten color_dodge color_burn hard_light soft_light difference exclusion hsl_hue hsl_saturation hsl_color hsl_luminosity addition subtract divide'.split(
    ' ',
  );

function framesIn(root: SourceRecord, layerNames: readonly string[]): ListedFrame<SheetFrame>[] {
  const hash = root.nodeAt('frames')?.kind === 'object' ? root.requiredChild('frames') : undefined;
  const records = hash
    ? hash.names().map((name) => [name.split('\0')[0] ?? '', hash.requiredChild(name)] as const)
    : root.list('frames').map((record) => [record.text('filename', ''), record] as const);
  return listFrames(
    records.map(([name, record]) => [name, readFrame(record)]),
    layerNames,
    hash !== undefined,
  );
}

function readTag(tag: SourceRecord): Tag {
  // Aseprite writes the count as text.
  const repeat = tag.whole('repeat', 0, 0);
  const direction = tag.text('direction', 'forward');
  return { name: tag.text('name', ''), from: tag.whole('from'), to: tag.whole('to'), direction, repeat };
}

function readSlice(slice: SourceRecord): Slice {
  const keys = slice.list('keys');
  return {
    name: slice.text('name', ''),
    keys: keys.map((key) => ({ frame: key.whole('frame', 0), bounds: rectIn(key.requiredChild('bounds')) })),
    hasPivot: keys.some((key) => key.has('pivot')),
    hasCentre: keys.some((key) => key.has('center')),
  };
}

/** Exports often name their picture by a path of another machine, while it lies beside them. */
async function findSheet(source: ImportSource, named: string): Promise<SourceFile> {
  const files = new SourceFiles(source);
  let failure: unknown;
  for (const reference of new Set([named, fileNameOf(named), `${stemOf(source.path)}.png`].filter(Boolean))) {
    try {
      return await files.read(reference);
    } catch (error) {
      if (!(error instanceof ContentError) || error.diagnostic.code === 'lfs-pointer') throw error;
      failure ??= error;
    }
  }
  throw failure;
}

export async function sheetArtwork(source: ImportSource, report: ImportReport): Promise<Artwork> {
  // Aseprite itself repeats a name where the pattern for names has no frame number.
  const root = jsonTreeFields(source, { repeatsNamesIn: 'frames' });
  const meta = root.child('meta');
  const modes = new Map(meta?.list('layers').map((layer) => [layer.text('name', ''), layer.text('blendMode', '')]));
  const listed = framesIn(root, [...modes.keys()]);
  const frames = listed.flatMap(({ layers }) => layers.map(({ picture }) => picture));
  if (listed.length < frames.length)
    report.note('layers-flattened', 'The layers, exported apart, are flattened into one picture a frame.');
  if (frames.length === 0) root.fail('The sheet has no frames.');
  const file = await findSheet(source, meta?.text('image', '') ?? '');
  const sheet = pixelsOf(await new SourceFiles(source).decode(file));
  const width = frames.reduce((most, { canvas }) => Math.max(most, canvas.width), 1);
  const height = frames.reduce((most, { canvas }) => Math.max(most, canvas.height), 1);
  if (frames.some(({ canvas }) => canvas.width !== width || canvas.height !== height)) {
    report.note('frames-padded', `The frames differ in size; each lies at the top left of ${width}×${height} px.`);
  }
  const described = ['layers', 'frameTags', 'slices'].flatMap((name) => meta?.list(name) ?? []);
  reportUserData(report, described.filter((item) => item.has('data') || item.has('properties')).length);

  function drawn(stored: SheetFrame, index: number): Pixels {
    const canvas = createPixels(width, height);
    if (stored.area.width * stored.area.height === 0) return canvas;
    const { area, rotated, at } = stored;
    if (Math.min(area.x, area.y, sheet.width - area.x - area.width, sheet.height - area.y - area.height) < 0) {
      const message = `It lies outside ${fileNameOf(file.path)}, which is ${sheet.width}×${sheet.height} px.`;
      const remedy = 'Export the picture and the JSON together.';
      report.leaveOut(`Frame ${index + 1}`, new ContentError({ code: 'frame-outside', message, remedy }));
    } else copyPixels(canvas, turned(cropPixels(sheet, area), rotated ? 'Rotate270' : 'Identity'), at);
    return canvas;
  }

  function frame(index: number): Pixels {
    const [lowest, ...above] = listed[index]?.layers ?? [];
    const canvas = lowest ? drawn(lowest.picture, index) : createPixels(width, height);
    // A layer's opacity is in its exported pixels already.
    for (const { layer = '', picture } of above)
      composite(canvas, drawn(picture, index), ORIGIN, 255, BLEND_MODES[BLEND_NAMES.indexOf(modes.get(layer) ?? '')]);
    return canvas;
  }

  const tags = meta?.list('frameTags').map(readTag) ?? [];
  const slices = meta?.list('slices').map(readSlice) ?? [];
  const counted = countedInList(
    listed.map(({ name }) => name),
    stemOf(source.path),
    { tags, slices },
    report,
  );
  const durations = listed.map(({ layers }) => layers[0]?.picture.duration ?? DEFAULT_DURATION);
  return { width, height, durations, ...counted, companions: [file], frame };
}

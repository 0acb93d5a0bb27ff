// A sprite sheet with the JSON that Aseprite exports beside it.

import { ContentError } from '../../core/diagnostics';
import type { Point, Rect, Size } from '../../core/geometry';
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
import { reportUserData } from './flatten';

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
const LONGEST_NAME = 500;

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

function frameRecords(root: SourceRecord): SourceRecord[] {
  if (root.nodeAt('frames')?.kind !== 'object') return root.list('frames');
  const hash = root.requiredChild('frames');
  const names = hash.names();
  // A tool that sorts keys puts "hero 10" before "hero 2". Names that differ only in one number are ordered by it.
  const numbered = names.map((name) => /^(|.*\D)(\d+)(\D*)$/s.exec(name.slice(-LONGEST_NAME)));
  const isSeries = numbered.every((parts) => parts && parts[1] === numbered[0]?.[1] && parts[3] === numbered[0]?.[3]);
  const ranked = names.map((name, index) => ({ name, rank: isSeries ? Number(numbered[index]?.[2]) : index }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => hash.requiredChild(name));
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
  const root = jsonTreeFields(source);
  const meta = root.child('meta');
  const frames = frameRecords(root).map(readFrame);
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

  function frame(index: number): Pixels {
    const canvas = createPixels(width, height);
    const stored = frames[index];
    if (!stored || stored.area.width * stored.area.height === 0) return canvas;
    const { area, rotated, at } = stored;
    if (Math.min(area.x, area.y, sheet.width - area.x - area.width, sheet.height - area.y - area.height) < 0) {
      const message = `It lies outside ${fileNameOf(file.path)}, which is ${sheet.width}×${sheet.height} px.`;
      const remedy = 'Export the picture and the JSON together.';
      report.leaveOut(`Frame ${index + 1}`, new ContentError({ code: 'frame-outside', message, remedy }));
    } else copyPixels(canvas, turned(cropPixels(sheet, area), rotated ? 'Rotate270' : 'Identity'), at);
    return canvas;
  }

  const tags = meta?.list('frameTags').map(readTag) ?? [];
  const slices = meta?.list('slices').map(readSlice) ?? [];
  return { width, height, durations: frames.map(({ duration }) => duration), tags, slices, companions: [file], frame };
}

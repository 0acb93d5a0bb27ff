import { ORIGIN } from '../../core/geometry';
import { countOf } from '../../core/text';
import { createPixels, type Pixels } from '../../pictures/pixels';
import type { ImportReport } from '../common/report';
import { inFile, type SourceFile } from '../common/sourceFiles';
import type { Artwork } from './artwork';
import { damagedAseFile } from './binary';
import { BLEND_MODES, needsColour, scaleByte, type BlendMode } from './blendModes';
import { CelDecoder } from './cels';
import { composite } from './composite';
import type { AseFile, AseFrame, AseLayer, Cel } from './model';
import { parseAseFile } from './parse';

class Flattener {
  private readonly decoder: CelDecoder;
  /** For each layer, whether it and all its groups are drawn. */
  readonly shown: boolean[] = [];

  constructor(
    private readonly file: AseFile,
    private readonly report: Pick<ImportReport, 'leaveOut'>,
  ) {
    this.decoder = new CelDecoder(file);
    for (const { visible, isReference, parent } of file.layers) {
      this.shown.push(visible && !isReference && (parent === undefined || this.shown[parent] === true));
    }
  }

  /** Of the whole frame, or of one group where the file composes them. */
  flatten(frame: AseFrame, group?: number): Pixels {
    const { width, height, layers, composesGroups } = this.file;
    const canvas = createPixels(width, height);
    // Hidden layers count too, when a cel's z-index moves it by so many layers.
    const stack = layers
      .map((layer, index) => ({ layer, index, zIndex: frame.cels.get(index)?.zIndex ?? 0 }))
      .filter(({ layer }) => !composesGroups || layer.parent === group)
      .map((item, position) => ({ ...item, order: position + item.zIndex }))
      .sort((a, b) => a.order - b.order || a.zIndex - b.zIndex);
    for (const { layer, index } of stack) {
      const cel = frame.cels.get(index);
      if (!this.shown[index]) continue;
      if (layer.kind === 'group') {
        if (composesGroups) composite(canvas, this.flatten(frame, index), ORIGIN, layer.opacity, this.modeOf(layer));
      } else if (cel) {
        try {
          this.draw(canvas, cel, layer, frame.palette);
        } catch (error) {
          this.report.leaveOut(`A cel of the layer "${layer.name}"`, error);
        }
      }
    }
    return canvas;
  }

  private modeOf({ blendMode }: AseLayer): BlendMode | undefined {
    return this.file.bytesPerPixel === 2 && needsColour(blendMode) ? undefined : BLEND_MODES[blendMode];
  }

  private draw(canvas: Pixels, cel: Cel, layer: AseLayer, palette: Uint8Array): void {
    let { content } = cel;
    for (let hops = 0; typeof content === 'number' && hops < this.file.frames.length; hops++) {
      content = this.file.frames[content]?.cels.get(cel.layer)?.content;
    }
    if (typeof content !== 'object')
      throw damagedAseFile('the cel is of an unknown kind, or linked to one that is not there');
    const opacity = scaleByte(cel.opacity, layer.opacity);
    for (const { pixels, at } of this.decoder.pieces(content, cel, layer, palette)) {
      composite(canvas, pixels, at, opacity, this.modeOf(layer));
    }
  }
}

function reportLosses(file: AseFile, shown: readonly boolean[], report: ImportReport): void {
  const drawn = file.layers.filter(({ kind }, index) => kind !== 'group' && shown[index]);
  const hidden = file.layers.filter(({ kind }, index) => kind !== 'group' && !shown[index]);
  if (drawn.length > 1)
    report.note('layers-flattened', `${drawn.length} layers are flattened into one picture a frame.`);
  if (drawn.some(({ kind }) => kind === 'tilemap')) report.note('tilemap-baked', 'Tilemap layers become plain pixels.');
  for (const { name, isReference } of hidden) {
    report.note('hidden-layer', `The ${isReference ? 'reference' : 'hidden'} layer "${name}" is left out.`);
  }
  for (const { name, blendMode } of file.layers.filter((_, index) => shown[index])) {
    if (blendMode < BLEND_MODES.length) continue;
    report.loss('blend-mode', `The layer "${name}" has the unknown blend mode ${blendMode}, and is drawn as normal.`);
  }
  if (!file.hasSquarePixels) report.loss('pixel-ratio', 'The pixels are not square in Aseprite; here they are.');
  if (file.hasColourProfile) {
    const remedy = 'If the colours look wrong, convert the sprite to sRGB in its properties.';
    report.loss('colour-profile', 'The colour profile is not applied: colours are taken as sRGB.', { remedy });
  }
  reportUserData(report, file.userDataCount);
}

export function reportUserData(report: ImportReport, count: number): void {
  report.loss('user-data', (all) => `The user data of ${countOf(all, 'item')} is left out.`, { count });
}

/** A broken cel is reported when its frame is drawn, and the rest of the frame is kept. */
export function aseArtwork(file: AseFile, report: ImportReport): Artwork {
  const { width, height, frames, tags, slices } = file;
  const flattener = new Flattener(file, report);
  reportLosses(file, flattener.shown, report);
  const frame = (index: number): Pixels => {
    const stored = frames[index];
    return stored ? flattener.flatten(stored) : createPixels(width, height);
  };
  return { width, height, tags, slices, durations: frames.map(({ duration }) => duration), companions: [], frame };
}

/** For maps that use an .aseprite file as a picture. Throws a `ContentError` if any of that frame is broken. */
export function firstAseFrame({ path, bytes }: SourceFile): Pixels {
  return inFile(path, () => {
    const file = parseAseFile(bytes);
    const leaveOut = (_: string, error: unknown): never => {
      throw error;
    };
    const [first] = file.frames;
    return first ? new Flattener(file, { leaveOut }).flatten(first) : createPixels(file.width, file.height);
  });
}

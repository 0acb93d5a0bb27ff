import { ORIGIN, remainder, samePoint, type Size } from '../../core/geometry';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { DEFAULT_REGION, type FrameRef } from '../../formats/common';
import { EMPTY_ANIMATION } from '../../formats/gani/model';
import { EMPTY_REGION, EMPTY_TILESHEET, type ImageRef, type Region } from '../../formats/gts/model';
import { turnEdges } from '../../grid/transforms';
import { stretched, tinted, turned, WHITE, type Rgba } from '../../pictures/paint';
import type { Pixels } from '../../pictures/pixels';
import { checkFramesFit } from '../common/frameLimit';
import { frameAtIndex, packSheet } from '../common/packing';
import type { PlanBuilder } from '../common/planBuilder';
import { inFile, pixelsOf, readPicture } from '../common/sourceFiles';
import { timedFrames } from '../common/timing';
import { nineSliced } from './nineSlice';
import type { GameProject } from './project';
import { ORIGIN_SECTION, readSprite, type GameSprite } from './spriteModel';
import type { ResourceReference } from './yy';

/** A tilesheet that holds a sprite's frames, the first at the picture's top left. */
export interface SpriteSheet {
  readonly sprite: GameSprite;
  readonly name: string;
  readonly image: ImageRef;
  readonly region: Region;
  readonly pixels: readonly Pixels[];
  /** For each frame; all 0 where the game's code picks the frame. */
  readonly seconds: readonly number[];
}

/** What an instance does to its sprite that the engine cannot, and that is therefore baked into a copy. */
export interface BakedEffects {
  readonly colour: Rgba;
  readonly mirrored?: boolean;
  /** For a nine-slice sprite that is scaled. */
  readonly size?: Size;
}

export interface ShownSprite {
  readonly frame: FrameRef;
  readonly animationKey?: string;
  readonly startAnimation: boolean;
}

const USUAL_GAME_SPEED = 60;
const SHAPES = ['precise', undefined, 'an ellipse', 'a diamond', 'precise', 'a rectangle that turns'];

/** Each sprite and each copy of one is imported once, when it is first asked for. */
export class SpriteImporter {
  private readonly sheets = new Map<string, Promise<SpriteSheet | undefined>>();
  private readonly copies = new Map<string, SpriteSheet>();
  private readonly animations = new Map<string, string>();

  constructor(
    private readonly project: GameProject,
    private readonly builder: PlanBuilder,
  ) {}

  /** Undefined for one that is broken, which is reported. */
  get(reference: ResourceReference): Promise<SpriteSheet | undefined> {
    return memo(this.sheets, reference.name, () =>
      this.builder.report.attempt(`The sprite "${reference.name}"`, async () =>
        this.add(readSprite(await this.project.load(reference))),
      ),
    );
  }

  withLook(sheet: SpriteSheet, { colour, mirrored, size }: BakedEffects): SpriteSheet {
    const { nineSlice, insets } = sheet.sprite;
    const isTinted = colour.some((channel, index) => channel !== WHITE[index]);
    const hex = colour.map((channel) => channel.toString(16).padStart(2, '0')).join('');
    const marks = [size && `${size.width}x${size.height}`, mirrored && 'mirrored', isTinted && hex].filter(Boolean);
    if (marks.length === 0) return sheet;
    return memo(this.copies, [sheet.name, ...marks].join('\0'), () => {
      checkFramesFit(sheet.pixels.length, size ?? sheet.sprite);
      const turn = mirrored ? 'FlipHorizontal' : 'Identity';
      const pixels = sheet.pixels.map((frame) => {
        const sized = size && nineSlice ? nineSliced(frame, size, nineSlice) : frame;
        return turned(tinted(sized, colour), turn);
      });
      const packed = this.addSheet(
        [sheet.name, ...marks].join('-'),
        pixels,
        size ? undefined : turnEdges(turn, insets),
      );
      const wording = (count: number): string =>
        `Mirroring, tints and nine-slice sizes are baked into ${countOf(count, 'copy', 'copies')} of sprites.`;
      this.builder.report.note('sprite-baked', wording);
      return { ...sheet, ...packed, pixels };
    });
  }

  /** Starting on frame `index`, at `speed` times the sprite's own. */
  showing(sheet: SpriteSheet, index: number, speed: number): ShownSprite {
    const count = sheet.pixels.length;
    const first = remainder(Math.floor(index), count);
    const frame = frameAtIndex(sheet.name, sheet.region, first);
    const pace = Number((speed * Math.sign(sheet.sprite.speed)).toPrecision(4));
    if (count === 1 || Math.abs(pace) < 1e-6 || sheet.seconds[0] === 0) return { frame, startAnimation: false };
    return { frame, animationKey: this.animation(sheet, first, pace), startAnimation: true };
  }

  private animation({ name, region, seconds }: SpriteSheet, first: number, pace: number): string {
    const wanted = [name, first > 0 && `from${first}`, pace !== 1 && `x${pace}`].filter(Boolean).join('.');
    return memo(this.animations, [name, first, pace].join('\0'), () => {
      const order = seconds.map((_, step) => (first + step * Math.sign(pace) + seconds.length) % seconds.length);
      const timed = timedFrames(
        order.map((index) => frameAtIndex(name, region, index)),
        order.map((index) => (seconds[index] ?? 0) / Math.abs(pace)),
      );
      const key = this.builder.claim('gani', wanted);
      this.builder.add('gani', [{ ...EMPTY_ANIMATION, key, cycleType: 'Repeating', ...timed }]);
      return key;
    });
  }

  private async add(sprite: GameSprite): Promise<SpriteSheet | undefined> {
    const pixels = await this.readFrames(sprite);
    if (!pixels) return undefined;
    const seconds = await this.secondsOf(sprite);
    const sheet = { ...this.addSheet(sprite.name, pixels, sprite.insets), sprite, pixels, seconds };
    if (!samePoint(sprite.origin, ORIGIN))
      this.builder.addSection('gts', sheet.name, ORIGIN_SECTION, { origin: sprite.origin });
    if (pixels.length > 1) this.animation(sheet, 0, Math.sign(sprite.speed) || 1);
    this.reportLosses(sprite);
    return sheet;
  }

  private addSheet(
    wanted: string,
    frames: readonly Pixels[],
    insets = EMPTY_REGION.collisionAdjust,
  ): Pick<SpriteSheet, 'name' | 'image' | 'region'> {
    const { pixels, regions } = packSheet([
      { name: DEFAULT_REGION, tileSize: frames[0] ?? EMPTY_REGION.tileSize, frames },
    ]);
    const region: Region = { ...(regions[0] ?? EMPTY_REGION), collisionType: 'Blocking', collisionAdjust: insets };
    const name = this.builder.claim('gts', wanted);
    const image = this.builder.addPicture(name, frames.length === 1 && frames[0] ? frames[0] : pixels);
    this.builder.add('gts', [{ ...EMPTY_TILESHEET, name, image, regions: [region] }]);
    return { name, image, region };
  }

  /** Every picture that is broken is reported, and not only the first. */
  private async readFrames(sprite: GameSprite): Promise<Pixels[] | undefined> {
    const { name, path, frames, width, height } = sprite;
    inFile(path, () => checkFramesFit(frames.length, sprite));
    const { report } = this.builder;
    const read: Pixels[] = [];
    for (const frame of frames) {
      const picture = await report.attempt(`The sprite "${name}"`, async () =>
        pixelsOf(readPicture(await this.project.files.read(`${frame}.png`, path))),
      );
      if (!picture) continue;
      read.push(stretched(picture, sprite));
      if (read.at(-1) === picture) continue;
      const message = `A frame of the sprite "${name}" is not ${width}×${height} px, and is scaled to that.`;
      report.loss('frame-size', message, { location: { path } });
    }
    return read.length === frames.length ? read : undefined;
  }

  private async secondsOf({ ticks, speed, isPerGameFrame }: GameSprite): Promise<number[]> {
    const gameSpeed = isPerGameFrame ? await this.project.gameSpeed() : 1;
    if (!gameSpeed && ticks.length > 1) {
      const message = `The game's speed cannot be read from its options; ${USUAL_GAME_SPEED} frames a second are assumed.`;
      this.builder.report.loss('game-speed', message);
    }
    const rate = Math.abs(speed) * (gameSpeed ?? USUAL_GAME_SPEED);
    return ticks.map((length) => (rate > 1e-6 ? length / rate : 0));
  }

  private reportLosses({
    name,
    path,
    frames,
    speed,
    origin,
    collisionKind,
    nineSlice,
    messageCount,
  }: GameSprite): void {
    const { report } = this.builder;
    const details = { location: { path } };
    const shape = SHAPES[collisionKind];
    if (shape)
      report.loss('collision-shape', `The collision mask of "${name}" is ${shape}; it becomes its box.`, details);
    if (nineSlice)
      report.loss('nine-slice', `The nine slices of "${name}" are kept only at the sizes that rooms use.`, details);
    if (messageCount > 0) report.loss('broadcast', `The broadcast messages of "${name}" are left out.`, details);
    if (speed === 0 && frames.length > 1) {
      report.note('still-sprite', (count) => `Animations that stay on one frame, since their speed is 0: ${count}.`);
    }
    if (samePoint(origin, ORIGIN)) return;
    report.note(
      'origin',
      (count) => `The origin of ${countOf(count, 'sprite')} is kept in a sidecar, and used to place instances.`,
    );
  }
}

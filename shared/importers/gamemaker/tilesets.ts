import { ContentError } from '../../core/diagnostics';
import { boxOf, NO_EDGES, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { EMPTY_ANIMATION, type Animation } from '../../formats/gani/model';
import { EMPTY_REGION, EMPTY_TILESHEET, type Region } from '../../formats/gts/model';
import { regionGrid } from '../../formats/gts/slicing';
import { frameAtIndex } from '../common/packing';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { GameProject } from './project';
import type { SpriteImporter } from './sprites';
import { referenceIn, type ResourceReference } from './yy';

export interface GameMakerTileset {
  readonly name: string;
  readonly region: Region;
  /** With tile 0, which is never drawn. */
  readonly count: number;
  /** By the number of the tile that starts it. */
  readonly animationKeys: ReadonlyMap<number, string>;
}

interface Cycle {
  readonly name: string;
  readonly tiles: readonly number[];
}

/** Each tile of a cycle gets an animation, so the work grows with the square of this. */
const LONGEST_CYCLE = 256;

function regionOf(tileset: SourceRecord, picture: Size): Region {
  const length = (name: string, least: number): number =>
    tileset.whole(name, least ? undefined : 0, least, LIMITS.imageSide);
  const [right, bottom] = [length('tilehsep', 0), length('tilevsep', 0)];
  return {
    ...EMPTY_REGION,
    area: boxOf(picture),
    tileSize: { width: length('tileWidth', 1), height: length('tileHeight', 1) },
    tilePadding: { ...NO_EDGES, right, bottom },
    // The gaps lie only between tiles.
    regionMargin: { left: length('tilexoff', 0), top: length('tileyoff', 0), right: 0 - right, bottom: 0 - bottom },
  };
}

/** A placed tile plays the animation that it is part of, from its own place in it. */
function namedCycles(tileset: SourceRecord): Cycle[] {
  return tileset.list('tileAnimationFrames').flatMap((animation) => {
    const [name, tiles] = [animation.text('name', 'animation'), animation.numbers('frames', 2 ** 32)];
    if (tiles.length > LONGEST_CYCLE)
      animation.fail(`The tile animation "${name}" has more than ${LONGEST_CYCLE} frames.`);
    return tiles.map((_, start) => ({
      name: start === 0 ? name : `${name}.from${start}`,
      tiles: [...tiles.slice(start), ...tiles.slice(0, start)],
    }));
  });
}

/** Files up to 2023 also have a table with a row of steps for each tile. */
function tabledCycles(tileset: SourceRecord): Cycle[] {
  const table = tileset.child('tileAnimation');
  const steps = table?.whole('SerialiseFrameCount', 1, 0) ?? 1;
  if (!table || steps < 2) return [];
  const data = table.numbers('FrameData', 2 ** 32);
  return Array.from({ length: Math.floor(data.length / steps) }, (_, tile) => ({
    name: `tile${tile}`,
    tiles: data.slice(tile * steps, (tile + 1) * steps),
  }));
}

export class TilesetImporter {
  private readonly tilesets = new Map<string, Promise<GameMakerTileset | undefined>>();

  constructor(
    private readonly project: GameProject,
    private readonly builder: PlanBuilder,
    private readonly sprites: SpriteImporter,
  ) {}

  /** Imported when it is first asked for. Undefined for one that is broken or has no picture, which is reported. */
  get(reference: ResourceReference): Promise<GameMakerTileset | undefined> {
    return memo(this.tilesets, reference.name, () =>
      this.builder.report.attempt(`The tileset "${reference.name}"`, async () =>
        this.add(reference.name, await this.project.load(reference)),
      ),
    );
  }

  private async add(wanted: string, record: SourceRecord): Promise<GameMakerTileset | undefined> {
    const { builder } = this;
    const location = { path: record.file };
    const spriteId = referenceIn(record, 'spriteId');
    if (!spriteId) {
      builder.report.loss('tileset-without-sprite', `The tileset "${wanted}" has no sprite, and is left out.`, {
        location,
      });
      return undefined;
    }
    const sheet = await this.sprites.get(spriteId);
    if (!sheet) {
      const message = `Its sprite "${spriteId.name}" could not be imported.`;
      throw new ContentError({ code: 'tileset-without-sprite', message, remedy: 'Mend the sprite.', location });
    }
    const region = regionOf(record, sheet.sprite);
    const { columns, rows } = regionGrid(region);
    if (columns === 0) record.fail(`Not one whole tile fits in the sprite "${spriteId.name}".`);
    const cycles = [...namedCycles(record), ...tabledCycles(record)];
    const speed = record.number('tileAnimationSpeed', 0);
    const aids =
      record.items('autoTileSets').length + (record.child('macroPageTiles')?.whole('SerialiseWidth', 0) ?? 0);
    if (aids > 0) {
      const message = `The auto-tile sets and brushes of "${wanted}" are left out; rooms keep the tiles that they made.`;
      builder.report.loss('tile-brushes', message, { location });
    }
    const name = builder.claim('gts', wanted);
    builder.add('gts', [{ ...EMPTY_TILESHEET, name, image: sheet.image, regions: [region] }]);
    const tileset = { name, region, count: columns * rows };
    return { ...tileset, animationKeys: this.addAnimations(tileset, cycles, speed > 1e-6 ? 1 / speed : 0) };
  }

  private addAnimations(
    tileset: Omit<GameMakerTileset, 'animationKeys'>,
    cycles: readonly Cycle[],
    throttleTime: number,
  ): Map<number, string> {
    const { name, region, count } = tileset;
    const { builder } = this;
    const keys = new Map<number, string>();
    const animations: Animation[] = [];
    for (const cycle of cycles) {
      const [first = 0] = cycle.tiles;
      if (first === 0 || keys.has(first) || cycle.tiles.every((tile) => tile === first)) continue;
      if (cycle.tiles.some((tile) => !Number.isInteger(tile) || tile < 0 || tile >= count)) {
        builder.report.loss('tile-animation', `An animation of "${name}" names a tile that it lacks, and is left out.`);
        continue;
      }
      if (cycle.tiles.includes(0)) {
        builder.report.loss(
          'tile-animation',
          `An animation of "${name}" shows the art of tile 0, which GameMaker hides.`,
        );
      }
      const key = builder.claim('gani', `${name}.${cycle.name}`);
      const frames = cycle.tiles.map((tile) => frameAtIndex(name, region, tile));
      animations.push({ ...EMPTY_ANIMATION, key, throttleTime, cycleType: 'Repeating', frames });
      keys.set(first, key);
    }
    if (animations.length > 0) builder.add('gani', animations, name);
    return keys;
  }
}

import { Command, InvalidArgumentError, Option } from 'commander';
import type { ContentStore } from '#electron/node/contentStore';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Size } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import type { Location } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { countOf, isBlank } from '#shared/core/text';
import { describeFrames, describeGrid } from '#shared/editing/tilesheet/grid';
import { addSprites, sheetOfPicture, wholeGrid, withKeyColour } from '#shared/editing/tilesheet/regions';
import { DEFAULT_MASK, type Tilesheet } from '#shared/formats/gts/model';
import { colourOfHex, hexOf, type RgbColour } from '#shared/pictures/grid/colour';
import type { Pixels } from '#shared/pictures/pixels';
import type { CommandContext } from '../context';
import { forceOption, writeOutput } from '../output';

interface Options {
  readonly output: string;
  readonly name?: string;
  readonly tile?: Size;
  readonly margin?: Size;
  readonly spacing?: Size;
  /** False after `--no-key`. */
  readonly key?: RgbColour | false;
  readonly tolerance: number;
  readonly sprites?: true;
  readonly whole?: true;
  readonly force?: true;
}

function sizeFrom(least: number): (text: string) => Size {
  return (text) => {
    const [, across, down = across] = /^(\d+)(?:[x×,](\d+))?$/i.exec(text) ?? [];
    const [width, height] = [Number(across), Number(down)];
    if (Math.min(width, height) >= least && Math.max(width, height) <= LIMITS.imageSide) return { width, height };
    throw new InvalidArgumentError(`It must be N or WxH, in whole pixels from ${least} to ${LIMITS.imageSide}.`);
  };
}

function colour(text: string): RgbColour {
  if (!/^#?[\da-f]{6}$/i.test(text)) throw new InvalidArgumentError('It must be six hex digits, such as ff00ff.');
  return colourOfHex(text.padStart(7, '#'));
}

function byte(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 255)
    throw new InvalidArgumentError('It must be a whole number from 0 to 255.');
  return Number(text);
}

export function sliceCommand(context: CommandContext): Command {
  return new Command('slice')
    .description('make a tilesheet of a picture, finding its grid and colour key from the pixels')
    .argument('<image>', 'a picture file')
    .requiredOption('-o, --output <file>', 'the .gts file to write')
    .option('--name <name>', "the tilesheet's name (default: the picture's)")
    .option('--tile <size>', 'the tile size, as N or WxH', sizeFrom(1))
    .option('--margin <size>', 'the border before the first tile', sizeFrom(0))
    .option('--spacing <size>', 'the gap between tiles', sizeFrom(0))
    .option('--key <rrggbb>', 'the colour to make transparent', colour)
    .option('--no-key', 'make no colour transparent')
    .option('--tolerance <0-255>', 'how far a colour may be from the key', byte, DEFAULT_MASK.tolerance)
    .addOption(
      new Option('--sprites', 'make a region for each packed sprite, and no grid').conflicts([
        'tile',
        'margin',
        'spacing',
      ]),
    )
    .addOption(
      new Option('--whole', 'make the whole picture one frame').conflicts(['tile', 'margin', 'spacing', 'sprites']),
    )
    .addOption(forceOption())
    .action(async (image: string, options: Options, command: Command) => {
      if (extensionOf(options.output) !== '.gts') command.error('error: the output must be a .gts file');
      if (options.name !== undefined && isBlank(options.name)) command.error('error: the name must not be blank');
      await slice(context, context.path(image), options);
    });
}

/** The sheet, and lines that tell what was found. */
async function sheetFor(
  path: string,
  pixels: Pixels,
  options: Options,
): Promise<{ sheet: Tilesheet; lines: string[] }> {
  const { proposeGrids, proposeSprites } = await import('#shared/pictures/grid/analyse');
  const { tolerance } = options;
  const { tileSize, margin, spacing } = options.whole ? wholeGrid(pixels) : { ...options, tileSize: options.tile };
  const scope = { key: options.key ? { ...options.key, tolerance } : undefined };
  const { grids, background } = proposeGrids(pixels, scope, { tileSize, margin, spacing });
  // Sprites are told apart by their background, so there even a plain one is keyed.
  const key = options.key ?? (background?.isKey || options.sprites ? background : undefined);
  const gridded = sheetOfPicture({ path }, pixels, grids[0]);
  const sheet = withKeyColour(
    { ...gridded, name: options.name ?? gridded.name, mask: { ...DEFAULT_MASK, tolerance } },
    key || undefined,
  );
  const keyed = key ? `, colour key ${hexOf(key)}` : '';
  if (options.sprites) {
    const boxes = proposeSprites(pixels, scope);
    if (boxes.length === 0)
      throw new ContentError({ code: 'no-sprites', message: 'No separate sprites were found.', location: { path } });
    return {
      sheet: addSprites({ ...sheet, regions: [] }, boxes),
      lines: [`${countOf(boxes.length, 'sprite')}${keyed}`],
    };
  }
  const [best, ...others] = grids.map(describeGrid);
  const lines = [`${best}, ${sheet.regions.map(describeFrames).join()}${keyed}`];
  if (!tileSize && others.length > 0) lines.push(`Less likely: ${others.join('; ')}`);
  return { sheet, lines };
}

/** Whatever else the sidecar holds stays. */
async function remember(
  store: ContentStore,
  output: Location,
  sheet: Tilesheet,
  pixels: Pixels,
  picture: Uint8Array,
): Promise<void> {
  const [{ SidecarEdits }, { sidecarRemembering }] = await Promise.all([
    import('#shared/content/plans/sidecars'),
    import('#shared/remap/remembering'),
  ]);
  const sidecars = new SidecarEdits(store);
  await sidecars.edit(output, (sidecar) => sidecarRemembering(sheet, pixels, picture, sidecar));
  if (sidecars.changes().length > 0) await store.apply(sidecars.changes());
}

async function slice(context: CommandContext, path: string, options: Options): Promise<void> {
  const [store, { decodePicture }, { decodeWithSkia }, { encodeToBytes }, { validateMember }] = await Promise.all([
    context.store(),
    import('#shared/pictures/decodePicture'),
    import('#electron/node/renderScene'),
    import('#shared/formats/codec'),
    import('#shared/formats/validate'),
  ]);
  const output = { path: context.path(options.output) };
  const picture = await store.read({ path });
  const pixels = await decodePicture(picture, decodeWithSkia).catch((error: unknown) => {
    throw new ContentError(diagnosticOf(error, { path }));
  });
  const { sheet, lines } = await sheetFor(path, pixels, options);
  if ((await import('#shared/pictures/gif')).isAnimatedGif(await store.read({ path }))) {
    const remedy = 'Use "gondwana-studio atlas" for all its frames and their timing.';
    context.report([
      {
        severity: 'warning',
        code: 'animated-gif',
        message: 'Only the first frame of this GIF is sliced.',
        remedy,
        location: { path },
      },
    ]);
  }
  const problem = validateMember('gts', sheet).find(({ severity }) => severity === 'error');
  if (problem)
    throw new ContentError({
      code: problem.code,
      message: problem.message,
      remedy: 'Give a smaller --tile or --margin.',
      location: { path },
    });
  const bytes = [encodeToBytes({ format: 'gts', members: [sheet] }, output)];
  await writeOutput(context, { kind: 'slice', source: path, path: output.path, force: options.force }, [
    { kind: 'write', location: output, bytes },
  ]);
  await remember(store, output, sheet, pixels, picture);
  await context.print(`${context.shown(output.path)}: ${lines[0]}`);
  for (const line of lines.slice(1)) await context.print(line);
}

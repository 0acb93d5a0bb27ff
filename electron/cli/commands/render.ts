import { Command, InvalidArgumentError, Option } from 'commander';
import type { RenderOptions } from '#electron/node/renderScene';
import { ContentError } from '#shared/core/diagnostics';
import { isArchivePath } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import type { CommandContext } from '../context';
import { forceOption, writeOutput } from '../output';

interface Options extends RenderOptions {
  readonly output: string;
  readonly force?: true;
}

/** Past this a double no longer counts the engine's ticks exactly. */
const MOST_SECONDS = 9e8;

function numberWhere(isAllowed: (value: number) => boolean, wanted: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!Number.isFinite(value) || !isAllowed(value)) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return value;
  };
}

export function renderCommand(context: CommandContext): Command {
  const seconds = numberWhere((time) => time >= 0 && time <= MOST_SECONDS, `a number from 0 to ${MOST_SECONDS}`);
  const factor = numberWhere((scale) => scale >= 1e-6, 'a number from 0.000001 up');
  return new Command('render')
    .description('draw a whole scene with its sprites as a PNG picture, with no parallax or wrapping')
    .argument('<scene>', 'a .gscn file, or an archive')
    .requiredOption('-o, --output <file>', 'the .png file to write; - prints')
    .option('--id <id>', 'the scene to draw, if there are several')
    .option('--time <seconds>', 'how far the animations have played', seconds, 0)
    .option('--scale <factor>', 'picture pixels for one world pixel', factor, 1)
    .addOption(
      new Option('--playback <mode>', 'animations as specified, or as the engine plays them today')
        .choices(['specified', 'engine'])
        .default('specified'),
    )
    .addOption(forceOption())
    .action(async (scene: string, options: Options, command: Command) => {
      const isPng = options.output === '-' || extensionOf(options.output) === '.png';
      if (!isPng) command.error('error: the output must be a .png file');
      await render(context, context.path(scene), options);
    });
}

async function render(context: CommandContext, path: string, { output, force, ...options }: Options): Promise<void> {
  if (formatOf({ path }) !== 'gscn' && !isArchivePath(path)) {
    throw new ContentError({
      code: 'wrong-format',
      message: 'The file is not a scene.',
      remedy: 'Name a .gscn file, or an archive that holds one.',
      location: { path },
    });
  }
  const [store, { renderScene }, { encodePng }] = await Promise.all([
    context.store(),
    import('#electron/node/renderScene'),
    import('#shared/pictures/png'),
  ]);
  const rendering = await renderScene(store, { path }, options);
  context.report(rendering.diagnostics);
  const bytes = encodePng(rendering);
  if (output === '-') return void (await context.write(bytes));
  const target = { path: context.path(output) };
  // By version, which holds the file's number, so that a link or another letter case is no way round.
  const version = (await store.stat(target))?.version;
  for (const picture of version === undefined ? [] : rendering.pictures) {
    if ((await store.stat(picture))?.version !== version) continue;
    const message = 'The scene is drawn from this picture, so it was not replaced.';
    throw new ContentError({ code: 'conflict', message, remedy: 'Give -o another name.', location: target });
  }
  await writeOutput(context, { kind: 'render', path: target.path, force }, [
    { kind: 'write', location: target, bytes: [bytes] },
  ]);
  await context.print(`${context.shown(target.path)}: ${rendering.width}×${rendering.height} px`);
}

import { Command } from 'commander';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import type { Animation } from '#shared/formats/gani/model';
import type { Pixels } from '#shared/pictures/pixels';
import type { CommandContext } from '../context';
import { forceOption, writeOutput } from '../output';

interface GameMakerOptions {
  readonly project: string;
  readonly key?: string;
  readonly name?: string;
  readonly dryRun?: true;
  readonly force?: true;
}

/** `gamemaker`, to go under `export`. */
export function gameMakerCommand(context: CommandContext): Command {
  return new Command('gamemaker')
    .description('add an animation to a GameMaker project as a sprite, or update that sprite')
    .argument('<animation>', 'a .gani file')
    .requiredOption('--project <yyp>', "the project's .yyp file")
    .option('--key <key>', 'the animation, where the file holds several')
    .option('--name <name>', "the sprite's name (default: made from the key)")
    .option('--dry-run', 'list the files that would change, and write nothing')
    .addOption(forceOption())
    .action((file: string, options: GameMakerOptions) => exportSprite(context, { path: context.path(file) }, options));
}

function chooseAnimation(members: readonly Animation[], key: string | undefined, location: Location): Animation {
  const [chosen, ...others] = members.filter((member) => key === undefined || member.key === key);
  if (chosen && others.length === 0) return chosen;
  const keys = members.map((member) => `"${member.key}"`).join(', ');
  throw new ContentError({
    code: 'choose-member',
    message:
      key === undefined
        ? `The file holds ${countOf(members.length, 'animation')}.`
        : `The file holds no animation "${key}".`,
    remedy: keys ? `Choose one with --key: ${keys}.` : 'Add one first.',
    location,
  });
}

async function exportSprite(context: CommandContext, location: Location, options: GameMakerOptions): Promise<void> {
  const [{ planSpriteExport }, { createLoader }, { decodePicture }, { decodeWithSkia }] = await Promise.all([
    import('#shared/exporters/gamemaker'),
    import('#shared/content/loader'),
    import('#shared/pictures/decodePicture'),
    import('#electron/node/renderScene'),
  ]);
  if (formatOf(location) !== 'gani') {
    throw new ContentError({
      code: 'wrong-type',
      message: 'This is not an animation file.',
      remedy: 'Give a .gani file.',
      location,
    });
  }
  const store = await context.store();
  const loader = createLoader(store);
  const animation = chooseAnimation((await loader.load('gani', location)).members, options.key, location);
  const loadPixels = async (picture: Location): Promise<Pixels> =>
    decodePicture(await store.read(picture), decodeWithSkia).catch((error: unknown) => {
      throw new ContentError(diagnosticOf(error, picture));
    });
  const project = context.path(options.project);
  const { name, isUpdate, changes, report } = await planSpriteExport(loader, store, {
    animation,
    location,
    project,
    name: options.name,
    loadPixels,
  });
  context.report(report);
  const shown = context.shown(project);
  if (changes.length === 0) return context.print(`The sprite ${name} in ${shown} is up to date.`);
  const output = { kind: 'gamemaker', source: location.path, path: project, amends: project, force: options.force };
  await writeOutput(context, output, changes, { dryRun: options.dryRun });
  if (options.dryRun) {
    for (const change of changes)
      await context.print(`${change.kind.padEnd(6)}  ${context.shown(change.location.path)}`);
    return context.print(`Would ${isUpdate ? 'update' : 'add'} the sprite ${name}. Nothing was written.`);
  }
  await context.print(isUpdate ? `Updated the sprite ${name} in ${shown}.` : `Added the sprite ${name} to ${shown}.`);
}

import { Command } from 'commander';
import { ContentError, type Diagnostic } from '#shared/core/diagnostics';
import { isArchivePath } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import type { CommandContext } from '../context';
import { forceOption, withForce, writeOutput } from '../output';

interface PackOptions {
  readonly output: string;
  readonly append?: true;
  readonly encrypt?: true;
  readonly allowOutside?: true;
  readonly force?: true;
}

interface UnpackOptions {
  readonly output: string;
  readonly force?: true;
}

const NO_PASSWORD = 'error: the archive is to be encrypted; set GONDWANA_PASSWORD, or type a password in a terminal';
const ENCRYPTION_NAMES = { none: 'not encrypted', zipcrypto: 'encrypted with ZipCrypto', aes: 'encrypted with AES' };

export function assetsCommand(context: CommandContext): Command {
  const assets = new Command('assets').description('list, pack and unpack GAF archives');
  assets
    .command('list')
    .description('list the assets in an archive; needs no password')
    .argument('<archive>', 'a GAF file')
    .option('--json', 'print the list as JSON')
    .action((archive: string, { json }: { json?: true }) => list(context, context.path(archive), json));
  assets
    .command('pack')
    .description('pack a folder into an archive, rewriting references so that the content still resolves')
    .argument('<folder>', 'the content')
    .requiredOption('-o, --output <archive>', 'the GAF file')
    .option('--append', 'keep the archive’s other entries, and its encryption')
    .option('--encrypt', 'ask for a password; with GONDWANA_PASSWORD set, a new archive is encrypted anyway')
    .option('--allow-outside', 'follow links out of the folder, and let definitions refer to files outside it')
    .addOption(forceOption())
    .action((folder: string, options: PackOptions, command: Command) =>
      pack(context, context.path(folder), options, command),
    );
  assets
    .command('unpack')
    .description('unpack an archive into a folder, rewriting references so that the content still resolves')
    .argument('<archive>', 'a GAF file')
    .requiredOption('-o, --output <folder>', 'where the files go; it is made if need be')
    .addOption(forceOption())
    .action((archive: string, options: UnpackOptions) => unpack(context, context.path(archive), options));
  return assets;
}

async function list(context: CommandContext, path: string, json = false): Promise<void> {
  const { encryption, entries, foreign } = await (await context.store()).archiveInfo(path);
  if (json) {
    const listed = entries.map(({ type, name, size, packedSize }) => ({ type, name, size, packedSize }));
    return context.printJson({ version: 1, archive: context.shown(path), encryption, entries: listed, foreign });
  }
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  const typeWidth = entries.reduce((width, { type }) => Math.max(width, type.length), 0);
  for (const { type, name, size } of entries) {
    await context.print(`${type.padEnd(typeWidth)}  ${String(size).padStart(String(total).length)}  ${name}`);
  }
  await context.print(
    `${countOf(entries.length, 'asset')}, ${countOf(total, 'byte')}, ${ENCRYPTION_NAMES[encryption]}`,
  );
  context.report(foreign.map((name) => foreignWarning(path, name, 'the engine skips it, and drops it when it saves')));
}

async function pack(context: CommandContext, folder: string, options: PackOptions, command: Command): Promise<void> {
  const path = context.path(options.output);
  if (!isArchivePath(path)) command.error('error: the name of an archive must end in .gaf, .zip or .assets');
  const store = await context.store();
  const [{ createLoader }, { planPackFolder }] = await Promise.all([
    import('#shared/content/loader'),
    import('#shared/content/packing'),
  ]);
  const { changes, warnings } = await planPackFolder(createLoader(store), folder, path, options);
  context.report(warnings);

  const exists = (await store.stat({ path }))?.kind === 'file';
  // What is no archive is left to the rule for outputs.
  const before = exists ? await store.archiveInfo(path).catch(() => undefined) : undefined;
  if (changes.length === 0 && before?.entries.length && !options.append) {
    const message = `There is nothing to pack in it, so ${path} was not replaced.`;
    throw new ContentError({ code: 'nothing-to-pack', message, remedy: 'Check the path.', location: { path: folder } });
  }
  const { env, askSecret } = context.io;
  if (before?.locked && !env.GONDWANA_PASSWORD && !askSecret && !options.append) command.error(NO_PASSWORD);
  // Even where it is not needed, so that a mistyped password never becomes the archive's.
  if (before?.locked) await store.passwordOf(path);
  const encrypts = options.encrypt || (env.GONDWANA_PASSWORD && !(options.append && exists));
  const archives = [{ path, password: encrypts ? await newPassword(context, command) : undefined }];
  if (options.append) await withForce(options.force, changes, (agreed) => store.apply(agreed, { archives }));
  else {
    const output = { kind: 'pack', source: folder, path, force: options.force };
    await writeOutput(context, output, [{ kind: 'delete', location: { path } }, ...changes], { archives });
  }
  const kept = before?.encryption ?? 'none';
  const encryption = encrypts || (kept !== 'none' && !options.append) ? 'aes' : kept;
  await context.print(
    `Packed ${countOf(changes.length, 'asset')} into ${context.shown(path)}, ${ENCRYPTION_NAMES[encryption]}`,
  );
}

async function newPassword({ io }: CommandContext, command: Command): Promise<string> {
  if (io.env.GONDWANA_PASSWORD) return io.env.GONDWANA_PASSWORD;
  const password = await io.askSecret?.('New password: ');
  if (!password) command.error(NO_PASSWORD);
  if (password !== (await io.askSecret?.('The same again: '))) command.error('error: the two passwords differ');
  return password;
}

async function unpack(context: CommandContext, path: string, { output, force }: UnpackOptions): Promise<void> {
  const folder = context.path(output);
  const store = await context.store();
  const [{ createLoader }, { planUnpack }] = await Promise.all([
    import('#shared/content/loader'),
    import('#shared/content/packing'),
  ]);
  const { foreign } = await store.archiveInfo(path);
  const { changes, warnings } = await planUnpack(createLoader(store), path, folder);
  await writeOutput(context, { kind: 'unpack', source: path, path: folder, force }, changes, { within: folder });
  context.report([...warnings, ...foreign.map((name) => foreignWarning(path, name, 'it was not unpacked'))]);
  await context.print(`Unpacked ${countOf(changes.length, 'asset')} into ${context.shown(folder)}`);
}

function foreignWarning(path: string, name: string, consequence: string): Diagnostic {
  const message = `“${name}” has no type prefix, so ${consequence}.`;
  return { severity: 'warning', code: 'foreign-entry', message, location: { path } };
}

// The work of `gondwana-studio git-setup`.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PROJECT_FILE_NAME } from '#shared/content/projectFile';
import { sidecarLocation } from '#shared/content/sidecar';
import { ContentError } from '#shared/core/diagnostics';
import { normalizePath, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { FORMAT_IDS } from '#shared/formats/document';
import type { CommandContext } from '../context';

const DRIVER = 'gondwana';
const PATTERNS = [...FORMAT_IDS.map((format) => `*.${format}`), sidecarLocation({ path: '*' }).path, PROJECT_FILE_NAME];

/** Git runs a driver through `sh`, on Windows too. */
function quoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

function settingsFor(command: readonly string[]): Record<string, string> {
  const program = command.map(quoted).join(' ');
  return {
    [`merge.${DRIVER}.name`]: 'Gondwana Studio',
    [`merge.${DRIVER}.driver`]: `${program.replaceAll('%', '%%')} merge --path=%P %O %A %B`,
    // Git stops at a driver that exits with anything but 0. It gives a file that is in conflict by its path alone.
    [`diff.${DRIVER}.command`]: `compare() { test $# -gt 1 || return 0; ${program} diff --path="$1" -- "$2" "$5"; test $? -le 1; }; compare`,
  };
}

export async function setUpGit(context: CommandContext, folder: string): Promise<void> {
  async function git(...words: string[]): Promise<string> {
    try {
      return (await promisify(execFile)('git', ['-C', folder, ...words], { env: context.io.env })).stdout.trimEnd();
    } catch (error) {
      const { code, stderr } = error as { code?: unknown; stderr?: string };
      const [message, remedy] =
        code === 'ENOENT'
          ? ['Git was not found.', 'Install it, and add it to PATH.']
          : [`Git says: ${stderr?.trim()}`, 'Name a folder of a git repository.'];
      throw new ContentError({ code: 'git', message, remedy, location: { path: folder } });
    }
  }

  const location = { path: resolvePath(normalizePath(await git('rev-parse', '--show-toplevel')), '.gitattributes') };
  for (const [name, value] of Object.entries(settingsFor(context.io.command)))
    await git('config', '--local', name, value);

  const store = await context.store();
  const stat = await store.stat(location);
  const old = stat ? await store.read(location) : new Uint8Array();
  const text = new TextDecoder().decode(old);
  const lines = new Set(text.split(/\r?\n/));
  const missing = PATTERNS.map((pattern) => `${pattern} merge=${DRIVER} diff=${DRIVER}`).filter(
    (line) => !lines.has(line),
  );
  if (missing.length > 0) {
    const added = [...(text === '' || text.endsWith('\n') ? [] : ['']), ...missing, ''].join(
      text.includes('\r\n') ? '\r\n' : '\n',
    );
    await store.write(location, [old, new TextEncoder().encode(added)], stat?.version ?? null);
    await context.print(`${context.shown(location.path)}: added ${countOf(missing.length, 'line')}; commit it`);
  }
  await context.print('Git now merges and compares Gondwana content through the studio in this clone.');
}

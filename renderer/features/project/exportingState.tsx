import { refusal, warning, type Plan } from '#shared/content/plans/plan';
import { isWithin, walk } from '#shared/content/walk';
import { ContentError } from '#shared/core/diagnostics';
import { isArchivePath, locationKey, sameLocation, type Location } from '#shared/core/location';
import { fileNameOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import { planStateExport, type ArchiveProtection } from '#shared/exporters/state/exportState';
import { hasCode, reportFailure, runReporting } from '#renderer/documents/failures';
import { host } from '#renderer/platform/host';
import { hostReader } from '#renderer/platform/reader';
import { askText, showDialog } from '#renderer/ui/dialogs';
import { commitActiveField } from '#renderer/ui/fields';
import { showToast } from '#renderer/ui/toasts';
import { applyCopies } from './applying';
import { openDefinitions, planLoader } from './places';
import { reviewPlan } from './PlanView';
import { StateDialog, type StateChoices } from './StateDialog';

const INLINE = { gts: 'inline', gani: 'inline', gscn: 'inline', gspr: 'inline', gsnd: 'inline' } as const;

/** The window is never told a password that it did not ask for, and one that does not open the archive is not written. */
async function askPassword(path: string): Promise<string> {
  for (let label = 'Password'; ; label = 'That password is wrong. Try again') {
    const password = await askText({
      title: `The password of ${fileNameOf(path)}`,
      message: 'Anyone who has the state can read it.',
      label,
      password: true,
      confirm: 'Include',
      validate: (text) => (text === '' ? 'Enter the password.' : undefined),
    });
    if (password === undefined) throw new ContentError({ code: 'cancelled', message: 'No password was given.' });
    try {
      await host.unlock(path, password);
      return password;
    } catch (error) {
      if (!hasCode(error, 'wrong-password')) throw error;
    }
  }
}

async function planOf(
  files: readonly Location[],
  { chosen, modes, gzip, withPasswords, folder, name }: StateChoices,
): Promise<Plan> {
  async function protection(archive: string): Promise<ArchiveProtection | undefined> {
    const { encryption } = await host.archiveInfo(archive);
    if (encryption === 'none') return undefined;
    return { aes: encryption === 'aes', password: withPasswords ? await askPassword(archive) : undefined };
  }
  const content = files.filter((file) => chosen.has(locationKey(file)));
  const plan = await planStateExport(planLoader, content, resolvePath(folder, name), { modes, gzip, protection });
  const warnings = [...plan.warnings];
  for (const { location } of plan.changes) {
    if (await hostReader.stat(location)) warnings.push(warning('replaces', 'This file is replaced.', location));
  }
  for (const { location, format, isDirty } of openDefinitions()) {
    if (isDirty && modes[format] === 'source' && content.some((file) => sameLocation(file, location)))
      warnings.push(
        warning('not-saved', 'The state points at this file, which has unsaved edits.', location, 'Save it.'),
      );
  }
  return { ...plan, warnings };
}

let last: Pick<StateChoices, 'modes' | 'gzip' | 'name'> = { modes: INLINE, gzip: false, name: 'state.json' };

/** The loose definitions under `root` start chosen; or, if it is given, all that lies in `only`. */
export async function exportState(root: string, only?: Location): Promise<void> {
  commitActiveField();
  const { locations } = await walk(hostReader, root);
  const files = locations.filter(formatOf);
  if (files.length === 0)
    throw refusal('empty-state', 'There are no definitions here.', 'Open a folder with some.', { path: root });
  const isItsSprites = ({ path, entry }: Location): boolean =>
    !entry && path === only?.path.replace(/\.gscn$/i, '.gspr');
  const isInside = (file: Location): boolean =>
    only?.entry
      ? sameLocation(only, file)
      : isWithin(only?.path ?? root, file.path) && (!file.entry || file.path === only?.path);
  const archives = locations.filter(({ path, entry }) => !entry && isArchivePath(path));
  const infos = await Promise.all(archives.map(({ path }) => host.archiveInfo(path).catch(() => undefined)));
  const hasEncrypted = infos.some((info) => info && info.encryption !== 'none');
  let choices: StateChoices = {
    ...last,
    chosen: new Set(files.filter((file) => isInside(file) || isItsSprites(file)).map(locationKey)),
    withPasswords: false,
    folder: root,
  };

  // A refusal leads back to the dialog as it was left.
  for (;;) {
    const initial = choices;
    const answer = await showDialog<StateChoices>((close) => (
      <StateDialog {...{ files, initial, hasEncrypted, close }} />
    ));
    if (!answer) return;
    choices = answer;
    last = { modes: answer.modes, gzip: answer.gzip, name: answer.name };
    const plan = await reviewPlan(
      () => planOf(files, answer),
      'Export',
      ({ warnings }) => warnings.length === 0,
    ).catch(reportFailure);
    if (!plan) continue;
    await applyCopies(plan.title, plan.changes);
    const sides = plan.changes.length - 1;
    const reveal = (): void => runReporting(() => host.reveal(resolvePath(answer.folder, answer.name)));
    showToast({
      severity: 'success',
      message: `Exported ${answer.name}${sides > 0 ? ` and ${countOf(sides, 'file')} beside it` : ''}.`,
      actions: [{ label: 'Reveal in File Manager', run: reveal }],
    });
    return;
  }
}

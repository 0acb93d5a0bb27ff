import { Finder } from '#shared/content/finder';
import { spriteFilesOf } from '#shared/content/plans/archive';
import { refusal, warning, type Plan } from '#shared/content/plans/plan';
import { isWithin, walk } from '#shared/content/walk';
import { ContentError } from '#shared/core/diagnostics';
import { isArchivePath, locationKey, sameLocation, type Location } from '#shared/core/location';
import { fileNameOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { planStateExport, type ArchiveProtection } from '#shared/exporters/state/exportState';
import type { StateMode } from '#shared/exporters/state/modes';
import { formatOf, type FormatId } from '#shared/formats/document';
import { hasCode } from '../state/tasks';
import type { Studio } from '../studio';
import { STATE_FORM } from './index';
import { openDefinitions, planLoader } from './openContent';
import { writeOutput } from './outputs';
import { reviewPlan } from './reviewing';

export interface StateChoices {
  /** `locationKey`s. */
  readonly chosen: ReadonlySet<string>;
  readonly modes: Readonly<Record<FormatId, StateMode>>;
  readonly gzip: boolean;
  readonly withPasswords: boolean;
  readonly folder: string;
  readonly name: string;
}

export interface StateRequest {
  readonly files: readonly Location[];
  readonly initial: StateChoices;
  readonly hasEncrypted: boolean;
}

const INLINE = { gts: 'inline', gani: 'inline', gscn: 'inline', gspr: 'inline', gsnd: 'inline' } as const;

/** What the last export chose, for the next. */
class LastExport {
  choices: Pick<StateChoices, 'modes' | 'gzip' | 'name'> = { modes: INLINE, gzip: false, name: 'state.json' };
}

/** The window is never told a password that it did not ask for, and one that does not open the archive is not written. */
async function askPassword(studio: Studio, path: string): Promise<string> {
  for (let label = 'Password'; ; label = 'That password is wrong. Try again') {
    const password = await studio.prompts.askText({
      title: `The password of ${fileNameOf(path)}`,
      message: 'Anyone who has the state can read it.',
      label,
      password: true,
      confirm: 'Include',
      validate: (text) => (text === '' ? 'Enter the password.' : undefined),
    });
    if (password === undefined) throw new ContentError({ code: 'cancelled', message: 'No password was given.' });
    try {
      await studio.host.unlock(path, password);
      return password;
    } catch (error) {
      if (!hasCode(error, 'wrong-password')) throw error;
    }
  }
}

async function planOf(
  studio: Studio,
  files: readonly Location[],
  { chosen, modes, gzip, withPasswords, folder, name }: StateChoices,
): Promise<Plan> {
  async function protection(archive: string): Promise<ArchiveProtection | undefined> {
    const { encryption } = await studio.host.archiveInfo(archive);
    if (encryption === 'none') return undefined;
    return { aes: encryption === 'aes', password: withPasswords ? await askPassword(studio, archive) : undefined };
  }
  const content = files.filter((file) => chosen.has(locationKey(file)));
  const plan = await planStateExport(planLoader(studio), content, resolvePath(folder, name), {
    modes,
    gzip,
    protection,
    checks: studio.checks,
    sections: studio.sections,
  });
  const warnings = [...plan.warnings];

  for (const { location, format, isDirty } of openDefinitions(studio)) {
    if (isDirty && modes[format] === 'source' && content.some((file) => sameLocation(file, location)))
      warnings.push(
        warning('not-saved', 'The state points at this file, which has unsaved edits.', location, 'Save it.'),
      );
  }
  return { ...plan, warnings };
}

/** The loose definitions under `root` start chosen; or, if it is given, all that lies in `only`. */
export async function exportState(studio: Studio, root: string, only?: Location): Promise<void> {
  studio.prompts.commitTyping();
  const { locations } = await walk(studio.host.reader, root);
  const files = locations.filter(formatOf);
  if (files.length === 0)
    throw refusal('empty-state', 'There are no definitions here.', 'Open a folder with some.', { path: root });
  const sprites = only ? await spriteFilesOf(new Finder(studio.library), [only]).catch(() => []) : [];
  const isItsSprites = (file: Location): boolean => sprites.some((one) => sameLocation(one, file));
  const isInside = (file: Location): boolean =>
    only?.entry
      ? sameLocation(only, file)
      : isWithin(only?.path ?? root, file.path) && (!file.entry || file.path === only?.path);
  const archives = locations.filter(({ path, entry }) => !entry && isArchivePath(path));
  const infos = await Promise.all(archives.map(({ path }) => studio.host.archiveInfo(path).catch(() => undefined)));
  const hasEncrypted = infos.some((info) => info && info.encryption !== 'none');
  let choices: StateChoices = {
    ...studio.part(LastExport).choices,
    chosen: new Set(files.filter((file) => isInside(file) || isItsSprites(file)).map(locationKey)),
    withPasswords: false,
    folder: root,
  };

  // A refusal leads back to the dialog as it was left.
  for (;;) {
    const answer = await studio.prompts.ask(STATE_FORM, { files, initial: choices, hasEncrypted });
    if (!answer) return;
    choices = answer;
    studio.part(LastExport).choices = { modes: answer.modes, gzip: answer.gzip, name: answer.name };
    const plan = await reviewPlan(
      studio,
      () => planOf(studio, files, answer),
      'Export',
      ({ warnings }) => warnings.length === 0,
    ).catch(studio.tasks.report);
    if (!plan) continue;
    const path = resolvePath(answer.folder, answer.name);
    await writeOutput(studio, plan.title, plan.changes, { output: { kind: 'state', path } });
    const sides = plan.changes.length - 1;
    const reveal = (): void => studio.tasks.run(() => studio.host.reveal(path));
    studio.prompts.notify({
      severity: 'success',
      message: `Exported ${answer.name}${sides > 0 ? ` and ${countOf(sides, 'file')} beside it` : ''}.`,
      actions: [{ label: 'Reveal in File Manager', run: reveal }],
    });
    return;
  }
}

import { planPackFolder, planUnpack } from '#shared/content/packing';
import { planPackScene } from '#shared/content/packScene';
import type { Plan } from '#shared/content/plans/plan';
import { claimFileName } from '#shared/core/claimFileName';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, assetTypeOf, baseFolderOf, locationKey, type Location } from '#shared/core/location';
import { fileNameOf, folderOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { identitiesOf } from '#shared/formats/document';
import { openLocation } from '../documents/opening';
import { hasCode } from '../state/tasks';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { planLoader } from './openContent';
import { writeOutput } from './outputs';
import { askDespiteUses, liesIn } from './removing';
import { PACK_FORM, reviewPlan } from './reviewing';

/** Above `folder`, so that the packed copies do not lie among their originals. */
function chooseArchive(studio: Studio, title: string, folder: string, name: string): Promise<string | undefined> {
  studio.prompts.commitTyping();
  const defaultPath = resolvePath(folderOf(folder), claimFileName(name, '.gaf', new Set()));
  return studio.prompts.chooseSavePath({
    title,
    defaultPath,
    buttonLabel: 'Pack',
    filters: [{ name: 'Gondwana archive', extensions: [...ARCHIVE_EXTENSIONS] }],
  });
}

/** The save dialog has asked about replacing the archive, so nothing of an old one is kept but its password. */
async function pack(studio: Studio, path: string, make: () => Promise<Plan>, sceneId?: string): Promise<void> {
  const plan = await studio.tasks.withProgress('Working out the changes', () => withPasswords(studio, make));
  const old = await studio.host.archiveInfo(path).catch(() => undefined);
  const packed = new Set(plan.changes.map(({ location }) => locationKey(location)));
  const dropped = (old?.entries ?? []).map((entry) => ({ path, entry })).filter((one) => !packed.has(locationKey(one)));
  const targets = dropped.map((location) => ({ kind: 'file', location }) as const);
  const entries = old?.entries.map((entry) => ({ path, entry }));
  if ((await askDespiteUses(studio, targets, 'Replace Anyway', { goesToo: entries && liesIn(entries) })) === false)
    return;
  const answer = await studio.prompts.ask(PACK_FORM, { plan, isEncrypted: (old?.encryption ?? 'none') !== 'none' });
  if (!answer) return;
  await writeOutput(studio, plan.title, [{ kind: 'delete', location: { path } }, ...plan.changes], {
    archives: [{ path, password: answer.password }],
    output: { kind: 'pack', path, force: true },
  });
  const scene = plan.changes.find(({ location }) => assetTypeOf(location) === 'SceneDefinition')?.location;
  const view =
    scene && sceneId !== undefined
      ? [{ label: 'View Scene', run: () => studio.tasks.run(() => studio.host.viewScene(scene, sceneId)) }]
      : [];
  studio.prompts.notify({
    severity: 'success',
    message: `Packed ${countOf(plan.changes.length, 'file')} into ${fileNameOf(path)}.`,
    actions: [{ label: 'Open', run: () => studio.tasks.run(() => openLocation(studio, { path })) }, ...view],
  });
}

/** Without an `id` it asks which, if the file holds several. */
export async function packScene(studio: Studio, location: Location, id?: string): Promise<void> {
  const ids =
    id === undefined
      ? identitiesOf(await withPasswords(studio, () => planLoader(studio).load('gscn', location)))
      : [id];
  const chosen =
    ids.length > 1
      ? await studio.prompts.chooseOne({ title: 'Pack which scene?', label: 'Scene', names: ids })
      : (ids[0] ?? '');
  const path =
    chosen === undefined
      ? undefined
      : await chooseArchive(studio, 'Pack the scene into', baseFolderOf(location), chosen);
  if (path !== undefined)
    await pack(studio, path, () => planPackScene(planLoader(studio), location, chosen, path), chosen);
}

export async function packFolder(studio: Studio, folder: string): Promise<void> {
  const path = await chooseArchive(studio, 'Pack the folder into', folder, fileNameOf(folder));
  if (path === undefined) return;
  try {
    await pack(studio, path, () => planPackFolder(planLoader(studio), folder, path));
  } catch (error) {
    if (!hasCode(error, 'outside-dependency', 'outside-link')) throw error;
    const cause = formatDiagnostic({ ...error.diagnostic, remedy: undefined }).replaceAll(`${folderOf(folder)}/`, '');
    const choice = await studio.prompts.askChoice({
      title: 'The folder needs files outside it',
      message: hasCode(error, 'outside-link')
        ? cause
        : `${cause}\n\nThe archive would work only with those files in their places.`,
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'allow', label: 'Pack Anyway', variant: 'primary' },
      ],
    });
    if (choice === 'allow')
      await pack(studio, path, () => planPackFolder(planLoader(studio), folder, path, { allowOutside: true }));
  }
}

export async function unpack(studio: Studio, archive: string): Promise<void> {
  const folder = await studio.prompts.chooseFolder({
    title: `Unpack ${fileNameOf(archive)} into`,
    buttonLabel: 'Unpack',
    defaultPath: folderOf(archive),
  });
  if (folder === undefined) return;
  const plan = await reviewPlan(studio, () => planUnpack(planLoader(studio), archive, folder), 'Unpack');
  if (!plan) return;
  const output = { kind: 'unpack', source: archive, path: folder };
  await writeOutput(studio, plan.title, plan.changes, { within: folder, output });
  studio.prompts.notify({
    severity: 'success',
    message: `Unpacked ${countOf(plan.changes.length, 'file')} into ${fileNameOf(folder)}.`,
    actions: [{ label: 'Reveal in File Manager', run: () => studio.tasks.run(() => studio.host.reveal(folder)) }],
  });
}

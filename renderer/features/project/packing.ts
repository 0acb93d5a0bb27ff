import type { FileChange } from '#shared/content/changeSet';
import { planPackScene } from '#shared/content/packScene';
import { planPackFolder, planUnpack } from '#shared/content/packing';
import type { Plan } from '#shared/content/plans/plan';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, assetTypeOf, baseFolderOf, type Location } from '#shared/core/location';
import { fileNameOf, folderOf, resolvePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { identitiesOf } from '#shared/formats/document';
import { claimFileName } from '#shared/core/claimFileName';
import { hasCode, runReporting } from '#renderer/documents/failures';
import { openLocation } from '#renderer/documents/opening';
import { withPasswords } from '#renderer/documents/passwords';
import { host } from '#renderer/platform/host';
import { askChoice } from '#renderer/ui/dialogs';
import { commitActiveField } from '#renderer/ui/fields';
import { showToast } from '#renderer/ui/toasts';
import { applyCopies } from './applying';
import { chooseOne } from './chooseOne';
import { planLoader } from './places';
import { reviewPlan } from './PlanView';

/** Above `folder`, so that the packed copies do not lie among their originals. */
function chooseArchive(title: string, folder: string, name: string): Promise<string | undefined> {
  commitActiveField();
  const defaultPath = resolvePath(folderOf(folder), claimFileName(name, '.gaf', new Set()));
  return host.chooseSavePath({
    title,
    defaultPath,
    buttonLabel: 'Pack',
    filters: [{ name: 'Gondwana archive', extensions: [...ARCHIVE_EXTENSIONS] }],
  });
}

/** The save dialog has asked about replacing the archive, so nothing of an old one is kept. */
async function pack(path: string, make: () => Promise<Plan>, sceneId?: string): Promise<void> {
  const plan = await reviewPlan(make, 'Pack');
  if (!plan) return;
  const replace: FileChange = { kind: 'delete', location: { path } };
  await applyCopies(plan.title, [replace, ...plan.changes]);
  const scene = plan.changes.find(({ location }) => assetTypeOf(location) === 'SceneDefinition')?.location;
  const view =
    scene && sceneId !== undefined
      ? [{ label: 'View Scene', run: () => runReporting(() => host.viewScene(scene, sceneId)) }]
      : [];
  showToast({
    severity: 'success',
    message: `Packed ${countOf(plan.changes.length, 'file')} into ${fileNameOf(path)}.`,
    actions: [{ label: 'Open', run: () => runReporting(() => openLocation({ path })) }, ...view],
  });
}

/** Without an `id` it asks which, if the file holds several. */
export async function packScene(location: Location, id?: string): Promise<void> {
  const ids = id === undefined ? identitiesOf(await withPasswords(() => planLoader.load('gscn', location))) : [id];
  const chosen = ids.length > 1 ? await chooseOne('Pack which scene?', 'Scene', ids) : (ids[0] ?? '');
  const path =
    chosen === undefined ? undefined : await chooseArchive('Pack the scene into', baseFolderOf(location), chosen);
  if (path !== undefined) await pack(path, () => planPackScene(planLoader, location, chosen, path), chosen);
}

export async function packFolder(folder: string): Promise<void> {
  const path = await chooseArchive('Pack the folder into', folder, fileNameOf(folder));
  if (path === undefined) return;
  try {
    await pack(path, () => planPackFolder(planLoader, folder, path));
  } catch (error) {
    if (!hasCode(error, 'outside-dependency')) throw error;
    const cause = formatDiagnostic({ ...error.diagnostic, remedy: undefined }).replaceAll(`${folderOf(folder)}/`, '');
    const choice = await askChoice({
      title: 'The folder needs files outside it',
      message: `${cause}\n\nThe archive would work only with those files in their places.`,
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'allow', label: 'Pack Anyway', variant: 'primary' },
      ],
    });
    if (choice === 'allow') await pack(path, () => planPackFolder(planLoader, folder, path, { allowOutside: true }));
  }
}

export async function unpack(archive: string): Promise<void> {
  const folder = await host.chooseFolder({
    title: `Unpack ${fileNameOf(archive)} into`,
    buttonLabel: 'Unpack',
    defaultPath: folderOf(archive),
  });
  if (folder === undefined) return;
  const plan = await reviewPlan(() => planUnpack(planLoader, archive, folder), 'Unpack');
  if (!plan) return;
  await applyCopies(plan.title, plan.changes, folder);
  showToast({
    severity: 'success',
    message: `Unpacked ${countOf(plan.changes.length, 'file')} into ${fileNameOf(folder)}.`,
    actions: [{ label: 'Reveal in File Manager', run: () => runReporting(() => host.reveal(folder)) }],
  });
}

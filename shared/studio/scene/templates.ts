// Any scene can be the start of a new one.
import { PREFAB_SECTION } from '#shared/content/prefabMark';
import type { Project } from '#shared/content/project/project';
import { withSection, type Content } from '#shared/content/sidecar';
import { baseFolderOf, nameOf, type Location } from '#shared/core/location';
import { resolvePath } from '#shared/core/paths';
import { isBlank } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import { openLocation } from '../documents/opening';
import { applyToProject } from '../project/applying';
import { planDuplicate } from '../project/duplicating';
import { fileNameProblem } from '../project/fileNames';
import type { Studio } from '../studio';

export function newSceneNameProblem(
  studio: Studio,
  project: Project,
  folder: string,
  name: string,
): string | undefined {
  if (isBlank(name)) return 'It needs a name.';
  if (name !== name.trim()) return 'A name cannot start or end with a space.';
  if (project.similar('gscn', name).length > 0) return `There is a scene "${name}" already.`;
  return fileNameProblem(studio, folder, `${name}.gscn`);
}

export function templatesOf({ folder }: Studio): Location[] {
  return folder.listing.files.flatMap((path) => (formatOf({ path }) === 'gscn' ? { path } : []));
}

function withoutPrefabMarks(content: Content): Content {
  const { sidecar } = content;
  const unmarked = [...sidecar.keys()].reduce(
    (result, id) => withSection(result, id, PREFAB_SECTION.name, undefined),
    sidecar,
  );
  return { ...content, sidecar: unmarked };
}

/** Writes a copy of a scene as it is saved, with sprites of its own, and opens it. */
export async function createFromTemplate(
  studio: Studio,
  template: Location,
  wanted: string | undefined,
): Promise<void> {
  const folder = wanted ?? studio.folder.path ?? baseFolderOf(template);
  const project = await studio.index.around(template, { trustsWatching: true });
  const name = await studio.prompts.askText({
    title: `New scene from ${nameOf(template)}`,
    label: 'Name',
    confirm: 'Create',
    validate: (text) => newSceneNameProblem(studio, project, folder, text),
  });
  if (name === undefined) return;
  const location = { path: resolvePath(folder, `${name}.gscn`) };
  const plan = await planDuplicate(studio, template, location, withoutPrefabMarks);
  await applyToProject(studio, { ...plan, title: `Make the scene "${name}"` });
  await openLocation(studio, location);
}

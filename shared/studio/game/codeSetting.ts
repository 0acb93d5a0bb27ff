// What the project file says about generated C#. The content is all that lies in the project file's folder.
import { z } from 'zod';
import { findProjectFile, readProjectFile, type ProjectFile, type ProjectSection } from '#shared/content/projectFile';
import { itemsOf } from '#shared/content/sections';
import { isWithin } from '#shared/content/walk';
import { folderOf } from '#shared/core/paths';
import { changed } from '#shared/formats/references/visitor';
import { homeFolderOf } from '../documents/projectFiles';
import type { Form } from '../prompts';
import type { Studio } from '../studio';

const schema = z.object({
  /** Relative to the project file, as is `archive`. */
  output: z.string(),
  namespace: z.string().optional(),
  archive: z.string().optional(),
  /** Whether the studio writes the file again whenever content is saved. */
  keepCurrent: z.boolean().optional(),
});

export type CodeSetting = z.output<typeof schema>;

export const CSHARP_SECTION: ProjectSection<CodeSetting> = {
  name: 'csharp',
  noun: 'C# setting',
  format: 'project',
  mergeKey: 'whole',
  schema,
  visit: (setting, { path }) =>
    changed(setting, { output: path(setting.output), archive: setting.archive && path(setting.archive) }),
};

export function codeSettingOf({ data }: ProjectFile): CodeSetting | undefined {
  return itemsOf(CSHARP_SECTION, data).get('');
}

export const CSHARP_FORM: Form<{ readonly root: string; readonly initial: CodeSetting }, CodeSetting> = {
  id: 'game.csharp',
};

export const CODE_FILE_DIALOG = { title: 'Generate C# into', filters: [{ name: 'C# source', extensions: ['cs'] }] };

/** The saved project file of the active document, if that lies in the opened folder, and otherwise of that folder. */
export async function activeProjectFile({ workspace, host }: Studio, opened: string): Promise<ProjectFile> {
  const home = workspace.active && homeFolderOf(workspace.active);
  const nearest = home !== undefined && isWithin(opened, home) ? await findProjectFile(host.reader, home) : undefined;
  return readProjectFile(host.reader, nearest ? folderOf(nearest.path) : opened);
}

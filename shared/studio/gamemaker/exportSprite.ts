import { z } from 'zod';
import { fileNameOf, folderOf } from '#shared/core/paths';
import { planSpriteExport, type SpriteExport } from '#shared/exporters/gamemaker';
import { spriteNameFor, spriteNameProblem } from '#shared/exporters/gamemaker/target';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { defineSetting } from '../state/settings';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';

const TITLE = 'Export to GameMaker';

const lastProject = defineSetting('gameMakerProject', z.string().optional(), undefined);

/** A new sprite that loses nothing needs no question. */
async function confirm(studio: Studio, { name, isUpdate, report }: SpriteExport, project: string): Promise<boolean> {
  if (!isUpdate && report.every(({ severity }) => severity === 'note')) return true;
  const what = isUpdate
    ? `${project} has a sprite ${name} already. Its frames, timing and collision box will be replaced.`
    : `The sprite ${name} will be added to ${project}.`;
  const choice = await studio.prompts.askChoice({
    title: TITLE,
    message: [what, ...report.map(({ message }) => message)].join('\n\n'),
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'export', label: isUpdate ? 'Update Sprite' : 'Add Sprite', variant: 'primary' },
    ],
  });
  return choice === 'export';
}

/** The active animation, with its unsaved changes. */
export async function exportSprite(document: DefinitionDocument<'gani'>): Promise<void> {
  document.studio.prompts.commitTyping();
  const { member: animation, location } = document;
  // Choosing the project is also what allows the studio to write to it and to its sprites folder.
  const [project] = await document.studio.prompts.chooseFiles({
    title: 'Choose the GameMaker project',
    defaultPath: document.studio.settings.get(lastProject),
    filters: [{ name: 'GameMaker project', extensions: ['yyp'] }],
  });
  if (project === undefined) return;
  document.studio.settings.set(lastProject, project);
  const projectName = fileNameOf(project);
  const name = await document.studio.prompts.askText({
    title: TITLE,
    message: `"${animation.key}" becomes a sprite of ${projectName}. A sprite that has this name already is updated.`,
    label: 'Sprite name',
    initial: spriteNameFor(animation.key),
    confirm: 'Export',
    validate: spriteNameProblem,
  });
  if (name === undefined) return;
  const plan = await withPasswords(document.studio, () =>
    planSpriteExport(document.studio.library, document.studio.host.reader, {
      animation,
      location,
      project,
      name,
      loadPixels: (picture) => document.studio.host.loadPixels(document.studio.host.reader, picture),
    }),
  );
  if (plan.changes.length === 0) {
    document.studio.prompts.notify({ message: `The sprite ${name} in ${projectName} is up to date.` });
  } else if (await confirm(document.studio, plan, projectName)) {
    await document.studio.host.apply(plan.changes, { within: folderOf(project) });
    const message = plan.isUpdate
      ? `Updated the sprite ${name} in ${projectName}.`
      : `Added the sprite ${name} to ${projectName}.`;
    document.studio.prompts.notify({ severity: 'success', message });
  }
}

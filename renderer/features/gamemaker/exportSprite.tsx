import { z } from 'zod';
import { fileNameOf, folderOf } from '#shared/core/paths';
import { planSpriteExport, type SpriteExport } from '#shared/exporters/gamemaker';
import { spriteNameFor, spriteNameProblem } from '#shared/exporters/gamemaker/target';
import { loadPixels } from '#renderer/canvas/pictures';
import type { DefinitionDocument } from '#renderer/documents/definitionDocument';
import { library } from '#renderer/documents/library';
import { withPasswords } from '#renderer/documents/passwords';
import { defineSetting } from '#renderer/documents/settings';
import { host } from '#renderer/platform/host';
import { hostReader } from '#renderer/platform/reader';
import { applyChanges } from '#renderer/platform/writer';
import { askChoice, askText } from '#renderer/ui/dialogs';
import { commitActiveField } from '#renderer/ui/fields';
import { showToast } from '#renderer/ui/toasts';

const TITLE = 'Export to GameMaker';

const lastProject = defineSetting('gameMakerProject', z.string().optional(), undefined);

/** A new sprite that loses nothing needs no question. */
async function confirm({ name, isUpdate, report }: SpriteExport, project: string): Promise<boolean> {
  if (!isUpdate && report.every(({ severity }) => severity === 'note')) return true;
  const what = isUpdate
    ? `${project} has a sprite ${name} already. Its frames, timing and collision box will be replaced.`
    : `The sprite ${name} will be added to ${project}.`;
  const choice = await askChoice({
    title: TITLE,
    message: (
      <>
        <p>{what}</p>
        {report.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </>
    ),
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'export', label: isUpdate ? 'Update Sprite' : 'Add Sprite', variant: 'primary' },
    ],
  });
  return choice === 'export';
}

/** The active animation, with its unsaved changes. */
export async function exportSprite(document: DefinitionDocument<'gani'>): Promise<void> {
  commitActiveField();
  const { member: animation, location } = document;
  // Choosing the project is also what allows the studio to write to it and to its sprites folder.
  const [project] = await host.chooseFiles({
    title: 'Choose the GameMaker project',
    defaultPath: lastProject.get(),
    filters: [{ name: 'GameMaker project', extensions: ['yyp'] }],
  });
  if (project === undefined) return;
  lastProject.set(project);
  const projectName = fileNameOf(project);
  const name = await askText({
    title: TITLE,
    message: `"${animation.key}" becomes a sprite of ${projectName}. A sprite that has this name already is updated.`,
    label: 'Sprite name',
    initial: spriteNameFor(animation.key),
    confirm: 'Export',
    validate: spriteNameProblem,
  });
  if (name === undefined) return;
  const plan = await withPasswords(() =>
    planSpriteExport(library, hostReader, {
      animation,
      location,
      project,
      name,
      loadPixels: (picture) => loadPixels(hostReader, picture),
    }),
  );
  if (plan.changes.length === 0) {
    showToast({ message: `The sprite ${name} in ${projectName} is up to date.` });
  } else if (await confirm(plan, projectName)) {
    await applyChanges(plan.changes, { within: folderOf(project) });
    const message = plan.isUpdate
      ? `Updated the sprite ${name} in ${projectName}.`
      : `Added the sprite ${name} to ${projectName}.`;
    showToast({ severity: 'success', message });
  }
}

import { countOf } from '#shared/core/text';
import { saveEach } from '../storage/saving';
import type { Studio } from '../studio';
import type { StudioDocument } from './document';
import { companionsOf } from './workspace';

/** Asks what to do with the work that closing these tabs would lose. Resolves to whether they may close. */
export async function confirmClosing(studio: Studio, tabs: readonly StudioDocument[]): Promise<boolean> {
  studio.prompts.commitTyping();
  await Promise.all(tabs.map((tab) => tab.prepareEdit()));
  const atRisk = (): StudioDocument[] => studio.workspace.releasedBy(tabs).filter((document) => document.holdsWork);
  // Asked again if more was edited while saving.
  for (let unsaved = atRisk(); unsaved.length > 0; unsaved = atRisk()) {
    const names = unsaved.map(({ name }) => name).join(', ');
    const isOne = unsaved.length === 1;
    const choice = await studio.prompts.askChoice({
      title: isOne ? `Save the changes to ${names}?` : `Save the changes to ${countOf(unsaved.length, 'file')}?`,
      message: isOne ? 'They are lost if you do not.' : `${names} have changes that are lost if you do not.`,
      choices: [
        { id: 'discard', label: 'Don’t Save', variant: 'danger' },
        { id: 'cancel', label: 'Cancel' },
        { id: 'save', label: isOne ? 'Save' : 'Save All', variant: 'primary' },
      ],
    });
    if (choice !== 'save') return choice === 'discard';
    const owners = tabs.filter((tab) => [tab, ...companionsOf(tab)].some((document) => unsaved.includes(document)));
    if (!(await saveEach(owners))) return false;
    // A companion that was edited in a tab of its own, since closed.
    if (!(await saveEach(atRisk().filter((document) => !tabs.includes(document))))) return false;
  }
  return true;
}

export async function closeDocuments(studio: Studio, tabs: readonly StudioDocument[]): Promise<boolean> {
  const mayClose = await confirmClosing(studio, tabs);
  if (mayClose) studio.workspace.discardTabs(tabs);
  return mayClose;
}

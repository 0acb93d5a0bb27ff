import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { companionsOf, hasUnsavedWork } from '../documents/workspace';
import { save, saveEach } from '../storage/saving';
import type { SceneEditor } from './sceneEditor';

/** The open documents with unsaved changes that the scene or its sprites are drawn from. */
function unsavedSources({ document }: SceneEditor): StudioDocument[] {
  const companions = companionsOf(document);
  const used = [document, ...companions].flatMap((user) => {
    if (!isDefinitionDocument(user)) return [];
    const { tilesheets, animations } = user.content.art.dependencies;
    return [...tilesheets.values(), ...animations.values()].flatMap(
      ({ location }) => document.studio.workspace.find(location) ?? [],
    );
  });
  return [...new Set(used)].filter((source) => source.isDirty);
}

/** Resolves to whether the viewer may open. */
async function saveFirst(editor: SceneEditor): Promise<boolean> {
  const { document } = editor;
  const isUnsaved = !document.location || hasUnsavedWork(document);
  const sources = unsavedSources(editor);
  if (!isUnsaved && sources.length === 0) return true;

  const names = [...(isUnsaved ? [document] : []), ...sources].map(({ name }) => name);
  const list = new Intl.ListFormat('en-GB').format(names);
  const without = { id: 'scene', label: isUnsaved ? 'Save Scene Only' : 'View as Saved' } as const;
  const choice = await editor.studio.prompts.askChoice({
    title: 'Save before viewing?',
    message: `The viewer shows saved files only, and ${list} ${names.length > 1 ? 'have' : 'has'} unsaved changes.`,
    choices: [
      { id: 'cancel', label: 'Cancel' },
      ...(sources.length > 0 ? [without] : []),
      { id: 'all', label: names.length > 1 ? 'Save All and View' : 'Save and View', variant: 'primary' },
    ],
  });
  if (choice === undefined || choice === 'cancel') return false;
  if (choice === 'all' && !(await saveEach(sources))) return false;
  return !isUnsaved || save(document);
}

export async function viewScene(editor: SceneEditor): Promise<void> {
  editor.studio.prompts.commitTyping();
  const { document } = editor;
  if ((await saveFirst(editor)) && document.location)
    await editor.studio.host.viewScene(document.location, document.identity || undefined);
}

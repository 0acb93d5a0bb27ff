import type { Target } from '#shared/content/project/queries';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { showReferences } from '#shared/studio/project/questions';
import { renameEverywhere } from '#shared/studio/project/renaming';
import { isRenamable, targetIn, type Part } from '#shared/studio/project/targets';
import type { Studio } from '#shared/studio/studio';
import type { MenuItem } from '#renderer/ui/menus/MenuItems';

/** Without a target the items are disabled. */
export function targetItems(studio: Studio, target: Target | undefined, canRename = isRenamable(target)): MenuItem[] {
  const disabled = !target;
  const rename = (): void => studio.tasks.run(() => isRenamable(target) && renameEverywhere(studio, target));
  return [
    { label: 'Find Uses', icon: 'Search', disabled, onSelect: () => target && showReferences(studio, 'uses', target) },
    ...(canRename ? [{ label: 'Rename Everywhere…', icon: 'PencilLine' as const, disabled, onSelect: rename }] : []),
  ];
}

/** "Find Uses" and, but for a frame, "Rename Everywhere…": for the menu of the active member or of a part of it. */
export function referenceItems(document: DefinitionDocument, part?: Part): MenuItem[] {
  return targetItems(document.studio, targetIn(document, part), part?.kind !== 'frame');
}

/** What Shift+F2 does in a list of parts. */
export function askToRenameEverywhere(document: DefinitionDocument, part: Part): void {
  const target = targetIn(document, part);
  if (isRenamable(target)) document.studio.tasks.run(() => renameEverywhere(document.studio, target));
}

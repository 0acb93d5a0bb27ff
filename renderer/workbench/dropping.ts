import { grantDroppedFiles } from '#renderer/platform/host';
import { isDialogOpen } from '#renderer/ui/dialogs/dialogs';
import { dropItems } from '#shared/studio/documents/opening';
import type { Studio } from '#shared/studio/studio';

function holdsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function showTarget(isShown: boolean): void {
  document.body.toggleAttribute('data-dropping', isShown);
}

/** Opens files and folders dropped anywhere on the window, unless a pane has taken them with `preventDefault`. */
export function acceptDrops(studio: Studio): void {
  window.addEventListener('dragover', (event) => {
    if (!holdsFiles(event)) return;
    showTarget(!event.defaultPrevented && !isDialogOpen());
    event.preventDefault();
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && showTarget(false));
  window.addEventListener('drop', (event) => {
    showTarget(false);
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (!isDialogOpen()) studio.tasks.run(async () => dropItems(studio, await grantDroppedFiles(files)));
  });
}

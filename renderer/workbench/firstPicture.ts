import { isDefinitionDocument } from '#renderer/documents/definitionDocument';
import { activeDocument } from '#renderer/documents/workspace';

/** Resolves when the document in front has what it is drawn from. */
export async function frontArt(): Promise<void> {
  const front = activeDocument();
  if (!isDefinitionDocument(front)) return;
  const { store } = front.content;
  if (store.getState().isLoaded) return;
  await new Promise<void>((resolve) => {
    const stop = store.subscribe(() => (stop(), resolve()));
  });
}

/** Resolves after the first frame in which the page has been rendered and no canvas is waiting or half drawn. */
export async function firstPicture(): Promise<void> {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector('.workbench') || document.querySelector('canvas[aria-busy=true]'));
}

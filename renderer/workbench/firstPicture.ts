const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Resolves once the page has been rendered, no canvas is waiting or half drawn, and that has reached the screen. */
export async function firstPicture(): Promise<void> {
  do await nextFrame();
  while (!document.querySelector('.workbench') || document.querySelector('canvas[aria-busy=true]'));
  await nextFrame();
}

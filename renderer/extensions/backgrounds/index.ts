import { grantDroppedFiles } from '#renderer/platform/host';
import { lazyFormView, type CanvasLayer, type ExtensionViews } from '#renderer/studio/views';
import { BACKGROUND_FORM, dropPictureOnScene } from '#shared/studio/backgrounds';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';

/** Takes one picture file. Several, or anything else, are left to the window. */
function canvasLayer(editor: SceneEditor): CanvasLayer {
  return {
    acceptsDrop: (_, { items }) =>
      items.length === 1 && items[0]?.kind === 'file' && /^image\/(png|jpeg|bmp|webp)$/.test(items[0].type),
    drop(_, data) {
      const files = Array.from(data.files);
      document.body.removeAttribute('data-dropping');
      editor.studio.tasks.run(async () => {
        const [item] = await grantDroppedFiles(files);
        if (item) await dropPictureOnScene(editor, { path: item.path });
      });
    },
  };
}

export const BACKGROUND_VIEWS: ExtensionViews = {
  scene: { canvasLayer },
  forms: [lazyFormView(BACKGROUND_FORM, async () => (await import('./BackgroundDialog')).BackgroundDialog)],
};

import { lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { ATLAS_FORM } from '#shared/studio/atlas';

export const ATLAS_VIEWS: ExtensionViews = {
  forms: [lazyFormView(ATLAS_FORM, async () => (await import('./AtlasDialog')).AtlasDialog)],
};

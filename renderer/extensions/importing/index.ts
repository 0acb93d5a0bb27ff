import { IMPORT_FORM } from '#shared/studio/importing/importFile';
import { lazyFormView, type ExtensionViews } from '#renderer/studio/views';

export const IMPORT_VIEWS: ExtensionViews = {
  forms: [lazyFormView(IMPORT_FORM, async () => (await import('./ImportDialog')).ImportDialog)],
};

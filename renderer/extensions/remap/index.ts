import { lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { REMAP_FORM } from '#shared/studio/remap/form';

export const REMAP_VIEWS: ExtensionViews = {
  forms: [lazyFormView(REMAP_FORM, async () => (await import('./RemapDialog')).RemapDialog)],
};

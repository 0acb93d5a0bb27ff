import { editorViews, lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { BLOCK_FORM, NAMING_FORM } from '#shared/studio/tilesheet/animationSets';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { ValidationPane } from '../common/problems/ValidationPane';
import { SheetPane } from './canvas/SheetPane';
import { PicturePane } from './panes/PicturePane';
import { PropertiesPane } from './panes/PropertiesPane';
import { RegionsPane } from './panes/RegionsPane';
import { SheetToolbar } from './SheetToolbar';

export const TILESHEET_VIEWS: ExtensionViews = {
  editor: editorViews<SheetEditor>({
    kind: 'gts',
    Toolbar: SheetToolbar,
    panes: {
      regions: RegionsPane,
      picture: PicturePane,
      properties: PropertiesPane,
      preview: SheetPane,
      validation: ValidationPane,
    },
  }),
  forms: [
    lazyFormView(NAMING_FORM, async () => (await import('./dialogs/NamingDialog')).NamingDialog),
    lazyFormView(BLOCK_FORM, async () => (await import('./dialogs/BlockDialog')).BlockDialog),
  ],
};

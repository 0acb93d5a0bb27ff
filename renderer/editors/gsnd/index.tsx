import type { SoundEditor } from '#shared/studio/sounds/soundEditor';
import { editorViews, type ExtensionViews } from '#renderer/studio/views';
import { DefinitionToolbar } from '../common/frame/DefinitionToolbar';
import { ValidationPane } from '../common/problems/ValidationPane';
import { ListenPane } from './ListenPane';
import { PropertiesPane } from './PropertiesPane';
import { SoundsPane } from './SoundsPane';

export const SOUNDS_VIEWS: ExtensionViews = {
  editor: editorViews<SoundEditor>({
    kind: 'gsnd',
    Toolbar: DefinitionToolbar,
    panes: { sounds: SoundsPane, listen: ListenPane, properties: PropertiesPane, validation: ValidationPane },
  }),
};

import { lazyFormView, type ExtensionViews } from '#renderer/studio/views';
import { CSHARP_FORM } from '#shared/studio/game/codeSetting';
import { GAME_PANE } from '#shared/studio/game/gameRunner';
import { GamePane } from './GamePane';

export const GAME_VIEWS: ExtensionViews = {
  windowPanes: { [GAME_PANE]: GamePane },
  forms: [lazyFormView(CSHARP_FORM, async () => (await import('./CSharpDialog')).CSharpDialog)],
};

import type { ExtensionViews } from '#renderer/studio/views';
import { StampShelf } from './StampShelf';

export const STAMPS_VIEWS: ExtensionViews = { scene: { inkOptions: { tiles: StampShelf } } };

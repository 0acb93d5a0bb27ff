import { showDocument } from '../documents/workspace';
import type { Studio } from '../studio';
import { groupOf } from '../view/paneLayout';
import { DEFAULT_LAYOUT, documentOrder, documentTab, withTabSplitOff } from '../view/windowLayout';
import { needingDocument, type Command } from './command';

function activeTab({ workspace }: Studio): string {
  return documentTab(workspace.active?.id ?? '');
}

function tabCommand(id: string, title: string, key: string, step: number): Command {
  return {
    id,
    title,
    keys: [key],
    whileTyping: true,
    menu: { name: 'View', group: 'tabs' },
    enabled: ({ studio }) => studio.workspace.state.tabs.length > 1,
    run({ studio }) {
      const order = documentOrder(studio.layouts.window.getState());
      const next = studio.layouts.documentOfTab(order.at((order.indexOf(activeTab(studio)) + step) % order.length));
      if (next) showDocument(next);
    },
  };
}

export const LAYOUT_COMMANDS: readonly Command[] = [
  needingDocument(
    { id: 'view.resetLayout', title: 'Reset Editor Layout', menu: { name: 'View', group: 'panes' } },
    (document) => document.studio.layouts.resetEditors(document),
  ),
  {
    id: 'view.resetWindow',
    title: 'Reset Window Layout',
    menu: { name: 'View', group: 'panes' },
    run: ({ studio }) => studio.layouts.setWindow(DEFAULT_LAYOUT),
  },
  tabCommand('view.nextTab', 'Next Tab', 'Ctrl+Tab', 1),
  tabCommand('view.previousTab', 'Previous Tab', 'Ctrl+Shift+Tab', -1),
  {
    id: 'view.split',
    title: 'Split Right',
    icon: 'Columns2',
    keys: ['Ctrl+\\'],
    whileTyping: true,
    menu: { name: 'View', group: 'tabs' },
    enabled: ({ studio }) => (groupOf(studio.layouts.window.getState(), activeTab(studio))?.tabs.length ?? 0) > 1,
    run: ({ studio }) => studio.layouts.setWindow(withTabSplitOff(studio.layouts.window.getState(), activeTab(studio))),
  },
];

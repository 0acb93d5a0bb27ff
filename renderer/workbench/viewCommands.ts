import { Columns2 } from 'lucide-react';
import { z } from 'zod';
import type { Command } from '#renderer/documents/commands';
import { descriptorOf, type Editor } from '#renderer/documents/editors';
import { windowPaneRequested } from '#renderer/documents/features';
import { defineSetting } from '#renderer/documents/settings';
import { activeDocument, showDocument, workspace } from '#renderer/documents/workspace';
import { isPaneOpen, showPane } from '#renderer/editors/common/PaneDock';
import { groupOf } from '#renderer/editors/common/paneLayout';
import { host } from '#renderer/platform/host';
import { documentOfTab, setWindowLayout, windowLayout } from './layoutStore';
import { DEFAULT_LAYOUT, documentOrder, documentTab, withTabSplitOff } from './windowLayout';
import { WINDOW_PANES } from './windowPanes';

const THEMES = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const;

/** For the menu's tick. The main process keeps its own, since it needs it before a page has loaded. */
const theme = defineSetting('theme', z.enum(['system', 'light', 'dark']), 'system');

const PANE_KEYS: Readonly<Record<string, string>> = {
  project: 'Ctrl+Shift+E',
  problems: 'Ctrl+Shift+M',
  history: 'Ctrl+Shift+H',
};

const activeTab = (): string => documentTab(activeDocument()?.id ?? '');

function tabCommand(id: string, title: string, key: string, step: number): Command<unknown> {
  return {
    id,
    title,
    keys: [key],
    whileTyping: true,
    menu: { name: 'View', group: 'tabs' },
    enabled: () => workspace.getState().tabs.length > 1,
    run() {
      const order = documentOrder(windowLayout.getState());
      const next = documentOfTab(order.at((order.indexOf(activeTab()) + step) % order.length));
      if (next) showDocument(next);
    },
  };
}

/** A function, because the panes themselves run commands. */
export function viewCommands(): Command<unknown>[] {
  return [
    ...Object.entries(WINDOW_PANES).map(([pane, { title }]) => ({
      id: `view.pane.${pane}`,
      title: `Show ${title}`,
      keys: PANE_KEYS[pane] === undefined ? [] : [PANE_KEYS[pane]],
      whileTyping: true,
      menu: { name: 'View', group: 'panes' } as const,
      run: () => windowPaneRequested.emit(pane),
    })),
    {
      id: 'view.resetWindow',
      title: 'Reset Window Layout',
      menu: { name: 'View', group: 'panes' },
      run: () => setWindowLayout(DEFAULT_LAYOUT),
    },
    tabCommand('view.nextTab', 'Next Tab', 'Ctrl+Tab', 1),
    tabCommand('view.previousTab', 'Previous Tab', 'Ctrl+Shift+Tab', -1),
    {
      id: 'view.split',
      title: 'Split Right',
      icon: Columns2,
      keys: ['Ctrl+\\'],
      whileTyping: true,
      menu: { name: 'View', group: 'tabs' },
      enabled: () => (groupOf(windowLayout.getState(), activeTab())?.tabs.length ?? 0) > 1,
      run: () => setWindowLayout(withTabSplitOff(windowLayout.getState(), activeTab())),
    },
    ...(['system', 'light', 'dark'] as const).map((name) => ({
      id: `view.theme.${name}`,
      title: `Theme: ${THEMES[name]}`,
      menu: { name: 'View', group: 'theme', submenu: 'Theme' } as const,
      checked: () => theme.get() === name,
      run() {
        theme.set(name);
        return host.setTheme(name);
      },
    })),
  ];
}

/** One for each of an editor's panes, ticked while it is open. */
export function paneCommands({ document }: Editor): Command[] {
  return Object.entries(descriptorOf(document).panes).map(([pane, { title }]) => ({
    id: `view.editorPane.${pane}`,
    title: `Show ${title}`,
    menu: { name: 'View', group: 'panes', submenu: 'Editor Panes' },
    checked: () => isPaneOpen(document, pane),
    run: () => showPane(document, pane),
  }));
}

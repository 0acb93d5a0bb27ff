// The commands that are about the window itself.
import { z } from 'zod';
import type { Command } from '#shared/studio/commands/command';
import { commandSections, currentCommands, sectionTitle } from '#shared/studio/commands/commandTable';
import { descriptorOf } from '#shared/studio/documents/editors';
import type { Extension } from '#shared/studio/extension';
import { defineSetting } from '#shared/studio/state/settings';
import { host } from '#renderer/platform/host';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { showShortcuts } from './ShortcutSheet';

export const SHOW_COMMANDS: Command = {
  id: 'view.commands',
  title: 'All Commands…',
  icon: 'Command',
  keys: ['Ctrl+Shift+P', 'F1'],
  whileTyping: true,
  menu: { name: 'View', group: 'commands' },
  async run({ studio }) {
    const items = currentCommands(studio)
      .filter((command) => command.id !== SHOW_COMMANDS.id && command.enabled())
      .map((value) => ({ value, text: value.label(), icon: value.icon, shortcut: shortcutLabel(studio, value) }));
    (await studio.prompts.pickFrom('Type a command', items))?.run();
  },
};

export const SHOW_SHORTCUTS: Command = {
  id: 'help.shortcuts',
  title: 'Keyboard Shortcuts…',
  icon: 'Keyboard',
  keys: ['Ctrl+/'],
  whileTyping: true,
  menu: { name: 'Help', group: 'start' },
  run: ({ studio, document }) =>
    showShortcuts(commandSections(studio), document && sectionTitle(descriptorOf(document))),
};

const ABOUT: Command = {
  id: 'help.about',
  title: 'About Gondwana Studio',
  icon: 'Info',
  menu: { name: 'Help', group: 'about' },
  async run({ studio }) {
    const { name, version, electron } = await host.appInfo();
    const message = `Version ${version}, on Electron ${electron}.\nAn independent studio for the Gondwana engine’s files, under the MIT licence.`;
    await studio.prompts.askChoice({
      title: name,
      message,
      choices: [{ id: 'close', label: 'Close', variant: 'primary' }],
    });
  },
};

const THEMES = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const;

/** For the menu's tick. The main process keeps its own, since it needs it before a page has loaded. */
const THEME = defineSetting('theme', z.enum(['system', 'light', 'dark']), 'system');

const THEME_COMMANDS = (['system', 'light', 'dark'] as const).map((name): Command => ({
  id: `view.theme.${name}`,
  title: `Theme: ${THEMES[name]}`,
  menu: { name: 'View', group: 'theme', submenu: 'Theme' },
  checked: ({ studio }) => studio.settings.get(THEME) === name,
  run({ studio }) {
    studio.settings.set(THEME, name);
    return host.setTheme(name);
  },
}));

export const WINDOW_EXTENSION: Extension = { commands: [...THEME_COMMANDS, SHOW_COMMANDS, SHOW_SHORTCUTS, ABOUT] };

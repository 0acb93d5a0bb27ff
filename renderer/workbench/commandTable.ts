// The one table behind the menus, the palette, the keyboard and the sheet of shortcuts.

import { Command as CommandIcon, Info, Keyboard } from 'lucide-react';
import { bindCommand, isEnabled, runCommand, shortcutLabel, type Command } from '#renderer/documents/commands';
import { activeEditor, descriptorOf, type Editor, type EditorDescriptor } from '#renderer/documents/editors';
import { DEFINITION_COMMANDS } from '#renderer/editors/common/definitionCommands';
import { DOCUMENT_COMMANDS } from '#renderer/editors/common/documentCommands';
import { ZOOM_COMMANDS } from '#renderer/editors/common/zoomCommands';
import { host } from '#renderer/platform/host';
import { askChoice } from '#renderer/ui/dialogs';
import { EDITORS } from './editorList';
import { FEATURES } from './featureList';
import { FILE_COMMANDS, NEW_COMMANDS, titleOf } from './fileCommands';
import { pickFrom } from './palette/Picker';
import { showShortcuts, type CommandSection } from './ShortcutSheet';
import { paneCommands, viewCommands } from './viewCommands';

type GeneralCommand = Command<Editor | undefined>;

export const SHOW_COMMANDS: GeneralCommand = {
  id: 'view.commands',
  title: 'All Commands…',
  icon: CommandIcon,
  keys: ['Ctrl+Shift+P', 'F1'],
  whileTyping: true,
  menu: { name: 'View', group: 'commands' },
  async run() {
    const items = currentCommands()
      .filter((command) => command.id !== SHOW_COMMANDS.id && isEnabled(command, undefined))
      .map((value) => ({
        value,
        text: value.label?.() ?? value.title,
        icon: value.icon,
        shortcut: shortcutLabel(value),
      }));
    const chosen = await pickFrom('Type a command', items);
    if (chosen) runCommand(chosen, undefined);
  },
};

export const SHOW_SHORTCUTS: GeneralCommand = {
  id: 'help.shortcuts',
  title: 'Keyboard Shortcuts…',
  icon: Keyboard,
  keys: ['Ctrl+/'],
  whileTyping: true,
  menu: { name: 'Help', group: 'start' },
  run: (editor) => showShortcuts(commandSections(), editor && sectionTitle(descriptorOf(editor.document))),
};

const ABOUT: GeneralCommand = {
  id: 'help.about',
  title: 'About Gondwana Studio',
  icon: Info,
  menu: { name: 'Help', group: 'about' },
  async run() {
    const { name, version, electron } = await host.appInfo();
    const message = `Version ${version}, on Electron ${electron}.\nAn independent studio for the Gondwana engine’s files, under the MIT licence.`;
    await askChoice({ title: name, message, choices: [{ id: 'close', label: 'Close', variant: 'primary' }] });
  },
};

let general: readonly GeneralCommand[] | undefined;

/** Those that do not belong to one kind of editor. */
function generalCommands(): readonly GeneralCommand[] {
  return (general ??= [
    ...NEW_COMMANDS,
    ...Object.values(DOCUMENT_COMMANDS),
    ...Object.values(FILE_COMMANDS),
    ...Object.values(DEFINITION_COMMANDS),
    ...FEATURES.flatMap(({ commands = [] }) => commands),
    ...ZOOM_COMMANDS,
    ...viewCommands(),
    SHOW_COMMANDS,
    SHOW_SHORTCUTS,
    ABOUT,
  ]);
}

function sectionTitle(descriptor: EditorDescriptor): string {
  return `${titleOf(descriptor)} editor`;
}

/** Every command that can have a key, by where it works. The first section works everywhere. */
export function commandSections(): CommandSection[] {
  const ofEditors = EDITORS.map((descriptor) => ({
    title: sectionTitle(descriptor),
    commands: descriptor.commands,
  }));
  return [{ title: 'Everywhere', commands: generalCommands() }, ...ofEditors].filter(
    ({ commands }) => commands.length > 0,
  );
}

/** What is on offer now. The active editor's own come first, so that its keys win. */
export function currentCommands(): Command[] {
  const editor = activeEditor();
  const own = editor ? descriptorOf(editor.document).commands.map((command) => bindCommand(command, editor)) : [];
  return [
    ...own,
    ...generalCommands().map((command) => bindCommand(command, editor)),
    ...(editor ? paneCommands(editor) : []),
  ];
}

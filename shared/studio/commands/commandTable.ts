// The one table behind the menus, the palette, the keyboard and the sheet of shortcuts.
import type { StudioDocument } from '../documents/document';
import { creatableEditors, descriptorOf, type EditorDescriptor } from '../documents/editors';
import type { Studio } from '../studio';
import { isPaneOpen, showPane } from '../view/layouts';
import { bindCommand, keysOf, type BoundCommand, type Command } from './command';

export function titleOf({ kind }: EditorDescriptor): string {
  return kind.noun.replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function newFileCommands(studio: Studio): Command[] {
  return creatableEditors(studio).map((descriptor) => ({
    id: `file.new.${descriptor.kind.id}`,
    title: `New ${titleOf(descriptor)}`,
    icon: descriptor.icon,
    menu: { name: 'File', group: 'new', submenu: 'New' },
    run: () => descriptor.createNew?.(studio, studio.folder.path),
  }));
}

const WINDOW_PANE_KEYS: Readonly<Record<string, string[]>> = {
  project: ['Ctrl+Shift+E'],
  problems: ['Ctrl+Shift+M'],
  history: ['Ctrl+Shift+H'],
};

function windowPaneCommands({ layouts }: Studio): Command[] {
  return Object.entries(layouts.windowPanes).map(([pane, title]) => ({
    id: `view.pane.${pane}`,
    title: `Show ${title}`,
    keys: WINDOW_PANE_KEYS[pane] ?? [],
    whileTyping: true,
    menu: { name: 'View', group: 'panes' },
    run: () => layouts.showWindowPane(pane),
  }));
}

/** One for each of an editor's panes, ticked while it is open. */
function editorPaneCommands(document: StudioDocument): Command[] {
  return Object.entries(descriptorOf(document).panes).map(([pane, title]) => ({
    id: `view.editorPane.${pane}`,
    title: `Show ${title}`,
    menu: { name: 'View', group: 'panes', submenu: 'Editor Panes' },
    checked: () => isPaneOpen(document, pane),
    run: () => showPane(document, pane),
  }));
}

/** Those that do not belong to one kind of editor. */
export function generalCommands(studio: Studio): Command[] {
  const listed = studio.extensions.flatMap(({ commands = [] }) => commands);
  return [...newFileCommands(studio), ...windowPaneCommands(studio), ...listed];
}

export interface CommandSection {
  readonly title: string;
  readonly commands: readonly Pick<Command, 'id' | 'title' | 'keys'>[];
}

export function sectionTitle(descriptor: EditorDescriptor): string {
  return `${titleOf(descriptor)} editor`;
}

/** Every command that can have a key, by where it works. The first section works everywhere. */
export function commandSections(studio: Studio): CommandSection[] {
  const ofEditors = studio.editors
    .filter(({ commands }) => commands.length > 0)
    .map((descriptor) => ({
      title: sectionTitle(descriptor),
      commands: descriptor.commands,
    }));
  return [{ title: 'Everywhere', commands: generalCommands(studio) }, ...ofEditors];
}

/** What is on offer now. The active editor's own come first, so that its keys win. */
export function currentCommands(studio: Studio): BoundCommand[] {
  const editor = studio.workspace.active?.editor;
  if (!editor) return generalCommands(studio).map((command) => bindCommand(command, { studio }));
  const { document } = editor;
  const all = [...descriptorOf(document).commands, ...generalCommands(studio), ...editorPaneCommands(document)];
  return all.map((command) => bindCommand(command, editor));
}

/** The command that a shortcut runs now, among those that are allowed. */
export function commandForKey(
  studio: Studio,
  shortcut: string,
  isAllowed: (command: BoundCommand) => boolean = () => true,
): BoundCommand | undefined {
  return currentCommands(studio).find(
    (one) => keysOf(studio, one).includes(shortcut) && isAllowed(one) && one.enabled(),
  );
}

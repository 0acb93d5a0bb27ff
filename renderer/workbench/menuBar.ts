import type { MenuItem } from '#shared/ipc/values';
import { coalescedAfterLaunch } from '#renderer/documents/launch';
import { IS_MAC, isEnabled, keysOf, runCommand, type Command, type MenuName } from '#renderer/documents/commands';
import { projectFolder } from '#renderer/documents/project';
import { commandStateChanged } from '#renderer/documents/stores';
import { activeDocument, hasUnsavedWork, workspace } from '#renderer/documents/workspace';
import { fileNameOf } from '#shared/core/paths';
import { host, onHostEvent } from '#renderer/platform/host';
import { isDialogOpen } from '#renderer/ui/dialogs';
import { currentCommands } from './commandTable';

/** Each menu's groups in order. Those of editors and features stand where `*` does. */
const MENUS: Readonly<Record<MenuName, readonly string[]>> = {
  File: ['new', 'open', 'save', '*', 'close', 'quit'],
  Edit: ['history', '*', 'definition'],
  View: ['commands', 'zoom', '*', 'panes', 'tabs', 'theme'],
  Tools: ['*'],
  Help: ['start', '*', 'about'],
};

function acceleratorOf(command: Command): string | undefined {
  const [key] = keysOf(command);
  // The macOS menu bar acts on its keys even in a text field, so there it gets only those that are meant to.
  if (key === undefined || (IS_MAC && !command.whileTyping && !key.startsWith('Ctrl+'))) return undefined;
  const spelled = key.replace('Minus', '-').replace('Arrow', '');
  return spelled.endsWith('Tab') ? spelled : spelled.replace('Ctrl', 'CmdOrCtrl');
}

function itemOf(command: Command): MenuItem {
  const label = command.label?.() ?? command.title;
  const submenu = command.menu?.submenu;
  return {
    id: command.id,
    // "Theme: Dark" needs its prefix in the palette only.
    label: submenu !== undefined && label.startsWith(`${submenu}: `) ? label.slice(submenu.length + 2) : label,
    enabled: isEnabled(command, undefined),
    checked: command.checked?.(),
    accelerator: acceleratorOf(command),
  };
}

function groupBy(commands: readonly Command[], keyOf: (command: Command) => string): [string, Command[]][] {
  const groups = new Map<string, Command[]>();
  for (const command of commands) groups.set(keyOf(command), [...(groups.get(keyOf(command)) ?? []), command]);
  return [...groups];
}

function menuOf(order: readonly string[], commands: readonly Command[]): MenuItem[] {
  const rank = (group: string): number => order.indexOf(order.includes(group) ? group : '*');
  return groupBy(commands, ({ menu }) => menu?.group ?? '')
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([, group], index) => [
      ...(index > 0 ? [{ separator: true }] : []),
      ...groupBy(group, ({ id, menu }) => menu?.submenu ?? id).flatMap(([label, items]) =>
        items[0]?.menu?.submenu === undefined ? items.map(itemOf) : [{ label, submenu: items.map(itemOf) }],
      ),
    ]);
}

function template(): MenuItem[] {
  const commands = currentCommands();
  return Object.entries(MENUS)
    .map(([label, order]) => ({
      label,
      submenu: menuOf(
        order,
        commands.filter(({ menu }) => menu?.name === label),
      ),
    }))
    .filter(({ submenu }) => submenu.length > 0);
}

function title(): [string, boolean] {
  const document = activeDocument();
  const name = document && `${document.name}${hasUnsavedWork(document) ? ' ●' : ''}`;
  const parts = [name, fileNameOf(projectFolder() ?? ''), 'Gondwana Studio'];
  return [parts.filter(Boolean).join(' – '), workspace.getState().tabs.some(hasUnsavedWork)];
}

/** Keeps the native menu and the window's title in step with the commands. */
export function startMenuBar(): void {
  const sent = { menu: '', title: '' };
  const update = coalescedAfterLaunch(async () => {
    if (activeDocument()?.inGesture) return;
    const [menu, heading] = [template(), title()];
    const now = { menu: JSON.stringify(menu), title: JSON.stringify(heading) };
    if (now.title !== sent.title) await host.setTitle(...heading);
    if (now.menu !== sent.menu) await host.setMenu(menu);
    Object.assign(sent, now);
  }, 60);
  update();
  commandStateChanged.subscribe(update);
  onHostEvent('menuCommand', (id) => {
    const command = currentCommands().find((each) => each.id === id);
    if (command && !isDialogOpen()) runCommand(command, undefined);
    // A native check box flips by itself, whatever the command did.
    sent.menu = '';
    update();
  });
}

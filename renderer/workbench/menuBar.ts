import { fileNameOf } from '#shared/core/paths';
import type { NativeMenuItem } from '#shared/ipc/values';
import { keysOf, type BoundCommand, type MenuName } from '#shared/studio/commands/command';
import { currentCommands } from '#shared/studio/commands/commandTable';
import { hasUnsavedWork } from '#shared/studio/documents/workspace';
import type { Studio } from '#shared/studio/studio';
import { host, onHostEvent } from '#renderer/platform/host';
import { IS_MAC } from '#renderer/studio/shortcuts';
import { isDialogOpen } from '#renderer/ui/dialogs/dialogs';

/** Each menu's groups in order. Those of editors and features stand where `*` does. */
const MENUS: Readonly<Record<MenuName, readonly string[]>> = {
  File: ['new', 'open', 'save', '*', 'close', 'quit'],
  Edit: ['history', '*', 'definition'],
  View: ['commands', 'zoom', '*', 'panes', 'tabs', 'theme'],
  Tools: ['*'],
  Help: ['start', '*', 'about'],
};

function acceleratorOf(studio: Studio, command: BoundCommand): string | undefined {
  const [key] = keysOf(studio, command);
  // The macOS menu bar acts on its keys even in a text field, so there it gets only those that are meant to.
  if (key === undefined || (IS_MAC && !command.whileTyping && !key.startsWith('Ctrl+'))) return undefined;
  const spelled = key.replace('Minus', '-').replace('Arrow', '');
  return spelled.endsWith('Tab') ? spelled : spelled.replace('Ctrl', 'CmdOrCtrl');
}

function itemOf(studio: Studio, command: BoundCommand): NativeMenuItem {
  const label = command.label();
  const submenu = command.menu?.submenu;
  return {
    id: command.id,
    // "Theme: Dark" needs its prefix in the palette only.
    label: submenu !== undefined && label.startsWith(`${submenu}: `) ? label.slice(submenu.length + 2) : label,
    enabled: command.enabled(),
    checked: command.checked?.(),
    accelerator: acceleratorOf(studio, command),
  };
}

function groupBy(
  commands: readonly BoundCommand[],
  keyOf: (command: BoundCommand) => string,
): [string, BoundCommand[]][] {
  const groups = new Map<string, BoundCommand[]>();
  for (const command of commands) groups.set(keyOf(command), [...(groups.get(keyOf(command)) ?? []), command]);
  return [...groups];
}

function menuOf(studio: Studio, order: readonly string[], commands: readonly BoundCommand[]): NativeMenuItem[] {
  const rank = (group: string): number => order.indexOf(order.includes(group) ? group : '*');
  return groupBy(commands, ({ menu }) => menu?.group ?? '')
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([, group], index) => [
      ...(index > 0 ? [{ separator: true }] : []),
      ...groupBy(group, ({ id, menu }) => menu?.submenu ?? id).flatMap(([label, items]) =>
        items[0]?.menu?.submenu === undefined
          ? items.map((one) => itemOf(studio, one))
          : [{ label, submenu: items.map((one) => itemOf(studio, one)) }],
      ),
    ]);
}

function template(studio: Studio): NativeMenuItem[] {
  const commands = currentCommands(studio);
  return Object.entries(MENUS)
    .map(([label, order]) => ({
      label,
      submenu: menuOf(
        studio,
        order,
        commands.filter(({ menu }) => menu?.name === label),
      ),
    }))
    .filter(({ submenu }) => submenu.length > 0);
}

function title(studio: Studio): [string, boolean] {
  const document = studio.workspace.active;
  const name = document && `${document.name}${hasUnsavedWork(document) ? ' ●' : ''}`;
  const parts = [name, fileNameOf(studio.folder.path ?? ''), 'Gondwana Studio'];
  return [parts.filter(Boolean).join(' – '), studio.workspace.state.tabs.some(hasUnsavedWork)];
}

/** Keeps the native menu and the window's title in step with the commands. */
export function startMenuBar(studio: Studio): void {
  const sent = { menu: '', title: '' };
  const update = studio.tasks.coalescedAfterLaunch(async () => {
    if (studio.workspace.active?.inGesture) return;
    const [menu, heading] = [template(studio), title(studio)];
    const now = { menu: JSON.stringify(menu), title: JSON.stringify(heading) };
    if (now.title !== sent.title) await host.setTitle(...heading);
    if (now.menu !== sent.menu) await host.setMenu(menu);
    Object.assign(sent, now);
  }, 60);
  update();
  studio.stateChanged.subscribe(update);
  onHostEvent('menuCommand', (id) => {
    const command = currentCommands(studio).find((each) => each.id === id);
    if (command && !isDialogOpen()) command.run();
    // A native check box flips by itself, whatever the command did.
    sent.menu = '';
    update();
  });
}

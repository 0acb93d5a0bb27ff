import { Menu, type KeyboardEvent, type MenuItemConstructorOptions, type WebContents } from 'electron';
import type { NativeMenuItem } from '#shared/ipc/values';

const isMac = process.platform === 'darwin';

/** On macOS a text field has these keys only if a menu item gives them. */
const TEXT_KEYS = new Map<string, 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll'>([
  ['Z', 'undo'],
  ['Shift+Z', 'redo'],
  ['X', 'cut'],
  ['C', 'copy'],
  ['V', 'paste'],
  ['A', 'selectAll'],
]);

const flatten = (items: readonly NativeMenuItem[]): NativeMenuItem[] =>
  items.flatMap((item) => [item, ...flatten(item.submenu ?? [])]);

/** All but what can change in a menu that is already built. */
const shapeOf = (items: readonly NativeMenuItem[]): string =>
  JSON.stringify(items, (key, value: unknown) =>
    key === 'enabled' ? undefined : key === 'checked' ? typeof value : value,
  );

interface Target {
  readonly contents: WebContents;
  readonly run: (id: string) => void;
}

/** The native menu. It starts with Quit alone, until the studio's page describes it. */
export class AppMenu {
  private items: readonly NativeMenuItem[] = [];
  private built: Electron.MenuItem[] = [];

  constructor(private readonly target: () => Target | undefined) {
    this.reset();
  }

  reset(): void {
    this.set([{ label: 'File', submenu: [{ role: 'quit' }] }]);
  }

  set(items: readonly NativeMenuItem[]): void {
    // Building anew would shut a menu that is open.
    const isSameShape = shapeOf(items) === shapeOf(this.items);
    this.items = items;
    if (!isSameShape) this.build();
    this.refresh();
  }

  private build(): void {
    const template = this.items.map((item) => this.convert(item));
    const menu = Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }] : template);
    const all = ({ items }: Menu): Electron.MenuItem[] =>
      items.flatMap((item) => (item.submenu ? [item, ...all(item.submenu)] : [item]));
    this.built = all(menu);
    Menu.setApplicationMenu(menu);
  }

  private refresh(): void {
    const wanted = new Map(flatten(this.items).map((item) => [item.id, item]));
    for (const native of this.built) {
      const item = native.id ? wanted.get(native.id) : undefined;
      if (!item) continue;
      native.enabled = (item.enabled ?? true) || (isMac && textActionOf(item) !== undefined);
      if (item.checked !== undefined) native.checked = item.checked;
    }
  }

  private convert(item: NativeMenuItem): MenuItemConstructorOptions {
    const { id, label, separator, enabled = true, checked, accelerator, role, submenu } = item;
    if (separator) return { type: 'separator' };
    const common = { id, enabled, ...(label !== undefined && { label: label.replaceAll('&', '&&') }) };
    if (role) return { ...common, role, registerAccelerator: isMac };
    if (submenu) return { ...common, submenu: submenu.map((child) => this.convert(child)) };
    return {
      ...common,
      type: checked === undefined ? 'normal' : 'checkbox',
      accelerator,
      registerAccelerator: false,
      click: (_item, _window, event) => this.choose(item, isMac && isOwnKey(item, event)),
    };
  }

  private choose(item: NativeMenuItem, byKey: boolean): void {
    // A click flips a check box, but only the page knows its state.
    this.refresh();
    const target = this.target();
    const textAction = textActionOf(item);
    // macOS cannot show a key without binding it. It gets here only if the page left the key alone.
    if (byKey && textAction) target?.contents[textAction]();
    else if (!byKey && item.id !== undefined) target?.run(item.id);
  }
}

/** Electron sets its flag for all that is not a click, and so for an item that is chosen with the arrows too. */
function isOwnKey({ accelerator }: NativeMenuItem, { triggeredByAccelerator, metaKey }: KeyboardEvent): boolean {
  if (!triggeredByAccelerator || accelerator === undefined) return false;
  return metaKey === /Cmd|Command/.test(accelerator);
}

function textActionOf({ accelerator = '' }: NativeMenuItem): ReturnType<typeof TEXT_KEYS.get> {
  return TEXT_KEYS.get(/^(?:CmdOrCtrl|CommandOrControl|Cmd|Command)\+(.*)/.exec(accelerator)?.[1] ?? '');
}

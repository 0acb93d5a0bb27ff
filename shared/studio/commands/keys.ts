// A shortcut is written `Ctrl+Shift+S`, `F5`, `B` or `Ctrl+PageUp`. `Ctrl` is Cmd on macOS.

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
  getModifierState(name: 'AltGraph'): boolean;
}

const NAMED_SYMBOLS: Readonly<Record<string, string>> = { ' ': 'Space', '+': 'Plus', '=': 'Plus', '-': 'Minus' };
const SYMBOL_POSITIONS: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
};

function keyName({ key, code }: KeyPress): { name: string; keepsShift: boolean } | undefined {
  if (['Control', 'Meta', 'Alt', 'AltGraph', 'Shift', 'Dead', 'Process', 'Unidentified'].includes(key))
    return undefined;
  if (/^[a-z]$/i.test(key)) return { name: key.toUpperCase(), keepsShift: true };
  // Shift is often needed just to type a symbol or a digit, so there it is no part of the shortcut.
  if (key in NAMED_SYMBOLS) return { name: NAMED_SYMBOLS[key] ?? key, keepsShift: key === ' ' };
  if (key.length > 1) return { name: key, keepsShift: true };
  // The digit row of a French keyboard types letters and signs.
  if (/^Digit\d$/.test(code)) return { name: code.slice(-1), keepsShift: !/\d/.test(key) };
  if (/[!-~]/.test(key)) return { name: key, keepsShift: false };
  // Another script: go by the key's position.
  return { name: /^Key([A-Z])$/.exec(code)?.[1] ?? SYMBOL_POSITIONS[code] ?? key.toUpperCase(), keepsShift: true };
}

/** The shortcut that a key press spells, if any. */
export function shortcutOf(press: KeyPress, isMac: boolean): string | undefined {
  // AltGr types characters, and Windows reports it as Ctrl+Alt.
  if (press.getModifierState('AltGraph') || (press.ctrlKey && press.altKey)) return undefined;
  const key = keyName(press);
  if (!key) return undefined;
  // Cmd+Tab belongs to macOS, so there Ctrl+Tab keeps the real Control key.
  const [primary, other] =
    isMac && key.name !== 'Tab' ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other) return undefined;
  const modifiers = [primary && 'Ctrl', press.altKey && 'Alt', press.shiftKey && key.keepsShift && 'Shift'];
  return [...modifiers, key.name].filter(Boolean).join('+');
}

const SHOWN: Readonly<Record<string, string>> = {
  Plus: '+',
  Minus: '−',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
};

/** As a person reads it. */
export function describeShortcut(shortcut: string, isMac: boolean): string {
  const parts = shortcut.split('+').map((part) => SHOWN[part] ?? part.replace(/^Arrow/, ''));
  const mac: Readonly<Record<string, string>> = { Ctrl: parts.includes('Tab') ? 'Ctrl' : 'Cmd', Alt: 'Option' };
  return parts.map((part) => (isMac ? (mac[part] ?? part) : part)).join('+');
}

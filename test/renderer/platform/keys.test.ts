import { expect, it } from 'vitest';
import { describeShortcut, shortcutOf } from '#shared/studio/commands/keys';

function press(key, code, held = '') {
  return {
    key,
    code,
    ctrlKey: held.includes('ctrl'),
    metaKey: held.includes('meta'),
    altKey: /alt\b/.test(held),
    shiftKey: held.includes('shift'),
    getModifierState: () => held.includes('altgr'),
  };
}

it.each([
  ['English Ctrl+Shift+Z', press('Z', 'KeyZ', 'ctrl shift'), 'Ctrl+Shift+Z'],
  ['French Ctrl+Z, on the key where English has W', press('z', 'KeyW', 'ctrl'), 'Ctrl+Z'],
  ['German Ctrl+Z, on the key where English has Y', press('z', 'KeyY', 'ctrl'), 'Ctrl+Z'],
  ['Russian Ctrl+Z', press('я', 'KeyZ', 'ctrl'), 'Ctrl+Z'],
  ['Russian comma key', press('б', 'Comma'), ','],
  ['French Ctrl+0', press('à', 'Digit0', 'ctrl'), 'Ctrl+0'],
  ['French Shift+1', press('1', 'Digit1', 'shift'), '1'],
  ['French full stop, typed with Shift', press('.', 'Comma', 'shift'), '.'],
  ['plus with Shift', press('+', 'Equal', 'shift'), 'Plus'],
  ['plus on the keypad', press('+', 'NumpadAdd'), 'Plus'],
  ['Caps Lock', press('B', 'KeyB'), 'B'],
  ['a named key', press('PageUp', 'PageUp', 'ctrl'), 'Ctrl+PageUp'],
  ['AltGr on Linux', press('@', 'KeyQ', 'altgr'), undefined],
  ['AltGr on Windows', press('ś', 'KeyS', 'ctrl alt'), undefined],
  ['a modifier alone', press('Control', 'ControlLeft', 'ctrl'), undefined],
  ['the Windows key', press('e', 'KeyE', 'meta'), undefined],
])('reads %s', (_, event, shortcut) => expect(shortcutOf(event, false)).toBe(shortcut));

it('takes Cmd for Ctrl on macOS, except with Tab', () => {
  expect(shortcutOf(press('s', 'KeyS', 'meta'), true)).toBe('Ctrl+S');
  expect(shortcutOf(press('s', 'KeyS', 'ctrl'), true)).toBeUndefined();
  expect(shortcutOf(press('Tab', 'Tab', 'ctrl'), true)).toBe('Ctrl+Tab');
  expect(describeShortcut('Ctrl+Plus', true)).toBe('Cmd++');
});

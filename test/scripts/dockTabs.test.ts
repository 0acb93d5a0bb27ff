// The build gives rc-dock our tab strip in the place of a library's. These are the facts that this rests on.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('rc-dock is held at one exact version', () => {
  const { version } = JSON.parse(read('node_modules/rc-dock/package.json'));
  expect(JSON.parse(read('package.json')).devDependencies['rc-dock']).toBe(version);
});

test('rc-dock takes only the tabs component from that library, and gives it the properties that ours was written for', () => {
  const code = read('node_modules/rc-dock/es/DockTabs.js');
  expect(code.match(/^import .*@rc-component\/tabs.*$/gm)).toEqual([expect.stringMatching(/^import Tabs from/)]);
  const given = /\(Tabs, \{(.*)\}\)/.exec(code)![1];
  const names = Array.from(given.matchAll(/(\w+):/g), ([, name]) => name).join(' ');
  expect(names).toBe('prefixCls more icon renderTabBar activeKey onChange popupClassName items');
});

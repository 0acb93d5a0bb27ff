import { expect, test } from 'vitest';
import { findScene } from '#shared/content/findScene';
import { at, game, scene, shown } from '#test/support/content';

const { loader } = game({
  'one.gaf#a.gscn': scene('a'),
  'two.gaf#a.gscn': scene('a'),
  'two.gaf#more.gscn': [scene('b'), scene('c')],
});
const find = async (name: string, id?: string) => shown(await findScene(loader, at(name), id));

test('an archive stands for its only scene, or for the one with the ID', async () => {
  expect(await find('one.gaf')).toBe('one.gaf#a.gscn');
  expect(await find('two.gaf', 'c')).toBe('two.gaf#more.gscn');
  expect(await find('loose.gscn')).toBe('loose.gscn');
});

test('where that is not one scene, the failure lists those there are', async () => {
  await expect(find('two.gaf')).rejects.toThrow(/several scenes\..*"a" in a\.gscn, "b" in more\.gscn/);
  await expect(find('two.gaf', 'd')).rejects.toThrow(/no scene with the ID "d"/);
});

import { expect, it } from 'vitest';
import { missingContentOf } from '#shared/studio/project/missingContent';
import { animation, frame, ganiSource, gtsSource, picture, scene, sheet, sprite, sprites } from '#test/support/content';
import { testStudio, type TestStudio } from '#test/support/studio';

const LOST = gtsSource('t', 'gone/t.gts');
const FOUND = { 'far/a.png': picture(), 'far/t.gts': sheet('t') };

async function locate(user: TestStudio, file: string) {
  const lacks = await missingContentOf(user.document);
  await user.act(() => lacks[0].resolve(), file);
  await user.press('Ctrl+S');
  return lacks.map(({ text }) => text);
}

it('a tilesheet that only sprites use gets a banner, a problem and Locate', async () => {
  const set = sprites('pond', [sprite('pond', { Frame: frame('t') })], LOST);
  const user = await testStudio({
    files: { ...FOUND, 'pond.gscn': scene('pond'), 'pond.gspr': set },
    open: ['pond.gscn'],
  });
  expect(await user.problems()).toContain('missing-tilesheet pond.gspr');
  expect(await locate(user, 'far/t.gts')).toEqual([expect.stringContaining('The tilesheet "t" cannot be found')]);
  expect([await missingContentOf(user.document), await user.validate()]).toEqual([[], []]);
});

it('Locate mends every member and file that shares the lost source, as one step', async () => {
  const files = {
    ...FOUND,
    'a.gani': [animation('a', 't', LOST), animation('b', 't', LOST)],
    'c.gani': animation('c', 't', LOST),
  };
  const user = await testStudio({ files, open: ['a.gani'] });
  await locate(user, 'far/t.gts');
  expect(await user.validate()).toEqual([]);
  await user.keys('Ctrl+Z', 'Ctrl+S');
  expect((await user.validate()).filter((one) => one.startsWith('missing-tilesheet'))).toHaveLength(3);
});

it('Locate gives a scene the source of an animation that follows one of its own', async () => {
  const source = gtsSource('t', '../far/t.gts');
  const files = {
    ...FOUND,
    'one/attack.gani': animation('attack', 't', { NextCycleKey: 'idle', ...source }),
    'two/idle.gani': animation('idle', 't', source),
    's.gscn': scene('s', [{ AnimationKey: 'attack' }], ganiSource('attack', 'one/attack.gani')),
  };
  const user = await testStudio({ files, open: ['s.gscn'] });
  expect(await locate(user, 'two/idle.gani')).toEqual([
    expect.stringContaining('The animation "idle" cannot be found'),
  ]);
  expect(await user.text('s.gscn')).toContain('"GaniPath": "two/idle.gani"');
});

it.each([
  ['legacy.gani', undefined, 't.gts', true],
  ['absolute.gani', 'C:\\Users\\someone\\game\\t.gts', 't.gts', true],
  ['windows/case.gani', '../T.GTS', '../t.gts', true],
  ['windows/slash.gani', '..\\t.gts', '../t.gts', false],
])('%s is saved with a source that works everywhere', async (name, written, saved, isMended) => {
  const files = {
    'a.png': picture(),
    't.gts': sheet('t'),
    [name]: animation('a', 't', written && gtsSource('t', written)),
  };
  const user = await testStudio({ files, open: [name] });
  expect(user.document.isDirty).toBe(isMended);
  await user.press('Ctrl+S');
  expect((await user.member(name)).TilesheetSources).toMatchObject([{ GtsPath: saved }]);
});

import { expect, test } from 'vitest';
import { resolveScene } from '#shared/content/resolveScene';
import { validateLocation } from '#shared/validation/validateLocation';
import {
  animation,
  at,
  failureOf,
  game,
  gtsSource,
  picture,
  scene,
  sheet,
  shown,
  sprite,
  sprites,
} from '#test/support/content';

const attack = { AnimationKey: 'attack', GaniPath: 'one/attack.gani' };
const idle = { AnimationKey: 'idle', GaniPath: 'two/idle.gani' };

function content(AnimationSources, more = {}) {
  const { reader, loader } = game({
    'a.png': picture(),
    't.gts': sheet('t'),
    'one/attack.gani': animation('attack', 't', { NextCycleKey: 'idle', ...gtsSource('t', '../t.gts') }),
    'two/idle.gani': animation('idle', 't', gtsSource('t', '../t.gts')),
    's.gscn': scene('s', [{ AnimationKey: 'attack' }], { AnimationSources }),
    ...more,
  });
  const problems = async (path) =>
    (await validateLocation(reader, { path })).diagnostics
      .filter(({ severity }) => severity !== 'note')
      .map(({ severity, code, location }) => `${severity} ${code} ${shown(location)}`);
  return { problems, view: () => resolveScene(loader, at('s.gscn')) };
}

test('a successor in another folder is fine once the scene has a source for it', async () => {
  const { problems, view } = content([attack, idle]);
  expect(await problems('/game')).toEqual([]);
  expect([...(await view()).dependencies.animations.keys()]).toEqual(['attack', 'idle']);
  expect(await problems('/game/one')).toEqual(['warning missing-animation one/attack.gani']);
});

test('without one, validation refuses the scene as the viewer does', async () => {
  const { problems, view } = content([attack]);
  expect(await problems('/game')).toEqual(['error missing-animation s.gscn']);
  expect(await failureOf(view())).toMatchObject({ code: 'missing-animation' });
});

test('the frames of a successor count too, and a loop ends', async () => {
  const broken = animation('idle', 'none', { NextCycleKey: 'attack' });
  const { problems } = content([attack, idle], { 'two/idle.gani': broken });
  expect(await problems('/game/s.gscn')).toEqual(['error missing-tilesheet s.gscn']);
});

test('sprites of two sets that the viewer cannot tell apart are an error', async () => {
  const set = (key) => sprites(key, [sprite('s', { Nickname: 'guard' })]);
  const { problems, view } = content([attack, idle], { 'a.gspr': set('a'), 'b.gspr': set('b') });
  expect(await problems('/game')).toEqual(['error duplicate-sprite s.gscn']);
  expect(await failureOf(view())).toMatchObject({ code: 'duplicate-sprite' });
});

import { expect, it } from 'vitest';
import { frame, gtsSource, picture, scene, sheet } from '#test/support/content';
import { testStudio } from '#test/support/studio';

it.each([
  ['error', 'shows', [{ Frame: frame('land') }]],
  ['warning', 'only lists', []],
])('a damaged picture is one %s in the Validation of a scene that %s it', async (severity, _, tiles) => {
  const files = {
    'a.png': picture().slice(0, 40),
    'land.gts': sheet('land'),
    'level.gscn': scene('level', tiles, gtsSource('land', 'land.gts')),
  };
  const user = await testStudio({ files, open: ['level.gscn'] });
  const { diagnostics } = user.editor.document.content.store.getState();
  expect(diagnostics.filter(({ code }) => code === 'bad-picture')).toMatchObject([{ severity }]);
});

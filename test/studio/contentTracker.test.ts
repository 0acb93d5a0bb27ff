import { expect, it } from 'vitest';
import { blankMember } from '#shared/editing/blankMember';
import type { Animation } from '#shared/formats/gani/model';
import { createDefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { showDocument } from '#shared/studio/documents/workspace';
import { animation } from '#test/support/content';
import { testStudio } from '#test/support/studio';

async function open(more: Partial<Animation> = {}) {
  const user = await testStudio({ files: { 'elsewhere/idle.gani': animation('idle', 'ground') } });
  const document = createDefinitionDocument(user.studio, 'gani', [{ ...blankMember('gani', 'walk'), ...more }]);
  await user.act(() => showDocument(document));
  const problems = () =>
    document.content.store.getState().diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  await user.act(problems);
  return { user, document, problems };
}

it('takes an empty animation for an error only once a file holds it', async () => {
  const { user, problems } = await open();
  expect(problems()).toEqual(['note no-frames']);
  await user.press('Ctrl+S', 'walk.gani');
  expect(problems()).toEqual(['error no-frames']);
});

it('accepts a successor from anywhere in the project, and keeps the art through an edit', async () => {
  const { user, document, problems } = await open({ nextCycleKey: 'lost' });
  expect(problems()).toContain('warning missing-animation');
  const { art } = document.content;
  await user.act(() => document.editMember('Follow', (member) => ({ ...member, nextCycleKey: 'idle' })));
  expect(problems()).toEqual(['note no-frames']);
  expect(document.content.art).toBe(art);
});

it('finds a successor in its own file before that is saved', async () => {
  const { user, document, problems } = await open({ nextCycleKey: 'animation' });
  await user.run('definition.add');
  await user.act(() => document.selectMember(0));
  expect(problems()).toEqual(['note no-frames', 'note no-frames']);
});

it('says whether what was offered has been looked up', async () => {
  const {
    user,
    document: { content },
  } = await open();
  expect(content.hasLoadedOffers).toBe(true);
  content.offer('gts', 'ground', { path: '/elsewhere/ground.gts' });
  expect(content.hasLoadedOffers).toBe(false);
  await user.settle();
  expect(content.hasLoadedOffers).toBe(true);
});

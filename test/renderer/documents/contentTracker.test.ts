import { expect, it, vi } from 'vitest';
import { blankMember } from '#shared/editing/blankMember';
import type { Animation } from '#shared/formats/gani/model';
import { createDefinitionDocument } from '#shared/studio/documents/definitionDocument';

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.mock('#renderer/documents/catalogue', () => ({
  loadCatalogue: async () => ({ gani: [{ member: { key: 'idle' }, location: { path: '/elsewhere/idle.gani' } }] }),
}));
vi.mock('#renderer/platform/host', () => ({ host: { watch: async () => undefined, stat: async () => undefined } }));

function open(more: Partial<Animation> = {}) {
  const document = createDefinitionDocument('gani', [{ ...blankMember('gani', 'walk'), ...more }]);
  const problems = () =>
    document.content.store.getState().diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  return { document, problems };
}

it('takes an empty animation for an error only once a file holds it', async () => {
  const { document, problems } = open();
  await expect.poll(problems).toEqual(['note no-frames']);
  document.store.setState({ stored: { value: document.value, version: '1' } });
  await expect.poll(problems).toEqual(['error no-frames']);
});

it('accepts a successor from anywhere in the project, and keeps the art through an edit', async () => {
  const { document, problems } = open({ nextCycleKey: 'lost' });
  await expect.poll(problems).toContain('warning missing-animation');
  const { art } = document.content;
  document.editMember('Follow', (animation) => ({ ...animation, nextCycleKey: 'idle' }));
  await expect.poll(problems).toEqual(['note no-frames']);
  expect(document.content.art).toBe(art);
});

it('says whether what was offered has been looked up', async () => {
  const { content } = open().document;
  await expect.poll(() => content.store.getState().isLoaded).toBe(true);
  expect(content.hasLoadedOffers).toBe(true);
  content.offer('gts', 'ground', { path: '/elsewhere/ground.gts' });
  expect(content.hasLoadedOffers).toBe(false);
  await expect.poll(() => content.hasLoadedOffers).toBe(true);
});

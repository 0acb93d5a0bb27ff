import { describe, expect, it } from 'vitest';
import { decodeSidecar, encodeSidecar, NO_SIDECAR, withSection } from '#shared/content/sidecar';
import { appendMembers, identityProblem, removeMember, renameMember } from '#shared/editing/members';
import { identitiesOf } from '#shared/formats/document';
import { EMPTY_ANIMATION } from '#shared/formats/gani/model';

const animation = (key) => ({ ...EMPTY_ANIMATION, key });
const content = {
  definitions: { format: 'gani', members: [animation('walk'), animation('run')] },
  sidecar: withSection(NO_SIDECAR, 'walk', 'link', 1),
};

describe('members', () => {
  it('gives clashing names a suffix, in any letter case', () => {
    const { definitions } = appendMembers(content, ['Walk', 'walk', 'idle', ''].map(animation));
    expect(identitiesOf(definitions)).toEqual(['walk', 'run', 'Walk-2', 'walk-3', 'idle', 'animation']);
  });

  it('carries sidecar data through rename and remove', () => {
    expect([...renameMember(content, 0, 'stroll').sidecar]).toEqual([['stroll', { link: 1 }]]);

    expect(removeMember(content, 0).sidecar.size).toBe(0);
  });

  it('keeps the last member', () => {
    const one = removeMember(content, 0);
    expect(removeMember(one, 0)).toBe(one);
  });

  it('refuses blank and clashing identities', () => {
    expect(identityProblem(content.definitions, 0, ' ')).toMatch(/needs a name/);
    expect(identityProblem(content.definitions, 0, 'RUN')).toMatch(/"run"/);
    expect(identityProblem(content.definitions, 0, 'WALK')).toBeUndefined();
  });
});

describe('sidecars', () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const owner = { path: '/game/a.gts' };

  it('reads version 1, and keeps sections that it does not know', () => {
    const sidecar = decodeSidecar(bytes('{"version":1,"members":[{"identity":"__proto__","later":[1]}]}'), owner);
    expect([...sidecar]).toEqual([['__proto__', { later: [1] }]]);
    expect(decodeSidecar(encodeSidecar(sidecar, owner), owner)).toEqual(sidecar);
  });

  it('keeps the entries of one archive apart', () => {
    const [a, b] = ['a.gts', 'b.gts'].map((name) => ({ path: '/g.gaf', entry: { type: 'TilesheetDefinition', name } }));
    const file = encodeSidecar(withSection(NO_SIDECAR, 'x', 's', 2), b, encodeSidecar(content.sidecar, a));
    expect(decodeSidecar(file, a)).toEqual(content.sidecar);
    expect([...decodeSidecar(file, b)]).toEqual([['x', { s: 2 }]]);
  });

  it.each([
    ['{', /a\.gts\.studio\.json: The sidecar is not JSON/],
    ['{"version":2}', /version 2.*Update the studio/],
    ['[]', /lacks its version/],
  ])('refuses %s', (text, message) => expect(() => decodeSidecar(bytes(text), owner)).toThrow(message));
});

import { unlistedSuccessors, withSuccessorSources } from '../../content/successors';
import { listNames } from '../../core/text';
import type { Check } from '../check';

/** The engine's own viewer looks for a successor only among the scene's sources. */
export const SUCCESSOR_SOURCES_CHECK: Check = {
  gscn({ member, location, dependencies }) {
    const unlisted = unlistedSuccessors(member, dependencies);
    if (unlisted.length === 0) return [];
    const keys = listNames(unlisted.map(({ member: { key } }) => key));
    return [
      {
        severity: 'warning',
        code: 'unlisted-successor',
        message: `Animations of its tiles lead on to ${keys}, which AnimationSources does not list. The engine's own viewer refuses the scene.`,
        remedy: 'List every animation that follows another.',
        path: ['AnimationSources'],
        fix: {
          title: 'Add the sources of the following animations',
          changes: () => [{ location, member: withSuccessorSources(member, dependencies) }],
        },
      },
    ];
  },
};

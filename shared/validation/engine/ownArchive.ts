import type { Check } from '../check';

/** The engine finds a named archive by its path, and one that was opened from a stream has none. */
export const OWN_ARCHIVE_CHECK: Check = {
  gts({ member, location }) {
    const { namesOwnArchive, ...image } = member.image;
    if (!namesOwnArchive || !location.entry || image.assetsFilePath !== location.path) return [];
    return [
      {
        severity: 'error',
        code: 'names-own-archive',
        message:
          'The tilesheet names its own archive. Loading it throws in a game that opens the archive from a stream, as a browser game does.',
        remedy: 'Name the picture by its entry alone.',
        path: ['Image', 'AssetsFilePath'],
        fix: {
          title: 'Name the picture by its entry alone',
          changes: () => [{ location, member: { ...member, image } }],
        },
      },
    ];
  },
};

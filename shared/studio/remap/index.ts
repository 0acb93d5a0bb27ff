import type { Content } from '#shared/content/sidecar';
import { MOVED_FRAMES_CHECK } from '#shared/remap/check';
import { MEMORY_SECTION } from '#shared/remap/memory';
import { chooseAsset } from '../documents/chooseAsset';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { Extension } from '../extension';
import { startFolderOf } from '../project/locate';
import { shortPlace } from '../project/places';
import type { Studio } from '../studio';
import { FrameWatcher, settleSheet } from './watching';

const MENU = { name: 'Tools', group: 'links' } as const;

async function followAny(studio: Studio): Promise<void> {
  const watcher = studio.part(FrameWatcher);
  await studio.tasks.withProgress('Looking for moved frames', () => watcher.lookAround());
  const { upset } = watcher.store.getState();
  if (upset.length === 0) return void studio.prompts.notify({ message: 'No frames have moved.' });
  const items = upset.map((value) => ({ value, text: value.name, detail: shortPlace(studio, value.location) }));
  const chosen =
    upset.length > 1 ? await studio.prompts.pickFrom('Follow the frames of which tilesheet?', items) : upset[0];
  if (chosen) await settleSheet(studio, chosen);
}

export const REMAP_EXTENSION: Extension = {
  sections: [MEMORY_SECTION],
  checks: [MOVED_FRAMES_CHECK],
  start: (studio) => studio.part(FrameWatcher),
  completeEdit(document, content) {
    const watcher = document.studio.part(FrameWatcher);
    if (watcher.turnsDown(document, content)) return document.committed;
    return isDefinitionDocument(document, 'gts')
      ? watcher.withCurrentMemory(document, content as Content<'gts'>)
      : content;
  },
  commands: [
    {
      id: 'remap.follow',
      title: 'Follow Moved Frames…',
      icon: 'Move',
      menu: MENU,
      run: ({ studio }) => followAny(studio),
    },
    {
      id: 'remap.fromPicture',
      title: 'Follow Frames from an Older Picture…',
      icon: 'Image',
      menu: MENU,
      enabled: ({ document }) => isDefinitionDocument(document, 'gts') && document.location !== undefined,
      async run({ studio, document }) {
        if (!isDefinitionDocument(document, 'gts') || !document.location) return;
        const named = { location: document.location, name: document.identity };
        const older = await chooseAsset(
          studio,
          'Image',
          `Choose the picture that "${named.name}" had before`,
          startFolderOf(document),
        );
        if (older) await (await import('./following')).followMovedFrames(studio, named, { older });
      },
    },
  ],
};

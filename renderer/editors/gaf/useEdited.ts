import { useStore } from 'zustand';
import type { EditedArchive } from '#shared/content/archiveEdits';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';

export function useEdited({ document }: ArchiveEditor): EditedArchive {
  return useStore(document.store, () => document.edited);
}

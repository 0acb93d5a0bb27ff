import './archive.css';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { editorViews, type ExtensionViews } from '#renderer/studio/views';
import { ArchiveToolbar } from './ArchiveToolbar';
import { EntriesPane } from './EntriesPane';
import { PreviewPane } from './PreviewPane';

export const ARCHIVE_VIEWS: ExtensionViews = {
  editor: editorViews<ArchiveEditor>({
    kind: 'gaf',
    Toolbar: ArchiveToolbar,
    panes: { entries: EntriesPane, preview: PreviewPane },
  }),
};

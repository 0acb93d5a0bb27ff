import './EditorFrame.css';
import { useMemo, type ReactNode } from 'react';
import type { StudioDocument } from '#shared/studio/documents/document';
import { useViews } from '#renderer/studio/context';
import { ErrorBoundary } from '#renderer/ui/feedback/ErrorBoundary';
import { EditGestureContext } from '#renderer/ui/fields/fields';
import { DocumentBanners } from './DocumentBanners';
import { PaneDock } from './PaneDock';

/** All that is inside a document's tab. */
export function EditorFrame({ document }: { document: StudioDocument }): ReactNode {
  const editor = useMemo(() => document.editor, [document]);
  const { kind } = document;
  const { Toolbar } = useViews().editors.get(kind.id) ?? {};
  return (
    <EditGestureContext value={document}>
      <div className="editor-frame" data-editor={kind.id}>
        <ErrorBoundary>
          {Toolbar && <Toolbar editor={editor} />}
          <DocumentBanners document={document} />
        </ErrorBoundary>
        <PaneDock editor={editor} />
      </div>
    </EditGestureContext>
  );
}

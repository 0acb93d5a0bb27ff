import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { descriptorOf, type Editor } from '#shared/studio/documents/editors';
import { useViews } from '#renderer/studio/context';
import { Dock, type DockTab } from './Dock';

/** An editor's own dock. */
export function PaneDock({ editor }: { editor: Editor }): ReactNode {
  const { document } = editor;
  const { layouts } = editor.studio;
  const layout = useStore(layouts.ofEditor(document));
  const views = useViews().editors.get(document.kind.id);
  const tabOf = useCallback(
    (pane: string): DockTab => {
      const title = descriptorOf(editor.document).panes[pane] ?? pane;
      const Component = views?.panes[pane];
      const Badge = Component?.Badge;
      return {
        kind: 'pane',
        isMain: pane === 'preview',
        title: (
          <span className="pane-title">
            {title}
            {Badge && <Badge editor={editor} />}
          </span>
        ),
        content: (
          <section className="pane" aria-label={title} data-pane={pane}>
            {Component && <Component editor={editor} />}
          </section>
        ),
      };
    },
    [editor, views],
  );
  return (
    <Dock
      id={document.id}
      look="inner"
      layout={layout}
      tabOf={tabOf}
      onChange={(next) => layouts.setEditor(document, next)}
    />
  );
}

import './Workbench.css';
import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { StudioDocument } from '#shared/studio/documents/document';
import { isOpen, showDocument } from '#shared/studio/documents/workspace';
import type { Studio } from '#shared/studio/studio';
import { groupOf, mapGroups, type PaneLayout } from '#shared/studio/view/paneLayout';
import { WELCOME, isDocumentTab } from '#shared/studio/view/windowLayout';
import { Dock, type DockTab } from '#renderer/editors/common/frame/Dock';
import { EditorFrame } from '#renderer/editors/common/frame/EditorFrame';
import { useStudio, useViews } from '#renderer/studio/context';
import type { Views } from '#renderer/studio/views';
import { DocumentTitle } from './DocumentTitle';
import { StatusBar } from './StatusBar';
import { Welcome } from './Welcome';

function DocumentBody({ document }: { document: StudioDocument }): ReactNode {
  const studio = useStudio();
  const hasTab = useStore(studio.workspace.store, ({ tabs }) => tabs.includes(document));
  const name = useStore(document.store, () => document.name);
  const activate = (): void => void (isOpen(document) && showDocument(document));
  return (
    <section className="pane" aria-label={name} onPointerDownCapture={activate} onFocusCapture={activate}>
      {hasTab && <EditorFrame document={document} />}
    </section>
  );
}

function tabOf({ layouts }: Studio, views: Views, tab: string): DockTab {
  if (tab === WELCOME) return { kind: 'document', isMain: true, title: <span>Welcome</span>, content: <Welcome /> };
  const document = layouts.documentOfTab(tab);
  const [title = '', Component] = [layouts.windowPanes[tab], views.windowPanes[tab]];
  const content = document ? (
    <DocumentBody document={document} />
  ) : (
    <section className="pane" aria-label={title} data-pane={tab}>
      {Component && <Component />}
    </section>
  );
  return {
    kind: isDocumentTab(tab) ? 'document' : 'pane',
    title: document ? <DocumentTitle document={document} /> : <span>{title}</span>,
    isMain: isDocumentTab(tab),
    content,
  };
}

function changeLayout({ layouts }: Studio, layout: PaneLayout, tab: string | undefined): void {
  const document = layouts.documentOfTab(tab);
  if (tab === undefined || !document) return layouts.setWindow(layout);
  // The dock would show the first tab of a group that the document has left, not the one last used.
  const left = groupOf(layouts.window.getState(), tab);
  showDocument(document);
  layouts.setWindow(mapGroups(layout, (group) => (group.id === left?.id ? { ...group, active: undefined } : group)));
}

export function Workbench(): ReactNode {
  const [studio, views] = [useStudio(), useViews()];
  const layout = useStore(studio.layouts.window);
  const tabs = useCallback((tab: string) => tabOf(studio, views, tab), [studio, views]);
  return (
    <div className="workbench">
      <main>
        <Dock
          id="window"
          look="outer"
          layout={layout}
          tabOf={tabs}
          onChange={(next, tab) => changeLayout(studio, next, tab)}
        />
      </main>
      <StatusBar />
    </div>
  );
}

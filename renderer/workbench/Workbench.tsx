import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { StudioDocument } from '#renderer/documents/document';
import type { PaneLayout } from '#renderer/documents/editors';
import { isOpen, showDocument, workspace } from '#renderer/documents/workspace';
import { Dock, type DockTab } from '#renderer/editors/common/Dock';
import { EditorFrame } from '#renderer/editors/common/EditorFrame';
import { groupOf, mapGroups } from '#renderer/editors/common/paneLayout';
import { DocumentTitle } from './DocumentTitle';
import { documentOfTab, setWindowLayout, windowLayout } from './layoutStore';
import { StatusBar } from './StatusBar';
import { Welcome } from './Welcome';
import { WELCOME, isDocumentTab } from './windowLayout';
import { WINDOW_PANES } from './windowPanes';
import './Workbench.css';

function DocumentBody({ document }: { document: StudioDocument }): ReactNode {
  const hasTab = useStore(workspace, ({ tabs }) => tabs.includes(document));
  const name = useStore(document.store, () => document.name);
  const activate = (): void => void (isOpen(document) && showDocument(document));
  return (
    <section className="pane" aria-label={name} onPointerDownCapture={activate} onFocusCapture={activate}>
      {hasTab && <EditorFrame document={document} />}
    </section>
  );
}

function tabOf(tab: string): DockTab {
  if (tab === WELCOME) return { kind: 'document', isMain: true, title: <span>Welcome</span>, content: <Welcome /> };
  const document = documentOfTab(tab);
  const { title = '', Component } = WINDOW_PANES[tab] ?? {};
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

function changeLayout(layout: PaneLayout, tab: string | undefined): void {
  const document = documentOfTab(tab);
  if (tab === undefined || !document) return setWindowLayout(layout);
  // The dock would show the first tab of a group that the document has left, not the one last used.
  const left = groupOf(windowLayout.getState(), tab);
  showDocument(document);
  setWindowLayout(mapGroups(layout, (group) => (group.id === left?.id ? { ...group, active: undefined } : group)));
}

export function Workbench(): ReactNode {
  const layout = useStore(windowLayout);
  return (
    <div className="workbench">
      <main>
        <Dock id="window" look="outer" layout={layout} tabOf={tabOf} onChange={changeLayout} />
      </main>
      <StatusBar />
    </div>
  );
}

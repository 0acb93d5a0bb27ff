import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeLocation } from '#shared/core/location';
import { closeDocuments } from '#shared/studio/documents/closing';
import type { StudioDocument } from '#shared/studio/documents/document';
import { descriptorOf } from '#shared/studio/documents/editors';
import { hasUnsavedWork } from '#shared/studio/documents/workspace';
import type { Studio } from '#shared/studio/studio';
import { documentTab, withTabSplitOff } from '#shared/studio/view/windowLayout';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import { useActiveDocument, useCommandValue } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { ContextMenu } from '#renderer/ui/menus/ContextMenu';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { Icon } from '#renderer/ui/theme/icons';

function close(studio: Studio, documents: readonly StudioDocument[]): void {
  studio.tasks.run(() => closeDocuments(studio, documents));
}

function menuOf(document: StudioDocument): MenuItem[] {
  const { tabs } = document.studio.workspace.state;
  const { location } = document;
  const split = (): void =>
    document.studio.layouts.setWindow(
      withTabSplitOff(document.studio.layouts.window.getState(), documentTab(document.id)),
    );
  return [
    { label: 'Close', onSelect: () => close(document.studio, [document]) },
    {
      label: 'Close Others',
      disabled: tabs.length < 2,
      onSelect: () =>
        close(
          document.studio,
          tabs.filter((tab) => tab !== document),
        ),
    },
    { label: 'Close All', onSelect: () => close(document.studio, tabs) },
    'separator',
    { label: 'Split Right', disabled: tabs.length < 2, onSelect: split },
    'separator',
    {
      label: 'Show in Project',
      disabled: !location,
      onSelect: () => location && document.studio.workspace.fileRevealed.emit(location),
    },
    {
      label: 'Reveal in File Manager',
      disabled: !location,
      onSelect: () => document.studio.tasks.run(() => location && host.reveal(location.path)),
    },
  ];
}

/** A document's tab. The close mark is ours, since the dock's own cannot ask first. Ctrl+W is its key. */
export function DocumentTitle({ document }: { document: StudioDocument }): ReactNode {
  const studio = useStudio();
  const name = useCommandValue(() => document.name);
  const isDirty = useCommandValue(() => hasUnsavedWork(document));
  const location = useStore(document.store, (state) => state.location);
  const isActive = useActiveDocument() === document;

  return (
    <ContextMenu items={() => menuOf(document)}>
      <span
        className={classes('document-title', isActive && 'document-title-active')}
        title={location ? describeLocation(location) : 'Not saved yet'}
        data-dirty={isDirty}
        onAuxClick={({ button }) => button === 1 && close(studio, [document])}
      >
        <Icon name={descriptorOf(document).icon} />
        <span className="truncate">{name}</span>
        {isDirty && <span className="document-dirty" role="img" aria-label="unsaved" />}
        <span
          className="document-close"
          title={`Close ${name}`}
          aria-hidden
          onMouseDown={(event) => event.stopPropagation()}
          onClick={(event) => {
            event.stopPropagation();
            close(studio, [document]);
          }}
        >
          <X />
        </span>
      </span>
    </ContextMenu>
  );
}

import { useState, type DragEvent, type ReactNode } from 'react';
import { addFiles } from '#shared/studio/archive/actions';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { grantDroppedFiles } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import { holdsLocations, takeLocations } from '../common/pickers/locationData';

/** Adds what is dropped on it, from a file manager or from the explorer. */
export function DropZone({ editor, children }: { editor: ArchiveEditor; children: ReactNode }): ReactNode {
  const studio = useStudio();
  const [isOver, setOver] = useState(false);
  function onDrag(event: DragEvent): void {
    const { dataTransfer: data, type } = event;
    if (!data.types.includes('Files') && !holdsLocations(data)) return;
    event.preventDefault();
    setOver(type !== 'drop');
    if (type !== 'drop') return;
    const [files, locations] = [Array.from(data.files), takeLocations(data)];
    studio.tasks.run(async () =>
      addFiles(editor, [...locations, ...(await grantDroppedFiles(files)).map(({ path }) => ({ path }))]),
    );
  }
  return (
    <div
      className="pane archive-drop"
      data-over={isOver || undefined}
      onDragEnter={onDrag}
      onDragOver={onDrag}
      onDrop={onDrag}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        setOver(currentTarget.contains(relatedTarget as Node | null) && isOver)
      }
    >
      {children}
    </div>
  );
}

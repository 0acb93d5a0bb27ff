import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { StudioDocument } from '#shared/studio/documents/document';
import { companionsOf } from '#shared/studio/documents/workspace';
import { timelineOf, travelTo } from '#shared/studio/history/undo';
import { useStudio } from '#renderer/studio/context';
import { useActiveDocument, useSignal } from '#renderer/studio/hooks';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';

function Steps({ document }: { document: StudioDocument }): ReactNode {
  const studio = useStudio();
  useStore(
    studio.workspace.store,
    useShallow(() => companionsOf(document)),
  );
  useSignal(studio.workspace.documentChanged);
  const steps = timelineOf(document);
  const present = steps.findLastIndex(({ isDone }) => isDone);
  return (
    <List
      label="History"
      items={steps}
      getKey={(_, index) => String(index)}
      getText={({ label }) => label}
      renderItem={({ label, isDone }) => (
        <span className={isDone ? 'truncate' : 'truncate history-undone'}>{label}</span>
      )}
      renderTrailing={({ isSaved }) => isSaved && <span className="muted">saved</span>}
      selected={[String(present)]}
      onSelect={([key]) => key !== undefined && travelTo(document, Number(key) - present)}
    />
  );
}

export function HistoryPane(): ReactNode {
  const document = useActiveDocument();
  if (document) return <Steps document={document} />;
  return (
    <EmptyState icon={History} title="No document is open">
      Each step of the active one is listed here. Click one to go back to it.
    </EmptyState>
  );
}

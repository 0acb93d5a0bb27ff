import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Diagnostic } from '#shared/core/diagnostics';
import { sameLocation } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import type { Pane } from '#renderer/documents/editors';
import { runReporting } from '#renderer/documents/failures';
import { openLocation, revealPlace } from '#renderer/documents/opening';
import { SeverityIcon } from '#renderer/ui/SeverityIcon';
import type { DefinitionEditor } from './DefinitionToolbar';
import { DiagnosticList } from './DiagnosticList';

function useDiagnostics({ document }: DefinitionEditor): readonly Diagnostic[] {
  return useStore(document.content.store, ({ diagnostics }) => diagnostics);
}

function ValidationPane({ editor }: { editor: DefinitionEditor }): ReactNode {
  const { document } = editor;
  const diagnostics = useDiagnostics(editor);
  const isLoaded = useStore(document.content.store, (content) => content.isLoaded);
  if (!isLoaded) return <p className="all-clear">Checking…</p>;
  if (diagnostics.length === 0) {
    return (
      <p className="all-clear">
        <SeverityIcon severity="success" /> No problems found in this {document.kind.noun}.
      </p>
    );
  }
  function choose(diagnostic: Diagnostic): void {
    const { location } = diagnostic;
    const isElsewhere = location && formatOf(location) && !sameLocation(location, document.location);
    if (isElsewhere) runReporting(() => openLocation(location, diagnostic));
    else revealPlace(document, diagnostic);
  }
  return (
    <DiagnosticList label="Validation results" diagnostics={diagnostics} within={document.location} onChoose={choose} />
  );
}

function Count({ editor }: { editor: DefinitionEditor }): ReactNode {
  const diagnostics = useDiagnostics(editor);
  const worst = diagnostics[0]?.severity;
  return (
    <>
      {` (${diagnostics.length})`}
      {worst && <SeverityIcon severity={worst} />}
    </>
  );
}

export const VALIDATION_PANE: Pane<DefinitionEditor> = { title: 'Validation', Component: ValidationPane, Badge: Count };

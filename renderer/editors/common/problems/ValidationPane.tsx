import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useStudio } from '#renderer/studio/context';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import type { Diagnostic } from '#shared/core/diagnostics';
import { sameLocation } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import { openLocation, revealPlace } from '#shared/studio/documents/opening';
import { fixProblems } from '#shared/studio/project/fixing';
import type { DefinitionEditor } from '../frame/DefinitionToolbar';
import { DiagnosticList } from './DiagnosticList';
import { FixAllButton } from './FixAllButton';

function useDiagnostics({ document }: DefinitionEditor): readonly Diagnostic[] {
  return useStore(document.content.store, ({ diagnostics }) => diagnostics);
}

export function ValidationPane({ editor }: { editor: DefinitionEditor }): ReactNode {
  const studio = useStudio();
  const { document } = editor;
  const diagnostics = useDiagnostics(editor);
  const isChecked = useStore(document.content.store, (content) => content.isChecked);
  if (!isChecked) return <p className="all-clear">Checking…</p>;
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
    if (isElsewhere) studio.tasks.run(() => openLocation(studio, location, diagnostic));
    else revealPlace(document, diagnostic);
  }
  const fix = (chosen: readonly Diagnostic[]): void => studio.tasks.run(() => fixProblems(studio, chosen, document));
  // Beside the list, since the pane is often only a row or two high.
  return (
    <div className="with-fix-all is-filling">
      <DiagnosticList
        label="Validation results"
        diagnostics={diagnostics}
        within={document.location}
        onChoose={choose}
        onFix={(diagnostic) => fix([diagnostic])}
      />
      <FixAllButton diagnostics={diagnostics} onClick={() => fix(diagnostics)} />
    </div>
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

ValidationPane.Badge = Count;

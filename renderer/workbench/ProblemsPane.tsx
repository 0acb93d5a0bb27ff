import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Diagnostic } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';
import { runReporting } from '#renderer/documents/failures';
import { openLocation } from '#renderer/documents/opening';
import { DiagnosticList } from '#renderer/editors/common/DiagnosticList';
import { SeverityIcon } from '#renderer/ui/SeverityIcon';
import { followProblems, problems } from './problems';

function goTo(diagnostic: Diagnostic): void {
  runReporting(() => diagnostic.location && openLocation(diagnostic.location, diagnostic));
}

export function ProblemsPane(): ReactNode {
  useEffect(followProblems, []);
  const { diagnostics, files } = useStore(problems);
  if (files === undefined) return <p className="all-clear">Checking the project…</p>;
  if (files === 0 && diagnostics.length === 0)
    return <p className="all-clear">There is no definition file to check yet.</p>;
  if (diagnostics.length === 0) {
    return (
      <p className="all-clear">
        <SeverityIcon severity="success" /> No problems in {countOf(files, 'definition file')}.
      </p>
    );
  }
  const counts = (['error', 'warning', 'note'] as const).map((severity) =>
    countOf(diagnostics.filter((diagnostic) => diagnostic.severity === severity).length, severity),
  );
  return (
    <>
      <p className="pane-note">
        {counts.join(', ')} in {countOf(files, 'definition file')}
      </p>
      <DiagnosticList label="Problems of the project" diagnostics={diagnostics} onChoose={goTo} />
    </>
  );
}

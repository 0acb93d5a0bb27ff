import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DiagnosticList } from '#renderer/editors/common/problems/DiagnosticList';
import { FixAllButton } from '#renderer/editors/common/problems/FixAllButton';
import { useStudio } from '#renderer/studio/context';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import type { Diagnostic } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';
import { openLocation } from '#shared/studio/documents/opening';
import { fixProblems } from '#shared/studio/project/fixing';
import { Problems } from '#shared/studio/project/problems';
import type { Studio } from '#shared/studio/studio';

function goTo(studio: Studio, diagnostic: Diagnostic): void {
  studio.tasks.run(() => diagnostic.location && openLocation(studio, diagnostic.location, diagnostic));
}

export function ProblemsPane(): ReactNode {
  const studio = useStudio();
  const problems = useStudio().part(Problems);
  useEffect(() => problems.follow(), [problems]);
  const { diagnostics, files } = useStore(problems.store);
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
  const fix = (chosen: readonly Diagnostic[]): void => studio.tasks.run(() => fixProblems(studio, chosen));
  return (
    <>
      <div className="with-fix-all">
        <p className="pane-note">
          {counts.join(', ')} in {countOf(files, 'definition file')}
        </p>
        <FixAllButton diagnostics={diagnostics} onClick={() => fix(diagnostics)} />
      </div>
      <DiagnosticList
        onFix={(diagnostic) => fix([diagnostic])}
        label="Problems of the project"
        diagnostics={diagnostics}
        onChoose={(diagnostic) => goTo(studio, diagnostic)}
      />
    </>
  );
}

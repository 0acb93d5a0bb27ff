import type { ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import type { Diagnostic } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';

interface ProblemsSummaryProps {
  diagnostics: readonly Diagnostic[];
  /** Follows the counts. */
  children?: ReactNode;
  onFixAll(): void;
}

/** The counts above a list, with Fix All while anything can be fixed. */
export function ProblemsSummary({ diagnostics, children, onFixAll }: ProblemsSummaryProps): ReactNode {
  const counts = (['error', 'warning', 'note'] as const).map((severity) =>
    countOf(diagnostics.filter((diagnostic) => diagnostic.severity === severity).length, severity),
  );
  const fixable = diagnostics.filter(({ fix }) => fix !== undefined).length;
  return (
    <div className="problems-summary">
      <span>
        {counts.join(', ')} {children}
      </span>
      {fixable > 0 && (
        <Button className="fix-button" onClick={onFixAll}>
          Fix All ({fixable})
        </Button>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import type { Diagnostic } from '#shared/core/diagnostics';

interface FixAllButtonProps {
  diagnostics: readonly Diagnostic[];
  onClick(): void;
}

/** Absent unless several of them can be fixed. */
export function FixAllButton({ diagnostics, onClick }: FixAllButtonProps): ReactNode {
  const { length } = diagnostics.filter(({ fix }) => fix !== undefined);
  if (length < 2) return null;
  return (
    <Button className="fix-button" onClick={onClick}>
      Fix All ({length})
    </Button>
  );
}

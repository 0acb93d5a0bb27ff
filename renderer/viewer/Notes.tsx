import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { countOf } from '#shared/core/text';
import { Button } from '#renderer/ui/controls/Button';
import { Popover } from '#renderer/ui/menus/Popover';

/** Problems that did not stop the scene from loading, but may explain what is missing from it. */
export function Notes({ notes }: { notes: readonly Diagnostic[] }): ReactNode {
  const trigger = (
    <Button className="surface" icon={TriangleAlert}>
      {countOf(notes.length, 'note')}
    </Button>
  );
  return (
    <Popover label="Notes" align="end" trigger={trigger}>
      <ul className="viewer-notes">
        {notes.map((note, index) => (
          <li key={index}>{formatDiagnostic(note)}</li>
        ))}
      </ul>
    </Popover>
  );
}

import './DiagnosticList.css';
import { useState, type ReactNode } from 'react';
import { formatPlace, type Diagnostic } from '#shared/core/diagnostics';
import { nameOf, sameLocation, type Location } from '#shared/core/location';
import { Button } from '#renderer/ui/controls/Button';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';

const PAGE = 200;

interface DiagnosticListProps {
  label: string;
  diagnostics: readonly Diagnostic[];
  /** A file whose name goes without saying. */
  within?: Location;
  /** Without it the rows are only text. */
  onChoose?(diagnostic: Diagnostic): void;
  /** With it, the rows that have a fix get a button. */
  onFix?(diagnostic: Diagnostic): void;
}

/** Rows wrap, since a message and its remedy must be read whole. */
export function DiagnosticList({ label, diagnostics, within, onChoose, onFix }: DiagnosticListProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const Row = onChoose ? 'button' : 'div';
  return (
    <div className="pane-scroll" tabIndex={onChoose ? undefined : 0}>
      <ul className="diagnostics" aria-label={label}>
        {diagnostics.slice(0, shown).map((diagnostic, index) => {
          const { severity, message, remedy, fix, location, line } = diagnostic;
          const file = location && !sameLocation(location, within) && nameOf(location);
          const place = [file, line !== undefined && `line ${line}`, formatPlace(diagnostic)]
            .filter(Boolean)
            .join(' · ');
          return (
            <li key={index}>
              <Row className="diagnostic" onClick={() => onChoose?.(diagnostic)}>
                <SeverityIcon severity={severity} />
                <span>
                  {message} <span className="diagnostic-remedy">{remedy}</span>{' '}
                  <span className="diagnostic-place">{place}</span>
                </span>
              </Row>
              {onFix && fix !== undefined && (
                <Button className="fix-button" title={fix} aria-label={`Fix: ${fix}`} onClick={() => onFix(diagnostic)}>
                  Fix
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {diagnostics.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown + PAGE)}>
          Show more ({diagnostics.length - shown} left)
        </Button>
      )}
    </div>
  );
}

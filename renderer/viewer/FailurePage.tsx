import { LockOpen, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlace, type Diagnostic } from '#shared/core/diagnostics';
import { describeLocation } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { host } from '#renderer/platform/host';
import { Button } from '#renderer/ui/controls/Button';
import { askText } from '#renderer/ui/dialogs/dialogs';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { reportFailure } from './commands';
import { reload } from './loading';

async function unlock(path: string): Promise<void> {
  const title = `Unlock ${fileNameOf(path)}`;
  const password = await askText({ title, label: 'Password', confirm: 'Unlock', password: true });
  if (!password) return;
  await host.unlock(path, password);
  await reload();
}

export function FailurePage({ failure, locked }: { failure: Diagnostic; locked?: string }): ReactNode {
  const { location, line, column, message, remedy } = failure;
  const position = line === undefined ? '' : `line ${line}${column === undefined ? '' : `, column ${column}`}`;
  const place = [formatPlace(failure), position].filter(Boolean).join(', ');
  return (
    <div className="viewer-page">
      <section className="surface viewer-card" role="alert">
        <h1>
          <SeverityIcon severity="error" />
          The scene cannot be shown
        </h1>
        <p>{message}</p>
        <dl className="viewer-rows">
          {location && (
            <>
              <dt>File</dt>
              <dd>{describeLocation(location)}</dd>
            </>
          )}
          {place && (
            <>
              <dt>Place</dt>
              <dd>{place}</dd>
            </>
          )}
          {remedy && (
            <>
              <dt>Remedy</dt>
              <dd>{remedy}</dd>
            </>
          )}
        </dl>
        <footer>
          <p className="muted">The viewer tries again whenever a file is saved.</p>
          {locked && (
            <Button variant="primary" icon={LockOpen} onClick={() => void unlock(locked).catch(reportFailure)}>
              Unlock {fileNameOf(locked)}…
            </Button>
          )}
          <Button icon={RotateCw} onClick={() => void reload()}>
            Try Again
          </Button>
        </footer>
      </section>
    </div>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import { DiagnosticList } from '#renderer/editors/common/problems/DiagnosticList';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { List } from '#renderer/ui/lists/List';
import { bySeverity } from '#shared/core/diagnostics';
import { relativePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { changesFile, type PlannedImport } from '#shared/importers/replacing';
import { mainFile } from '#shared/studio/importing/importFile';
import { ImportPreview } from './ImportPreview';
import { loaderOf } from './planLoader';

const STATES = {
  new: '',
  same: 'already there',
  kept: 'edits kept',
  updated: 'updated',
  merged: 'updated, edits kept',
  extended: 'added to',
  different: 'replaces a file',
} as const;

function summaryOf({ report }: PlannedImport): string {
  const count = (severity: string): number => report.filter((line) => line.severity === severity).length;
  const leftOut = count('error') > 0 ? [`${countOf(count('error'), 'asset')} left out`] : [];
  return [...leftOut, countOf(count('warning'), 'loss', 'losses'), countOf(count('note'), 'note')].join(', ');
}

/** What an import would give: a preview, its files, and all that would be lost or approximated. */
export function PlanView({ planned, source }: { planned: PlannedImport; source: string }): ReactNode {
  const { destinations, folder, report } = planned;
  const [path, setPath] = useState<string>();
  const loader = useMemo(() => loaderOf(destinations.map(({ file }) => file)), [destinations]);
  const shown = destinations.find(({ file }) => file.path === path) ?? mainFile(destinations) ?? destinations[0];
  const updated = destinations.filter(({ state }) => state === 'updated' || state === 'merged').length;
  const lines = useMemo(() => report.toSorted(bySeverity), [report]);
  return (
    <div className="import-plan">
      <div className="import-box">{shown && <ImportPreview loader={loader} path={shown.file.path} />}</div>
      <section className="import-box" aria-label="Files">
        <header>
          {countOf(destinations.length, 'file')}
          {!destinations.some(changesFile) && ', and nothing to change'}
        </header>
        <List
          label="Files to make"
          items={destinations}
          getKey={({ file }) => file.path}
          getText={({ file }) => relativePath(folder, file.path)}
          renderTrailing={({ state }) => <span className={`import-state import-${state}`}>{STATES[state]}</span>}
          selected={shown ? [shown.file.path] : []}
          onSelect={([key]) => setPath(key)}
        />
      </section>
      <section className="import-box import-report" aria-label="Losses">
        {report.length === 0 ? (
          <p className="all-clear">
            <SeverityIcon severity="success" />{' '}
            {updated > 0
              ? `The changes of the source go into ${countOf(updated, 'file')}.`
              : 'Nothing is lost or approximated.'}
          </p>
        ) : (
          <>
            <header>{summaryOf(planned)}</header>
            <DiagnosticList label="Losses and approximations" diagnostics={lines} within={{ path: source }} />
          </>
        )}
      </section>
    </div>
  );
}

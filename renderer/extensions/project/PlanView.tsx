import { useMemo, useState, type ReactNode } from 'react';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { List } from '#renderer/ui/lists/List';
import type { Plan, PlanStep } from '#shared/content/plans/plan';
import { isSidecar } from '#shared/content/sidecar';
import { locationKey } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import { shortPlace } from '#shared/studio/project/places';
import { warningsOf, type REVIEW_FORM } from '#shared/studio/project/reviewing';
import { unlockArchive } from '#shared/studio/storage/passwords';
import './project.css';

const ROW_HEIGHT = 24;

/** Files, each with what is said of it. It is as tall as its lines, up to a limit. */
export function LineList({ label, lines }: { label: string; lines: readonly PlanStep[] }): ReactNode {
  const studio = useStudio();
  const [selected, setSelected] = useState<string[]>([]);
  return (
    <div className="line-list" style={{ height: ROW_HEIGHT * Math.min(10, lines.length) + 10 }}>
      <List
        label={label}
        items={lines}
        rowHeight={ROW_HEIGHT}
        getKey={(_, index) => String(index)}
        getText={({ description }) => description}
        renderItem={({ location, description }) => (
          <>
            <span className="line-place truncate" title={shortPlace(studio, location)}>
              {shortPlace(studio, location)}
            </span>
            <span className="muted truncate" title={description}>
              {description}
            </span>
          </>
        )}
        selected={selected}
        onSelect={setSelected}
      />
    </div>
  );
}

/** `onUnlocked` is called when the plan must be made again. */
export function PlanView({ plan, onUnlocked }: { plan: Plan; onUnlocked?(): void }): ReactNode {
  const studio = useStudio();
  const { steps } = plan;
  const files = useMemo(
    () => new Set(steps.flatMap(({ location }) => (isSidecar(location) ? [] : [locationKey(location)]))).size,
    [steps],
  );
  const unlock = (path: string): void =>
    studio.tasks.run(async () => (await unlockArchive(studio, path)) && onUnlocked?.());
  return (
    <>
      <div className="labelled">
        <span>
          {countOf(steps.length, 'change')} in {countOf(files, 'file')}
        </span>
        <LineList label="Changes" lines={steps} />
      </div>
      <ul className="plan-warnings" aria-label="Warnings">
        {warningsOf(studio, plan).map(({ severity, code, location, message, remedy }, index) => (
          <li key={index}>
            <SeverityIcon severity={severity} />
            <span>
              {location && <strong>{shortPlace(studio, location)}: </strong>}
              {message} <span className="muted">{remedy}</span>
            </span>
            {code === 'locked' && location && <Button onClick={() => unlock(location.path)}>Unlock…</Button>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReviewDialog({ plan, confirm, close }: FormProps<typeof REVIEW_FORM>): ReactNode {
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" autoFocus>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={plan.title} width={720} onSubmit={() => close('apply')} actions={actions}>
      <PlanView plan={plan} onUnlocked={() => close('again')} />
    </Dialog>
  );
}

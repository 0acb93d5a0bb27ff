import './toasts.css';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import type { LongTask, Notice, TaskProgress } from '#shared/studio/prompts';
import { classes } from '../classes';
import { Button } from '../controls/Button';
import { IconButton } from '../controls/IconButton';
import { ProgressBar } from './ProgressBar';
import { SeverityIcon } from './SeverityIcon';

type Card = { readonly id: number } & ({ toast: Notice } | { task: LongTask; fraction?: number });

const MOST_TOASTS = 4;
const TOAST_MS = 6000;
const PROGRESS_DELAY_MS = 300;

const useNotices = create<readonly Card[]>(() => []);
const useLastCoveredId = create(() => 0);
let lastId = 0;

function dismiss(id: number): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

/** For a dialog as it opens: an old error would hide its buttons. Newer news brings the notices forward again. */
export function coverNotices(): void {
  useLastCoveredId.setState(lastId, true);
}

/** An error stays until it is dismissed; other news goes by itself. Returns a function that dismisses it. */
export function showToast(toast: Notice): () => void {
  const id = ++lastId;
  useNotices.setState((notices) => {
    const tasks = notices.filter((notice) => 'task' in notice);
    const others = notices.filter((notice) => 'toast' in notice && notice.toast.message !== toast.message);
    return [...others.slice(1 - MOST_TOASTS), { id, toast }, ...tasks];
  }, true);
  return () => dismiss(id);
}

/** Appears only if the work lasts long enough to be noticed. */
export function showProgress(task: LongTask): TaskProgress {
  const id = ++lastId;
  let fraction: number | undefined;
  const timer = setTimeout(
    () => useNotices.setState((notices) => [...notices, { id, task, fraction }], true),
    PROGRESS_DELAY_MS,
  );
  return {
    update(next) {
      const rounded = Math.round(next * 100) / 100;
      if (rounded === fraction) return;
      fraction = rounded;
      useNotices.setState((notices) => notices.map((old) => (old.id === id ? { id, task, fraction } : old)), true);
    },
    done() {
      clearTimeout(timer);
      dismiss(id);
    },
  };
}

function ToastCard({
  id,
  toast: { severity = 'note', message, actions = [] },
}: {
  id: number;
  toast: Notice;
}): ReactNode {
  const [isHeld, setHeld] = useState(false);
  const lifetime = actions.length > 0 ? 2 * TOAST_MS : TOAST_MS;
  useEffect(() => {
    if (isHeld || severity === 'error') return undefined;
    const timer = setTimeout(() => dismiss(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, isHeld, severity, lifetime]);

  return (
    <div
      className="surface toast"
      role={severity === 'error' ? 'alert' : 'status'}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <SeverityIcon severity={severity} />
      <div className="toast-body">
        <p>{message}</p>
        {actions.length > 0 && (
          <div className="toast-actions">
            {actions.map((action, index) => (
              <Button
                key={action.label}
                variant={index === 0 ? 'primary' : undefined}
                onClick={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            ))}
          </div>
        )}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}

function TaskCard({ task, fraction }: { task: LongTask; fraction?: number }): ReactNode {
  return (
    <div className="surface toast">
      <div className="toast-body">
        <p>{task.title}</p>
        <ProgressBar label={task.title} fraction={fraction} />
      </div>
      {task.onCancel && (
        <Button variant="ghost" onClick={() => task.onCancel?.()}>
          Cancel
        </Button>
      )}
    </div>
  );
}

export function ToastHost(): ReactNode {
  const notices = useNotices();
  const lastCoveredId = useLastCoveredId();
  const isCovered = notices.every(({ id }) => id <= lastCoveredId);
  return (
    <section className={classes('toasts', isCovered && 'toasts-covered')} aria-label="Notifications" aria-live="polite">
      {notices.map((notice) =>
        'toast' in notice ? <ToastCard key={notice.id} {...notice} /> : <TaskCard key={notice.id} {...notice} />,
      )}
    </section>
  );
}

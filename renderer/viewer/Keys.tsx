import { Fragment, type ReactNode } from 'react';
import { describeShortcut } from '#shared/studio/commands/keys';
import { Kbd } from '#renderer/ui/controls/Kbd';
import { COMMANDS } from './commands';

type Row = readonly [keys: string, action: string];

const FIRST_KEYS: readonly Row[] = [
  ['WASD', 'move'],
  ['Shift', 'faster'],
  ['Wheel', 'zoom'],
  ['Home', 'reset'],
  ['F1', 'all keys'],
];

const ALL_KEYS: readonly Row[] = [
  ['WASD', 'Move; also arrows or a drag'],
  ['Shift', 'Three times as fast'],
  ['Wheel', 'Zoom at the pointer'],
  ...Object.values(COMMANDS).map(({ keys: [key = ''] = [], title }): Row => [describeShortcut(key, false), title]),
];

/** One line that greets a new window. */
export function KeyHint(): ReactNode {
  return (
    <p className="surface viewer-hint" role="note">
      {FIRST_KEYS.map(([keys, action]) => (
        <span key={keys}>
          <Kbd>{keys}</Kbd> {action}
        </span>
      ))}
    </p>
  );
}

export function KeyList(): ReactNode {
  return (
    <section className="surface viewer-panel" aria-label="Keys">
      <h2>Keys</h2>
      <dl className="viewer-rows">
        {ALL_KEYS.map(([keys, action]) => (
          <Fragment key={keys}>
            <dt>
              <Kbd>{keys}</Kbd>
            </dt>
            <dd>{action}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

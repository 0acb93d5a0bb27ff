import { useState, type ReactNode } from 'react';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { LiveText } from '#renderer/ui/fields/LiveText';
import { countOf } from '#shared/core/text';
import { hasLineForEach, namedCells, type NamingPlan } from '#shared/editing/animation/naming';
import type { NAMING_FORM } from '#shared/studio/tilesheet/animationSets';
import './animationSets.css';

const LINES = [
  { value: 'row', label: 'Along rows' },
  { value: 'column', label: 'Down columns' },
] as const;
const ORDERS = [
  { value: false, label: 'Action by action' },
  { value: true, label: 'Direction by direction' },
];
const MOST_SHOWN = { animations: 64, frames: 8 };

export function NamingDialog({ block, isBlank, artOf, initial, close }: FormProps<typeof NAMING_FORM>): ReactNode {
  const [plan, setPlan] = useState(initial);
  const change = (part: Partial<NamingPlan>): void => setPlan((old) => ({ ...old, ...part }));
  const named = namedCells(plan, block, isBlank);
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={named.length === 0}>
        Make {countOf(named.length, 'Animation')}
      </Button>
    </>
  );
  return (
    <Dialog
      title="Name by action and direction"
      width={780}
      actions={actions}
      onSubmit={() => named.length > 0 && close(plan)}
    >
      <div className="animation-set">
        <div className="animation-set-fields">
          <LiveText label="Character" value={plan.character} onChange={(character) => change({ character })} />
          <LiveText label="Actions" autoFocus value={plan.actions} onChange={(text) => change({ actions: text })} />
          <p className="muted">A number gives an action’s frames, as in “walk 4, attack 2”. A dash skips a place.</p>
          <LiveText
            label="Directions"
            placeholder="None"
            value={plan.directions}
            onChange={(directions) => change({ directions })}
          />
          <Labelled label="Frames run">
            <SegmentedControl
              label="Frames run"
              value={plan.along}
              options={LINES}
              onChange={(along) => change({ along })}
            />
          </Labelled>
          <Labelled label="Order in the sheet">
            <SegmentedControl
              label="Order in the sheet"
              disabled={!hasLineForEach(plan, block)}
              value={plan.isByDirection}
              options={ORDERS}
              onChange={(isByDirection) => change({ isByDirection })}
            />
          </Labelled>
        </div>
        <ul className="animation-set-list" aria-label="Animations to be made" tabIndex={0}>
          {named.slice(0, MOST_SHOWN.animations).map(({ key, cells }, index) => (
            <li key={index}>
              <span className="truncate" title={key}>
                {key}
              </span>
              {cells.slice(0, MOST_SHOWN.frames).map((cell, at) => (
                <FrameThumbnail key={at} frame={artOf(cell)} />
              ))}
              {cells.length > MOST_SHOWN.frames && <span className="muted">+{cells.length - MOST_SHOWN.frames}</span>}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

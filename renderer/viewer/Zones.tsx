import { Fragment, type ReactNode } from 'react';
import type { ListedEntity } from '#shared/entities/listing';
import { describeValue } from '#shared/entities/values';
import { nameOfListed } from '#shared/world/links';

/** The zones that the walker is in, each with its fields. */
export function Zones({ zones }: { zones: readonly ListedEntity[] }): ReactNode {
  return zones.map((zone) => (
    <div key={zone.id} className="viewer-zone">
      <p className="viewer-triggered">At {nameOfListed(zone)}</p>
      <dl className="viewer-rows">
        {Object.entries(zone.fields).map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{describeValue(value) || '–'}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  ));
}

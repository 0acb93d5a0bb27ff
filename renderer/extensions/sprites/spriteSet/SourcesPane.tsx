import { FileSearch, Link2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NamedFormat } from '#shared/content/dependencies';
import { describeLocation, nameOf } from '#shared/core/location';
import { sourceLocation, type SourceRef } from '#shared/formats/common';
import { FORMATS } from '#shared/formats/document';
import { openLocation } from '#shared/studio/documents/opening';
import { locateDefinition } from '#shared/studio/project/locate';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { useStudio } from '#renderer/studio/context';
import { useCommittedMember } from '#renderer/studio/hooks';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';

const LISTS = { gscn: 'sceneSources', gts: 'tilesheetSources', gani: 'animationSources' } as const;

interface Row {
  readonly kind: NamedFormat;
  readonly source: SourceRef;
}

/** Where the set says that its scenes, tilesheets and animations are defined. */
export function SourcesPane({ editor: { document } }: { editor: SpriteSetEditor }): ReactNode {
  const studio = useStudio();
  const set = useCommittedMember(document);
  const [selected, setSelected] = useState<string[]>([]);
  const rows = (['gscn', 'gts', 'gani'] as const).flatMap((kind) =>
    set[LISTS[kind]].map((source) => ({ kind, source })),
  );
  const placeOf = ({ kind, source }: Row): ReturnType<typeof sourceLocation> =>
    sourceLocation(source, FORMATS[kind].assetType);
  const isUsed = ({ kind, source: { selector } }: Row): boolean =>
    set.sprites.some(
      ({ sceneId, frame, animationKey }) =>
        ({ gscn: sceneId, gts: frame?.tilesheet, gani: animationKey })[kind] === selector,
    );
  const remove = ({ kind, source }: Row): void =>
    document.editMember('Remove Source', (old) => ({
      ...old,
      [LISTS[kind]]: old[LISTS[kind]].filter((one) => one !== source),
    }));
  return (
    <List
      label="Sources"
      items={rows}
      getKey={(_, index) => String(index)}
      getText={({ source }) => source.selector}
      {...{ selected, onSelect: setSelected }}
      renderItem={(row) => {
        const place = placeOf(row);
        return (
          <span className="truncate" title={place && describeLocation(place)}>
            {row.source.selector}{' '}
            <span className="muted">
              {FORMATS[row.kind].noun} in {place ? nameOf(place) : 'no file'}
            </span>
          </span>
        );
      }}
      renderTrailing={(row) => (
        <>
          <IconButton
            icon={FileSearch}
            label={`Locate ${row.source.selector}`}
            onClick={() => studio.tasks.run(() => locateDefinition(document, row.kind, row.source.selector))}
          />
          <IconButton
            icon={X}
            label={`Remove the unused source ${row.source.selector}`}
            disabled={isUsed(row)}
            onClick={() => remove(row)}
          />
        </>
      )}
      onActivate={(row) => {
        const place = placeOf(row);
        if (place) studio.tasks.run(() => openLocation(studio, place, { member: row.source.selector }));
      }}
      empty={
        <EmptyState icon={Link2} title="No sources yet">
          Each is recorded when a sprite first uses it.
        </EmptyState>
      }
    />
  );
}

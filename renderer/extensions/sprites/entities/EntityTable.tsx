import { ArrowDown, ArrowUp, MousePointerClick, Table } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { EditGestureContext } from '#renderer/ui/fields/fields';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List } from '#renderer/ui/lists/List';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { compareNames } from '#shared/core/text';
import { describeEntity, type Entity } from '#shared/entities/entity';
import type { EntityReference } from '#shared/entities/fields';
import type { FoundEntity, ProjectEntities } from '#shared/entities/projectEntities';
import type { EntityType } from '#shared/entities/types';
import { describeValue, valueOf } from '#shared/entities/values';
import type { StudioDocument } from '#shared/studio/documents/document';
import type { Editor } from '#shared/studio/documents/editors';
import { editEntities, goToEntity } from '#shared/studio/sprites/entities/findingEntities';
import { createType, editType } from '#shared/studio/sprites/entities/projectTypes';
import { entityFieldRows } from './fieldRows';
import { useProjectEntities, useTypes } from './hooks';

/** More than this must be scrolled anyway, so they may as well be wide enough to read. */
const MOST_NARROW_COLUMNS = 10;

interface Column {
  readonly title: string;
  textOf(entity: Entity): string;
}

function columnsOf({ fields }: EntityType, entities: ProjectEntities): Column[] {
  function nameOfTarget(reference: EntityReference): string {
    const target = entities.find(reference)?.entity;
    return target ? `${describeEntity(target)} in ${target.sceneId}` : `gone from ${reference.scene}`;
  }
  return [
    { title: 'Scene', textOf: ({ sceneId }) => sceneId },
    { title: 'Nickname', textOf: ({ nickname = '' }) => nickname },
    { title: 'Cell', textOf: ({ position: { x, y } }) => `${x}, ${y}` },
    ...fields.map((field): Column => ({
      title: field.name,
      textOf: ({ data }) => describeValue(valueOf(field, data?.fields), nameOfTarget),
    })),
  ];
}

const keyOf = ({ entity }: FoundEntity): string => `${entity.sceneId} ${entity.id}`;

function TypeTable({
  document,
  name,
  type,
  entities,
  query,
}: {
  document: StudioDocument;
  name: string;
  type: EntityType;
  entities: ProjectEntities;
  query: string;
}): ReactNode {
  const { studio } = document;
  const { enums } = useTypes(document);
  const [keys, setKeys] = useState<string[]>([]);
  const [order, setOrder] = useState({ column: 0, way: 1 });
  const columns = useMemo(() => columnsOf(type, entities), [type, entities]);
  const rows = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return entities
      .filter(
        (entity) =>
          entity.data?.type === name &&
          (wanted === '' || columns.some((column) => column.textOf(entity).toLowerCase().includes(wanted))),
      )
      .map((found) => ({ found, text: columns[order.column]?.textOf(found.entity) ?? '' }))
      .sort((a, b) => order.way * compareNames(a.text, b.text))
      .map(({ found }) => found);
  }, [entities, name, columns, query, order]);
  const chosen = useMemo(() => {
    const wanted = new Set(keys);
    return rows.filter((row) => wanted.has(keyOf(row)));
  }, [rows, keys]);
  const items = chosen.map(({ entity }) => entity);
  const context = { document, enums, ownIds: () => new Set(items.map(({ id }) => id)) };
  const grid = { gridTemplateColumns: `repeat(${columns.length}, minmax(0, 1fr))` };
  return (
    <div className="entity-table">
      <div className="entity-table-rows">
        <div className="pane" style={{ minWidth: (columns.length > MOST_NARROW_COLUMNS ? 176 : 96) * columns.length }}>
          <div className="entity-table-head" style={grid}>
            {columns.map(({ title }, column) => (
              <button
                key={column}
                type="button"
                aria-label={`Sort by ${title}`}
                onClick={() => setOrder({ column, way: order.column === column ? -order.way : 1 })}
              >
                <span className="truncate">{title}</span>
                {order.column === column && (order.way > 0 ? <ArrowDown /> : <ArrowUp />)}
              </button>
            ))}
          </div>
          <List
            label={`Entities of the type ${name}`}
            multiple
            items={rows}
            getKey={keyOf}
            getText={({ entity }) => describeEntity(entity)}
            renderItem={({ entity }) => (
              <span className="entity-table-row" style={grid}>
                {columns.map((column, index) => (
                  <span key={index} className="truncate">
                    {column.textOf(entity)}
                  </span>
                ))}
              </span>
            )}
            selected={keys}
            onSelect={setKeys}
            onActivate={(found) => studio.tasks.run(() => goToEntity(studio, found))}
            empty={<EmptyState title={query === '' ? `No scene has a ${name} yet` : 'Nothing matches'} />}
          />
        </div>
      </div>
      <div className="pane entity-table-fields">
        {items.length > 0 ? (
          <PropertyGrid
            items={items}
            sections={[
              {
                title: `${items.length.toLocaleString('en')} of ${rows.length.toLocaleString('en')} selected`,
                fields: entityFieldRows(context, type.fields, items),
              },
            ]}
            onChange={(label, update) => studio.tasks.run(() => editEntities(document, label, chosen, update))}
          />
        ) : (
          <EmptyState icon={MousePointerClick} title="No row is selected">
            Select one or many to edit their fields together. A double click shows one in its scene.
          </EmptyState>
        )}
      </div>
    </div>
  );
}

/** All entities of one type, in every scene. */
export function EntityTable({ editor }: { editor: Editor }): ReactNode {
  const { document } = editor;
  const { types } = useTypes(document);
  const entities = useProjectEntities(document);
  const [wanted, setWanted] = useState<string>();
  const [query, setQuery] = useState('');
  const [name, type] = [...types].find(([other]) => other === wanted) ?? [...types][0] ?? [];
  const edit = (
    <Button
      variant={type ? 'ghost' : 'primary'}
      onClick={() => editor.studio.tasks.run(() => (type ? editType(document, name) : createType(document)))}
    >
      {type ? 'Edit Type…' : 'New Type…'}
    </Button>
  );
  if (name === undefined || !type)
    return (
      <EmptyState icon={Table} title="No entity types yet" action={edit}>
        The entities of each type are listed here, from every scene.
      </EmptyState>
    );
  return (
    <>
      <Toolbar label="Table">
        <Select
          label="Type"
          value={name}
          options={Array.from(types.keys(), (value) => ({ value, label: value }))}
          onChange={setWanted}
        />
        <SearchField label="Search entities" value={query} onChange={setQuery} />
        {edit}
      </Toolbar>
      {/* Each change waits for its files, so a drag in a number field cannot be one gesture of the project file. */}
      <EditGestureContext value={undefined}>
        {entities && <TypeTable key={name} {...{ document, name, type, entities, query }} />}
      </EditGestureContext>
    </>
  );
}

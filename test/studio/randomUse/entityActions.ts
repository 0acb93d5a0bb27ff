// What a random user does with entities and their types.
import { withType } from '#shared/editing/entities/styling';
import {
  addField,
  fieldsOfSubject,
  retyped,
  setEnumValue,
  updateFields,
  updateType,
  type FieldDraft,
  type TypeDraft,
  type TypesDraft,
} from '#shared/editing/entities/typeDraft';
import { convertValue } from '#shared/entities/conversion';
import { withFieldValues, type Entity } from '#shared/entities/entity';
import { FIELD_KINDS, singleValuesOf, type FieldDefinition, type FieldValues } from '#shared/entities/fields';
import { FIELD_HOLDERS, SHAPES } from '#shared/entities/types';
import { COLLISION_TYPES } from '#shared/grid/tileState';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { chooseValue, withChosen } from '#shared/studio/sprites/entities/choosingValues';
import { chooseType } from '#shared/studio/sprites/entities/entityCommands';
import { placeOfEntity } from '#shared/studio/sprites/entities/findingEntities';
import { valuesOfCells, valuesOfLayer, valuesOfScene } from '#shared/studio/sprites/entities/holderValues';
import type { TypesRequest } from '#shared/studio/sprites/entities/projectTypes';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import type { Action } from './actions';
import type { Chance } from './chance';

/** Some changes in the Types and Fields dialog. */
export function editDraft({ draft, subject }: TypesRequest, { below, oneIn, oneOf, name }: Chance) {
  const onType = (change: () => Partial<TypeDraft> | undefined) => (old: TypesDraft) => {
    const changes = change();
    return subject.kind === 'type' ? updateType(old, subject.index, (type) => changes && { ...type, ...changes }) : old;
  };
  const onField = (change: (field: FieldDraft, old: TypesDraft) => FieldDraft | []) => (old: TypesDraft) => {
    const chosen = oneOf(fieldsOfSubject(old, subject));
    return updateFields(old, subject, (fields) =>
      fields.flatMap((field) => (field === chosen ? change(field, old) : field)),
    );
  };
  const edits: ((old: TypesDraft) => TypesDraft)[] = [
    (old) => addField(old, subject, oneOf(FIELD_KINDS)),
    (old) => addField(old, { kind: 'holder', holder: oneOf(FIELD_HOLDERS) }, oneOf(FIELD_KINDS)),
    (old) => setEnumValue(old, 0, below(2), name()),
    onType(() => ({ name: name() })),
    onType(() => ({ shape: oneOf(SHAPES), collision: oneOf(COLLISION_TYPES) })),
    onType(() =>
      oneIn(4) ? undefined : { limit: { count: 1 + below(2), per: oneOf(['scene', 'project'] as const) } },
    ),
    onField((field) => (oneIn(4) ? [] : { ...field, name: name() })),
    onField((field, old) =>
      retyped(old, field, { kind: oneOf(FIELD_KINDS.filter((kind) => kind !== 'enum')), isList: oneIn(3) }),
    ),
  ];
  const isNew = subject.kind === 'type' && draft.types[subject.index].was === undefined;
  const start = isNew ? addField(onType(() => ({ shape: oneOf(SHAPES) }))(draft), subject, 'entity') : draft;
  return Array.from({ length: 1 + below(3) }, () => oneOf(edits)).reduce((old, edit) => edit(old), start);
}

export function entityActions(editor: SceneEditor, { below, oneOf, name }: Chance): Action[] {
  const { board } = spritesOf(editor);
  const { document } = editor;
  const { types, fields } = board.types;
  async function enter(field: FieldDefinition | undefined, take: (update: (values) => FieldValues) => void) {
    if (!field) return;
    const typed = convertValue(
      field.kind === 'point' ? `${below(99)}, ${below(99)}` : below(2) ? name() : below(3),
      { ...field, isList: false },
      board.types.enums,
    );
    const isChosen = ['file', 'scene', 'animation', 'sound', 'entity'].includes(field.kind);
    const [value] = singleValuesOf(isChosen ? await chooseValue(document, field) : typed);
    if (value !== undefined) take((values) => withChosen(values, field, value));
  }
  const entities = board.sprites.filter(({ data }) => data);
  const holders = [
    valuesOfScene(editor),
    valuesOfLayer(editor),
    editor.selected && editor.selected.count < 99 && valuesOfCells(editor),
  ];
  const holder = oneOf(holders.filter((one) => !!one));
  const setType = (entity: Entity) => {
    const [chosen, type] = oneOf([...types]);
    return withType(entity, chosen, type, board.layerOf(entity), () => crypto.randomUUID());
  };
  return types.size === 0
    ? []
    : [
        {
          id: 'entity.place',
          weight: 12,
          run: () => (chooseType(editor, oneOf([...types.keys()])), spritesOf(editor).pointer.placeByKey()),
        },
        {
          id: 'entity.select',
          weight: 8,
          run: () => entities.length > 0 && editor.reveal(placeOfEntity(oneOf(entities))),
        },
        { id: 'entity.type', weight: 3, run: () => board.update('Change Entity', board.selected, setType) },
        {
          id: 'entity.value',
          weight: 12,
          run: () =>
            enter(oneOf(types.get(board.selected[0]?.data?.type ?? '')?.fields ?? []), (update) =>
              board.update('Change value', board.selected, (entity) => withFieldValues(entity, update)),
            ),
        },
        {
          id: 'holder.value',
          weight: 4,
          run: () => enter(oneOf(fields[holder.holder]), (update) => holder.change('Change value', update)),
        },
      ];
}

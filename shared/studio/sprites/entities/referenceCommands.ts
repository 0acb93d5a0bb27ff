import { describeEntity, referencesOf, withFieldValues, type Entity } from '#shared/entities/entity';
import type { EntityReference, FieldDefinition, SingleValue } from '#shared/entities/fields';
import { referenceTo } from '#shared/entities/projectEntities';
import type { Command } from '../../commands/command';
import type { PickerItem } from '../../prompts';
import type { Studio } from '../../studio';
import type { SpriteBoard } from '../spriteBoard';
import { CanvasPicking, chooseValue, mayPointAt, withChosen } from './choosingValues';
import { editEntities, followReference, targetOfReference } from './findingEntities';

export const ENTITY_MENU = { name: 'Tools', group: 'sprites', submenu: 'Entities' } as const;

/** The reference fields that all the selected entities have. */
function referenceFieldsOf({ selected, types }: SpriteBoard): FieldDefinition[] {
  const name = selected[0]?.data?.type;
  if (name === undefined || selected.some(({ data }) => data?.type !== name)) return [];
  return types.types.get(name)?.fields.filter(({ kind }) => kind === 'entity') ?? [];
}

/** Asks only if there is more than one. */
async function oneOf<T>({ prompts }: Studio, prompt: string, items: readonly PickerItem<T>[]): Promise<T | undefined> {
  return items.length > 1 ? prompts.pickFrom(prompt, items) : items[0]?.value;
}

function chooseField(board: SpriteBoard): Promise<FieldDefinition | undefined> {
  return oneOf(
    board.studio,
    'Set which field?',
    referenceFieldsOf(board).map((value) => ({ value, text: value.name })),
  );
}

function setReference(board: SpriteBoard, field: FieldDefinition, value: SingleValue): void {
  board.update(`Change ${field.name}`, board.selected, (entity) =>
    withFieldValues(entity, (values) => withChosen(values, field, value)),
  );
}

function chooseReference({ selected: [only, other], studio }: SpriteBoard): Promise<EntityReference | undefined> {
  const references = only && !other ? referencesOf(only) : [];
  return oneOf(
    studio,
    'Which reference?',
    references.map(({ field, reference }) => ({ value: reference, text: field, detail: reference.scene })),
  );
}

/** Makes the target of a reference point back at `source`, through a field that may. */
export async function linkBack(board: SpriteBoard, source: Entity, reference: EntityReference): Promise<void> {
  const {
    studio,
    host: { document },
  } = board;
  const found = await targetOfReference(document, reference);
  const { entity: target } = found;
  const name = `${describeEntity(target)} in ${target.sceneId}`;
  if (referencesOf(target).some((one) => one.reference.entity === source.id))
    return void studio.prompts.notify({ message: `${name} points back already.` });
  const fields =
    board.types.types
      .get(target.data?.type ?? '')
      ?.fields.filter((one) => one.kind === 'entity' && mayPointAt(one, source)) ?? [];
  if (fields.length === 0)
    return void studio.prompts.notify({ severity: 'warning', message: `${name} has no field that can point at this.` });
  const field = await oneOf(
    studio,
    'Link back through which field?',
    fields.map((value) => ({ value, text: value.name })),
  );
  if (!field) return;
  await editEntities(document, 'Link Back', [found], (entity) =>
    withFieldValues(entity, (values) => withChosen(values, field, referenceTo(source))),
  );
  studio.prompts.notify({ severity: 'success', message: `${name} now points back, through ${field.name}.` });
}

const hasOneWithReferences = ({ selected: [only, other] }: SpriteBoard): boolean =>
  !!only && !other && referencesOf(only).length > 0;

export const REFERENCE_COMMANDS = {
  set: {
    id: 'entities.setReference',
    title: 'Set Reference…',
    icon: 'Link',
    keys: ['K'],
    menu: ENTITY_MENU,
    enabled: (board) => referenceFieldsOf(board).length > 0,
    async run(board) {
      const field = await chooseField(board);
      const value =
        field && (await chooseValue(board.host.document, field, new Set(board.selected.map(({ id }) => id))));
      if (field && value !== undefined) setReference(board, field, value);
    },
  },
  pick: {
    id: 'entities.pickReference',
    title: 'Pick Reference on the Canvas',
    icon: 'Crosshair',
    keys: ['J'],
    menu: ENTITY_MENU,
    enabled: (board) => referenceFieldsOf(board).length > 0,
    async run(board) {
      const field = await chooseField(board);
      if (field)
        board.studio
          .part(CanvasPicking)
          .start({ host: board.host.document, field, take: (value) => setReference(board, field, value) });
    },
  },
  linkBack: {
    id: 'entities.linkBack',
    title: 'Link Back',
    icon: 'ArrowLeftRight',
    keys: ['Shift+K'],
    menu: ENTITY_MENU,
    enabled: hasOneWithReferences,
    async run(board) {
      const [source] = board.selected;
      const reference = await chooseReference(board);
      if (source && reference) await linkBack(board, source, reference);
    },
  },
  follow: {
    id: 'entities.follow',
    title: 'Follow Reference',
    icon: 'CornerDownRight',
    keys: ['F12'],
    menu: ENTITY_MENU,
    enabled: hasOneWithReferences,
    async run(board) {
      const reference = await chooseReference(board);
      if (reference) await followReference(board.host.document, reference);
    },
  },
} satisfies Record<string, Command<SpriteBoard>>;

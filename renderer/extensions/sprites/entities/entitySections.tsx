import { Pencil } from 'lucide-react';
import { Button } from '#renderer/ui/controls/Button';
import { enumProperty, type PropertySection } from '#renderer/ui/properties/properties';
import { withType } from '#shared/editing/entities/styling';
import type { Entity } from '#shared/entities/entity';
import { changed } from '#shared/formats/references/visitor';
import { editType } from '#shared/studio/sprites/entities/projectTypes';
import { linkBack } from '#shared/studio/sprites/entities/referenceCommands';
import type { SpriteBoard } from '#shared/studio/sprites/spriteBoard';
import { entityFieldRows } from './fieldRows';
import type { ValueContext } from './ValueEditor';

/** The type of the selected sprites, and its fields if they share it. */
export function entitySection(board: SpriteBoard): PropertySection<Entity> {
  const {
    selected,
    types,
    host: { document },
  } = board;
  const [first, second] = selected;
  const name = selected.every(({ data }) => data?.type === first?.data?.type) ? first?.data?.type : undefined;
  const context: ValueContext = {
    document,
    enums: types.enums,
    canPick: true,
    ownIds: () => new Set(selected.map(({ id }) => id)),
    linkBack: first && !second ? (reference) => linkBack(board, first, reference) : undefined,
  };
  function setType(entity: Entity, chosen: string): Entity {
    const type = types.types.get(chosen);
    return type
      ? withType(entity, chosen, type, board.layerOf(entity), () => crypto.randomUUID())
      : changed(entity, { data: undefined });
  }
  const edit = (): void => board.studio.tasks.run(() => editType(document, name));
  return {
    fields: [
      enumProperty<Entity, string>({
        label: 'Entity',
        help: 'Its type, which gives it its fields.',
        when: ({ data }) => types.types.size > 0 || data !== undefined,
        options: [{ value: '', label: 'Plain sprite' }, ...types.types.keys()],
        get: ({ data }) => data?.type ?? '',
        set: setType,
      }),
      ...(name === undefined ? [] : entityFieldRows(context, types.types.get(name)?.fields ?? [], selected)),
      {
        kind: 'custom',
        label: '',
        wide: true,
        when: () => name !== undefined,
        render: () => (
          <Button variant="ghost" icon={Pencil} onClick={edit}>
            Edit Type…
          </Button>
        ),
      },
    ],
  };
}

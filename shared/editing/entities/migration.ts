// What a change of the project's types does to the entities and values that exist.
import type { DefinitionLocator } from '../../content/dependencies';
import { itemsOf, withItem, withItems, type SidecarSection } from '../../content/sections';
import type { Content, Sidecar } from '../../content/sidecar';
import { excerpt } from '../../core/json/tree';
import { sameValue } from '../../core/sameValue';
import { convertValue, suitsField } from '../../entities/conversion';
import { mentionEntity, type Entity } from '../../entities/entity';
import { unlessEmpty, valueIn, type FieldDefinition, type FieldValue, type FieldValues } from '../../entities/fields';
import {
  CELL_FIELDS_SECTION,
  FRAME_FIELDS_SECTION,
  LAYER_FIELDS_SECTION,
  SCENE_FIELDS_SECTION,
} from '../../entities/sidecarSections';
import { FIELD_HOLDERS, type EntityType, type FieldHolder, type ProjectTypes } from '../../entities/types';
import { describeValue, mapValue } from '../../entities/values';
import { isFormat } from '../../formats/document';
import type { Layer } from '../../formats/gscn/model';
import { changed, visitEach } from '../../formats/references/visitor';
import { withSourcesFor } from '../sprites/sprites';
import { mapEntities } from './storing';
import { restyled } from './styling';
import { typesOfDraft, type FieldDraft, type TypesDraft } from './typeDraft';

/** What a migration needs to know of the document that it is given. */
export interface MigrationContext {
  readonly folder: string;
  /** Asked only for an entity whose shape changes. */
  layerOf(entity: Entity): Layer | undefined;
  /** Where a type's new picture is defined. */
  readonly locate: DefinitionLocator;
  /** Told, in a sentence, of each thing that is lost. */
  onLoss(message: string): void;
}

export class Migration {
  readonly after: ProjectTypes;

  constructor(
    readonly before: ProjectTypes,
    private readonly draft: TypesDraft,
  ) {
    this.after = typesOfDraft(draft);
  }

  /** Names the undo step. */
  get title(): string {
    const { before, after, draft } = this;
    const edited = draft.types.filter(
      ({ name, was }) => was !== name || !sameValue(before.types.get(name), after.types.get(name)),
    );
    const removed = [...before.types.keys()].filter((name) => this.typeName(name) === undefined);
    const [only] = edited;
    if (edited.length + removed.length !== 1) return 'Edit Types and Fields';
    return only ? `${only.was === undefined ? 'Add' : 'Edit'} Type ${only.name}` : `Remove Type ${removed[0]}`;
  }

  /** False where things are only added, or changed in ways that no entity and no value holds. */
  get reachesUses(): boolean {
    const { before, draft } = this;
    const keeps = <Draft extends { name: string; was?: string }>(
      drafts: readonly Draft[],
      name: string,
    ): Draft | undefined => drafts.find((one) => one.was === name && one.name === name);
    const ofField = ({ kind, isList, enum: name }: FieldDefinition): unknown => [kind, isList, name];
    const ofType = ({ shape, size, frame, animationKey, collision }: EntityType): unknown => [
      shape,
      size,
      frame,
      animationKey,
      collision,
    ];
    const keepsFields = (old: readonly FieldDefinition[], drafts: readonly FieldDraft[]): boolean =>
      old.every((field) => {
        const kept = keeps(drafts, field.name);
        return kept && sameValue(ofField(kept), ofField(field));
      });
    const keepsTypes = [...before.types].every(([name, type]) => {
      const kept = keeps(draft.types, name);
      return kept && sameValue(ofType(kept), ofType(type)) && keepsFields(type.fields, kept.fields);
    });
    const keepsEnums = [...before.enums].every(([name, values]) =>
      values.every((value) => keeps(keeps(draft.enums, name)?.values ?? [], value)),
    );
    return !(
      keepsTypes &&
      keepsEnums &&
      FIELD_HOLDERS.every((holder) => keepsFields(before.fields[holder], draft.fields[holder]))
    );
  }

  /** Whether any entity must be given another shape, for which its layer is needed. */
  get reshapes(): boolean {
    return this.draft.types.some(({ was, shape }) => was !== undefined && this.before.types.get(was)?.shape !== shape);
  }

  /** Undefined for a type that is removed. One that the project never had keeps its name. */
  typeName(old: string): string | undefined {
    return this.before.types.has(old) ? this.draft.types.find(({ was }) => was === old)?.name : old;
  }

  /** Undefined where its type is removed. The same entity if nothing changes. */
  entity(entity: Entity, context: Pick<MigrationContext, 'layerOf' | 'onLoss'>): Entity | undefined {
    const { data } = entity;
    const old = data && this.before.types.get(data.type);
    if (!data || !old) return entity;
    const owner = mentionEntity(entity);
    const type = this.draft.types.find(({ was }) => was === data.type);
    if (!type) return void context.onLoss(`With its type goes ${owner}.`);
    const fields = this.values(old.fields, type.fields, data.fields, owner, context);
    return restyled(changed(entity, { data: changed(data, { type: type.name, fields }) }), old, type, context.layerOf);
  }

  /** The same content if nothing changes. */
  content(content: Content, context: MigrationContext): Content {
    const { definitions, sidecar } = content;
    if (!isFormat(definitions, 'gspr')) return changed(content, { sidecar: this.sidecar(sidecar, context) });
    const migrated = mapEntities({ definitions, sidecar }, context.folder, (entity) => this.entity(entity, context));
    const members = visitEach(migrated.definitions.members, (set, index) => {
      const old = new Set(definitions.members[index]?.sprites);
      return withSourcesFor(
        set,
        set.sprites.filter((sprite) => !old.has(sprite)),
        context.locate,
      );
    });
    return changed(content, { definitions: changed(migrated.definitions, { members }), sidecar: migrated.sidecar });
  }

  /** That of a scene or a tilesheet. */
  sidecar(sidecar: Sidecar, context: Pick<MigrationContext, 'onLoss'>): Sidecar {
    let result = sidecar;
    const convert = (holder: FieldHolder, values: FieldValues | undefined, owner: string): FieldValues | undefined =>
      this.values(this.before.fields[holder], this.draft.fields[holder], values, owner, context);
    for (const [identity, sections] of sidecar) {
      function convertItems<Item extends { readonly fields: FieldValues }>(
        section: SidecarSection<Item>,
        holder: FieldHolder,
      ): void {
        const old = [...itemsOf(section, sections).values()];
        const items = old.flatMap((item) => {
          const fields = convert(holder, item.fields, `a ${holder} of "${identity}"`);
          if (!fields) return [];
          return fields === item.fields ? item : { ...item, fields };
        });
        if (!sameValue(old, items)) result = withItems(result, identity, section, items);
      }
      convertItems(LAYER_FIELDS_SECTION, 'layer');
      convertItems(CELL_FIELDS_SECTION, 'cell');
      convertItems(FRAME_FIELDS_SECTION, 'frame');
      const own = itemsOf(SCENE_FIELDS_SECTION, sections).get('');
      const converted = convert('scene', own, `the scene "${identity}"`);
      if (converted !== own) result = withItem(result, identity, SCENE_FIELDS_SECTION, '', converted);
    }
    return result;
  }

  private values(
    before: readonly FieldDefinition[],
    drafts: readonly FieldDraft[],
    values: FieldValues | undefined,
    owner: string,
    { onLoss }: Pick<MigrationContext, 'onLoss'>,
  ): FieldValues | undefined {
    if (!values) return values;
    const entries = Object.entries(values).flatMap(([name, value]): [string, FieldValue][] => {
      const old = before.find((field) => field.name === name);
      const field = drafts.find(({ was }) => was === name);
      const lose = (cause: string): [] => (
        onLoss(`The value ${excerpt(describeValue(value))} of "${name}" in ${owner} ${cause}`),
        []
      );
      if (!old) {
        const isDisplaced = drafts.some(
          (other) => other.name === name && other.was !== undefined && valueIn(values, other.was) !== undefined,
        );
        return isDisplaced ? lose('gives way to the field that takes its name.') : [[name, value]];
      }
      if (!field) return lose('goes with its field.');
      const converted = this.value(value, old, field);
      return converted === undefined ? lose('cannot be converted, and is dropped.') : [[field.name, converted]];
    });
    const result = Object.fromEntries(entries);
    return sameValue(result, values) ? values : unlessEmpty(result);
  }

  private value(value: FieldValue, old: FieldDefinition, field: FieldDefinition): FieldValue | undefined {
    const options = this.draft.enums.find(({ was }) => was !== undefined && was === old.enum)?.values;
    const renamed = mapValue(value, (one) => options?.find(({ was }) => was === one)?.name ?? one);
    const isRetyped = old.kind !== field.kind || !old.isList !== !field.isList;
    // One that did not suit its field before is left for validation to tell of.
    if (!isRetyped && !suitsField(value, old, this.before.enums)) return renamed;
    return convertValue(renamed, field, this.after.enums);
  }
}

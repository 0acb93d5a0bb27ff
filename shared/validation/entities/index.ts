// The checks of entities and of field values.
import { loadProjectFile } from '../../content/projectFile';
import { itemsOf, withItems } from '../../content/sections';
import { diagnosticOf } from '../../core/diagnostics';
import { baseFolderOf } from '../../core/location';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { mentionEntity, storedEntities, type Entity } from '../../entities/entity';
import {
  isEntityReference,
  singleValuesOf,
  type FieldDefinition,
  type FieldValues,
  type SingleValue,
} from '../../entities/fields';
import { listCells, listFrames, type FoundWithSections } from '../../entities/listing';
import { entitySetOf, loadProjectEntities, type EntitySet } from '../../entities/projectEntities';
import {
  ENTITIES_SECTION,
  FRAME_FIELDS_SECTION,
  LAYER_FIELDS_SECTION,
  SCENE_FIELDS_SECTION,
  type StoredEntity,
} from '../../entities/sidecarSections';
import { typesIn, type ProjectTypes } from '../../entities/types';
import { mapValues, toAbsolutePaths, withDefaults } from '../../entities/values';
import type { FormatId } from '../../formats/document';
import type { Sprite } from '../../formats/gspr/model';
import { changed } from '../../formats/references/visitor';
import type { Check, CheckedLevel, CheckedMember, MemberChange, Problem } from '../check';
import { problemOfValue, ValueChecker } from './valueChecker';

/** One new required field must not bury all other problems. */
const MOST_OF_A_KIND = 100;

/** What has some values. */
interface Owner {
  /** In a sentence: `the Door at 3, 4`. */
  describe(): string;
  readonly fields: readonly FieldDefinition[];
  /** With absolute paths. */
  readonly values: FieldValues | undefined;
  readonly place: Partial<Problem>;
  /** The fix that changes its values. */
  mend?(change: (value: SingleValue) => SingleValue): readonly MemberChange[];
}

function warning(problem: Omit<Problem, 'severity'>): Problem {
  return { ...problem, severity: 'warning' };
}

function limited(problems: readonly Problem[]): Problem[] {
  const counts = new Map<string, number>();
  const listed = problems.filter(
    ({ code }) => (counts.set(code, (counts.get(code) ?? 0) + 1).get(code) ?? 0) <= MOST_OF_A_KIND,
  );
  const more = [...counts].filter(([, count]) => count > MOST_OF_A_KIND);
  return [
    ...listed,
    ...more.map(([code, count]): Problem => ({
      severity: 'note',
      code,
      message: `${count - MOST_OF_A_KIND} more problems of this kind are not listed.`,
    })),
  ];
}

async function checkValues(checker: ValueChecker, owners: Iterable<Owner>): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const owner of owners) {
    for (const [name, value] of Object.entries(withDefaults(owner.fields, owner.values))) {
      const field = owner.fields.find((one) => one.name === name);
      const found = [problemOfValue(field, value, checker.types.enums)];
      for (const one of singleValuesOf(value))
        if (typeof one === 'object') found.push(await checker.referenceProblem(field, one));
      for (const { mended, message, ...problem } of found.filter((one) => one !== undefined)) {
        const follow = (one: SingleValue): SingleValue =>
          mended && isEntityReference(one) && one.entity === mended.entity ? mended : one;
        const fix = mended && owner.mend && { title: 'Follow the entity', changes: () => owner.mend?.(follow) ?? [] };
        problems.push(
          warning({
            ...owner.place,
            ...problem,
            message: `The field "${name}" of ${owner.describe()} ${message}`,
            fix,
          }),
        );
      }
    }
  }
  return problems;
}

/** Undefined, with the reason added to `problems`, where the project file cannot be read. */
async function checkerFor(
  { finder, location }: CheckedMember<FormatId>,
  problems: Problem[],
): Promise<ValueChecker | undefined> {
  try {
    const file = await loadProjectFile(finder.loader, baseFolderOf(location));
    finder.consulted.add(file.location.path);
    return new ValueChecker(finder, baseFolderOf(file.location), typesIn(file));
  } catch (error) {
    const failure = diagnosticOf(error);
    finder.consulted.add((failure.location ?? location).path);
    problems.push(warning({ ...failure, member: undefined, fix: undefined }));
    return undefined;
  }
}

function withStoredEntities(
  { member, location, sections }: FoundWithSections<'gspr'>,
  items: readonly StoredEntity[],
): MemberChange {
  const sidecar = withItems(new Map([[member.key, sections ?? {}]]), member.key, ENTITIES_SECTION, items);
  return { member, location, sections: sidecar.get(member.key) ?? {} };
}

function checkStoredEntities(set: FoundWithSections<'gspr'>): Problem[] {
  const { member, location, sections } = set;
  const list = sections?.[ENTITIES_SECTION.name];
  if (!Array.isArray(list)) return [];
  const stored = [...storedEntities(sections).values()];
  const ids = new Set(member.sprites.map(({ id }) => id));
  const changes = (): MemberChange[] => [
    withStoredEntities(
      set,
      stored.filter(({ id }) => ids.has(id)),
    ),
  ];
  const place = { location, member: member.key };
  const problems = stored
    .filter(({ id }) => !ids.has(id))
    .map(({ id, type }) =>
      warning({
        ...place,
        code: 'orphaned-entity',
        message: `The sidecar has the fields of a ${type} whose sprite, ${id}, is gone.`,
        remedy: 'Restore the sprite, or remove the data.',
        fix: { title: 'Remove the data of deleted sprites', changes },
      }),
    );
  const unread = list.length - stored.length;
  const message = `The sidecar has ${countOf(unread, 'entity', 'entities')} that cannot be read, or whose Id is repeated.`;
  return unread > 0
    ? [...problems, warning({ ...place, code: 'bad-entity', message, remedy: 'Mend the sidecar in a text editor.' })]
    : problems;
}

function ownerOfEntity(entity: Entity, sprite: Sprite, set: EntitySet, fields: readonly FieldDefinition[]): Owner {
  return {
    describe: () => mentionEntity(entity),
    fields,
    values: entity.data?.fields,
    place: { path: [ENTITIES_SECTION.name, entity.id], sprites: [sprite] },
    mend: (change) => [
      withStoredEntities(
        set,
        Array.from(storedEntities(set.sections).values(), (one) =>
          changed(one, { fields: mapValues(one.fields, change) }),
        ),
      ),
    ],
  };
}

function* ownersInScene(level: CheckedLevel, types: ProjectTypes): Generator<Owner> {
  const { member, sections, location } = level;
  const absolute = toAbsolutePaths(baseFolderOf(location));
  const ofLayers = itemsOf(LAYER_FIELDS_SECTION, sections);
  const own = itemsOf(SCENE_FIELDS_SECTION, sections).get('');
  yield { describe: () => 'the scene', fields: types.fields.scene, values: mapValues(own, absolute), place: {} };
  for (const [index, { id }] of member.layers.entries()) {
    const values = mapValues(ofLayers.get(id)?.fields, absolute);
    yield {
      describe: () => `the layer "${id}"`,
      fields: types.fields.layer,
      values,
      place: { path: ['Layers', index] },
    };
  }
  for (const { layer, x, y, fields: values } of listCells(level, types)) {
    const path = ['Layers', member.layers.findIndex(({ id }) => id === layer), 'Tiles'];
    yield { describe: () => 'the cell', fields: types.fields.cell, values, place: { path, cell: { x, y } } };
  }
}

async function checkType(
  checker: ValueChecker,
  { finder }: CheckedLevel,
  name: string,
  owners: readonly Owner[],
): Promise<Problem[]> {
  const type = checker.types.types.get(name);
  const place = owners.at(-1)?.place;
  if (!type) {
    const message = `The project has no entity type "${name}", which ${countOf(owners.length, 'entity here has', 'entities here have')}.`;
    return [warning({ ...place, code: 'unknown-type', message, remedy: 'Add the type, or give them another.' })];
  }
  const problems = await checkValues(checker, owners);
  const { count: most = Infinity, per = 'scene' } = type.limit ?? {};
  const { length } =
    per === 'scene'
      ? owners
      : (await loadProjectEntities(finder, checker.root)).filter(({ data }) => data?.type === name);
  const message = `The ${per} has ${length} entities of the type "${name}", and may have ${most}.`;
  return length > most
    ? [...problems, warning({ ...place, code: 'over-limit', message, remedy: 'Remove some, or raise the limit.' })]
    : problems;
}

async function checkLevel(level: CheckedLevel): Promise<Problem[]> {
  let problems: Problem[] = [];
  const checker = await checkerFor(level, problems);
  if (!checker) return problems;
  const byType = new Map<string, Owner[]>();
  for (const found of level.spriteSets) {
    const set = entitySetOf({ ...found, sections: await level.sectionsOf(found.location, found.member.key) });
    problems = problems.concat(limited(checkStoredEntities(set)));
    set.entities.forEach((entity, index) => {
      const { data, sceneId } = entity;
      if (!data || sceneId !== level.member.id) return;
      const fields = checker.types.types.get(data.type)?.fields ?? [];
      memo(byType, data.type, () => []).push(ownerOfEntity(entity, set.member.sprites[index] ?? entity, set, fields));
    });
  }
  let ofValues = await checkValues(checker, ownersInScene(level, checker.types));
  for (const [name, owners] of byType) ofValues = ofValues.concat(await checkType(checker, level, name, owners));
  return [...problems, ...limited(ofValues)];
}

async function checkFrames(sheet: CheckedMember<'gts'>): Promise<Problem[]> {
  const problems: Problem[] = [];
  const checker =
    sheet.sections?.[FRAME_FIELDS_SECTION.name] === undefined ? undefined : await checkerFor(sheet, problems);
  if (!checker) return problems;
  const owners = listFrames(sheet, checker.types).map(({ regionName, xTile, yTile, fields: values }): Owner => ({
    describe: () => `frame ${xTile}, ${yTile} of the region "${regionName}"`,
    fields: checker.types.fields.frame,
    values,
    place: {},
  }));
  return limited(await checkValues(checker, owners));
}

export const ENTITY_CHECK: Check = {
  level: checkLevel,
  gspr: (set) => limited(checkStoredEntities(set)),
  gts: checkFrames,
};

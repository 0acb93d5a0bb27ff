// What can be wrong with one field's value. All are warnings, since the engine loads the scene whatever they hold.
import type { Finder } from '../../content/finder';
import { bestMatches } from '../../content/names';
import { excerpt } from '../../core/json/tree';
import { nameOf } from '../../core/location';
import { memo } from '../../core/memo';
import { stemOf } from '../../core/paths';
import { suitsField } from '../../entities/conversion';
import { describeEntity } from '../../entities/entity';
import {
  FIELD_KIND_NAMES,
  singleValuesOf,
  type EntityReference,
  type FieldDefinition,
  type FieldValue,
  type SingleValue,
} from '../../entities/fields';
import { loadProjectEntities, referenceTo } from '../../entities/projectEntities';
import type { Enums, ProjectTypes } from '../../entities/types';
import { describeValue, isEmptyValue } from '../../entities/values';
import { formatOf, identitiesOf } from '../../formats/document';
import type { Problem } from '../check';

/** Its message follows the name of the field. */
export type ValueProblem = Pick<Problem, 'code' | 'message' | 'remedy'> & {
  /** For a reference whose target has moved to another scene: what it should be. */
  readonly mended?: EntityReference;
};

const DANGLING = { code: 'dangling-reference', remedy: 'Choose another, or clear the field.' };

function describeRange({ min, max }: FieldDefinition): string {
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `from ${min} to ${max}`;
}

/** The problems that need no other file. `field` is absent for a value that no field describes. */
export function problemOfValue(
  field: FieldDefinition | undefined,
  value: FieldValue,
  enums: Enums,
): ValueProblem | undefined {
  if (!field)
    return { code: 'unknown-field', message: 'is no longer defined.', remedy: 'Add the field, or reset the value.' };
  if (field.isRequired && isEmptyValue(value))
    return { code: 'missing-field', message: 'is required, and has no value.', remedy: 'Give it one.' };
  if (!suitsField(value, field, enums)) {
    const wanted = field.kind === 'enum' ? `the enum "${field.enum}"` : `the kind ${FIELD_KIND_NAMES[field.kind]}`;
    const message = `holds ${excerpt(describeValue(value))}, which does not suit ${field.isList ? 'a list of ' : ''}${wanted}.`;
    return { code: 'wrong-value', message, remedy: 'Enter it again.' };
  }
  const { min = -Infinity, max = Infinity } = field;
  const outside = singleValuesOf(value).find((one) => typeof one === 'number' && (one < min || one > max));
  if (outside === undefined) return undefined;
  return {
    code: 'out-of-range',
    message: `is ${describeValue(outside)}, and must be ${describeRange(field)}.`,
    remedy: 'Change it, or widen the range.',
  };
}

/** Looks up what values name. It serves one task. */
export class ValueChecker {
  private readonly members = new Map<string, Promise<boolean>>();

  constructor(
    private readonly finder: Finder,
    readonly root: string,
    readonly types: ProjectTypes,
  ) {}

  async referenceProblem(field: FieldDefinition | undefined, value: SingleValue): Promise<ValueProblem | undefined> {
    if (typeof value !== 'object' || 'x' in value) return undefined;
    if ('entity' in value) return this.entityProblem(field, value);
    const missing = (what: string): ValueProblem => ({ ...DANGLING, message: `names ${what}, which cannot be found.` });
    if ('scene' in value)
      return (await this.isDefined('gscn', value.scene)) ? undefined : missing(`the scene "${value.scene}"`);
    if ('animation' in value)
      return (await this.isDefined('gani', value.animation))
        ? undefined
        : missing(`the animation "${value.animation}"`);
    const location = { path: value.file };
    this.finder.consulted.add(value.file);
    if (!(await this.finder.reader.stat(location).catch(() => undefined))) return missing(`the file ${value.file}`);
    if (!('sound' in value)) return undefined;
    const sets = await this.finder.load('gsnd', location).catch(() => undefined);
    const isThere = sets?.members.some(({ resources }) => resources.some(({ key }) => key === value.sound));
    return isThere ? undefined : missing(`the sound "${value.sound}" of ${nameOf(location)}`);
  }

  private async entityProblem(
    field: FieldDefinition | undefined,
    reference: EntityReference,
  ): Promise<ValueProblem | undefined> {
    const target = (await loadProjectEntities(this.finder, this.root)).find(reference)?.entity;
    if (!target) return { ...DANGLING, message: `points at an entity of "${reference.scene}" that is gone.` };
    if (target.sceneId !== reference.scene) {
      const message = `points at an entity that has moved from "${reference.scene}" to "${target.sceneId}".`;
      return { code: 'moved-reference', message, remedy: 'Point it there.', mended: referenceTo(target) };
    }
    if (field?.target === undefined || target.data?.type === field.target) return undefined;
    return {
      code: 'wrong-target',
      message: `points at "${describeEntity(target)}", which is no ${field.target}.`,
      remedy: DANGLING.remedy,
    };
  }

  private isDefined(format: 'gscn' | 'gani', name: string): Promise<boolean> {
    return memo(this.members, `${format} ${name}`, async () => {
      const { files } = await loadProjectEntities(this.finder, this.root);
      // Scenes can be huge, and most files are named after what they hold.
      const likeliestFirst = files
        .filter((file) => formatOf(file) === format)
        .sort((a, b) => Number(stemOf(nameOf(b)) === name) - Number(stemOf(nameOf(a)) === name));
      for (const file of likeliestFirst) {
        const definitions = await this.finder.load(format, file).catch(() => undefined);
        if (definitions && bestMatches(format, name, identitiesOf(definitions), String).length > 0) return true;
      }
      return false;
    });
  }
}

// Each IDE version has its own keys and order. They are learnt from a sprite of the project, where it has one.

import { JSON_NULL, jsonArray, jsonObject, jsonString, type JsonNode, type JsonObject } from '../../core/json/tree';
import type { SourceRecord } from '../../importers/common/sourceRecord';

/** A number is written whole; see `real`. */
export type YyValue = JsonNode | string | number | boolean | null | readonly JsonNode[];
export type YyValues = Readonly<Record<string, YyValue>>;

export interface YyRecordShape {
  /** What the export decides. */
  readonly values: YyValues;
  /** What a new sprite gets, and one that is updated keeps as it has it. */
  readonly defaults?: YyValues;
  /** Decided by the export, but written only for versions that have these keys. */
  readonly optional?: YyValues;
}

/** With a fraction, as the IDE writes real numbers. */
export function realNumber(value: number): JsonNode {
  const rounded = Number(value.toPrecision(8));
  return { kind: 'number', text: Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded) };
}

function nodeOf(value: YyValue): JsonNode {
  if (value === null) return JSON_NULL;
  if (typeof value === 'string') return jsonString(value);
  if (typeof value === 'number') return { kind: 'number', text: String(value) };
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  return 'kind' in value ? value : jsonArray(value);
}

export function plainObject(values: YyValues): JsonObject {
  return jsonObject(Object.entries(values).map(([key, value]) => [key, nodeOf(value)]));
}

/** The first object of each `resourceType`. */
function collectModels(node: JsonNode, models: Map<string, JsonObject>): void {
  if (node.kind === 'array') for (const item of node.items) collectModels(item, models);
  if (node.kind !== 'object') return;
  const type = node.properties.get('resourceType');
  if (type?.kind === 'string' && !models.has(type.value)) models.set(type.value, node);
  for (const value of node.properties.values()) collectModels(value, models);
}

const HEAD = ['resourceType', 'resourceVersion', 'name'];
const TAIL = ['resourceVersion', 'name', 'tags', 'resourceType'];

export class KeyStyle {
  /** From 2024: `$Type` and `%Name` come first, and the other keys in alphabetical order. */
  readonly isTagged: boolean;
  /** Up to 2022: the type comes last, every object has tags, and each frame lists its pictures. */
  readonly isEarly: boolean;
  private readonly models = new Map<string, JsonObject>();

  /** `model` is a sprite of the project. With `isUpdate` it is the one that is being replaced. */
  constructor(
    project: SourceRecord,
    model: SourceRecord | undefined,
    private readonly isUpdate: boolean,
  ) {
    const [firstKey = ''] = (model ?? project).names();
    this.isTagged = firstKey.startsWith('$');
    this.isEarly = !this.isTagged && firstKey !== 'resourceType';
    if (model?.node) collectModels(model.node, this.models);
  }

  /** `oldVersion` is the `resourceVersion` before 2024, for where there is no model. */
  object(type: string, { values, defaults = {}, optional = {} }: YyRecordShape, oldVersion = '1.0'): JsonObject {
    const model = this.models.get(type)?.properties;
    const name = values.name;
    const isNamed = name !== undefined && type !== 'GMSpriteFramesTrack';
    const tags: YyValues = name === undefined ? {} : { tags: [] };
    if (!model) {
      const marks = this.isTagged ? { [`$${type}`]: '', ...(isNamed && { '%Name': name }) } : {};
      const resourceVersion = this.isTagged ? '2.0' : oldVersion;
      const early = this.isEarly && { ...optional, ...tags };
      return this.ordered(
        plainObject({ ...marks, ...values, ...defaults, ...early, resourceType: type, resourceVersion }),
      );
    }
    const ours = plainObject({
      ...(!this.isUpdate && { ...defaults, ...tags }),
      ...optional,
      '%Name': name ?? '',
      ...values,
    });
    const merged = new Map(Array.from(model, ([key, value]) => [key, ours.properties.get(key) ?? value]));
    const lacking = [...plainObject(values).properties].filter(([key]) => !model.has(key));
    // Tags are left out where there are none, from the versions on that put the type first.
    if (!this.isUpdate && !this.isEarly) merged.delete('tags');
    // The model's settings for build configurations are its own.
    if (!this.isUpdate) merged.delete('ConfigValues');
    return lacking.length > 0 ? this.ordered(jsonObject([...merged, ...lacking])) : jsonObject(merged);
  }

  private ordered({ properties }: JsonObject): JsonObject {
    const keys = [...properties.keys()];
    const rank = (key: string): number =>
      this.isEarly ? TAIL.indexOf(key) : HEAD.includes(key) ? HEAD.indexOf(key) : HEAD.length;
    if (this.isTagged) keys.sort((a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1));
    else keys.sort((a, b) => rank(a) - rank(b));
    return jsonObject(keys.map((key) => [key, properties.get(key) ?? JSON_NULL]));
  }
}

// The values of entities and fields, and the members through which a level gives them.
import { foldCase, isBlank } from '../../core/text';
import { NO_VALUES, type FieldValues } from '../../entities/fields';
import type { FieldHolder } from '../../entities/types';
import { levelClassOf, type Catalogue } from './catalogue';
import { identifiersOf } from './identifiers';
import type { GameEntity, GameScene } from './model';
import { Records, type ValuesPlace } from './records';
import { LEVEL_NAMES } from './support/level';
import {
  block,
  floatLiteral,
  indented,
  listLiteral,
  longList,
  paragraphs,
  stringLiteral,
  summary,
  vectorLiteral,
} from './syntax';

/** The members of a level that give the fields of each holder. */
const LOOK_UPS: Readonly<Record<FieldHolder, readonly string[]>> = {
  scene: ['public SceneFields Fields => (SceneFields)gameplay.Scene!;'],
  layer: [
    'public LayerFields FieldsOf(SceneLayer layer) =>',
    '    Array.Find(gameplay.Layers, own => own.Layer == layer.ID).Fields as LayerFields ?? Values.LayerFields;',
  ],
  cell: [
    summary('The fields of a cell, or their defaults.'),
    'public CellFields FieldsAt(SceneLayer layer, int x, int y) =>',
    '    cellFields.GetValueOrDefault((layer.ID, x, y)) as CellFields ?? Values.CellFields;',
    '',
    'public CellFields FieldsOf(SceneLayerTile tile) =>',
    '    FieldsAt(tile.SceneLayer, (int)tile.SceneLayerCoordinates.X, (int)tile.SceneLayerCoordinates.Y);',
  ],
  frame: [],
};

/** By the rules of English, where the name ends in one of its letters. */
function pluralOf(name: string): string {
  if (/(?:ss|x|z|ch|sh)$/i.test(name)) return `${name}es`;
  if (/[^aeiou]y$/i.test(name)) return `${name.slice(0, -1)}ies`;
  return /[a-rt-z]$/i.test(name) ? `${name}s` : name;
}

function placementOf({ id, shape, position, x, y, width, height, rotation, points }: GameEntity): string {
  const parts = [
    stringLiteral(id),
    `EntityShape.${shape.charAt(0).toUpperCase()}${shape.slice(1)}`,
    vectorLiteral(position),
    `new(${[x, y, width, height].map(floatLiteral).join(', ')})`,
    ...(rotation === 0 ? [] : [`rotation: ${floatLiteral(rotation)}`]),
    ...(points.length === 0 ? [] : [`points: ${listLiteral(points.map(vectorLiteral))}`]),
  ];
  return `.At(${parts.join(', ')})`;
}

export class GameplayCode {
  readonly records: Records;
  /** By the name of a type: the member of a level that has its entities. */
  private readonly members: ReadonlyMap<string, string>;
  /** The method that makes a scene's values, if it has any. */
  private readonly methods = new Map<GameScene, { name: string; lines: string[] }>();
  private readonly sharedValues: string[];

  constructor(private readonly catalogue: Catalogue) {
    this.records = new Records(catalogue);
    this.members = identifiersOf(this.records.entities.keys(), {
      text: (type) => (this.isSingle(type) ? type : pluralOf(type)),
      place: (type) => type,
      reserved: [...LEVEL_NAMES, ...Array.from(catalogue.scenes.values(), levelClassOf)],
    });
    for (const [scene, identifier] of catalogue.scenes) {
      const [name, values] = [`Of${identifier}`, this.valuesOf(scene)];
      if (values.length > 0)
        this.methods.set(scene, {
          name,
          lines: [`internal static Gameplay ${name}() => new()`, '{', ...indented(values), '};'],
        });
    }
    this.sharedValues = [...this.defaults(), ...this.frameTable()];
  }

  /** The call that gives a scene's values. */
  callFor(scene: GameScene): string | undefined {
    const method = this.methods.get(scene);
    return method && `Values.${method.name}()`;
  }

  /** For a scene's own class: what it is known to have needs no test for null. */
  membersOf({ entities }: GameScene): string[] {
    const present = new Set(entities.map(({ type }) => type));
    return [...this.members]
      .filter(([type]) => present.has(type) && this.isSingle(type))
      .map(([type, name]) => `public new ${this.recordOf(type)} ${name} => base.${name}!;`);
  }

  declarations(): string[] {
    return paragraphs([this.records.declarations(), this.levelMembers()]);
  }

  values(): string[] {
    const members = paragraphs([this.sharedValues, ...Array.from(this.methods.values(), ({ lines }) => lines)]);
    const frameLookUp = [
      summary('The fields of a frame, or their defaults.'),
      'public static FrameFields FieldsOf(Frame frame) =>',
      '    frame.Tilesheet is { } sheet',
      '        ? Values.Frames.GetValueOrDefault((Loader.FileOf(sheet.Name), frame.RegionName.ToUpperInvariant(), frame.XTile, frame.YTile), Values.FrameFields)',
      '        : Values.FrameFields;',
    ];
    return paragraphs([
      this.records.holders.has('frame') ? frameLookUp : [],
      members.length > 0 ? block('private static class Values', members) : [],
    ]);
  }

  private isSingle(type: string): boolean {
    return this.catalogue.content.types.types.get(type)?.limit?.count === 1;
  }

  private recordOf(type: string): string {
    return `Entities.${this.records.entities.get(type)?.name}`;
  }

  private levelMembers(): string[] {
    const lists = Array.from(this.members, ([type, name]) => {
      const record = this.recordOf(type);
      return this.isSingle(type)
        ? `public ${record}? ${name} => EntitiesOf<${record}>().FirstOrDefault();`
        : `public IReadOnlyList<${record}> ${name} => EntitiesOf<${record}>();`;
    });
    const lookUps = [...this.records.holders.keys()].map((holder) => LOOK_UPS[holder]);
    const members = paragraphs([lists, ...lookUps]);
    return members.length > 0 ? block('public abstract partial class Level', members) : [];
  }

  private holderValue(holder: FieldHolder, values: FieldValues, place: ValuesPlace): string | undefined {
    const record = this.records.holders.get(holder);
    return record && `new ${record.name}${this.records.argumentsOf(record, values, place)}`;
  }

  private valuesOf({ id: member, location, entities, sceneFields, layerFields, cells }: GameScene): string[] {
    const made = entities.flatMap((entity) => {
      const record = this.records.entities.get(entity.type);
      const place = {
        location: entity.location,
        what: `the ${entity.type} ${entity.name === undefined ? entity.id : `"${entity.name}"`}`,
      };
      return record
        ? `new Entities.${record.name}${this.records.argumentsOf(record, entity.fields, place)}${placementOf(entity)}`
        : [];
    });
    const scene = this.holderValue('scene', sceneFields, { location, member, what: 'the scene' });
    const layers = [...layerFields].flatMap(([layer, values]) => {
      const fields =
        !isBlank(layer) && this.holderValue('layer', values, { location, member, what: `the layer "${layer}"` });
      return fields ? `(${stringLiteral(layer)}, ${fields})` : [];
    });
    const ofCells = cells.flatMap(({ layer, x, y, fields: values }) => {
      const fields =
        !isBlank(layer) &&
        this.holderValue('cell', values, { location, member, what: `cell ${x}, ${y} of "${layer}"` });
      return fields ? `(${stringLiteral(layer)}, ${x}, ${y}, ${fields})` : [];
    });
    const list = (name: string, type: string, items: readonly string[]): string[] =>
      items.length > 0 ? longList(`${name} =`, type, items, ',') : [];
    return [
      ...(scene ? [`Scene = ${scene},`] : []),
      ...list('Layers', '(string, object)', layers),
      ...list('Entities', 'Entity', made),
      ...list('Cells', '(string, int, int, object)', ofCells),
    ];
  }

  private defaults(): string[] {
    return [...this.records.holders].flatMap(([holder, { name, hasBlanks }]) => {
      const value = hasBlanks && this.holderValue(holder, NO_VALUES, { what: `every ${holder}` });
      return value ? `internal static readonly ${name} ${name} = ${value};` : [];
    });
  }

  private frameTable(): string[] {
    if (!this.records.holders.has('frame')) return [];
    const rows = [...this.catalogue.tilesheets].flatMap(([sheet, identifier]) =>
      (this.catalogue.content.frames.get(sheet) ?? []).map(({ regionName, xTile, yTile, fields }) => {
        const place = { location: sheet.location, member: sheet.member.name, what: `frame ${xTile}, ${yTile}` };
        const key = `(SheetFiles.${identifier}, ${stringLiteral(foldCase(regionName))}, ${xTile}, ${yTile})`;
        return `new(${key}, ${this.holderValue('frame', fields, place)})`;
      }),
    );
    const [key, value] = ['(SheetFile?, string, int, int)', 'FrameFields'];
    return [
      ...longList(
        `private static readonly KeyValuePair<${key}, ${value}>[] FrameList =`,
        `KeyValuePair<${key}, ${value}>`,
        rows,
        ';',
      ),
      `internal static readonly Dictionary<${key}, ${value}> Frames = new(FrameList);`,
    ];
  }
}

// A class for each scene, with its layers, named sprites and named tiles as members.
import { isBlank } from '../../core/text';
import { levelClassOf, type Catalogue } from './catalogue';
import type { GameplayCode } from './gameplay';
import { identifiersOf, type Naming } from './identifiers';
import type { GameScene, NamedTile } from './model';
import { colourLiteral } from './records';
import { block, indented, listLiteral, paragraphs, stringLiteral, summary, wrappedList } from './syntax';

export function sceneList({ scenes }: Catalogue): string[] {
  const fields = Array.from(scenes, ([{ id }, name]) => {
    const key = stringLiteral(isBlank(id) ? undefined : id);
    return `public static readonly SceneAsset<${levelClassOf(name)}> ${name} = new(${key}, () => new());`;
  });
  const all = wrappedList('public static readonly IReadOnlyList<SceneAsset> All =', [...scenes.values()], ';');
  return [
    summary('Call <c>Load</c> on one of these.'),
    ...block('public static class Scenes', paragraphs([fields, all])),
  ];
}

/** A property of a level that holds one member for each item. */
function memberGroup<T>(
  property: string,
  type: string,
  items: readonly T[],
  naming: Naming<T>,
  value: (item: T) => string,
): string[] {
  const holder = `Named${property}`;
  const named = identifiersOf(items, { ...naming, reserved: [holder] });
  const members = Array.from(named, ([item, name]) => `public ${type} ${name} => level.${value(item)};`);
  if (members.length === 0) return [];
  return [
    `public ${holder} ${property} => new(this);`,
    '',
    ...block(`public readonly struct ${holder}(Level level)`, members),
  ];
}

function constructorOf(catalogue: Catalogue, scene: GameScene, name: string, values: string | undefined): string[] {
  const animations = scene.animations.map((one) => `AnimationFiles.${catalogue.animations.get(one)}`);
  const walls = Array.from(
    scene.wallSources,
    ([id, sources]) => `(${stringLiteral(id)}, ${listLiteral(sources.map(stringLiteral))})`,
  );
  const lines = [
    `Scenes.${name},`,
    `${catalogue.place(scene.location)},`,
    ...wrappedList('tilesheets:', catalogue.sheetFiles(scene.tilesheets), ','),
    ...wrappedList('animations:', animations, ','),
    ...wrappedList(
      'spriteFiles:',
      scene.spriteFiles.map((file) => catalogue.place(file)),
      ',',
    ),
    ...(walls.length > 0 ? wrappedList('walls:', walls, ',') : []),
    ...(values ? [`values: ${values},`] : []),
  ];
  return [
    `internal ${levelClassOf(name)}() : base(`,
    ...indented([...lines.slice(0, -1), `${lines.at(-1)?.slice(0, -1)}) { }`]),
  ];
}

function levelClass(catalogue: Catalogue, gameplay: GameplayCode, scene: GameScene, name: string): string[] {
  const { layerIds, nicknames, namedTiles } = scene;
  // A layer without an ID gets a random one in the engine.
  const layerOf = (index: number): string =>
    isBlank(layerIds[index]) ? String(index) : stringLiteral(layerIds[index]);
  const cellOf = ({ layerIndex, x, y }: NamedTile): string => `${layerOf(layerIndex)}, ${x}, ${y}`;
  const text = (own: string): string => own;
  return block(
    `public sealed partial class ${levelClassOf(name)} : Level`,
    paragraphs([
      constructorOf(catalogue, scene, name, gameplay.callFor(scene)),
      scene.background === undefined
        ? []
        : [`public override Color? BackgroundColor => ${colourLiteral(scene.background)};`],
      gameplay.membersOf(scene),
      memberGroup(
        'Layers',
        'SceneLayer',
        layerIds.filter((id) => !isBlank(id)),
        { text },
        (id) => `FindLayer(${stringLiteral(id)})`,
      ),
      memberGroup('Sprites', 'Sprite', nicknames, { text }, (nickname) => `FindSprite(${stringLiteral(nickname)})`),
      memberGroup(
        'Tiles',
        'SceneLayerTile',
        namedTiles,
        { text: ({ nickname }) => nickname, place: cellOf },
        (tile) => `FindTile(${cellOf(tile)})`,
      ),
    ]),
  );
}

export function levelClasses(catalogue: Catalogue, gameplay: GameplayCode): string[] {
  return paragraphs(Array.from(catalogue.scenes, ([scene, name]) => levelClass(catalogue, gameplay, scene, name)));
}

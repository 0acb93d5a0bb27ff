import type { Found } from '../../content/dependencies';
import { nameOf, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { relativePath, stemOf } from '../../core/paths';
import { isBlank } from '../../core/text';
import { identifiersOf } from './identifiers';
import type { GameAnimation, GameContent, GameScene } from './model';
import { stringLiteral } from './syntax';

/** The identifiers of a game's scenes, tilesheets and animations, and how the code names their files. */
export class Catalogue {
  readonly scenes: ReadonlyMap<GameScene, string>;
  readonly tilesheets: ReadonlyMap<Found<'gts'>, string>;
  readonly animations: ReadonlyMap<GameAnimation, string>;
  private readonly scenesById = new Map<string, GameScene[]>();

  constructor(
    readonly root: string,
    readonly content: GameContent,
  ) {
    const place = ({ location }: { location: Location }): string => this.place(location);
    this.scenes = identifiersOf(content.scenes, {
      text: ({ id, location }) => (isBlank(id) ? stemOf(nameOf(location)) : id),
      place,
      reserved: ['Scenes', 'All'],
    });
    for (const scene of content.scenes) memo(this.scenesById, scene.id, () => []).push(scene);
    const reserved = ['SheetFiles', 'AnimationFiles', 'All'];
    this.tilesheets = identifiersOf(content.tilesheets, { text: ({ member }) => member.name, place, reserved });
    this.animations = identifiersOf(content.animations, { text: ({ member }) => member.key, place, reserved });
  }

  /** A `Place` of the generated code. */
  place({ path, entry }: Location): string {
    return `new(${[relativePath(this.root, path), ...(entry ? [entry.name] : [])].map(stringLiteral).join(', ')})`;
  }

  /** Of two scenes with one ID, an entity tells which is meant. */
  sceneCalled(id: string, entity?: string): string | undefined {
    const all = this.scenesById.get(id) ?? [];
    const scene = (all.length > 1 && all.find(({ entities }) => entities.some((one) => one.id === entity))) || all[0];
    return scene && `Scenes.${this.scenes.get(scene)}`;
  }

  sheetFiles(sheets: readonly Found<'gts'>[]): string[] {
    return sheets.map((sheet) => `SheetFiles.${this.tilesheets.get(sheet)}`).sort();
  }
}

export function levelClassOf(identifier: string): string {
  return `${identifier}Level`;
}

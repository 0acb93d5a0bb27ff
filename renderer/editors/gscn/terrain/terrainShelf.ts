// The terrains of every tilesheet in reach of one scene, and the one in hand.

import { findAnimation, type Found } from '#shared/content/dependencies';
import { locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { compareNames } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { sameValue } from '#shared/editing/sameValue';
import type { Ink } from '#shared/editing/scene/ink';
import { tileOfAnimation, tileOfFrame } from '#shared/editing/scene/tiles';
import { sidecarLocation, type Sidecar } from '#shared/editing/sidecar';
import {
  TERRAINS_SECTION,
  terrainsOf,
  withTerrains,
  type Terrain,
  type TerrainTile,
} from '#shared/editing/terrain/model';
import { frameOfTile, type TerrainSheet } from '#shared/editing/terrain/pieces';
import { terrainInk } from '#shared/editing/terrain/terrainInk';
import { formatOf } from '#shared/formats/document';
import type { TileState } from '#shared/grid/tileState';
import { loadCatalogue } from '#renderer/documents/catalogue';
import { coalescedAfterLaunch } from '#renderer/documents/launch';
import { asDefinitionDocument, isDefinitionDocument } from '#renderer/documents/definitionDocument';
import { readSidecar } from '#renderer/documents/definitionStorage';
import { isAffected } from '#renderer/documents/fileChanges';
import { libraryChanged } from '#renderer/documents/library';
import { loadDocument } from '#renderer/documents/opening';
import { project } from '#renderer/documents/project';
import { addCompanion, findDocument } from '#renderer/documents/workspace';
import type { SceneEditor } from '../sceneEditor';

export interface ShelfSheet extends TerrainSheet {
  readonly location: Location;
}

export interface ShelfItem {
  readonly sheet: ShelfSheet;
  readonly terrain: Terrain;
}

export function keyOf({ sheet, terrain }: ShelfItem): string {
  return JSON.stringify([sheet.tilesheet, terrain.name]);
}

function stateOf(tilesheet: string, tile: TerrainTile, art: Art): TileState {
  const frame = frameOfTile(tilesheet, tile);
  const animation = tile.animationKey === undefined ? undefined : art.animation(tile.animationKey);
  // A piece is known again by its frame, whatever the animation starts with.
  return animation ? { ...tileOfAnimation(animation, art), frame } : tileOfFrame(frame, art);
}

const shelves = new WeakMap<SceneEditor, TerrainShelf>();

export function shelfOf(editor: SceneEditor): TerrainShelf {
  const shelf = shelves.get(editor) ?? new TerrainShelf(editor);
  shelves.set(editor, shelf);
  return shelf;
}

class TerrainShelf {
  items: readonly ShelfItem[] = [];
  /** All in reach, for the pieces that play. */
  animations: readonly Found<'gani'>[] = [];
  private chosen: string | undefined;
  private made: { item: ShelfItem; art: Art; ink: Ink } | undefined;
  private readonly sidecars = new Map<string, { location: Location; sidecar: Promise<Sidecar> }>();
  private readonly refresh = coalescedAfterLaunch(() => this.load(), 30);
  private readonly subscriptions: (() => void)[];
  private loads = 0;

  constructor(private readonly editor: SceneEditor) {
    this.subscriptions = [
      project.subscribe(() => this.refresh()),
      editor.document.content.store.subscribe((now, before) => {
        if (now.art !== before.art || now.isLoaded !== before.isLoaded) this.refresh();
      }),
      libraryChanged.subscribe((changed) => {
        for (const [key, { location }] of this.sidecars) {
          if (isAffected(sidecarLocation(location).path, changed) || isAffected(location.path, changed))
            this.sidecars.delete(key);
        }
        if (changed.some((path) => !['gscn', 'gspr'].includes(formatOf({ path }) ?? ''))) this.refresh();
      }),
    ];
    this.refresh();
  }

  /** Until one is chosen, the first. */
  get current(): ShelfItem | undefined {
    return this.items.find((item) => keyOf(item) === this.chosen) ?? this.items[0];
  }

  /** Undefined until the tilesheet and its animations have loaded, since they decide what the tiles hold. */
  get ink(): Ink | undefined {
    const [item, { art }] = [this.current, this.editor];
    if (!item || !art.dependencies.tilesheets.has(item.sheet.tilesheet)) return undefined;
    if (this.made?.item !== item || this.made.art !== art) {
      if (this.played.some(({ member }) => !art.animation(member.key))) return undefined;
      const { sheet, terrain } = item;
      this.made = { item, art, ink: terrainInk(sheet, terrain, (tile) => stateOf(sheet.tilesheet, tile, art)) };
    }
    return this.made.ink;
  }

  choose(item: ShelfItem): void {
    this.chosen = keyOf(item);
    this.offerAnimations();
    this.editor.refresh();
  }

  /** Changes a tilesheet's terrains, as a step that is undone and saved with the scene. */
  async edit(
    label: string,
    { tilesheet, location }: Omit<ShelfSheet, 'terrains'>,
    change: (terrains: readonly Terrain[]) => readonly Terrain[],
  ): Promise<void> {
    const from = this.editor.document;
    const document = asDefinitionDocument(await loadDocument(location), 'gts');
    const section = document.section(TERRAINS_SECTION, tilesheet);
    const changed = withTerrains(section, change(terrainsOf(section)));
    addCompanion(from, document);
    document.editSection(label, TERRAINS_SECTION, changed, { from, identity: tilesheet });
    await this.load();
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private sidecarOf(location: Location): Sidecar | Promise<Sidecar> {
    const open = findDocument(location);
    if (isDefinitionDocument(open)) return open.committed.sidecar;
    const key = locationKey(location);
    const known = this.sidecars.get(key) ?? { location, sidecar: readSidecar(location).then(({ sidecar }) => sidecar) };
    this.sidecars.set(key, known);
    return known.sidecar;
  }

  /** Of several with one name, the one that the scene has loaded counts, or else the one in its folder. */
  private byPreference<T extends { location: Location }>(loaded: Iterable<T>, others: readonly T[]): T[] {
    const own = this.editor.document.location;
    const isNear = ({ location }: T): boolean =>
      !!own && !location.entry && folderOf(location.path) === folderOf(own.path);
    return [...loaded, ...others.filter(isNear), ...others];
  }

  /** The animations that painting with the terrain in hand may need. */
  private get played(): Found<'gani'>[] {
    const byKey = new Map(this.animations.map((found) => [found.member.key, found]));
    const tiles = this.current?.sheet.terrains.flatMap((terrain) => terrain.tiles) ?? [];
    return tiles.flatMap(({ animationKey: key }) => (key === undefined ? [] : (findAnimation(byKey, key) ?? [])));
  }

  private offerAnimations(): void {
    for (const { member, location } of this.played) this.editor.document.content.offer('gani', member.key, location);
  }

  private async load(): Promise<void> {
    const { content } = this.editor.document;
    // Until the first look-up has ended, a name may yet turn out to mean another file.
    if (!content.store.getState().isLoaded) return;
    const turn = ++this.loads;
    const catalogue = await loadCatalogue();
    const { tilesheets, animations } = content.art.dependencies;
    const first = <T>(all: readonly T[], name: (one: T) => string): T[] =>
      [...new Map(all.toReversed().map((one) => [name(one), one])).values()].reverse();
    const sheets = await Promise.all(
      first(this.byPreference<Found<'gts'>>(tilesheets.values(), catalogue.gts), ({ member }) => member.name).map(
        async ({ member: { name }, location }): Promise<ShelfSheet> => {
          const section = (await this.sidecarOf(location)).get(name)?.[TERRAINS_SECTION];
          return { tilesheet: name, location, terrains: terrainsOf(section) };
        },
      ),
    );
    if (turn !== this.loads) return;
    sheets.sort((a, b) => compareNames(a.tilesheet, b.tilesheet));
    const items = sheets.flatMap((sheet) => sheet.terrains.map((terrain) => ({ sheet, terrain })));
    this.animations = first(this.byPreference(animations.values(), catalogue.gani), ({ member }) => member.key);
    for (const { sheet } of items) content.offer('gts', sheet.tilesheet, sheet.location);
    if (!sameValue(items, this.items)) this.items = items;
    this.offerAnimations();
    this.editor.refresh();
  }
}

// The terrains of every tilesheet in reach of one scene, and the one in hand.

import { findAnimation, type Found } from '#shared/content/dependencies';
import { withItems } from '#shared/content/sections';
import type { Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import type { Art } from '#shared/drawing/art';
import type { Ink } from '#shared/editing/scene/ink';
import { frontToBack } from '#shared/editing/scene/layers';
import { tileOfAnimation, tileOfFrame } from '#shared/editing/scene/tiles';
import { withTerrainsBehind } from '#shared/editing/terrain/layerBehind';
import {
  frameOfTile,
  framesOfTerrain,
  TERRAINS_SECTION,
  terrainsOf,
  type Terrain,
  type TerrainFrame,
} from '#shared/editing/terrain/model';
import type { TerrainSheet } from '#shared/editing/terrain/pieces';
import type { StateOfFrame } from '#shared/editing/terrain/pieceWriter';
import type { TerrainProposal } from '#shared/editing/terrain/reading/proposals';
import type { SampleGrid } from '#shared/editing/terrain/sample';
import { terrainInk } from '#shared/editing/terrain/terrainInk';
import type { Layer } from '#shared/formats/gscn/model';
import { spotAt } from '#shared/formats/references/visitor';
import type { TileState } from '#shared/grid/tileState';
import { choicesFor, mayChangeArt } from '../documents/catalogue';
import { asDefinitionDocument } from '../documents/documentTypes';
import { loadDocument } from '../documents/opening';
import { addCompanion } from '../documents/workspace';
import { visitorFollowing } from '../project/heldReferences';
import type { Attachment } from '../scene/contributions';
import { layersAlike } from '../scene/layerEdits';
import { isLocked } from '../scene/layerLocks';
import type { SceneEditor } from '../scene/sceneEditor';

export interface ShelfSheet extends TerrainSheet {
  readonly location: Location;
}

export interface ShelfItem {
  readonly sheet: ShelfSheet;
  readonly terrain: Terrain;
}

/** The readings of the block that a terrain was last made from. */
export interface Offer {
  readonly tilesheet: string;
  readonly proposals: readonly TerrainProposal[];
  readonly grid: SampleGrid;
}

export function shelfKey({ sheet, terrain }: ShelfItem): string {
  return JSON.stringify([sheet.tilesheet, terrain.name]);
}

function stateOf(tilesheet: string, tile: TerrainFrame, art: Art): TileState {
  const frame = frameOfTile(tilesheet, tile);
  const animation = tile.animationKey === undefined ? undefined : art.animation(tile.animationKey);
  // A piece is known again by its frame, whatever the animation starts with.
  return animation ? { ...tileOfAnimation(animation), frame } : tileOfFrame(frame);
}

/** Those of the active layer's grid that can be painted on, nearest first. */
function layersBehind(editor: SceneEditor, layer: Layer): number[] {
  const { scene, layerIndex, document } = editor;
  const [order, alike] = [frontToBack(scene), layersAlike(scene, layer)];
  return order
    .slice(order.indexOf(layerIndex) + 1)
    .filter((index) => alike.includes(index) && !isLocked(document, index) && !editor.isDerived(index));
}

export function shelfOf(editor: SceneEditor): TerrainShelf {
  return editor.attachment(TerrainShelf);
}

export class TerrainShelf implements Attachment {
  items: readonly ShelfItem[] = [];
  /** All in reach, for the pieces that play. */
  animations: readonly Found<'gani'>[] = [];
  private offered: Offer | undefined;
  private chosen: { readonly tilesheet: string; readonly name: string } | undefined;
  private made: { item: ShelfItem; art: Art; ink: Ink } | undefined;
  private readonly refresh: () => void;
  private readonly subscriptions: (() => void)[];
  private loads = 0;

  constructor(private readonly editor: SceneEditor) {
    const { studio } = editor;
    this.refresh = studio.tasks.coalescedAfterLaunch(() => this.load(), 30);
    this.subscriptions = [
      studio.folder.store.subscribe(() => this.refresh()),
      editor.document.content.store.subscribe((now, before) => {
        if (now.art !== before.art || now.isLoaded !== before.isLoaded) this.refresh();
      }),
      studio.library.changed.subscribe((paths) => mayChangeArt(paths) && this.refresh()),
      studio.referencesChanged.subscribe((change) => {
        const { chosen } = this;
        const visitor = visitorFollowing(change, editor.document.content.locate);
        const sheet = chosen && visitor.name({ kind: 'gts', name: chosen.tilesheet, isSource: false, ...spotAt() });
        this.chosen = chosen && sheet && { ...chosen, tilesheet: sheet.name };
        // Until they are read again, the terrains would paint what has just been renamed or moved.
        this.items = [];
        this.refresh();
      }),
    ];
    this.refresh();
  }

  /** Until one is chosen, the first. */
  get current(): ShelfItem | undefined {
    const { tilesheet, name } = this.chosen ?? {};
    return (
      this.items.find(({ sheet, terrain }) => sheet.tilesheet === tilesheet && terrain.name === name) ?? this.items[0]
    );
  }

  /** Undefined until the tilesheet and its animations have loaded, since they decide what the tiles hold. */
  get ink(): Ink | undefined {
    const [item, { art }] = [this.current, this.editor];
    if (!item || !art.dependencies.tilesheets.has(item.sheet.tilesheet)) return undefined;
    if (this.made?.item !== item || this.made.art !== art) {
      if (this.played.some(({ member }) => !art.animation(member.key))) return undefined;
      const { sheet, terrain } = item;
      const stateOfFrame: StateOfFrame = (tile) => stateOf(sheet.tilesheet, tile, art);
      const withOtherLayers: Ink['withOtherLayers'] = (scene, before, after) =>
        withTerrainsBehind(scene, sheet, { before, after, behind: layersBehind(this.editor, before) }, stateOfFrame);
      this.made = { item, art, ink: { ...terrainInk(sheet, terrain, stateOfFrame), withOtherLayers } };
    }
    return this.made.ink;
  }

  /** For as long as the terrain in hand is one of its readings, untouched. */
  get offer(): Offer | undefined {
    return this.reading && this.offered;
  }

  /** The proposal of the offer that is in use. */
  get reading(): TerrainProposal | undefined {
    const { current, offered } = this;
    if (!current || offered?.tilesheet !== current.sheet.tilesheet) return undefined;
    return offered.proposals.find(
      ({ name, terrains }) => name === current.terrain.name && sameValue(terrains, current.sheet.terrains),
    );
  }

  setOffer(offer: Offer | undefined): void {
    this.offered = offer;
    this.editor.refresh();
  }

  choose(item: ShelfItem): void {
    this.chosen = { tilesheet: item.sheet.tilesheet, name: item.terrain.name };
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
    const document = asDefinitionDocument(await loadDocument(this.editor.studio, location), 'gts');
    const terrains = change(terrainsOf(document.value.sidecar.get(tilesheet)));
    addCompanion(from, document);
    document.editSidecar(label, (sidecar) => withItems(sidecar, tilesheet, TERRAINS_SECTION, terrains), { from });
    await this.load();
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  /** The animations that painting with the terrain in hand may need. */
  private get played(): Found<'gani'>[] {
    const byKey = new Map(this.animations.map((found) => [found.member.key, found]));
    const tiles = this.current?.sheet.terrains.flatMap(framesOfTerrain) ?? [];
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
    const { studio, document } = this.editor;
    const catalogue = await studio.catalogue.load();
    const { dependencies } = content.art;
    const sheets = await Promise.all(
      choicesFor('gts', catalogue.gts, dependencies, document.location).map(
        async ({ name, location }): Promise<ShelfSheet> => {
          const { sidecar } = await studio.library.loadSidecar(location);
          return { tilesheet: name, location, terrains: terrainsOf(sidecar.get(name)) };
        },
      ),
    );
    if (turn !== this.loads) return;
    const items = sheets.flatMap((sheet) => sheet.terrains.map((terrain) => ({ sheet, terrain })));
    this.animations = choicesFor('gani', catalogue.gani, dependencies, document.location);
    for (const { sheet } of items) content.offer('gts', sheet.tilesheet, sheet.location);
    if (!sameValue(items, this.items)) this.items = items;
    this.offerAnimations();
    this.editor.refresh();
  }
}

import { createStore, type StoreApi } from 'zustand/vanilla';
import { cellSpan, type Point, type Rect, type Size } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import type { Picture } from '#shared/drawing/art';
import { blockRect } from '#shared/editing/frameBlock';
import { cellOf } from '#shared/editing/tilesheet/collision';
import { blocksWithin, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { extentOf, updateRegions, wholeOf } from '#shared/editing/tilesheet/regions';
import type { Region, Tilesheet } from '#shared/formats/gts/model';
import { hasFrame } from '#shared/formats/gts/slicing';
import type { GridProposal } from '#shared/pictures/grid/analyse';
import { lastTilesheet } from '../documents/catalogue';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Editor, Place } from '../documents/editors';
import { selectionOf, type SelectionHandle } from '../documents/selection';
import { isNameable, renameWithUsers } from '../project/renaming';
import type { Studio } from '../studio';
import { showPane } from '../view/layouts';
import { createViewport } from '../view/viewport';

export type ToolId = 'frames' | 'regions' | 'collision' | 'eyedropper';

export interface SheetSelection {
  /** By index. The last is the active one, which holds the selected frames. */
  readonly regions: readonly number[];
  readonly blocks: Blocks;
  /** Where a Shift selection starts, and the frame whose collision box has the handles. */
  readonly anchor?: Point;
  /** Where the arrow keys go on from. */
  readonly cursor?: Point;
}

/** Its best grid is in the document already, so accepting only puts the proposal away. */
export interface Proposal extends GridProposal {
  readonly regionName: string;
  /** What Cancel brings back. A new sheet has nothing to go back to. */
  readonly before?: Pick<Tilesheet, 'mask'> & { readonly region: Region };
}

export interface ViewState {
  readonly tool: ToolId;
  /** Whether collision boxes are drawn for the selected frames or for their whole region. */
  readonly collisionScope: 'frames' | 'region';
  readonly proposal?: Proposal;
  readonly picture?: Picture;
  /** Where the picture was found. */
  readonly pictureAt?: Location;
  /** The size of picture that the regions were made for. */
  readonly knownSize?: Size;
}

/** For a sheet with neither picture nor regions. */
const BLANK_SIZE = { width: 256, height: 256 };

export class SheetEditor implements Editor {
  readonly studio: Studio;
  readonly viewport = createViewport();
  readonly status = createStore<string>(() => '');
  readonly view: StoreApi<ViewState>;
  readonly selection: SelectionHandle<SheetSelection>;
  private readonly subscriptions: (() => void)[];

  constructor(readonly document: DefinitionDocument<'gts'>) {
    this.studio = document.studio;
    this.view = this.studio.createStore<ViewState>({ tool: 'frames', collisionScope: 'frames' });
    this.selection = selectionOf<SheetSelection>(document, { regions: [0], blocks: [] });
    this.subscriptions = [
      document.content.store.subscribe(() => this.followPicture()),
      document.store.subscribe((now, before) => {
        const isOtherMember = now.selection.member !== before.selection.member;
        const isSaved = now.stored !== before.stored;
        if (isOtherMember) this.view.setState({ picture: undefined, pictureAt: undefined, knownSize: undefined });
        if (isOtherMember) this.followPicture();
        if (isOtherMember || isSaved) this.view.setState({ proposal: undefined });
        const isWorkedOn = isSaved || now.history !== before.history;
        if (isWorkedOn && now.location && this.studio.settings.get(lastTilesheet) !== this.sheet.name)
          this.studio.settings.set(lastTilesheet, this.sheet.name);
      }),
    ];
    this.followPicture();
  }

  get sheet(): Tilesheet {
    return this.document.member;
  }

  get state(): ViewState {
    return this.view.getState();
  }

  /** Those that exist: after a reload the selection may point past the end. */
  get regionIndexes(): number[] {
    return this.selection.get().regions.filter((index) => index < this.sheet.regions.length);
  }

  /** Of the active region, or -1. */
  get regionIndex(): number {
    return this.regionIndexes.at(-1) ?? -1;
  }

  get region(): Region | undefined {
    return this.sheet.regions[this.regionIndex];
  }

  /** The selected frames that the active region has. */
  get blocks(): Blocks {
    return this.region ? blocksWithin(this.region, this.selection.get().blocks) : [];
  }

  /** Where regions may lie. Without a picture that is not known, so it is anywhere. */
  get limits(): Rect {
    return wholeOf(this.state.picture ?? { width: 1 << 14, height: 1 << 14 });
  }

  /** The picture and all regions, which may reach beyond it. */
  get bounds(): Rect {
    const extent = extentOf(this.sheet);
    const { width, height } = this.state.picture ?? (extent.width > 0 && extent.height > 0 ? extent : BLANK_SIZE);
    return wholeOf({ width: Math.max(width, extent.width), height: Math.max(height, extent.height) });
  }

  selectRegions(regions: readonly number[]): void {
    this.selection.set({ regions, blocks: [], anchor: undefined, cursor: undefined });
  }

  selectFrame(regionIndex: number, cell: Point): void {
    this.selection.set({ regions: [regionIndex], blocks: [cellSpan(cell, cell)], anchor: cell, cursor: cell });
  }

  editRegions(
    label: string,
    update: (region: Region) => Region,
    indexes: readonly number[] = this.regionIndexes,
  ): void {
    this.document.editMember(label, (sheet) => updateRegions(sheet, indexes, update));
  }

  async renameRegion(index: number, name: string): Promise<void> {
    const part = { kind: 'region', part: this.sheet.regions[index]?.name ?? '' } as const;
    if (isNameable(this.document, part)) await renameWithUsers(this.document, 'Rename region', part, name);
    else this.editRegions('Rename region', (region) => ({ ...region, name }), [index]);
  }

  /** Edits and the selection that goes with them, as one step. */
  inOneStep(work: () => void): void {
    this.document.begin();
    work();
    this.document.commit();
  }

  reveal({ path = [] }: Place): void {
    const [property, index, inner, frameIndex] = path;
    const region = property === 'Regions' ? this.sheet.regions[Number(index)] : undefined;
    if (['Image', 'Mask', 'PremultiplyAlpha'].includes(String(property))) showPane(this.document, 'picture');
    if (!region) return;
    showPane(this.document, 'properties');
    const frame = inner === 'Frames' ? region.frames[Number(frameIndex)] : undefined;
    const cell = frame && hasFrame(region, frame.xTile, frame.yTile) ? cellOf(frame) : undefined;
    if (cell) this.selectFrame(Number(index), cell);
    else this.selectRegions([Number(index)]);
    this.viewport.reveal(cell ? blockRect(region, cellSpan(cell, cell)) : region.area);
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private followPicture(): void {
    const { art } = this.document.content;
    const found = art.dependencies.tilesheets.get(this.sheet.name);
    // Just after a rename the art still goes by the old name.
    if (!found) return;
    const picture = art.pictures.get(this.sheet.name);
    // One grid from the corner was made for a whole picture, so it tells how large that was.
    const [first, ...others] = this.sheet.regions;
    const wasWhole = first && others.length === 0 && first.area.x === 0 && first.area.y === 0;
    const knownSize = this.state.knownSize ?? (picture && wholeOf(wasWhole ? first.area : picture));
    this.view.setState({ picture, pictureAt: found.picture, knownSize });
  }
}

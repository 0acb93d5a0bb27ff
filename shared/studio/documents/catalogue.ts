import pLimit from 'p-limit';
import { z } from 'zod';
import type { StoreApi } from 'zustand/vanilla';
import type { Dependencies, Found } from '#shared/content/dependencies';
import { folderFor } from '#shared/content/gather';
import { isArchivePath, type Location } from '#shared/core/location';
import { folderOf, resolvePath } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { compareNames } from '#shared/core/text';
import { FORMATS, formatOf } from '#shared/formats/document';
import { defineSetting } from '../state/settings';
import type { Studio } from '../studio';

export interface CatalogueContent {
  readonly gts: readonly Found<'gts'>[];
  readonly gani: readonly Found<'gani'>[];
}

/** The name of the tilesheet that was last picked from or edited. New documents start with it. */
export const lastTilesheet = defineSetting('lastTilesheet', z.string(), '');

const LOADS_AT_ONCE = 16;

/** Every tilesheet and animation within reach, so that pickers can offer them without an attach step. */
export class DefinitionCatalogue {
  readonly store: StoreApi<CatalogueContent>;
  private readonly refresh: () => void;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore<CatalogueContent>({ gts: [], gani: [] });
    this.refresh = studio.tasks.coalescedAfterLaunch(async () => void (await this.load()), 50);
  }

  /** The definitions of the project and the open documents, loose and packed, and those beside the latter if asked. */
  async places({ withNeighbours = false } = {}): Promise<Location[]> {
    const { workspace, folder, library } = this.studio;
    const open = workspace.state.documents.flatMap(({ location }) => location ?? []);
    const paths = new Set([...folder.listing.files, ...open.map(({ path }) => path)]);
    for (const around of new Set(withNeighbours ? open.map(({ path }) => folderOf(path)) : [])) {
      const items = await library.reader.listFolder(around).catch(() => []);
      for (const { kind, name } of items) if (kind === 'file') paths.add(resolvePath(around, name));
    }
    const places: Location[] = Array.from(paths, (path) => ({ path }));
    for (const path of [...paths].filter(isArchivePath)) {
      const entries = await library.reader.listArchive(path).catch(() => []);
      for (const { type, name } of entries) places.push({ path, entry: { type, name } });
    }
    return places.filter(formatOf);
  }

  /** Brings the catalogue up to date. Cheap after the first time. */
  async load(): Promise<CatalogueContent> {
    const { store } = this;
    const places = await this.places({ withNeighbours: true });
    const [gts, gani] = [await this.membersAt('gts', places), await this.membersAt('gani', places)];
    // Each by itself, so that editing an animation renders no tilesheet palette.
    if (!sameValue(gts, store.getState().gts)) store.setState({ gts });
    if (!sameValue(gani, store.getState().gani)) store.setState({ gani });
    return store.getState();
  }

  /** Keeps it current until the returned function is called. */
  follow(): () => void {
    this.refresh();
    const subscriptions = [
      this.studio.folder.store.subscribe(this.refresh),
      this.studio.library.changed.subscribe((changed) => mayChangeArt(changed) && this.refresh()),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  /** What cannot be read is left out; the Problems pane tells of it. */
  private async membersAt<F extends 'gts' | 'gani'>(format: F, all: readonly Location[]): Promise<Found<F>[]> {
    const places = all.filter((place) => formatOf(place) === format);
    const found = await pLimit(LOADS_AT_ONCE).map(places, async (location) => {
      const definitions = await this.studio.library.load(format, location).catch(() => undefined);
      return definitions?.members.map((member) => ({ member, location })) ?? [];
    });
    return found.flat();
  }
}

/** Painting a scene or placing a sprite changes no tilesheet or animation. */
export function mayChangeArt(changed: readonly string[]): boolean {
  return changed.some((path) => !['gscn', 'gspr'].includes(formatOf({ path }) ?? ''));
}

/**
 * The tilesheets or animations that a document can use, in order of name. Content knows them by name alone, so of two
 * with one name this gives the one that the document has loaded, or else the one in its own folder.
 */
export function choicesFor<F extends 'gts' | 'gani'>(
  format: F,
  offered: readonly Found<F>[],
  { tilesheets, animations }: Dependencies,
  user: Location | undefined,
): (Found<F> & { readonly name: string })[] {
  const loaded = [...(format === 'gts' ? tilesheets : animations).values()] as Found<F>[];
  const near = offered.filter(({ location }) => !location.entry && folderOf(location.path) === folderFor(user));
  const choices = new Map<string, Found<F> & { name: string }>();
  for (const found of [...loaded, ...near, ...offered]) {
    const name = FORMATS[format].identity(found.member);
    if (name !== '' && !choices.has(name)) choices.set(name, { ...found, name });
  }
  return [...choices.values()].sort((a, b) => compareNames(a.name, b.name));
}

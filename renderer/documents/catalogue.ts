// Every tilesheet and animation within reach, so that pickers can offer them without an attach step.

import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Found } from '#shared/content/dependencies';
import { isArchivePath, type Location } from '#shared/core/location';
import { folderOf, resolvePath } from '#shared/core/paths';
import { sameValue } from '#shared/editing/sameValue';
import { formatOf } from '#shared/formats/document';
import { coalescedAfterLaunch } from './launch';
import { library, libraryChanged } from './library';
import { project } from './project';
import { createCommandStore } from './stores';
import { workspace } from './workspace';

export interface Catalogue {
  readonly gts: readonly Found<'gts'>[];
  readonly gani: readonly Found<'gani'>[];
}

const LOADS_AT_ONCE = 16;

const catalogue = createCommandStore<Catalogue>({ gts: [], gani: [] });

/** The definitions of the project and the open documents, loose and packed, and those beside the latter if asked. */
export async function definitionPlaces(withNeighbours: boolean): Promise<Location[]> {
  const open = workspace.getState().documents.flatMap(({ location }) => location ?? []);
  const paths = new Set([...project.getState().files, ...open.map(({ path }) => path)]);
  for (const folder of new Set(withNeighbours ? open.map(({ path }) => folderOf(path)) : [])) {
    const items = await library.reader.listFolder(folder).catch(() => []);
    for (const { kind, name } of items) if (kind === 'file') paths.add(resolvePath(folder, name));
  }
  const places: Location[] = Array.from(paths, (path) => ({ path }));
  for (const path of [...paths].filter(isArchivePath)) {
    const entries = await library.reader.listArchive(path).catch(() => []);
    for (const { type, name } of entries) places.push({ path, entry: { type, name } });
  }
  return places.filter(formatOf);
}

/** What cannot be read is left out; the Problems pane tells of it. */
async function membersAt<F extends 'gts' | 'gani'>(format: F, all: readonly Location[]): Promise<Found<F>[]> {
  const places = all.filter((place) => formatOf(place) === format);
  const found: Found<F>[] = [];
  for (let start = 0; start < places.length; start += LOADS_AT_ONCE) {
    const batch = places.slice(start, start + LOADS_AT_ONCE).map(async (location) => {
      const definitions = await library.load(format, location).catch(() => undefined);
      return definitions?.members.map((member) => ({ member, location })) ?? [];
    });
    found.push(...(await Promise.all(batch)).flat());
  }
  return found;
}

/** Brings the catalogue up to date. Cheap after the first time. */
export async function loadCatalogue(): Promise<Catalogue> {
  const places = await definitionPlaces(true);
  const [gts, gani] = [await membersAt('gts', places), await membersAt('gani', places)];
  // Each by itself, so that editing an animation renders no tilesheet palette.
  if (!sameValue(gts, catalogue.getState().gts)) catalogue.setState({ gts });
  if (!sameValue(gani, catalogue.getState().gani)) catalogue.setState({ gani });
  return catalogue.getState();
}

const refresh = coalescedAfterLaunch(async () => void (await loadCatalogue()), 50);

/** Kept current for as long as the component is mounted. */
export function useCatalogue<F extends keyof Catalogue>(format: F): Catalogue[F] {
  useEffect(() => {
    refresh();
    const subscriptions = [
      project.subscribe(() => refresh()),
      libraryChanged.subscribe((changed) => {
        // Painting a scene changes nothing here.
        if (changed.some((path) => !['gscn', 'gspr'].includes(formatOf({ path }) ?? ''))) refresh();
      }),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }, []);
  return useStore(catalogue, (all) => all[format]);
}

import { createStore } from 'zustand';
import { locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import type { Studio } from '#shared/studio/studio';

interface ExplorerState {
  /** The paths of folders and archives. */
  readonly expanded: ReadonlySet<string>;
  readonly selected: readonly string[];
  readonly search: string;
}

export const explorer = createStore<ExplorerState>(() => ({ expanded: new Set(), selected: [], search: '' }));

export function setExpanded(path: string, isExpanded: boolean): void {
  const expanded = new Set(explorer.getState().expanded);
  if (isExpanded) expanded.add(path);
  else expanded.delete(path);
  explorer.setState({ expanded });
}

/** Selects a row and expands all that leads to it. */
export function selectInExplorer(location: Location): void {
  const expanded = new Set(explorer.getState().expanded);
  if (location.entry) expanded.add(location.path);
  for (let path = location.path; folderOf(path) !== path; path = folderOf(path)) expanded.add(folderOf(path));
  explorer.setState({ expanded, selected: [locationKey(location)] });
}

/** The explorer may be closed, so the window listens for it. */
export function followRevealRequests({ workspace, layouts }: Studio): void {
  workspace.fileRevealed.subscribe((location) => {
    explorer.setState({ search: '' });
    selectInExplorer(location);
    layouts.showWindowPane('project');
  });
}

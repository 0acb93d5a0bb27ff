import type { StoreApi } from 'zustand/vanilla';
import type { Project } from '#shared/content/project/project';
import type { ProjectData, ProjectFile } from '#shared/content/projectFile';
import { ORIGIN, samePoint, type Point } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { sameValue } from '#shared/core/sameValue';
import { identitiesOf } from '#shared/formats/document';
import { withScenesMoved } from '#shared/world/arranging';
import { withPlaces } from '#shared/world/layout';
import type { WorldLink } from '#shared/world/links';
import { EMPTY_MAP, placesOf, worldMapOf, type MapScene, type WorldMap } from '#shared/world/worldMap';
import { isDefinitionDocument } from '../documents/documentTypes';
import { openLocation } from '../documents/opening';
import type { ProjectDocument } from '../documents/projectDocument';
import type { ProjectEditor } from '../documents/projectEditor';
import { placeOfDocument } from '../project/places';
import type { Studio } from '../studio';
import { frontTab, groupOf } from '../view/paneLayout';
import type { Viewport } from '../view/viewport';
import { LinkFinder } from './worldLinks';

export const WORLD_PANE = 'world';

interface WorldState {
  /** The keys of scenes, the one chosen last at the end. */
  readonly selected: ReadonlySet<string>;
  readonly links: readonly WorldLink[];
}

/** The view state of the world map in one tab of a project file. */
export class WorldEditor {
  readonly studio: Studio;
  readonly document: ProjectDocument;
  readonly viewport: Viewport;
  readonly store: StoreApi<WorldState>;
  private readonly linkFinder: LinkFinder;
  private made: { project: Project; data: ProjectData; map: WorldMap } | undefined;

  constructor(readonly tab: ProjectEditor) {
    this.studio = tab.studio;
    this.document = tab.document;
    this.viewport = tab.viewport;
    this.store = this.studio.createStore<WorldState>({ selected: new Set(), links: [] });
    this.linkFinder = new LinkFinder(this.studio);
    this.studio.index.start();
  }

  get file(): ProjectFile {
    return { location: placeOfDocument(this.document), data: this.document.committed };
  }

  /** Absent until the opened folder has been read. */
  get project(): Project | undefined {
    return this.studio.index.store.getState().project;
  }

  /** The same value until the project or the project file changes. */
  get map(): WorldMap {
    const { project, file } = this;
    if (!project) return EMPTY_MAP;
    if (this.made?.project !== project || this.made.data !== file.data)
      this.made = { project, data: file.data, map: worldMapOf(project, file) };
    return this.made.map;
  }

  get selected(): MapScene[] {
    const { selected } = this.store.getState();
    return this.map.scenes.filter(({ key }) => selected.has(key));
  }

  /** The selected scene, if there is just one. */
  get current(): MapScene | undefined {
    const [first, second] = this.selected;
    return second ? undefined : first;
  }

  /** Its keys mean nothing while another pane of the tab is in front of it. */
  get isShown(): boolean {
    const group = groupOf(this.studio.layouts.ofEditor(this.document).getState(), WORLD_PANE);
    return group !== undefined && frontTab(group) === WORLD_PANE;
  }

  select(keys: Iterable<string>): void {
    this.store.setState({ selected: new Set(keys) });
  }

  /** Selects a scene, and brings it into view. */
  show({ key, rect }: MapScene): void {
    this.select([key]);
    this.viewport.reveal(rect);
  }

  moveSelected(by: Point): void {
    const { selected, file, map } = this;
    if (selected.length === 0 || samePoint(by, ORIGIN)) return;
    const places = placesOf(withScenesMoved(map, this.store.getState().selected, by));
    this.document.edit(selected.length > 1 ? 'Move Scenes' : 'Move Scene', () => withPlaces(file, places));
  }

  open({ location, id }: MapScene): Promise<void> {
    return openScene(this.studio, location, id);
  }

  /** Keeps the links current until the returned function is called. */
  follow(): () => void {
    const { tasks, index, folder } = this.studio;
    const refresh = tasks.coalesced(async () => {
      index.start();
      const { project, file, map } = this;
      const links = project ? await this.linkFinder.find(project, file, map) : [];
      if (!sameValue(links, this.store.getState().links)) this.store.setState({ links });
    }, 50);
    refresh();
    const subscriptions = [
      folder.store.subscribe(refresh),
      index.store.subscribe((now, before) => {
        if (now.project === before.project) return;
        refresh();
        // Which commands are enabled depends on the map.
        this.studio.stateChanged.emit();
      }),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }
}

/** A place that names only the member would also bring the scene's properties to the front. */
async function openScene(studio: Studio, location: Location, id: string): Promise<void> {
  await openLocation(studio, location);
  const document = studio.workspace.find(location);
  if (isDefinitionDocument(document))
    document.selectMember(Math.max(0, identitiesOf(document.value.definitions).indexOf(id)));
}

class WorldEditors {
  readonly byTab = new WeakMap<ProjectEditor, WorldEditor>();
}

export function worldOf(tab: ProjectEditor): WorldEditor {
  return memo(tab.studio.part(WorldEditors).byTab, tab, () => new WorldEditor(tab));
}

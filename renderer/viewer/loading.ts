// Loads the scene, and again whenever a file that it uses, or might use, changes.

import { loadArt } from '#renderer/canvas/pictures';
import { loadDefinitions } from '#renderer/platform/codecClient';
import { host, onHostEvent } from '#renderer/platform/host';
import { hostReader } from '#renderer/platform/reader';
import { Finder } from '#shared/content/finder';
import { findScene, renamedIdentity } from '#shared/content/findScene';
import { createLoader } from '#shared/content/loader';
import { resolveScene, UnresolvedScene, type ResolvedScene } from '#shared/content/resolveScene';
import { ContentError, diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import { isArchivePath, nameOf, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import type { Art } from '#shared/drawing/art';
import { loadGameplay, type Gameplay } from '#shared/entities/listing';
import { NO_TYPES } from '#shared/entities/types';
import { identitiesOf } from '#shared/formats/document';
import type { ViewerTarget } from '#shared/ipc/values';
import type { PlaybackMode } from '#shared/runtime/animator';
import { materialiseScene } from '#shared/runtime/runtime';
import { startScene } from '#shared/validation/sceneLoading';
import { findSceneById } from '#shared/world/findSceneById';
import type { SceneReference } from '#shared/world/links';
import { useViewer, type ViewedContent, type Visit } from './state';

const loader = createLoader(hostReader, async (format, location) => {
  const onProgress = (fraction: number): void => useViewer.setState({ progress: { name: nameOf(location), fraction } });
  return (await loadDefinitions(format, location, { onProgress })).definitions;
});

let watched = '';
/** Those of the scene's file, when it was last read. */
let knownIds: readonly string[] = [];
let isLoading = false;
let isOutdated = false;

/** The caches give the very same objects for a file that has not changed. */
function partsOf({ scene, sprites, dependencies }: ResolvedScene, art: Art): unknown[] {
  const definitions = [...dependencies.tilesheets.values(), ...dependencies.animations.values()];
  return [scene, ...sprites, ...definitions.map(({ member }) => member), ...art.pictures.values()];
}

function isSame(content: ViewedContent, resolved: ResolvedScene, art: Art): boolean {
  const [old, now] = [partsOf(content.resolved, content.art), partsOf(resolved, art)];
  return old.length === now.length && old.every((part, index) => part === now[index]);
}

type Carried = Pick<Gameplay, 'entities' | 'types' | 'background' | 'diagnostics'>;

/** The engine reads none of it, so a fault in it is only a note. */
function gameplayOf(finder: Finder, { scene }: ResolvedScene, location: Location): Promise<Carried> {
  return loadGameplay(finder, { member: scene, location }).catch((error: unknown) => {
    const failure = diagnosticOf(error, location);
    finder.consulted.add((failure.location ?? location).path);
    const message = `Entities are not shown. ${failure.message}`;
    return { entities: [], types: NO_TYPES, diagnostics: [{ ...failure, severity: 'warning', message }] };
  });
}

async function show(
  location: Location,
  resolved: ResolvedScene,
  { entities, types, background }: Carried,
  visit?: Visit,
): Promise<void> {
  const { art, diagnostics } = await loadArt(hostReader, resolved.dependencies);
  if (diagnostics[0]) throw new ContentError(diagnostics[0]);
  const { content: old, mode, reloads } = useViewer.getState();
  const isReload = old !== undefined && old.visit === visit;
  if (
    isReload &&
    isSame(old, resolved, art) &&
    sameValue([old.entities, old.types, old.background], [entities, types, background])
  )
    return;
  const content = {
    location,
    resolved,
    art,
    entities,
    types,
    background,
    visit,
    live: startScene(resolved, location, mode),
  };
  useViewer.setState({ content, reloads: isReload ? reloads + 1 : 0 });
}

async function watch(consulted: readonly string[]): Promise<void> {
  const paths = [...new Set(consulted)].sort();
  if (paths.join('\0') === watched) return;
  await host.watch('scene', { paths });
  watched = paths.join('\0');
  // One of them may have changed between being read and being watched.
  isOutdated = true;
}

async function firstLocked(paths: readonly string[]): Promise<string | undefined> {
  for (const path of paths.filter(isArchivePath)) {
    const info = await host.archiveInfo(path).catch(() => undefined);
    if (info?.locked) return path;
  }
  return undefined;
}

/** A scene that has been given another ID is still the one to show. */
async function currentId(location: Location, id: string | undefined): Promise<string | undefined> {
  const ids = identitiesOf(await loader.load('gscn', location));
  const renamed = id === undefined ? undefined : renamedIdentity(knownIds, ids, id);
  knownIds = ids;
  if (renamed !== undefined) await host.followSceneId(renamed);
  return renamed ?? id;
}

async function load(target: ViewerTarget): Promise<void> {
  const { visit } = useViewer.getState();
  let { location, id } = visit ? { location: visit.location, id: visit.to.scene } : target;
  let consulted: readonly string[] = [];
  try {
    location = await findScene(loader, location, id);
    if (!visit) id = await currentId(location, id);
    const resolved = await resolveScene(loader, location, id);
    const finder = new Finder(loader);
    const carried = await gameplayOf(finder, resolved, location);
    consulted = [...resolved.dependencies.consulted, ...finder.consulted];
    await show(location, resolved, carried, visit);
    // Both tell of a sprite set that cannot be read.
    const notes = new Map(
      [...resolved.dependencies.diagnostics, ...carried.diagnostics].map((note) => [formatDiagnostic(note), note]),
    );
    useViewer.setState({ notes: [...notes.values()], failure: undefined, progress: undefined });
  } catch (error) {
    if (error instanceof UnresolvedScene) consulted = error.consulted;
    const failure = diagnosticOf(error, location);
    const locked = failure.code.includes('password') ? await firstLocked([location.path, ...consulted]) : undefined;
    useViewer.setState({ failure, locked, progress: undefined });
  }
  const sceneId = useViewer.getState().content?.resolved.scene.id ?? id;
  document.title = [sceneId, nameOf(location), 'Scene Viewer'].filter(Boolean).join(' – ');
  await watch([location.path, ...consulted]);
}

/** Loads never overlap: any number of calls during one lead to one more. */
export async function reload(): Promise<void> {
  isOutdated = true;
  if (isLoading) return;
  isLoading = true;
  try {
    while (isOutdated) {
      isOutdated = false;
      // Asked each time, since the scene may have moved.
      await load(await host.viewerTarget());
    }
  } catch (error) {
    useViewer.setState({ failure: diagnosticOf(error) });
  } finally {
    isLoading = false;
  }
}

export function startLoading(): void {
  onHostEvent('filesChanged', () => void reload());
  useViewer.subscribe(({ visit, isWalking }, old) => {
    if (visit && !isWalking) useViewer.setState({ visit: undefined });
    else if (visit !== old.visit) void reload();
  });
  void reload();
}

export function setPlaybackMode(mode: PlaybackMode): void {
  const { content } = useViewer.getState();
  useViewer.setState({
    mode,
    content: content && { ...content, live: materialiseScene(content.resolved, content.location, mode) },
  });
}

/** Rejects with a `ContentError` where the scene is not to be found. */
export async function goThroughDoor(from: Location, to: SceneReference): Promise<void> {
  useViewer.setState({ visit: { location: await findSceneById(loader, from, to.scene), to } });
}

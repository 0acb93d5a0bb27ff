// Loads the scene, and again whenever a file that it uses, or might use, changes.

import { findScene, renamedIdentity } from '#shared/content/findScene';
import { createLoader } from '#shared/content/loader';
import { UnresolvedScene, resolveScene, type ResolvedScene } from '#shared/content/resolveScene';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { isArchivePath, nameOf, type Location } from '#shared/core/location';
import type { Art } from '#shared/drawing/art';
import { identitiesOf } from '#shared/formats/document';
import type { ViewerTarget } from '#shared/ipc/values';
import type { PlaybackMode } from '#shared/runtime/animator';
import { materialiseScene } from '#shared/runtime/runtime';
import { startScene } from '#shared/validation/sceneLoading';
import { loadArt } from '#renderer/canvas/pictures';
import { loadDefinitions } from '#renderer/platform/codecClient';
import { host, onHostEvent } from '#renderer/platform/host';
import { hostReader } from '#renderer/platform/reader';
import { useViewer, type ViewedContent } from './state';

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

async function show(location: Location, resolved: ResolvedScene): Promise<void> {
  const { art, diagnostics } = await loadArt(hostReader, resolved.dependencies);
  if (diagnostics[0]) throw new ContentError(diagnostics[0]);
  const { content: old, mode, reloads } = useViewer.getState();
  if (old && isSame(old, resolved, art)) return;
  const content = { location, resolved, art, live: startScene(resolved, location, mode) };
  useViewer.setState({ content, reloads: old ? reloads + 1 : 0 });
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
  let { location, id } = target;
  let consulted: readonly string[] = [];
  try {
    location = await findScene(loader, target.location, target.id);
    id = await currentId(location, id);
    const resolved = await resolveScene(loader, location, id);
    consulted = resolved.dependencies.consulted;
    await show(location, resolved);
    useViewer.setState({ notes: resolved.dependencies.diagnostics, failure: undefined, progress: undefined });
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
  void reload();
}

export function setPlaybackMode(mode: PlaybackMode): void {
  const { content } = useViewer.getState();
  useViewer.setState({
    mode,
    content: content && { ...content, live: materialiseScene(content.resolved, content.location, mode) },
  });
}

// Which tilesheets are linked, and when their sources need a look.

import { memo } from '#shared/content/locator';
import { sourcesOf } from '#shared/content/sources';
import { diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import { folderOf, resolvePath } from '#shared/core/paths';
import { sidecarLocation } from '#shared/editing/sidecar';
import { formatOf } from '#shared/formats/document';
import { linksIn } from '#shared/importers/aseprite/link';
import { coalescedAfterLaunch } from '#renderer/documents/launch';
import { isDefinitionDocument } from '#renderer/documents/definitionDocument';
import { readSidecar } from '#renderer/documents/definitionStorage';
import { hasCode, runReporting } from '#renderer/documents/failures';
import { filesChanged, isAffected } from '#renderer/documents/fileChanges';
import { project } from '#renderer/documents/project';
import { documentChanged, workspace } from '#renderer/documents/workspace';
import { host } from '#renderer/platform/host';
import { showToast } from '#renderer/ui/toasts';

/** Long enough for a sheet and its JSON to be written one after the other. */
const SETTLE_MS = 150;
/** A failure is told only if it lasts this long, since a source is broken for as long as it is being written. */
const PATIENCE_MS = 1500;

interface Watched {
  /** The files that its members are made from. */
  readonly sources: Set<string>;
  isDue: boolean;
  /** Whether the last look failed, and nothing has changed since. */
  isRetry: boolean;
  retry?: ReturnType<typeof setTimeout>;
  /** Whether the user asked, and so expects an answer. */
  isForced: boolean;
  dismiss?: () => void;
}

/** By the path of a tilesheet file. */
const watched = new Map<string, Watched>();
let sent = '';

/** Those of the project, those that are open, and those that open documents draw from. */
function tilesheetFiles(): Set<string> {
  const { files } = project.getState();
  const listed = new Set(files);
  const paths = files.filter((path) => formatOf({ path }) === 'gts' && listed.has(sidecarLocation({ path }).path));
  for (const document of workspace.getState().documents) {
    if (!isDefinitionDocument(document)) continue;
    const own = document.format === 'gts' && document.location ? [document.location] : [];
    const used = document.committed.definitions.members.flatMap((member) =>
      sourcesOf(member).flatMap(({ kind, location }) => (kind === 'gts' && location) || []),
    );
    paths.push(...[...own, ...used].flatMap(({ path, entry }) => (entry ? [] : [path])));
  }
  return new Set(paths);
}

async function watchFiles(): Promise<void> {
  const paths = [...new Set([...watched.values()].flatMap(({ sources }) => [...sources]))];
  if (paths.join('\0') === sent) return;
  sent = paths.join('\0');
  await host.watch('links', { paths });
}

function tellFailure(path: string, name: string, error: unknown): () => void {
  const diagnostic = diagnosticOf(error);
  const allow = async (): Promise<void> => {
    const folder = await host.chooseFolder({
      title: 'Allow writing in',
      defaultPath: folderOf(path),
      buttonLabel: 'Allow',
    });
    if (folder !== undefined) updateNow(path);
  };
  return showToast({
    severity: hasCode(error, 'denied') ? 'error' : 'warning',
    message: `"${name}" was not updated from Aseprite. ${formatDiagnostic(diagnostic)}`,
    actions: hasCode(error, 'denied') ? [{ label: 'Choose Its Folder…', run: () => runReporting(allow) }] : [],
  });
}

async function look(path: string, state: Watched): Promise<void> {
  const { isForced, isRetry } = state;
  Object.assign(state, { isDue: false, isForced: false, isRetry: false });
  const links = linksIn((await readSidecar({ path })).sidecar);
  if (links.size === 0) return;
  for (const { sourcePath } of links.values()) {
    const source = resolvePath(folderOf(path), sourcePath);
    // A network path is not followed from a local file.
    if (!source.startsWith('//') || path.startsWith('//')) state.sources.add(source);
  }
  await watchFiles();
  state.dismiss?.();
  const { updateLink } = await import('./applying');
  let hasFailed = false;
  for (const name of links.keys()) {
    try {
      for (const source of await updateLink(path, name, isForced)) state.sources.add(source);
    } catch (error) {
      hasFailed = true;
      // A missing source is normal for anyone who was given the content without the art.
      if (isForced || (isRetry && !hasCode(error, 'not-found'))) state.dismiss = tellFailure(path, name, error);
    }
  }
  if (hasFailed && !isForced && !isRetry)
    state.retry = setTimeout(() => schedule(path, { isRetry: true }), PATIENCE_MS);
}

function stateOf(path: string): Watched {
  return memo(watched, path, () => ({ sources: new Set(), isDue: true, isForced: false, isRetry: false }));
}

const refresh = coalescedAfterLaunch(async () => {
  const paths = tilesheetFiles();
  for (const path of watched.keys()) if (!paths.has(path)) watched.delete(path);
  for (const path of paths) if (stateOf(path).isDue) await look(path, stateOf(path));
  await watchFiles();
}, SETTLE_MS);

function schedule(path: string, reason: Partial<Pick<Watched, 'isForced' | 'isRetry'>>): void {
  const state = stateOf(path);
  clearTimeout(state.retry);
  Object.assign(state, { isDue: true, isRetry: false }, reason);
  refresh();
}

export function updateNow(path: string): void {
  schedule(path, { isForced: true });
}

/** Called once, at start-up. Each link is looked at when it comes into reach, which catches up with earlier changes. */
export function watchLinks(): void {
  project.subscribe(refresh);
  documentChanged.subscribe(refresh);
  filesChanged.subscribe((changed) => {
    for (const [path, { sources }] of watched) {
      if ([sidecarLocation({ path }).path, ...sources].some((file) => isAffected(file, changed))) schedule(path, {});
    }
  });
  refresh();
}

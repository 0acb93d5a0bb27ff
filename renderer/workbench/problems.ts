// The diagnostics of a whole project, unsaved changes included.

import { createStore } from 'zustand';
import { Finder } from '#shared/content/finder';
import { ReferenceChecker } from '#shared/content/validateLocation';
import { bySeverity, diagnosticOf, formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { locationKey, type Location } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { definitionPlaces } from '#renderer/documents/catalogue';
import { coalesced } from '#renderer/documents/coalesced';
import { library, libraryChanged, noticesOf } from '#renderer/documents/library';
import { project } from '#renderer/documents/project';
import { findDocument, workspace } from '#renderer/documents/workspace';

interface Problems {
  readonly diagnostics: readonly Diagnostic[];
  /** How many files were checked; absent until the first check ends. */
  readonly files?: number;
}

export const problems = createStore<Problems>(() => ({ diagnostics: [] }));

/** A closed scene is read again only when something else than a scene has changed. */
const closedScenes = new Map<string, { version: string | undefined; diagnostics: readonly Diagnostic[] }>();

const SLICE_MS = 10;

async function checkFile(checker: ReferenceChecker, location: Location): Promise<readonly Diagnostic[]> {
  const format = formatOf(location);
  if (!format) return [];
  try {
    const version = (await library.reader.stat(location))?.version;
    const isClosedScene = format === 'gscn' && !findDocument(location);
    const kept = closedScenes.get(locationKey(location));
    if (isClosedScene && kept && kept.version === version) return kept.diagnostics;
    const definitions = await library.load(format, location);
    const diagnostics = [
      ...noticesOf(definitions, location),
      ...validateDefinitions(definitions, location),
      ...(await checker.check(definitions, location)),
    ];
    if (isClosedScene) closedScenes.set(locationKey(location), { version, diagnostics });
    return diagnostics;
  } catch (error) {
    return [diagnosticOf(error, location)];
  }
}

const refresh = coalesced(async () => {
  const places = await definitionPlaces(false);
  const checker = new ReferenceChecker(new Finder(library));
  // A fault in a tilesheet is met again by everything that uses it.
  const distinct = new Map<string, Diagnostic>();
  let sliceStart = performance.now();
  for (const place of places) {
    for (const diagnostic of await checkFile(checker, place)) distinct.set(formatDiagnostic(diagnostic), diagnostic);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
  const diagnostics = [...distinct.values()].filter((diagnostic) => !checker.isAnswered(diagnostic));
  problems.setState({ diagnostics: diagnostics.sort(bySeverity), files: places.length });
}, 300);

/** Keeps `problems` current until the returned function is called. */
export function followProblems(): () => void {
  closedScenes.clear();
  refresh();
  const subscriptions = [
    project.subscribe(() => refresh()),
    workspace.subscribe((now, before) => now.documents !== before.documents && refresh()),
    libraryChanged.subscribe((changed) => {
      if (changed.some((path) => formatOf({ path }) !== 'gscn')) closedScenes.clear();
      refresh();
    }),
  ];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}

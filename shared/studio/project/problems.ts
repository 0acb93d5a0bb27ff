import { createStore } from 'zustand/vanilla';
import { Finder } from '#shared/content/finder';
import { bySeverity, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { locationKey, type Location } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { FileChecker } from '#shared/validation/fileChecker';
import { combineFindings, type Findings } from '#shared/validation/findings';
import { PictureMeasurer } from '#shared/validation/pictureSizes';
import { unsavedSpritesOf } from '../documents/spriteSets';
import type { Studio } from '../studio';

interface ProblemList {
  readonly diagnostics: readonly Diagnostic[];
  /** How many files were checked; absent until the first check ends. */
  readonly files?: number;
}

const SLICE_MS = 10;

/** The diagnostics of a whole project, unsaved changes included. */
export class Problems {
  readonly store = createStore<ProblemList>(() => ({ diagnostics: [] }));
  /** A closed scene is read again only when something else than a scene has changed. */
  private readonly closedScenes = new Map<string, { version: string | undefined; findings: Findings }>();
  private readonly refresh: () => void;
  private readonly pictures: PictureMeasurer;

  constructor(private readonly studio: Studio) {
    this.pictures = new PictureMeasurer(studio.library.reader);
    this.refresh = studio.tasks.coalesced(() => this.check(), 300);
  }

  /** Keeps `store` current until the returned function is called. */
  readonly follow = (): (() => void) => {
    const { folder, workspace, library } = this.studio;
    this.closedScenes.clear();
    this.refresh();
    const subscriptions = [
      folder.store.subscribe(this.refresh),
      workspace.store.subscribe((now, before) => now.documents !== before.documents && this.refresh()),
      library.changed.subscribe((changed) => {
        if (changed.some((path) => formatOf({ path }) !== 'gscn')) this.closedScenes.clear();
        this.refresh();
      }),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  };

  /** As they are this moment, whether or not anyone follows them. */
  async current(): Promise<readonly Diagnostic[]> {
    this.closedScenes.clear();
    await this.check();
    return this.store.getState().diagnostics;
  }

  private async check(): Promise<void> {
    const { catalogue, library, sections, checks, tasks } = this.studio;
    const places = await catalogue.places();
    const checker = new FileChecker(new Finder(library), {
      sections,
      checks,
      pictures: this.pictures,
    });
    const findings: Findings[] = [];
    let sliceStart = Date.now();
    for (const place of places) {
      const failed = (error: unknown): Findings => ({ diagnostics: [diagnosticOf(error, place)] });
      findings.push(await this.checkFile(checker, place).catch(failed));
      if (Date.now() - sliceStart < SLICE_MS) continue;
      await tasks.pause();
      sliceStart = Date.now();
    }
    this.store.setState({ diagnostics: combineFindings(findings).sort(bySeverity), files: places.length });
  }

  private async checkFile(checker: FileChecker, location: Location): Promise<Findings> {
    const { library, workspace } = this.studio;
    const format = formatOf(location);
    if (!format) return { diagnostics: [] };
    const version = (await library.reader.stat(location))?.version;
    const open = workspace.find(location);
    const isClosedScene = format === 'gscn' && !open;
    const kept = this.closedScenes.get(locationKey(location));
    if (isClosedScene && kept && kept.version === version) return kept.findings;

    const definitions = await library.load(format, location);
    const { sidecar, notices } = await library.loadSidecar(location);
    const checked = await checker.check({ definitions, sidecar }, location, open && unsavedSpritesOf(open));
    const own = [
      ...library.noticesOf(definitions, location),
      ...notices,
      ...validateDefinitions(definitions, location),
    ];
    const findings = { ...checked, diagnostics: [...own, ...checked.diagnostics] };
    if (isClosedScene) this.closedScenes.set(locationKey(location), { version, findings });
    return findings;
  }
}

import { NO_DEPENDENCIES, type DefinitionLocator, type Found } from '../../content/dependencies';
import { nameUses } from '../../content/names';
import {
  encodeProjectData,
  NO_PROJECT_DATA,
  projectFileIn,
  type ProjectData,
  type ProjectFile,
} from '../../content/projectFile';
import { encodeSidecar, NO_SIDECAR, sidecarLocation, withSection, type Sidecar } from '../../content/sidecar';
import { withSource } from '../../content/sources';
import { claimFileName } from '../../core/claimFileName';
import { ContentError, type Diagnostic } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import { extensionsOf } from '../../core/location';
import { memo } from '../../core/memo';
import { extensionOf, folderOf, isAbsolutePath, relativePath, resolvePath, stemOf } from '../../core/paths';
import { sameValue } from '../../core/sameValue';
import { typesIn, withTypes } from '../../entities/types';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import type { Scene } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import { imageAt, type ImageRef } from '../../formats/gts/model';
import type { Pixels } from '../../pictures/pixels';
import type { ImportPlan, ImportSource, PlannedFile } from '../plan';
import { digest } from '../../core/digest';
import { ImportedTypes } from './importedTypes';
import { withWorkingWalls } from './importedWalls';
import { withImportedWorld } from './importedWorld';
import { usableName } from './names';
import { originKey, OutputNames, type Origin } from './outputNames';
import { ImportReport } from './report';
import { SourceFiles, type SourcePicture } from './sourceFiles';

/** Apart from the definitions, so that an import into the source's own folder never lands on a source picture. */
export const PICTURES = 'pictures';

type ProjectChange = (file: ProjectFile, locate: DefinitionLocator) => ProjectData;

export interface PlanSetting {
  readonly names?: OutputNames;
  /** The one that serves the output folder. It gains the import's types and worlds. */
  readonly project?: ProjectFile;
  /** With the pictures that have been read already. */
  readonly files?: SourceFiles;
  /** Of all the files that are converted. */
  readonly sourcePaths?: readonly string[];
}

/**
 * Collects the files of one import. Definitions lie flat in the output folder, where the viewer looks for them, and
 * get their sources lists at the end.
 */
export class PlanBuilder {
  readonly report: ImportReport;
  readonly files: SourceFiles;
  readonly types: ImportedTypes;
  readonly sourcePaths: readonly string[];
  /** The scene that each map became, by the map's path. */
  readonly scenesOfMaps = new Map<string, string>();
  /** The names of the source's layers that were made to block. */
  readonly collisionLayers = new Set<string>();
  /** The scenes that have such a layer. They get a wall layer even if no sprite collides. */
  readonly scenesWithWalls = new Set<string>();
  private readonly names: OutputNames;
  private readonly project: ProjectFile;
  private origin: Origin;
  private readonly made = new Map<string, { origin: Origin; result: Promise<unknown> }>();
  private readonly waiting: { origin: Origin; work: () => void }[] = [];
  private readonly worlds: ReadonlyMap<string, Point>[] = [];
  private readonly projectChanges: ProjectChange[] = [];
  private readonly givenFiles: PlannedFile[] = [];
  private readonly givenReport: Diagnostic[] = [];
  private readonly definitions = new Map<string, Definitions>();
  /** The file of each member, under format and identity. */
  private readonly homes = new Map<string, string>();
  private readonly sidecars = new Map<string, Sidecar>();
  private readonly assets: PlannedFile[] = [];
  private readonly copies = new Map<string, ImageRef>();

  constructor(
    /** The file that is being converted. */
    public source: ImportSource,
    readonly folder: string,
    setting: PlanSetting = {},
  ) {
    this.sourcePaths = setting.sourcePaths ?? [source.path];
    this.report = new ImportReport({ path: source.path }, this.sourcePaths.length > 1);
    this.files = setting.files ?? new SourceFiles(source);
    this.types = new ImportedTypes(this.report);
    this.names = setting.names ?? new OutputNames();
    this.project = setting.project ?? { location: projectFileIn(folder), data: NO_PROJECT_DATA };
    this.origin = { path: source.path };
  }

  /** Goes on to the next file. */
  begin(source: ImportSource): void {
    this.source = this.files.source = source;
    this.origin = this.report.source = { path: source.path };
  }

  /** What `work` adds counts as made from `origin`, and not from the whole of the source. */
  async from<T>(origin: Origin, work: () => Promise<T>): Promise<T> {
    const outer = this.origin;
    this.origin = origin;
    try {
      return await work();
    } finally {
      this.origin = outer;
    }
  }

  /** As `from`, for what several files share, such as a tileset. Work under one `key` is done once in a plan. */
  once<T>(origin: Origin, work: () => Promise<T>, key = originKey(origin)): Promise<T> {
    const first = memo(this.made, key, () => ({ origin, result: this.from(origin, work) }));
    this.names.share(first.origin, origin);
    return first.result as Promise<T>;
  }

  /** An identity like `wanted` that nothing else of this format has in any letter case, in the plan or in its folder. */
  claim(format: FormatId | 'seed', wanted: string): string {
    const base = usableName(wanted, format === 'seed' ? format : FORMATS[format].noun);
    return this.names.claim(this.origin, format, base, (number) => (number > 1 ? `${base}-${number}` : base));
  }

  /** Whether an earlier import of this source made such a member. */
  madeBefore(format: FormatId, wanted: string): boolean {
    return this.names.wasClaimed(this.origin, format, wanted);
  }

  /** Runs `work` at the end, when the values that were given to `types` can be read. */
  afterTypes(work: () => void): void {
    this.waiting.push({ origin: this.origin, work });
  }

  /** Where the world pixel 0, 0 of each scene lies, by the scenes' IDs. */
  addWorld(places: ReadonlyMap<string, Point>): void {
    this.worlds.push(places);
  }

  /** Runs at the end, when all the art has its files. */
  changeProject(change: ProjectChange): void {
    this.projectChanges.push(change);
  }

  /** A key for an item of the project file, which no import into another folder has. */
  projectKey(wanted: string): string {
    const folder = relativePath(folderOf(this.project.location.path), this.folder);
    return [folder, this.claim('seed', wanted)].filter((part) => part !== '' && part !== '.').join('/');
  }

  /** Files whose names and sources are settled already, such as the definitions of a state. */
  addFinished({ files, report }: Pick<ImportPlan, 'files' | 'report'>): void {
    this.givenFiles.push(...files);
    this.givenReport.push(...report);
  }

  /** One file, named after `stem` or else its first member. Identities come from `claim`. Returns its path. */
  add<F extends FormatId>(format: F, members: readonly [Members[F], ...Members[F][]], stem?: string): string;
  add<F extends FormatId>(format: F, members: readonly Members[F][], stem: string): string;
  add<F extends FormatId>(format: F, members: readonly Members[F][], stem?: string): string {
    const identities = members.map(FORMATS[format].identity);
    const path = this.pathFor('', stem ?? identities[0] ?? '', `.${format}`);
    if (members.length > 0) this.definitions.set(path, { format, members });
    for (const identity of identities) this.homes.set(`${format}:${identity}`, path);
    return path;
  }

  /** Data for the sidecar of a member that has been added. */
  addSection(format: FormatId, identity: string, section: string, value: unknown): void {
    const path = this.homes.get(`${format}:${identity}`);
    if (path === undefined) throw new Error(`No ${format} "${identity}" has been added.`);
    this.sidecars.set(path, withSection(this.sidecars.get(path) ?? NO_SIDECAR, identity, section, value));
  }

  /** As a PNG file. */
  addPicture(stem: string, pixels: Pixels): ImageRef {
    const path = this.pathFor(PICTURES, stem, '.png');
    this.assets.push({ kind: 'picture', path, pixels });
    return imageAt({ path });
  }

  /** Byte for byte, and once however often it is asked for. */
  copyPicture({ path: from, bytes, isConverted }: SourcePicture, stem = stemOf(from)): ImageRef {
    // Embedded pictures have no path of their own.
    return memo(this.copies, `${from}\0${digest(bytes)}`, () => {
      if (isConverted)
        this.report.note('flattened', 'The picture, or its first frame, is used as a PNG with no link to it.', {
          location: { path: from },
        });
      const extension = extensionsOf('Image').includes(extensionOf(from)) ? extensionOf(from) : '.png';
      const path = this.pathFor(PICTURES, stem, extension, isAbsolutePath(from) ? { path: from } : this.origin);
      this.assets.push({ kind: 'bytes', path, bytes });
      return imageAt({ path });
    });
  }

  /** Any other file, such as a sound. Returns its path. */
  addBytes(subfolder: string, stem: string, extension: string, bytes: Uint8Array): string {
    const path = this.pathFor(subfolder, stem, extension);
    this.assets.push({ kind: 'bytes', path, bytes });
    return path;
  }

  /** Throws a `ContentError` if nothing was added: the first asset that was left out, or else `whyEmpty`. */
  finish(whyEmpty = 'The file holds nothing that can be imported.'): ImportPlan {
    const projectData = this.settledProject();
    const report = [...this.report.diagnostics(), ...this.givenReport];
    if (this.definitions.size + this.givenFiles.length === 0) {
      const failure = report.find(({ severity }) => severity === 'error');
      const location = { path: this.source.path };
      throw new ContentError(failure ?? { code: 'nothing-to-import', message: whyEmpty, location });
    }
    this.makeWallsWork();
    const files = [...this.assets];
    for (const [path, definitions] of this.definitions) {
      files.push({ kind: 'definitions', path, definitions: this.withSources(definitions) });
    }
    for (const [path, sidecar] of this.sidecars) {
      if (sidecar.size === 0) continue;
      files.push({ kind: 'bytes', path: sidecarLocation({ path }).path, bytes: encodeSidecar(sidecar, { path }) });
    }
    if (!sameValue(projectData, this.project.data))
      files.push({ kind: 'bytes', path: this.project.location.path, bytes: encodeProjectData(projectData) });
    files.sort((a, b) => (a.path < b.path ? -1 : 1));
    files.push(...this.givenFiles);
    if (new Set(files.map(({ path }) => path)).size < files.length) {
      const message = 'These files cannot be imported together, because a state keeps the names that it has.';
      throw new ContentError({ code: 'conflict', message, remedy: 'Import each state by itself.' });
    }
    return { files, report, collisionLayers: [...this.collisionLayers] };
  }

  private settledProject(): ProjectData {
    const { location } = this.project;
    let data = withTypes(this.project, this.types.settle(typesIn(this.project)));
    for (const { origin, work } of this.waiting.splice(0)) {
      this.origin = origin;
      work();
    }
    for (const world of this.worlds) {
      const places = [...world].flatMap(([scene, { x, y }]) => {
        const file = this.homes.get(`gscn:${scene}`);
        return file === undefined ? [] : { scene, file, x, y };
      });
      data = withImportedWorld({ location, data }, places);
    }
    const locate: DefinitionLocator = (kind, name) => {
      const path = this.homes.get(`${kind}:${name}`);
      return path === undefined ? undefined : { path };
    };
    return this.projectChanges.reduce((result, change) => change({ location, data: result }, locate), data);
  }

  private membersOf<F extends FormatId>(format: F): Found<F>[] {
    return [...this.definitions].flatMap(([path, definitions]) =>
      definitions.format === format
        ? definitions.members.map((member) => ({ member: member as Members[F], location: { path } }))
        : [],
    );
  }

  private makeWallsWork(): void {
    const dependencies = {
      ...NO_DEPENDENCIES,
      tilesheets: new Map(this.membersOf('gts').map((found) => [found.member.name, found])),
      animations: new Map(this.membersOf('gani').map((found) => [found.member.key, found])),
    };
    const sprites = new Map<string, Sprite[]>();
    for (const sprite of this.membersOf('gspr').flatMap(({ member }) => member.sprites))
      memo(sprites, sprite.sceneId, () => []).push(sprite);
    const files = new Map<string, Scene[]>();
    for (const { member, location } of this.membersOf('gscn')) {
      const input = { scene: member, sidecar: this.sidecars.get(location.path) ?? NO_SIDECAR, dependencies };
      const { scene, sidecar } = withWorkingWalls(
        input,
        sprites.get(member.id) ?? [],
        this.scenesWithWalls.has(member.id),
      );
      if (sidecar.size > 0) this.sidecars.set(location.path, sidecar);
      memo(files, location.path, () => []).push(scene);
    }
    for (const [path, members] of files) this.definitions.set(path, { format: 'gscn', members });
  }

  private pathFor(subfolder: string, stem: string, extension: string, origin = this.origin): string {
    const base = [subfolder, claimFileName(stem, extension, new Set()).slice(0, -extension.length)]
      .filter(Boolean)
      .join('/');
    const nth = (number: number): string => `${base}${number > 1 ? `_${number}` : ''}${extension}`;
    return resolvePath(this.folder, this.names.claim(origin, 'file', stem + extension, nth));
  }

  private withSources<F extends FormatId>({ format, members }: Definitions<F>): Definitions<F> {
    const sourced = (member: Members[F]): Members[F] => {
      const uses = new Map(nameUses(format, member).map((use) => [`${use.kind}:${use.name}`, use]));
      for (const [key, { kind, name }] of uses) {
        const path = this.homes.get(key);
        if (path !== undefined) member = withSource(format, member, kind, name, { path });
      }
      return member;
    };
    return { format, members: members.map(sourced) };
  }
}

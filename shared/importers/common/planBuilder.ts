import { NO_DEPENDENCIES, type Found } from '../../content/dependencies';
import { nameUses } from '../../content/names';
import { encodeSidecar, NO_SIDECAR, sidecarLocation, withSection, type Sidecar } from '../../content/sidecar';
import { withSource } from '../../content/sources';
import { claimFileName } from '../../core/claimFileName';
import { ContentError } from '../../core/diagnostics';
import { extensionsOf } from '../../core/location';
import { memo } from '../../core/memo';
import { extensionOf, resolvePath, stemOf } from '../../core/paths';
import { FORMATS, type Definitions, type FormatId, type Members } from '../../formats/document';
import type { Scene } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import { imageAt, type ImageRef } from '../../formats/gts/model';
import type { Pixels } from '../../pictures/pixels';
import type { ImportPlan, ImportSource, PlannedFile } from '../plan';
import { digest } from './digest';
import { withWorkingWalls } from './importedWalls';
import { UniqueNames } from './names';
import { ImportReport } from './report';
import { SourceFiles, type SourcePicture } from './sourceFiles';

/** Apart from the definitions, so that an import into the source's own folder never lands on a source picture. */
const PICTURES = 'pictures';

/**
 * Collects the files of one import. Definitions lie flat in the output folder, where the viewer looks for them, and
 * get their sources lists at the end.
 */
export class PlanBuilder {
  readonly report: ImportReport;
  readonly files: SourceFiles;
  private readonly identities = new Map<string, UniqueNames>();
  private readonly fileNames = new Set<string>();
  private readonly definitions = new Map<string, Definitions>();
  /** The file of each member, under format and identity. */
  private readonly homes = new Map<string, string>();
  private readonly sidecars = new Map<string, Sidecar>();
  private readonly assets: PlannedFile[] = [];
  private readonly copies = new Map<string, ImageRef>();

  constructor(
    readonly source: ImportSource,
    private readonly folder: string,
  ) {
    this.report = new ImportReport({ path: source.path });
    this.files = new SourceFiles(source);
  }

  /** An identity like `wanted` that no other member of this format has in any letter case. */
  claim(format: FormatId, wanted: string): string {
    return memo(this.identities, format, () => new UniqueNames()).claim(wanted, FORMATS[format].noun);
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
  copyPicture({ path: from, bytes }: SourcePicture, stem = stemOf(from)): ImageRef {
    // Embedded pictures have no path of their own.
    return memo(this.copies, `${from}\0${digest(bytes)}`, () => {
      const extension = extensionsOf('Image').includes(extensionOf(from)) ? extensionOf(from) : '.png';
      return imageAt({ path: this.addBytes(PICTURES, stem, extension, bytes) });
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
    const report = this.report.diagnostics();
    if (this.definitions.size === 0) {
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
      files.push({ kind: 'bytes', path: sidecarLocation({ path }).path, bytes: encodeSidecar(sidecar, { path }) });
    }
    return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), report };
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
      const { scene, sidecar } = withWorkingWalls(input, sprites.get(member.id) ?? []);
      if (sidecar.size > 0) this.sidecars.set(location.path, sidecar);
      memo(files, location.path, () => []).push(scene);
    }
    for (const [path, members] of files) this.definitions.set(path, { format: 'gscn', members });
  }

  private pathFor(subfolder: string, stem: string, extension: string): string {
    return resolvePath(resolvePath(this.folder, subfolder), claimFileName(stem, extension, this.fileNames));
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

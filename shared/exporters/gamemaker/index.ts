// The way back: an animation as a sprite of a GameMaker project. Nothing here writes.

import type { FileChange } from '../../content/changeSet';
import type { DefinitionLoader } from '../../content/dependencies';
import { resolveMember } from '../../content/resolve';
import { ContentError, diagnosticOf, type Diagnostic } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import { folderOf, resolvePath } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { sameValue } from '../../core/sameValue';
import type { Animation } from '../../formats/gani/model';
import { orAbsent } from '../../core/orAbsent';
import { ImportReport } from '../../importers/common/report';
import { GameProject } from '../../importers/gamemaker/project';
import type { Pixels } from '../../pictures/pixels';
import { decodePng, encodePng } from '../../pictures/png';
import { describeExportedSprite, frameIdsIn, layerIdsIn } from './describe';
import { spriteFrames, type LoadPixels } from './frames';
import { KeyStyle } from './keyStyle';
import { withResource } from './listing';
import { printYy } from './printYy';
import { spriteTree, type SpriteDescription } from './spriteTree';
import { findTarget, spriteNameFor, type ExportTarget } from './target';

export interface SpriteExportRequest {
  readonly animation: Animation;
  /** Of its file, from which its tilesheets are found. */
  readonly location: Location | undefined;
  /** The path of the .yyp. */
  readonly project: string;
  /** Made from the animation's key where absent. */
  readonly name?: string;
  readonly loadPixels: LoadPixels;
}

export interface SpriteExport {
  readonly name: string;
  readonly isUpdate: boolean;
  /** Empty if the project has this very sprite. Each fails if its file has changed since it was read. */
  readonly changes: readonly FileChange[];
  readonly report: readonly Diagnostic[];
}

/** The flattened picture of a frame, and that of each of its layers. */
function picturePaths({ file }: ExportTarget, frameId: string, layerIds: readonly string[]): string[] {
  const names = [`${frameId}.png`, ...layerIds.map((layerId) => `layers/${frameId}/${layerId}.png`)];
  return names.map((name) => resolvePath(folderOf(file), name));
}

async function fileChanges(
  reader: ContentReader,
  target: ExportTarget,
  sprite: SpriteDescription,
  pictures: readonly Pixels[],
  text: Uint8Array,
): Promise<FileChange[]> {
  const wanted = new Map<string, Pixels | Uint8Array | undefined>();
  const oldLayers = layerIdsIn(target.existing);
  for (const id of frameIdsIn(target.existing))
    for (const path of picturePaths(target, id, oldLayers)) wanted.set(path, undefined);
  sprite.frames.forEach(({ id }, index) => {
    for (const path of picturePaths(target, id, [sprite.layerId])) wanted.set(path, pictures[index]);
  });
  wanted.set(target.file, text);
  const changes: FileChange[] = [];
  for (const [path, content] of wanted) {
    const location = { path };
    const stat = await reader.stat(location);
    if (!content) {
      if (stat) changes.push({ kind: 'delete', location, expected: stat.version });
      continue;
    }
    const isPicture = 'data' in content;
    const present = stat && (await reader.read(location));
    if (present && sameValue(content, isPicture ? await orAbsent(() => decodePng(present)) : present)) continue;
    if (stat && !target.existing) {
      const message = 'This file belongs to no sprite that the project lists, and would be replaced.';
      throw new ContentError({
        code: 'exists',
        message,
        remedy: 'Remove its folder, or give the sprite another name.',
        location,
      });
    }
    changes.push({
      kind: 'write',
      location,
      bytes: [isPicture ? encodePng(content) : content],
      expected: stat?.version ?? null,
    });
  }
  return changes;
}

/** `loader` gives the animation's tilesheets; the project is read through `reader`. Throws a `ContentError`. */
export async function planSpriteExport(
  loader: DefinitionLoader,
  reader: ContentReader,
  request: SpriteExportRequest,
): Promise<SpriteExport> {
  const { animation, location, project: path, name = spriteNameFor(animation.key) } = request;
  const version = (await reader.stat({ path }))?.version;
  const source = { path, reader, bytes: await reader.read({ path }) };
  const project = new GameProject(source);
  const target = await findTarget(project, name);
  const report = new ImportReport(location ?? { path });
  const dependencies = await resolveMember(loader, 'gani', animation, location);
  const frames = await spriteFrames(animation, dependencies, request.loadPixels, report).catch((error: unknown) => {
    throw error instanceof ContentError ? new ContentError(diagnosticOf(error, location)) : error;
  });
  const sprite = await describeExportedSprite(reader, project, target, frames, report);

  const isUpdate = target.existing !== undefined;
  const style = new KeyStyle(project.root, target.model, isUpdate);
  const sample = isUpdate ? await reader.read({ path: target.file }) : source.bytes;
  const lineEnd = sample[sample.indexOf(0x0a) - 1] === 0x0d ? '\r\n' : '\n';
  const text =
    printYy(spriteTree(style, sprite), { isTagged: style.isTagged, lineEnd }) + (sample.at(-1) === 0x0a ? lineEnd : '');
  const changes = await fileChanges(reader, target, sprite, frames.pictures, new TextEncoder().encode(text));
  if (!isUpdate) {
    changes.push({
      kind: 'write',
      location: { path },
      bytes: [withResource(source, project.root, target, lineEnd)],
      expected: version,
    });
  }
  return { name, isUpdate, changes, report: report.diagnostics() };
}

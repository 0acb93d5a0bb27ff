// The work of `gondwana-studio entities`, which is loaded only when that runs.
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { walk } from '#shared/content/walk';
import { ContentError, diagnosticOf, formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { baseFolderOf, locationKey, type Location } from '#shared/core/location';
import { relativePath } from '#shared/core/paths';
import { notFound } from '#shared/core/reader';
import { countOf } from '#shared/core/text';
import { isList, type FieldValue } from '#shared/entities/fields';
import { loadGameplay, type ListedEntity } from '#shared/entities/listing';
import { hasSize } from '#shared/entities/types';
import { describeValue } from '#shared/entities/values';
import { ZERO_GUID } from '#shared/formats/common';
import { formatOf } from '#shared/formats/document';
import type { CommandContext } from './context';

/** A file is given from the project's folder, and a reference as the `scene` and `id` of its target. */
function jsonOfValue(value: FieldValue, root: string): unknown {
  if (isList(value)) return value.map((one) => jsonOfValue(one, root));
  if (value === null || typeof value !== 'object' || 'x' in value) return value;
  if ('entity' in value) return { scene: value.scene, id: value.entity };
  return 'file' in value && !('sound' in value) ? relativePath(root, value.file) : describeValue(value);
}

function jsonOfEntity(entity: ListedEntity, root: string): object {
  const { scene, layer, id, type = null, name = null, shape, x, y, width, height, rotation, points } = entity;
  const fields = Object.fromEntries(
    Object.entries(entity.fields).map(([field, value]) => [field, jsonOfValue(value, root)]),
  );
  return {
    scene,
    layer,
    id: id === ZERO_GUID ? null : id,
    type,
    name,
    shape,
    x,
    y,
    width,
    height,
    rotation,
    points,
    fields,
  };
}

function lineOfEntity(
  { scene, layer, type = 'sprite', name, shape, x, y, width, height, points, fields }: ListedEntity,
  root: string,
): string {
  const extent = hasSize(shape)
    ? ` ${width}×${height}`
    : points.length > 0
      ? ` of ${countOf(points.length, 'point')}`
      : '';
  const values = Object.entries(fields).map(
    ([field, value]) => ` ${field}=${JSON.stringify(jsonOfValue(value, root))}`,
  );
  return `${scene}/${layer}: ${type}${name === undefined ? '' : ` "${name}"`}, ${shape}${extent} at ${x}, ${y}${values.join('')}`;
}

async function scenesAt(context: CommandContext, path: string): Promise<Location[]> {
  const store = await context.store();
  if (!(await store.stat({ path }))) throw notFound({ path });
  const { locations, problems } = await walk(store, path);
  const scenes = locations.filter((location) => formatOf(location) === 'gscn');
  context.report(problems);
  context.failed ||= problems.length > 0;
  if (scenes.length > 0) return scenes;
  throw new ContentError({
    code: 'no-scenes',
    message: 'There is no scene here.',
    remedy: 'Give a .gscn file, or a folder or archive that holds some.',
    location: { path },
  });
}

/** What cannot be read is reported and fails the command. The rest is still listed. */
export async function printEntities(context: CommandContext, paths: readonly string[], asJson: boolean): Promise<void> {
  const finder = new Finder(createLoader(await context.store()));
  // Arguments may overlap, as a folder and a file in it do.
  const files = new Map<string, Location>();
  for (const path of paths)
    for (const file of await scenesAt(context, context.path(path))) files.set(locationKey(file), file);
  const listed: [entity: ListedEntity, root: string][] = [];
  const problems = new Map<string, Diagnostic>();
  const note = (problem: Diagnostic): void =>
    void problems.set(formatDiagnostic(problem), { ...problem, severity: 'error' });
  for (const location of files.values()) {
    try {
      for (const member of (await finder.load('gscn', location)).members) {
        const { entities, projectFile, diagnostics } = await loadGameplay(finder, { member, location });
        for (const entity of entities) listed.push([entity, baseFolderOf(projectFile)]);
        diagnostics.forEach(note);
      }
    } catch (error) {
      note(diagnosticOf(error, location));
    }
  }
  context.report([...problems.values()]);
  context.failed ||= problems.size > 0;
  if (asJson) return context.printJson({ version: 1, entities: listed.map((one) => jsonOfEntity(...one)) });
  for (const one of listed) await context.print(lineOfEntity(...one));
}

import { ContentError } from '../../core/diagnostics';
import { fileNameOf, folderOf } from '../../core/paths';
import type { SourceRecord } from '../common/sourceRecord';
import { SourceFiles } from '../common/sourceFiles';
import { jsonFields } from '../common/sourceText';
import type { ImportSource } from '../plan';

export interface Level {
  /** Without its layers if they are in a file of their own. */
  readonly fields: SourceRecord;
  readonly id: string;
  readonly name: string;
  /** Only where the project has several. */
  readonly world?: string;
  /** The world or the project that lists it. */
  readonly owner: SourceRecord;
}

export interface LdtkProject {
  readonly fields: SourceRecord;
  readonly defs: SourceRecord;
  readonly levels: readonly Level[];
  /** The level whose own file was opened. */
  readonly only?: Level;
}

function levelOf(fields: SourceRecord, owner: SourceRecord, world?: string): Level {
  const name = fields.text('identifier');
  return { fields, owner, name, world, id: world === undefined ? name : `${world}/${name}` };
}

function projectOf(fields: SourceRecord): LdtkProject {
  const defs = fields.child('defs') ?? fields.fail('The project has no "defs".');
  const worlds = fields.list('worlds');
  const levels = [fields, ...worlds].flatMap((owner) => {
    const world = worlds.length > 1 && owner !== fields ? owner.text('identifier') : undefined;
    return owner.list('levels').map((level) => levelOf(level, owner, world));
  });
  return { fields, defs, levels };
}

/** A separate level file stands for its project with that one level. LDtk keeps it in a folder named as the project. */
export async function readLdtkProject(source: ImportSource): Promise<LdtkProject> {
  const fields = jsonFields(source);
  if (fields.has('defs') || !fields.has('layerInstances')) return projectOf(fields);
  const files = new SourceFiles(source);
  const stem = `../${fileNameOf(folderOf(source.path))}`;
  const file = await files.read(`${stem}.ldtk`).catch(() => files.read(`${stem}.json`).catch(() => undefined));
  if (file) {
    const project = projectOf(jsonFields(file));
    const own = levelOf(fields, project.fields);
    const listed = project.levels.find((level) => keyOfLevel(level) === keyOfLevel(own));
    return { ...project, only: listed ? { ...listed, fields: fields.inPlaceOf(listed.fields) } : own };
  }
  const message = `This is one level of an LDtk project, and the project with its tilesets is not at ${stem}.ldtk.`;
  throw new ContentError({
    code: 'not-found',
    message,
    remedy: 'Import the project file.',
    location: { path: source.path },
  });
}

/** The definitions of one kind, by their UIDs. */
export function definitionsOf(
  { defs }: LdtkProject,
  kind: 'layers' | 'entities' | 'tilesets',
): Map<number, SourceRecord> {
  return new Map(defs.list(kind).map((definition) => [definition.whole('uid'), definition]));
}

/** What references name a level by. Before LDtk 1.0 there were none. */
export function keyOfLevel({ fields, id }: Level): string {
  return fields.text('iid', id);
}

// What a project has under the name that a sprite is exported to.

import { ContentError } from '../../core/diagnostics';
import { folderOf, isInside, resolvePath } from '../../core/paths';
import { sameCaseless } from '../../core/text';
import { digest } from '../../core/digest';
import { orAbsent } from '../../core/orAbsent';
import type { SourceRecord } from '../../importers/common/sourceRecord';
import type { GameProject } from '../../importers/gamemaker/project';
import { refuseUnlessBitmap } from '../../importers/gamemaker/spriteModel';
import type { ResourceReference } from '../../importers/gamemaker/yy';

export interface ExportTarget extends ResourceReference {
  /** Absolute, in the letter case that the disk has. */
  readonly file: string;
  /** The sprite that is updated. */
  readonly existing?: SourceRecord;
  /** A sprite to learn the project's key style from. */
  readonly model?: SourceRecord;
}

const MOST_NAME = 100;
const MOST_MODELS_TRIED = 20;

export const isGuid = (text: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

/** The same for the same parts, so that exporting again changes nothing. */
export function guidFor(...parts: readonly string[]): string {
  return digest(...parts).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-a$4-');
}

/** Why GameMaker would not take this as a name, if it would not. */
export function spriteNameProblem(name: string): string | undefined {
  if (/^[A-Za-z_]\w*$/.test(name) && name.length <= MOST_NAME) return undefined;
  return `A sprite's name has up to ${MOST_NAME} letters, digits and _, and does not start with a digit.`;
}

export function spriteNameFor(key: string): string {
  const plain = key.normalize('NFD').replace(/\p{M}/gu, '').replace(/\W+/g, '_');
  return plain.replace(/^(?=\d|$)/, '_').slice(0, MOST_NAME);
}

async function findModel(project: GameProject): Promise<SourceRecord | undefined> {
  for (const sprite of project.resources.filter(({ kind }) => kind === 'sprite').slice(0, MOST_MODELS_TRIED)) {
    const model = await orAbsent(async () => {
      const record = await project.read(sprite);
      refuseUnlessBitmap(record);
      return record.items('frames').length > 0 ? record : undefined;
    });
    if (model) return model;
  }
  return undefined;
}

export async function findTarget(project: GameProject, name: string): Promise<ExportTarget> {
  const fail = (code: string, message: string, remedy = 'Give the sprite another name.'): never => {
    throw new ContentError({ code, message, remedy, location: { path: project.root.file } });
  };
  if (!project.isWhole) fail('bad-project', 'This is one resource, not a project.', "Choose the project's .yyp file.");
  const problem = spriteNameProblem(name);
  if (problem) fail('bad-name', `"${name}" cannot be used. ${problem}`);
  // Caseless, since the name is a folder's too.
  const listed = project.resources.find((resource) => sameCaseless(resource.name, name));
  if (!listed) {
    const path = `sprites/${name}/${name}.yy`;
    return { name, path, file: resolvePath(project.folder, path), model: await findModel(project) };
  }
  if (listed.kind !== 'sprite' || listed.name !== name)
    fail('name-taken', `The project has a resource at ${listed.path} already.`);
  if (!isInside(project.folder, folderOf(resolvePath(project.folder, listed.path)))) {
    fail('bad-project', `The sprite "${name}" is listed outside the project's folder.`);
  }
  const existing = await project.read(listed);
  refuseUnlessBitmap(existing);
  return { name, path: listed.path, file: existing.file, existing, model: existing };
}

// Some references work only because two files share a folder. A move must mend those, or say that it cannot.

import type { Diagnostic } from '../../core/diagnostics';
import { baseFolderOf, describeLocation } from '../../core/location';
import { FORMATS } from '../../formats/document';
import type { NamedFormat, RecoveredSource } from '../dependencies';
import type { Definition, Project } from '../project/project';
import { NAMED_FORMATS, canListSource, findSource } from '../sources';
import { warning } from './plan';
import type { Relocation } from './relocation';

const folderNow = ({ document }: Definition): string => document.folder;
const folderThen = ({ document }: Definition, { map }: Relocation): string => baseFolderOf(map(document.location));

function isParted(a: Definition, b: Definition, relocation: Relocation): boolean {
  return folderNow(a) === folderNow(b) && folderThen(a, relocation) !== folderThen(b, relocation);
}

function moves({ document }: Definition, { map }: Relocation): boolean {
  return map(document.location) !== document.location;
}

/** The sources that `user` needs after the move, for all that it finds today without one. */
export function sourcesToAdd(project: Project, user: Definition, relocation: Relocation): RecoveredSource[] {
  const added = new Map<string, RecoveredSource>();
  const visited = new Set([user.member]);
  // The member itself, then its animations, which lean on its folder for their successors and tilesheets.
  const holders = [user];
  for (const holder of holders) {
    for (const { kind, name, item } of holder.member.uses) {
      if (item || !canListSource(user.document.format, kind)) continue;
      const own = project.meaning(user, kind, name);
      const theirs = project.meaning(holder, kind, name);
      const definition = own.by === 'project' ? theirs.definition : own.definition;
      if (!definition) continue;
      if (kind === 'gani' && !visited.has(definition.member)) holders.push(definition);
      visited.add(definition.member);
      const isCovered =
        holder !== user &&
        (theirs.by === 'source' || theirs.by === 'file' || (kind === 'gts' && theirs.by === 'folder'));
      if (own.by !== 'folder' || isCovered || !(moves(user, relocation) || moves(definition, relocation))) continue;
      // A namesake in the new folder would take its place, and a dead source would stay dead.
      const hasRival = project
        .named(kind, name, folderThen(user, relocation))
        .some(({ member }) => member !== definition.member);
      if (isParted(user, definition, relocation) || hasRival || findSource(user.member.sources, kind, name)) {
        added.set(`${kind}\0${name}`, { kind, selector: name, location: relocation.map(definition.document.location) });
      }
    }
  }
  return [...added.values()];
}

export function separationWarnings(project: Project, relocation: Relocation): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  for (const user of project.members()) {
    const { location, format } = user.document;
    const { identity, uses } = user.member;
    for (const sceneId of new Set(uses.flatMap(({ kind, name, item }) => (kind === 'gscn' && !item ? [name] : [])))) {
      const scene = project.meaning(user, 'gscn', sceneId).definition;
      if (!scene || !isParted(user, scene, relocation)) continue;
      const message = `The Scene Viewer shows only sprites in a scene's own folder, so it will no longer show "${identity}" in "${sceneId}".`;
      warnings.push(warning('sprites-parted', message, location, 'Move the scene and its sprites together.'));
    }
    const kind: NamedFormat | undefined = NAMED_FORMATS.find((one) => one === format);
    if (!kind || !moves(user, relocation) || folderNow(user) === folderThen(user, relocation)) continue;
    for (const rival of project.named(kind, identity, folderThen(user, relocation))) {
      if (moves(rival, relocation)) continue;
      const message = `${describeLocation(rival.document.location)} defines the ${FORMATS[kind].noun} "${identity}" too, and the Scene Viewer cannot tell two in one folder apart.`;
      warnings.push(warning('name-in-use', message, location, 'Rename one of them first.'));
    }
  }
  return warnings;
}

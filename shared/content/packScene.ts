import { baseFolderOf, locationKey, type Location } from '../core/location';
import { memo } from '../core/memo';
import { folderOf } from '../core/paths';
import type { FormatId, Members } from '../formats/document';
import { imageAt } from '../formats/gts/model';
import { findAnimation, type DefinitionLoader, type Found } from './dependencies';
import { Finder } from './finder';
import { nameUses } from './names';
import { entriesFor, packItems } from './packing';
import { withPicturesBeside } from './picturesBeside';
import type { Loaded } from './plans/closure';
import { refusal, warning, type Plan } from './plans/plan';
import { resolveScene } from './resolveScene';
import { withoutSources, withSource } from './sources';
import { withSuccessorSources } from './successors';

/**
 * An archive from which one scene plays with nothing else present: the scene, its sprites, and just the members and
 * pictures that the viewer would load for it.
 */
export async function planPackScene(
  loader: DefinitionLoader,
  location: Location,
  id: string | undefined,
  archive: string,
): Promise<Plan> {
  const { scene, spriteSets, dependencies } = await resolveScene(withPicturesBeside(loader), location, id);
  const { tilesheets, animations } = dependencies;
  const documents = new Map<
    string,
    { from: Location; definitions: { format: FormatId; members: Members[FormatId][] } }
  >();
  const pictures = new Map<string, Loaded>();

  function add<F extends FormatId>(format: F, found: Found<F>): void {
    // Sources are made afresh: the authored ones may be unused, or overruled by what lies beside the scene.
    let member = withoutSources(found.member);
    for (const { kind, name } of nameUses(format, member)) {
      const source =
        kind === 'gts' ? tilesheets.get(name) : kind === 'gani' ? findAnimation(animations, name) : { location };
      if (source) member = withSource(format, member, kind, name, source.location);
    }
    if ('layers' in member) member = withSuccessorSources(member, dependencies) as Members[F];
    const from = found.location;
    memo(documents, locationKey(from), () => ({ from, definitions: { format, members: [] } })).definitions.members.push(
      member,
    );
  }

  add('gscn', { member: scene, location });
  for (const set of spriteSets) add('gspr', set);
  for (const animation of animations.values()) add('gani', animation);
  for (const { member, location: from, picture } of tilesheets.values()) {
    if (!picture) continue;
    add('gts', { member: { ...member, image: { ...imageAt(picture), extra: member.image.extra } }, location: from });
    pictures.set(locationKey(picture), { from: picture });
  }
  const files: Loaded[] = [];
  for (const { from, definitions } of documents.values()) {
    // With what the file holds outside its members, such as a licence.
    files.push({ from, definitions: { ...(await loader.load(definitions.format, from)), ...definitions } });
  }
  files.push(...pictures.values());
  if (files.some(({ from }) => from.path === archive)) {
    throw refusal('bad-archive', 'The scene takes content from this very archive.', 'Pack it into a new one.', {
      path: archive,
    });
  }

  const title = `Pack scene "${scene.id}"`;
  const plan = await packItems(new Finder(loader), title, entriesFor(files, archive));
  const message =
    'The archive lies beside the scene, so the Scene Viewer will show sprites that have no Id or nickname twice.';
  const doubles = spriteSets.length > 0 && folderOf(archive) === baseFolderOf(location);
  const beside = doubles ? [warning('beside-scene', message, { path: archive }, 'Keep it in another folder.')] : [];
  return {
    ...plan,
    warnings: [...dependencies.diagnostics.filter(({ code }) => code !== 'dead-source'), ...plan.warnings, ...beside],
  };
}

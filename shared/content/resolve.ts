import { describeLocation, sameLocation, type Location } from '../core/location';
import { memo, oncePerValue } from '../core/memo';
import { FORMATS, type FormatId, type Members } from '../formats/document';
import type { Animation } from '../formats/gani/model';
import { fileReferences } from '../formats/references';
import type { DefinitionLoader, Dependencies, Found, NamedFormat, RecoveredSource } from './dependencies';
import { Finder, listPlaces } from './finder';
import { folderFor, Gathering, needsOf, placeOf, userOf, type Need, type User } from './gather';
import { bestMatches } from './names';
import { projectFileFor, type ProjectFile } from './projectFile';
import { canListSource, findSource } from './sources';

/** By folder, so that a task reads each once. */
const projectFilesOf = oncePerValue((_: Finder) => new Map<string | undefined, Promise<ProjectFile | undefined>>());

/** Stands for the place of a member that has never been saved. */
const NOWHERE: Location = { path: '' };

/**
 * What a member needs, by an editor's rules: its authored source first, else the one match in its own folder.
 * Never throws for missing content. The diagnostics say what is wrong with sources and paths; `checkReferences`
 * says which uses are left without content. Show both. `siblings` are the other members of a document that has no file yet.
 */
export async function resolveMember<F extends FormatId>(
  loader: DefinitionLoader,
  format: F,
  member: Members[F],
  location: Location | undefined,
  siblings?: readonly Members[F][],
): Promise<Dependencies> {
  const finder = new Finder(loader);
  const dependencies = await resolveWith(finder, format, member, location, siblings);
  return { ...dependencies, consulted: [...finder.consulted] };
}

/** `resolveMember` for a task over many members, which shares one finder and keeps no list of what was consulted. */
export async function resolveWith<F extends FormatId>(
  finder: Finder,
  format: F,
  member: Members[F],
  location: Location | undefined,
  siblings: readonly Members[F][] = [],
): Promise<Dependencies> {
  const root = userOf(format, member, location);
  const resolution = new Resolution(
    finder,
    root,
    format === 'gani' && !location ? (siblings as readonly Animation[]) : [],
  );
  const self = { member, location: location ?? NOWHERE };
  if (format === 'gts') await resolution.addTilesheet(self as Found<'gts'>, location);
  if (format === 'gani') resolution.animations.set(root.identity, self as Found<'gani'>);
  if (format === 'gsnd') {
    for (const sound of fileReferences(format, member)) await resolution.findFile(sound.location, placeOf(root, sound));
  }

  // Sources that nothing uses yet fill the palette.
  const listed = root.sources.map(({ kind, selector, path }) => ({ kind, name: selector, path, count: 0 }));
  const users = [{ ...root, uses: [...root.uses, ...listed] }];
  await resolution.gather(users, (need) => resolution.choose(need));
  const scenes = new Map<string, Found<'gscn'>>();
  for (const need of needsOf('gscn', users)) {
    const found = await resolution.choose(need);
    if (found) scenes.set(need.name, found);
  }
  const { tilesheets, animations, files, recovered, diagnostics } = resolution;
  const folder = folderFor(location);
  const project =
    format === 'gscn' && (await memo(projectFilesOf(finder), folder, () => projectFileFor(finder.loader, folder)));
  return {
    tilesheets,
    animations,
    ...(format === 'gspr' && { scenes }),
    ...(project && { project }),
    files,
    recovered,
    diagnostics,
    consulted: [],
  };
}

class Resolution extends Gathering {
  readonly recovered: RecoveredSource[] = [];
  private readonly folder: string | undefined;

  constructor(
    finder: Finder,
    private readonly root: User,
    private readonly unsavedSiblings: readonly Animation[],
  ) {
    super(finder);
    this.folder = folderFor(root.location);
  }

  async choose<K extends NamedFormat>(need: Need<K>): Promise<Found<K> | undefined> {
    const { kind, name } = need;
    const [sibling] = kind === 'gani' ? bestMatches(kind, name, this.unsavedSiblings, ({ key }) => key) : [];
    if (sibling) return { member: sibling, location: NOWHERE } as Found<K>;
    const others = [...need.uses.keys()].filter((user) => user.sources !== this.root.sources);
    const direct = others.length < need.uses.size;

    const own = await this.bySource(kind, name, this.root);
    const authored: Found<K>[] = own ? [own] : [];
    if (!own && direct) {
      const near = await this.inFolders(need, [this.folder]);
      if (near) authored.push(near);
    }
    for (const user of others) {
      const found = await this.bySource(kind, name, user);
      if (found && !authored.some(({ location }) => sameLocation(location, found.location))) authored.push(found);
    }
    if (authored.length > 1) {
      const message = `The ${FORMATS[kind].noun} "${name}" is taken from several places, but a game can load only one: ${listPlaces(authored)}.`;
      this.warn(need, 'conflicting-sources', message, 'Rename one of them, or use the same source everywhere.');
    }

    const sourced = authored[0] ?? (await this.besidePredecessor(need));
    const folders = [...(direct ? [] : [this.folder]), ...others.map(({ location }) => folderFor(location))];
    const found = sourced ?? (await this.inFolders(need, folders));
    if (!found) return undefined;
    // What an animation needs is recorded here only where the viewer could not otherwise find it.
    const needsSource = direct || (!sourced && folderFor(found.location) !== this.folder);
    if (!own && needsSource && canListSource(this.root.format, kind)) {
      this.recovered.push({ kind, selector: name, location: found.location });
    }
    if (sourced) await this.compareWithViewer(need, found);
    return found;
  }

  private async inFolders<K extends NamedFormat>(
    need: Need<K>,
    folders: readonly (string | undefined)[],
  ): Promise<Found<K> | undefined> {
    for (const folder of new Set(folders)) {
      const matches = folder === undefined ? [] : await this.finder.inFolder(need.kind, need.name, folder);
      if (matches.length === 1) return matches[0];
      if (matches.length === 0) continue;
      const message = `Several files define the ${FORMATS[need.kind].noun} "${need.name}": ${listPlaces(matches)}.`;
      this.warn(need, 'ambiguous', message, 'Choose one as the source, or rename the others.');
      return undefined;
    }
    return undefined;
  }

  /** The viewer prefers what lies beside a scene to any source. */
  private async compareWithViewer<K extends NamedFormat>(need: Need<K>, found: Found<K>): Promise<void> {
    const { format } = this.root;
    if (this.folder === undefined || need.kind === 'gscn' || (format !== 'gscn' && format !== 'gspr')) return;
    const local = await this.finder.inFolder(need.kind, need.name, this.folder);
    if (local.every(({ location }) => sameLocation(location, found.location))) return;
    const outcome = local.length === 1 ? 'will use' : 'will not be able to choose between';
    const message = `The ${FORMATS[need.kind].noun} "${need.name}" comes from ${describeLocation(found.location)}, but the Scene Viewer looks in the scene's folder first and ${outcome} ${listPlaces(local)}.`;
    this.warn(need, 'viewer-differs', message, 'Rename or move the definition that is not meant.');
  }

  private warn({ kind, name, uses }: Need<NamedFormat>, code: string, message: string, remedy: string): void {
    const ownUse = [...uses].find(([user]) => user.sources === this.root.sources)?.[1];
    const at = findSource(this.root.sources, kind, name) ?? ownUse;
    this.diagnostics.push({ severity: 'warning', code, message, remedy, ...placeOf(this.root, at) });
  }
}

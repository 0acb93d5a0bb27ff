// Which files a window may read and write. Paths come normalised, so none holds a `..`.
import { z } from 'zod';
import { isProjectFile } from '#shared/content/projectFile';
import { sidecarOwner } from '#shared/content/sidecar';
import { ContentError } from '#shared/core/diagnostics';
import { assetTypeOf, isArchivePath, type Location } from '#shared/core/location';
import { extensionOf, folderOf, normalizePath, resolvePath } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import { readExtensions } from '#shared/importers/kinds';
import type { PathItem } from '#shared/core/reader';
import type { SettingsFile } from './settingsFile';

const IMPORT_EXTENSIONS = readExtensions();
const MOST_GRANTS = 1000;
const MOST_RECENT = 20;

const itemsSchema = z.array(z.object({ path: z.string(), kind: z.enum(['file', 'folder']) }));

const isDefinition = (path: string): boolean => formatOf({ path }) !== undefined;

/** A scene's sprites lie beside it, and so does the tilesheet that is made from a picture. */
const hasCompanions = (path: string): boolean => ['SceneDefinition', 'Image'].includes(assetTypeOf({ path }));

function isKnownType(path: string): boolean {
  return assetTypeOf({ path }) !== 'Misc' || isArchivePath(path) || IMPORT_EXTENSIONS.includes(extensionOf(path));
}

const shareOf = (path: string): string | undefined => /^\/\/[^/]+\/[^/]+/.exec(path)?.[0].toLowerCase();

function denied(location: Location, message: string): ContentError {
  return new ContentError({ code: 'denied', location, message, remedy: 'Open it, or its folder, from the File menu.' });
}

export class Access {
  /** What the user opened or chose, oldest first. */
  private readonly grants = new Map<string, PathItem>();
  /** Definitions and archives that the studio read, which is how it reaches a document's dependencies. */
  private readonly followed = new Set<string>();
  /** Folders in which definitions may be written. */
  private readonly companionFolders = new Set<string>();
  private recentItems: PathItem[];

  constructor(
    private readonly state: Pick<SettingsFile, 'get' | 'set'>,
    private readonly isCaseless = process.platform !== 'linux',
  ) {
    this.recentItems = state.get('recent', itemsSchema) ?? [];
    this.grant([...(state.get('grants', itemsSchema) ?? []), ...this.recentItems]);
  }

  grant(items: readonly PathItem[]): void {
    for (const item of items) {
      const key = this.keyOf(item.path);
      this.grants.delete(key);
      this.grants.set(key, item);
      if (item.kind === 'file' && hasCompanions(key)) this.companionFolders.add(folderOf(key));
      if (extensionOf(key) === '.yyp') {
        // Exporting to a GameMaker project writes a sprite's files there.
        const path = resolvePath(folderOf(item.path), 'sprites');
        this.grants.set(this.keyOf(path), { path, kind: 'folder' });
      }
    }
    // Opening many files must not push out a project.
    const newest = (kind: PathItem['kind']): PathItem[] =>
      [...this.grants.values()].filter((item) => item.kind === kind).slice(-MOST_GRANTS);
    this.state.set('grants', [...newest('folder'), ...newest('file')]);
  }

  /** Lets a definition, a project file or an archive's entries be saved again, until the studio quits. */
  follow({ path, entry }: Location): void {
    if (entry ? !isArchivePath(path) : !isDefinition(path) && !isProjectFile({ path })) return;
    const key = this.keyOf(path);
    this.followed.add(key);
    if (hasCompanions(key)) this.companionFolders.add(folderOf(key));
  }

  /** Newest first. */
  get recent(): PathItem[] {
    return this.recentItems;
  }

  /** Recent items are granted at every launch, so one that is only readable is left out. */
  addRecent(item: PathItem): void {
    if (!this.mayWrite(item)) return;
    this.setRecent([item, ...this.recentWithout(item.path)].slice(0, MOST_RECENT));
  }

  /** Whether the user opened or chose it, or a folder above it. */
  isOpened(path: string): boolean {
    let key = this.keyOf(path);
    if (this.grants.has(key)) return true;
    for (let above = folderOf(key); above !== key; key = above, above = folderOf(key)) {
      if (this.grants.get(above)?.kind === 'folder') return true;
    }
    return false;
  }

  /** Merely touching a network path can send the user's credentials to its host. */
  mayVisit(path: string): boolean {
    const share = shareOf(path);
    return share === undefined || [...this.grants.keys()].some((key) => shareOf(key) === share);
  }

  mayRead(path: string): boolean {
    return this.mayVisit(path) && (isKnownType(path) || this.isOpened(path));
  }

  mayWrite({ path, entry }: Location): boolean {
    const key = this.keyOf(path);
    if (this.isOpened(path)) return true;
    if (entry) return isArchivePath(key) && this.followed.has(key);
    if (isDefinition(key)) return this.followed.has(key) || this.companionFolders.has(folderOf(key));
    // It may lie above the opened folder. A first one is made beside a file that was opened by itself.
    if (isProjectFile({ path }))
      return (
        this.followed.has(key) ||
        [...this.grants.keys()].some((other) => isDefinition(other) && folderOf(other) === folderOf(key))
      );
    const owner = sidecarOwner(key);
    return owner !== undefined && (this.followed.has(owner) || this.mayWrite({ path: owner }));
  }

  checkVisit(path: string): void {
    if (!this.mayVisit(path)) throw denied({ path }, 'The studio does not follow a network path by itself.');
  }

  checkRead(location: Location): void {
    this.checkVisit(location.path);
    if (this.mayRead(location.path)) return;
    throw denied(location, 'Outside the opened folders, the studio reads only the kinds of file that it knows.');
  }

  checkWrite(location: Location): void {
    if (!this.mayWrite(location)) throw denied(location, 'The studio writes only where you have opened or chosen.');
  }

  checkOpened(path: string): void {
    if (!this.isOpened(path)) throw denied({ path }, 'This is not in a folder that you have opened.');
  }

  private keyOf(path: string): string {
    // Normalised again for the drive letter, which `folderOf` gives in upper case.
    return this.isCaseless ? normalizePath(path.toLowerCase()) : path;
  }

  private recentWithout(path: string): PathItem[] {
    return this.recentItems.filter((item) => this.keyOf(item.path) !== this.keyOf(path));
  }

  private setRecent(items: PathItem[]): void {
    this.recentItems = items;
    this.state.set('recent', items);
  }
}

import type { Found } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { isProjectFile } from '#shared/content/projectFile';
import { resolveWith } from '#shared/content/resolve';
import { resolveSceneWith } from '#shared/content/resolveScene';
import { isSidecar } from '#shared/content/sidecar';
import { ContentError } from '#shared/core/diagnostics';
import type { Size } from '#shared/core/geometry';
import { drawScene } from '#shared/drawing/drawScene';
import type { SceneContent } from '#shared/drawing/sceneView';
import { formatOf } from '#shared/formats/document';
import { sceneExtent } from '#shared/formats/gscn/extent';
import { selectMember } from '#shared/formats/members';
import { mayChangeArt } from '#shared/studio/documents/catalogue';
import { unsavedSpritesOf } from '#shared/studio/documents/spriteSets';
import { createSignal } from '#shared/studio/state/signal';
import { isAffected } from '#shared/studio/storage/fileChanges';
import type { Studio } from '#shared/studio/studio';
import type { MapScene } from '#shared/world/worldMap';

const LONGEST_SIDE = 2048;
const MOST_BYTES = 128 * 1024 * 1024;
/** How long thumbnails are drawn before the window gets a frame. */
const SLICE_MS = 6;
/** Reads overlap, since each is a round trip to the main process. */
const READS_AT_ONCE = 4;

type SceneAddress = Pick<MapScene, 'key' | 'id' | 'location'>;

export interface Thumbnail {
  /** Absent for a scene that cannot be read, or has no cells. */
  readonly canvas?: OffscreenCanvas;
  /** Picture pixels for one of the scene's, as asked for. */
  readonly scale: number;
  /** Its own file, and those of its sprites. */
  readonly paths: readonly string[];
}

interface Kept extends Thumbnail {
  readonly id: string;
  isStale: boolean;
}

/** A power of two, so that a zoom needs few of them. */
export function thumbnailScale({ width, height }: Size, wanted: number): number {
  return Math.min(1, 2 ** Math.ceil(Math.log2(wanted)), LONGEST_SIDE / Math.max(width, height));
}

/** Missing art is drawn as placeholders, so that a scene which the viewer refuses still has a picture. */
async function contentOf(
  studio: Studio,
  finder: Finder,
  found: Found<'gscn'>,
): Promise<{ content: SceneContent; paths: string[] }> {
  const { member: scene, location } = found;
  const open = studio.workspace.find(location);
  const { sprites, spriteSets, dependencies } = await resolveSceneWith(
    finder,
    found,
    open && unsavedSpritesOf(open),
  ).catch(async () => ({
    sprites: [],
    spriteSets: [],
    dependencies: await resolveWith(finder, 'gscn', scene, location),
  }));
  const { art } = await studio.library.loadArt(dependencies);
  const paths = [found, ...spriteSets].map((one) => one.location.path);
  return { content: { scene, sprites, art, flat: true, styleOf: () => ({ grid: false, collision: false }) }, paths };
}

function drawn(content: SceneContent, scale: number): OffscreenCanvas | undefined {
  const area = sceneExtent(content.scene)?.bounds;
  if (!area) return undefined;
  const zoom = thumbnailScale(area, scale);
  const side = (length: number): number => Math.max(1, Math.round(length * zoom));
  const viewport = { width: side(area.width), height: side(area.height) };
  const { width, height, data } = drawScene({ ...content, viewport, camera: { position: area, zoom } });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height), 0, 0);
  return canvas;
}

function bytesIn({ canvas }: Thumbnail): number {
  return canvas ? 4 * canvas.width * canvas.height : 0;
}

/** Pictures of scenes with their unsaved edits. One is drawn only when a view asks for it, and the old one shows meanwhile. */
export class SceneThumbnails {
  /** Sent when a picture is ready or has gone stale. A view then asks again for those that it shows. */
  readonly changed = createSignal();
  /** By key, the last used at the end. */
  private readonly kept = new Map<string, Kept>();
  private bytes = 0;
  /** What each view asked for last and has not got. */
  private readonly wishes = new Map<object, { scene: SceneAddress; scale: number }[]>();
  /** The keys that each view shows. They stay even beyond the bound, or they would be drawn again and again. */
  private readonly inView = new Map<object, ReadonlySet<string>>();
  private readonly underWay = new Set<string>();
  /** Shared until a file changes, so that a folder's sprite sets are looked through once. */
  private finder: Finder;
  private sliceStart = 0;
  private pause: Promise<void> | undefined;

  constructor(private readonly studio: Studio) {
    this.finder = new Finder(studio.library);
    studio.library.changed.subscribe((paths) => studio.tasks.run(() => this.follow(paths)));
  }

  /** The best pictures so far, by key. What the view asked for before is no longer drawn. */
  request(view: object, wanted: readonly { scene: SceneAddress; scale: number }[]): Map<string, Thumbnail> {
    const found = new Map<string, Thumbnail>();
    const keys = new Set(wanted.map(({ scene }) => scene.key));
    if (keys.size > 0) this.inView.set(view, keys);
    else this.inView.delete(view);
    for (const key of keys) {
      const kept = this.kept.get(key);
      if (!kept) continue;
      this.kept.delete(key);
      this.kept.set(key, kept);
      found.set(key, kept);
    }
    const lacking = wanted.filter(({ scene, scale }) => !this.serves(scene.key, scale));
    // Scenes with no picture at all come first.
    if (lacking.length > 0)
      this.wishes.set(
        view,
        lacking.sort((a, b) => Number(found.has(a.scene.key)) - Number(found.has(b.scene.key))),
      );
    else this.wishes.delete(view);
    this.work();
    return found;
  }

  isWaiting(view: object): boolean {
    return this.wishes.has(view);
  }

  private serves(key: string, scale: number): boolean {
    const kept = this.kept.get(key);
    return kept !== undefined && !kept.isStale && kept.scale >= scale;
  }

  private work(): void {
    for (const wishes of this.wishes.values()) {
      for (let wish; this.underWay.size < READS_AT_ONCE && (wish = wishes.shift());) {
        const { scene, scale } = wish;
        if (this.underWay.has(scene.key) || this.serves(scene.key, scale)) continue;
        this.underWay.add(scene.key);
        this.studio.tasks.run(async () => {
          await this.make(scene, scale).finally(() => this.underWay.delete(scene.key));
          this.changed.emit();
          this.work();
        });
      }
    }
  }

  private async make({ key, id, location }: SceneAddress, scale: number): Promise<void> {
    const { finder, studio } = this;
    let made: Thumbnail = { scale, paths: [location.path] };
    try {
      const member = selectMember(await finder.load('gscn', location), id, location);
      const { content, paths } = await contentOf(studio, finder, { member, location });
      while (performance.now() - this.sliceStart > SLICE_MS) await this.nextSlice();
      made = { scale, paths, canvas: drawn(content, scale) };
    } catch (error) {
      // Opening the scene says why it cannot be read.
      if (!(error instanceof ContentError)) studio.host.logFault(error);
    }
    this.forget(key);
    this.kept.set(key, { ...made, id, isStale: finder !== this.finder });
    this.bytes += bytesIn(made);
    for (const oldest of this.kept.keys()) {
      if (this.bytes <= MOST_BYTES) break;
      if (![...this.inView.values()].some((keys) => keys.has(oldest))) this.forget(oldest);
    }
  }

  private nextSlice(): Promise<void> {
    return (this.pause ??= this.studio.tasks.pause().then(() => {
      this.pause = undefined;
      this.sliceStart = performance.now();
    }));
  }

  private forget(key: string): void {
    const old = this.kept.get(key);
    if (old && this.kept.delete(key)) this.bytes -= bytesIn(old);
  }

  private async follow(changed: readonly string[]): Promise<void> {
    const { library } = this.studio;
    const paths = changed.filter((path) => !isProjectFile({ path }) && !isSidecar({ path }));
    if (paths.length === 0) return;
    this.finder = new Finder(library);
    if (this.kept.size === 0) return;
    // A sprite set may have gained the first sprites of a scene.
    const sets = paths
      .filter((path) => formatOf({ path }) === 'gspr')
      .map((path) => library.load('gspr', { path }).catch(() => undefined));
    const named = new Set(
      (await Promise.all(sets)).flatMap(
        (set) => set?.members.flatMap(({ sprites }) => sprites.map(({ sceneId }) => sceneId)) ?? [],
      ),
    );
    const isArtChanged = mayChangeArt(paths);
    for (const kept of this.kept.values())
      kept.isStale ||= isArtChanged || named.has(kept.id) || kept.paths.some((path) => isAffected(path, paths));
    this.changed.emit();
  }
}

import { useEffect, useMemo, useState } from 'react';
import { useStudio } from '#renderer/studio/context';
import { boxOf } from '#shared/core/geometry';
import type { Location } from '#shared/core/location';
import { NO_FRAME, type FrameArt, type Picture } from '#shared/drawing/art';
import { formatOf } from '#shared/formats/document';
import { sceneExtent } from '#shared/formats/gscn/extent';
import type { Scene } from '#shared/formats/gscn/model';
import { isAffected } from '#shared/studio/storage/fileChanges';
import type { Studio } from '#shared/studio/studio';
import { keyOfScene, type MapScene } from '#shared/world/worldMap';
import { SceneThumbnails, thumbnailScale } from './thumbnails';

/** Painting must not redraw the explorer at every stroke. */
const DELAY_MS = 400;
/** A row is no reason to read a huge scene. */
const LARGEST_BYTES = 4 * 1024 * 1024;
/** Nor to draw one that has become huge since it was saved. */
const MOST_TILES = 100_000;

/** The first scene of a file as a small square picture. Undefined until there is one. */
export function useSceneThumbnail(location: Location, side: number): FrameArt | undefined {
  const studio = useStudio();
  const [canvas, setCanvas] = useState<OffscreenCanvas>();
  useEffect(() => {
    if (formatOf(location) !== 'gscn') return undefined;
    const { library, tasks } = studio;
    const thumbnails = studio.part(SceneThumbnails);
    const asker = { isShown: true };
    let wish: { scene: Pick<MapScene, 'key' | 'id' | 'location'>; scale: number } | undefined;
    function show(): void {
      if (wish && asker.isShown) setCanvas(thumbnails.request(asker, [wish]).get(wish.scene.key)?.canvas);
    }
    const showSoon = tasks.coalesced(async () => show(), DELAY_MS);
    const read = tasks.coalescedAfterLaunch(async () => {
      if (!asker.isShown) return;
      // What cannot be read keeps its icon; opening it says why.
      const scene = await firstScene(studio, location).catch(() => undefined);
      const bounds = scene && sceneExtent(scene)?.bounds;
      if (!scene || !bounds) return setCanvas((wish = undefined));
      const scale = thumbnailScale(bounds, (2 * side * devicePixelRatio) / Math.min(bounds.width, bounds.height));
      wish = { scene: { key: keyOfScene(location, scene.id), id: scene.id, location }, scale };
      show();
    }, DELAY_MS);
    read();
    const subscriptions = [
      thumbnails.changed.subscribe(() => (thumbnails.isWaiting(asker) ? show() : showSoon())),
      library.changed.subscribe((changed) => isAffected(location.path, changed) && read()),
    ];
    return () => {
      asker.isShown = false;
      thumbnails.request(asker, []);
      subscriptions.forEach((unsubscribe) => unsubscribe());
    };
  }, [studio, location, side]);
  return useMemo(() => canvas && middleSquareOf(canvas, Math.round(side * devicePixelRatio)), [canvas, side]);
}

async function firstScene({ library }: Studio, location: Location): Promise<Scene | undefined> {
  const isSmall = ((await library.reader.stat(location))?.size ?? Infinity) <= LARGEST_BYTES;
  const scene = isSmall ? (await library.load('gscn', location)).members[0] : undefined;
  return scene && scene.layers.reduce((sum, { tiles }) => sum + tiles.count, 0) <= MOST_TILES ? scene : undefined;
}

function middleSquareOf(canvas: OffscreenCanvas, side: number): FrameArt | undefined {
  const image = new OffscreenCanvas(side, side);
  const context = image.getContext('2d');
  if (!context) return undefined;
  const part = Math.min(canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, (canvas.width - part) / 2, (canvas.height - part) / 2, part, part, 0, 0, side, side);
  const picture: Picture = {
    image,
    width: side,
    height: side,
    read: ({ x, y, width, height }) => context.getImageData(x, y, width, height),
  };
  return { ...NO_FRAME, missing: undefined, picture, source: boxOf(picture) };
}

import { useEffect, useState, type ReactNode } from 'react';
import { loadPicture } from '#renderer/canvas/pictures';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { useSceneThumbnail } from '#renderer/extensions/world/useSceneThumbnail';
import { useStudio } from '#renderer/studio/context';
import { Icon } from '#renderer/ui/theme/icons';
import { resolveMember } from '#shared/content/resolve';
import { NO_EDGES } from '#shared/core/geometry';
import { assetTypeOf, type Location } from '#shared/core/location';
import type { FrameArt, Picture } from '#shared/drawing/art';
import { formatOf } from '#shared/formats/document';
import { iconOf } from '#shared/studio/documents/opening';
import { isAffected } from '#shared/studio/storage/fileChanges';
import type { Studio } from '#shared/studio/studio';

const SIZE = 18;
/** A row that only scrolls past loads nothing. */
const DELAY_MS = 120;
const LARGEST_BYTES = 4 * 1024 * 1024;

/** The top left corner: a whole sheet would be a blur at this size. */
function cornerOf(picture: Picture): FrameArt {
  const side = Math.min(picture.width, picture.height, 64);
  const source = { x: 0, y: 0, width: side, height: side };
  return { picture, source, overhang: NO_EDGES, collision: { type: 'None', adjust: NO_EDGES } };
}

async function thumbnailOf(
  studio: Studio,
  location: Location,
): Promise<{ frame?: FrameArt; consulted: readonly string[] }> {
  const { reader } = studio.library;
  const consulted = [location.path];
  if (assetTypeOf(location) === 'Image') {
    const isSmall = ((await reader.stat(location))?.size ?? Infinity) <= LARGEST_BYTES;
    return { frame: isSmall ? cornerOf(await loadPicture(reader, location)) : undefined, consulted };
  }
  const format = formatOf(location);
  if (format !== 'gts' && format !== 'gani') return { consulted };
  const [member] = (await studio.library.load(format, location)).members;
  if (!member) return { consulted };
  const dependencies = await resolveMember(studio.library, format, member, location);
  const { art } = await studio.library.loadArt(dependencies);
  const [picture] = art.pictures.values();
  const first = 'frames' in member ? member.frames[0] : undefined;
  const frame = first ? art.frame(first) : picture && cornerOf(picture);
  return { frame: frame?.picture && frame, consulted: [...consulted, ...dependencies.consulted] };
}

/**
 * A thumbnail where the file has a look of its own, and the icon of its type. On a definition the icon becomes a badge,
 * since a tilesheet looks just like its picture. Key it by its location.
 */
export function FileIcon({ location }: { location: Location }): ReactNode {
  const studio = useStudio();
  const [ownFrame, setFrame] = useState<FrameArt>();
  const [place] = useState(location);
  const frame = useSceneThumbnail(place, SIZE) ?? ownFrame;
  useEffect(() => {
    let consulted: readonly string[] = [place.path];
    let timer: ReturnType<typeof setTimeout> | undefined;
    let run = 0;
    function load(): void {
      const current = ++run;
      clearTimeout(timer);
      timer = setTimeout(async () => {
        // What cannot be read keeps its icon; opening it says why.
        const result = await thumbnailOf(studio, place).catch(() => ({ frame: undefined, consulted }));
        if (current !== run) return;
        consulted = result.consulted;
        setFrame(result.frame);
      }, DELAY_MS);
    }
    load();
    const unsubscribe = studio.library.changed.subscribe(
      (changed) => consulted.some((path) => isAffected(path, changed)) && load(),
    );
    return () => {
      run++;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [studio, place]);

  return (
    <span className="file-icon">
      {frame && <FrameThumbnail frame={frame} size={SIZE} />}
      {(!frame || formatOf(location)) && <Icon name={iconOf(studio, location)} />}
    </span>
  );
}

import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { NO_FRAME, type FrameArt } from '#shared/drawing/art';
import { blankMember } from '#shared/editing/blankMember';
import { cellsOf, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import type { Region } from '#shared/formats/gts/model';
import { frameRect } from '#shared/formats/gts/slicing';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { FrameThumbnail } from '../../common/previews/FrameThumbnail';
import { useView } from '../hooks';

const FRAME_MS = blankMember('gani', '').throttleTime * 1000;

/** The selected frames, playing as New Animation would play them. */
export function FramesPreview({
  editor,
  region,
  blocks,
}: {
  editor: SheetEditor;
  region: Region;
  blocks: Blocks;
}): ReactNode {
  const { picture } = useView(editor);
  const element = useRef<HTMLSpanElement>(null);
  const [tick, setTick] = useState(0);
  const frames = useMemo(
    () =>
      Array.from(cellsOf(blocks), ({ x, y }): FrameArt =>
        picture ? { ...NO_FRAME, missing: undefined, picture, source: frameRect(region, x, y) } : NO_FRAME,
      ),
    [picture, region, blocks],
  );
  const plays = frames.length > 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  useEffect(() => {
    if (!plays) return undefined;
    // Hidden tabs stay mounted.
    const isShown = (): boolean | undefined => element.current?.checkVisibility({ visibilityProperty: true });
    const timer = setInterval(() => isShown() && setTick((old) => old + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, [plays]);
  return (
    <span ref={element} className="sheet-field">
      <FrameThumbnail frame={frames[tick % frames.length]} size={64} />
    </span>
  );
}

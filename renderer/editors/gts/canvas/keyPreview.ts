// The colour key as it would be, while the eyedropper hovers or the tolerance is dragged.

import { useEffect, useMemo, useRef, useState } from 'react';
import type { Picture } from '#shared/drawing/art';
import type { ColourKey } from '#shared/pictures/colourKey';
import type { Pixels } from '#shared/pictures/pixels';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { loadPicture, loadPixels } from '#renderer/canvas/pictures';
import { useStudio } from '#renderer/studio/context';
import { useView } from '../hooks';

/** A larger picture takes too long to key again for every move of the pointer. */
const MOST_PIXELS_PREVIEWED = 2048 * 2048;

/** The picture's stored values, held only while the eyedropper is out. */
export function useStoredPixels(editor: SheetEditor): Pixels | undefined {
  const studio = useStudio();
  const { tool, picture } = useView(editor);
  const [pixels, setPixels] = useState<Pixels>();
  useEffect(() => {
    const { pictureAt } = editor.state;
    if (tool !== 'eyedropper' || !picture || !pictureAt) return undefined;
    let isCurrent = true;
    studio.tasks.run(async () => {
      const loaded = await loadPixels(studio.library.reader, pictureAt);
      if (isCurrent) setPixels(loaded);
    });
    return () => {
      isCurrent = false;
      setPixels(undefined);
    };
  }, [studio, editor, tool, picture]);
  return pixels;
}

export interface KeyPreview {
  /** To be drawn in place of the sheet's picture. */
  picture(): Picture | undefined;
  /** Without a key, the preview shows the document's own, which may be in the middle of a drag. */
  show(key?: ColourKey): void;
}

export function useKeyPreview(editor: SheetEditor): KeyPreview {
  const studio = useStudio();
  const state = useRef<{ trial?: ColourKey; of?: Picture; picture?: Picture }>({});
  const preview = useMemo((): KeyPreview => {
    const refresh = studio.tasks.coalesced(async () => {
      const { picture: of, pictureAt } = editor.state;
      if (!of || !pictureAt || of.width * of.height > MOST_PIXELS_PREVIEWED) return;
      // The sheet's own loading reports a picture that cannot be read.
      const picture = await loadPicture(
        studio.library.reader,
        pictureAt,
        state.current.trial ?? editor.sheet.mask,
      ).catch(() => undefined);
      Object.assign(state.current, { of, picture });
      editor.viewport.invalidate();
    });
    return {
      picture: () => (state.current.of === editor.state.picture && state.current.picture) || editor.state.picture,
      show(trial) {
        state.current.trial = trial;
        refresh();
      },
    };
  }, [studio, editor]);
  useEffect(() => {
    let { mask } = editor.sheet;
    return editor.document.store.subscribe(() => {
      if (editor.sheet.mask !== mask) preview.show();
      mask = editor.sheet.mask;
    });
  }, [editor, preview]);
  return preview;
}

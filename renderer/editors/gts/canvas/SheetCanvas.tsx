import type Konva from 'konva';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { contains, type Point } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { wholeOf, withKeyColour } from '#shared/editing/tilesheet/regions';
import { frameRect } from '#shared/formats/gts/slicing';
import { colourAt, type RgbColour } from '#shared/pictures/grid/colour';
import { pressKey } from '#shared/studio/tilesheet/keys';
import { hiddenOverlays } from '#shared/studio/tilesheet/overlays';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { proposedIndex } from '#shared/studio/tilesheet/slicing';
import { TOOLS, aimMenu, frameHit, heldBox, regionHit, type SheetDrag } from '#shared/studio/tilesheet/tools';
import { showPane } from '#shared/studio/view/layouts';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import { useSetting } from '#renderer/studio/hooks';
import { drawPicture, outlineRect } from '../../common/previews/sheetDrawing';
import { useView } from '../hooks';
import { drawLabel } from '../../common/previews/drawLabel';
import { drawPlaceholder, drawRegion, drawSelection, outlineAround } from './drawing';
import { addHandles } from './handles';
import { useKeyPreview, useStoredPixels } from './keyPreview';
import { readout } from './readout';

/** Redraws the art and its marks when the sheet changes, and only the overlay when just frames are selected. */
function useRedraws(editor: SheetEditor, showStatus: () => void): void {
  useEffect(() => {
    const { document, viewport } = editor;
    let drawn = { sheet: editor.sheet, regions: editor.regionIndexes.join() };
    showStatus();
    const subscriptions = [
      editor.view.subscribe(() => (viewport.invalidate(), showStatus())),
      document.store.subscribe(() => {
        const now = { sheet: editor.sheet, regions: editor.regionIndexes.join() };
        if (now.sheet !== drawn.sheet || now.regions !== drawn.regions) viewport.invalidate();
        else viewport.invalidateOverlay();
        drawn = now;
        showStatus();
      }),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }, [editor, showStatus]);
}

function drawHover(context: CanvasRenderingContext2D, editor: SheetEditor, world: Point): void {
  const { view } = editor.viewport;
  const { tool } = editor.state;
  const pixel = { x: Math.floor(world.x), y: Math.floor(world.y), width: 1, height: 1 };
  if (tool !== 'frames' && view.zoom >= 4 && contains(editor.bounds, pixel))
    outlineAround(context, view, pixel, '#ffffff');
  if (tool === 'regions') {
    const region = editor.sheet.regions[regionHit(editor, world)];
    if (!region || region === editor.region) return;
    outlineAround(context, view, region.area, '#ffffff');
    drawLabel(context, view, region.area, region.name);
  } else if (tool !== 'eyedropper') {
    const hit = frameHit(editor, world);
    if (hit) outlineRect(context, view, frameRect(hit.region, hit.cell.x, hit.cell.y), '#ffffff');
  }
}

export function SheetCanvas({ editor }: { editor: SheetEditor }): ReactNode {
  const { document, viewport } = editor;
  const { tool, proposal } = useView(editor);
  const bounds = useStore(
    document.store,
    useShallow(() => editor.bounds),
  );
  const hidden = useSetting(hiddenOverlays);
  const stored = useStoredPixels(editor);
  const preview = useKeyPreview(editor);
  const root = useRef<HTMLDivElement>(null);
  const pointer = useRef<ZoomPointer>(undefined);
  const drag = useRef<SheetDrag>(undefined);
  const tried = useRef<RgbColour>(undefined);

  const showStatus = useCallback(
    () => editor.status.setState(readout(editor, pointer.current?.world, stored), true),
    [editor, stored],
  );
  useRedraws(editor, showStatus);
  // Enter must reach the proposal, and not the list that the picture was opened from.
  useEffect(() => {
    if (proposal)
      root.current?.querySelector<HTMLElement>('[role=application]')?.focus({ focusVisible: false } as FocusOptions);
  }, [proposal]);
  useEffect(() => (tool === 'eyedropper' ? () => preview.show() : undefined), [tool, preview]);

  function colourUnder({ world }: ZoomPointer): RgbColour | undefined {
    if (!stored || !contains(wholeOf(stored), world)) return undefined;
    const colour = colourAt(stored, { x: Math.floor(world.x), y: Math.floor(world.y) });
    return colour.alpha > 0 ? colour : undefined;
  }

  function hover(at: ZoomPointer | undefined): void {
    pointer.current = at;
    showStatus();
    viewport.invalidateOverlay();
    const colour = at && colourUnder(at);
    if (!sameValue(colour, tried.current)) preview.show(withKeyColour(editor.sheet, colour).mask);
    tried.current = colour;
  }

  function press(at: ZoomPointer): void {
    if (at.button === 'right') return aimMenu(editor, at.world);
    if (tool !== 'eyedropper') {
      drag.current = TOOLS[tool].press(editor, at);
      return;
    }
    const colour = colourUnder(at);
    if (!colour) return;
    document.editMember('Set colour key', (sheet) => withKeyColour(sheet, colour));
    editor.view.setState({ tool: 'frames' });
    showPane(document, 'picture');
  }

  function release(finish: 'commit' | 'cancel'): void {
    if (drag.current) document[finish]();
    drag.current = undefined;
    viewport.invalidateOverlay();
  }

  const draw: Draw = useCallback(
    (context, view) => {
      const { regions } = editor.sheet;
      const picture = preview.picture();
      const selected = new Set(editor.regionIndexes);
      const proposed = proposedIndex(editor);
      if (picture) drawPicture(context, view, picture);
      else if (document.content.store.getState().isLoaded)
        for (const { area } of regions) drawPlaceholder(context, area);
      // Marks would get in the way of judging a colour key.
      if (editor.state.tool === 'eyedropper') return;
      for (const isSelected of [false, true]) {
        regions.forEach((region, index) => {
          if (selected.has(index) === isSelected)
            drawRegion(context, view, region, {
              hidden,
              isSelected,
              isProposed: index === proposed,
              stressesCollision: editor.state.tool === 'collision',
            });
        });
      }
    },
    [editor, document, preview, hidden],
  );

  const drawOverlay: Draw = useCallback(
    (context, view) => {
      const { region, state } = editor;
      if (pointer.current && !drag.current && !document.inGesture) drawHover(context, editor, pointer.current.world);
      if (region && state.tool !== 'eyedropper')
        drawSelection(context, view, region, editor.blocks, state.tool === 'frames');
      const box = heldBox(editor)?.box;
      const size = box && `${box.width}×${box.height}`;
      if (box && region && state.tool === 'regions')
        drawLabel(context, view, box, `${region.name} · ${size} at ${box.x}, ${box.y}`);
      else if (box && size && document.inGesture) drawLabel(context, view, box, size);
    },
    [editor, document],
  );

  const handles = useCallback((group: Konva.Group) => addHandles(editor, group), [editor]);

  return (
    <div ref={root} className="sheet-canvas" onKeyDown={(event) => pressKey(editor, event) && event.preventDefault()}>
      <ZoomView
        label="Tilesheet"
        {...{ viewport, bounds, draw, drawOverlay }}
        handles={tool === 'regions' || tool === 'collision' ? handles : undefined}
        cursor={() =>
          tool === 'eyedropper'
            ? stored
              ? 'crosshair'
              : 'progress'
            : pointer.current
              ? TOOLS[tool].cursor(editor, pointer.current)
              : 'default'
        }
        onPointerDown={press}
        onPointerMove={(at) => {
          drag.current?.(at);
          hover(at);
        }}
        onPointerUp={() => release('commit')}
        onCancel={() => release('cancel')}
        onPointerLeave={() => hover(undefined)}
      />
    </div>
  );
}

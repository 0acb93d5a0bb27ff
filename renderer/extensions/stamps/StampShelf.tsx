import { ChevronDown, Plus, X } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { drawFitted } from '#renderer/editors/common/previews/drawFitted';
import { useStudio } from '#renderer/studio/context';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Kbd } from '#renderer/ui/controls/Kbd';
import { Popover } from '#renderer/ui/menus/Popover';
import type { Stamp } from '#shared/editing/scene/stamp';
import { storedStamp } from '#shared/editing/scene/storedStamps';
import { EMPTY_LAYER, EMPTY_SCENE } from '#shared/formats/gscn/model';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { recallStamp, removeStamp, STAMP_SLOTS, storeStamp } from '#shared/studio/stamps';

/** A thumbnail of a larger stamp shows its top left part. */
const MOST_SHOWN = 64;

function StampPicture({
  editor,
  stamp,
  size,
}: {
  editor: SceneEditor;
  stamp: Stamp | undefined;
  size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = useEditorValue(editor, () => editor.art);
  const system = useEditorValue(editor, () => editor.layer?.coordinateSystemType ?? 'Orthogonal');
  const tileWidth = useEditorValue(editor, () => editor.layer?.tileWidth ?? 1);
  const tileHeight = useEditorValue(editor, () => editor.layer?.tileHeight ?? 1);
  const side = Math.round(size * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, side, side);
    if (!stamp) return;
    const [columns, rows] = [Math.min(MOST_SHOWN, stamp.width), Math.min(MOST_SHOWN, stamp.height)];
    const layer = {
      ...EMPTY_LAYER,
      coordinateSystemType: system,
      tileWidth,
      tileHeight,
      columns,
      rows,
      tiles: stamp.tiles,
    };
    drawFitted(canvas.current, { scene: { ...EMPTY_SCENE, layers: [layer] }, art, flat: true });
  }, [stamp, art, system, tileWidth, tileHeight, side]);
  return (
    <canvas
      ref={canvas}
      className="checkerboard"
      width={side}
      height={side}
      style={{ width: size, height: size }}
      aria-hidden
    />
  );
}

function Slot({ editor, slot, onDone }: { editor: SceneEditor; slot: number; onDone(): void }): ReactNode {
  const studio = useStudio();
  const { document } = editor;
  const sections = useEditorValue(editor, () => document.sections);
  const stamp = useMemo(() => storedStamp(sections, slot), [sections, slot]);
  const remove = (): void => removeStamp(editor, slot);
  return (
    <div className="scene-slot">
      {stamp ? (
        <Button
          variant="ghost"
          aria-label={`Stamp ${slot}`}
          onClick={() => (studio.tasks.run(() => recallStamp(editor, slot)), onDone())}
        >
          <StampPicture editor={editor} stamp={stamp} size={56} />
        </Button>
      ) : (
        <Button
          variant="ghost"
          icon={Plus}
          aria-label={`Store as stamp ${slot}`}
          disabled={!editor.stamp}
          onClick={() => storeStamp(editor, slot)}
        />
      )}
      <Kbd>{slot}</Kbd>
      {stamp && <IconButton icon={X} label={`Remove stamp ${slot}`} onClick={remove} />}
    </div>
  );
}

/** Shows the stamp in hand, and opens the stored ones. */
export function StampShelf({ editor }: { editor: SceneEditor }): ReactNode {
  const stamp = useEditorValue(editor, () => editor.stamp);
  const [isOpen, setOpen] = useState(false);
  const trigger = (
    <Button variant="ghost" className="scene-stamp" aria-label="Stamps">
      <StampPicture editor={editor} stamp={stamp} size={20} />
      {stamp ? `${stamp.width} × ${stamp.height}` : 'Stamps'}
      <ChevronDown />
    </Button>
  );
  return (
    <Popover label="Stored stamps" trigger={trigger} open={isOpen} onOpenChange={setOpen}>
      <div className="scene-shelf">
        {STAMP_SLOTS.map((slot) => (
          <Slot key={slot} editor={editor} slot={slot} onDone={() => setOpen(false)} />
        ))}
        <p className="muted">An empty place takes the stamp in hand. Its digit brings it back.</p>
      </div>
    </Popover>
  );
}

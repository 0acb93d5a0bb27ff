import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AnimationPicker } from '#renderer/editors/common/pickers/AnimationPicker';
import { useChoices } from '#renderer/editors/common/pickers/choices';
import { FramePicker } from '#renderer/editors/common/pickers/FramePicker';
import { useArt } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Select } from '#renderer/ui/controls/Select';
import { ColourField } from '#renderer/ui/fields/ColourField';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { Popover } from '#renderer/ui/menus/Popover';
import { LIMITS } from '#shared/core/limits';
import type { TypeDraft } from '#shared/editing/entities/typeDraft';
import { blockOf, framesOf } from '#shared/editing/frameBlock';
import { tileOfFrame } from '#shared/editing/scene/tiles';
import { hasPoints, hasSize, SHAPES } from '#shared/entities/types';
import { findRegion } from '#shared/formats/gts/slicing';
import { COLLISION_TYPES, type FrameRef } from '#shared/grid/tileState';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import type { StudioDocument } from '#shared/studio/documents/document';
import { isDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { SHAPE_ICONS, TypeBadge } from './TypeBadge';

interface Props {
  type: TypeDraft;
  onChange(change: Partial<TypeDraft>): void;
}

const SHAPE_OPTIONS = SHAPES.map((value) => ({
  value,
  label: value.replace(/^./, (letter) => letter.toUpperCase()),
  icon: SHAPE_ICONS[value],
}));
const LIMIT_OPTIONS = [
  { value: undefined, label: 'Any number' },
  { value: 'scene', label: 'In a scene' },
  { value: 'project', label: 'In the project' },
] as const;

function PicturePicker({ document, type, onChange }: Props & { document: DefinitionDocument }): ReactNode {
  const art = useArt(document);
  const sheets = useChoices(document, 'gts');
  const [open, setOpen] = useState<'frame' | 'animation'>();
  function take(shown: FrameRef | undefined, animationKey?: string): void {
    const sheet = sheets.find(({ name }) => name === shown?.tilesheet)?.member;
    const tileSize = shown && sheet && findRegion(sheet, shown.regionName)?.tileSize;
    onChange({
      frame: shown && tileOfFrame(shown).frame,
      animationKey,
      size: tileSize && { width: tileSize.width, height: tileSize.height },
    });
    setOpen(undefined);
  }
  const popover = (kind: 'frame' | 'animation', caption: string, picker: ReactNode): ReactNode => (
    <Popover
      label={caption}
      trigger={<Button>{caption}…</Button>}
      open={open === kind}
      onOpenChange={(isOpen) => setOpen(isOpen ? kind : undefined)}
    >
      <div className="pane type-picture-picker">{picker}</div>
    </Popover>
  );
  return (
    <>
      {type.frame && <TypeBadge type={type} art={art} />}
      {popover(
        'frame',
        'Frame',
        <FramePicker
          document={document}
          block={type.frame && blockOf(type.frame)}
          onPick={(block) => take(framesOf(block)[0])}
        />,
      )}
      {popover(
        'animation',
        'Animation',
        <AnimationPicker
          document={document}
          selected={type.animationKey}
          onPick={({ key, frames }) => take(frames[0], key)}
        />,
      )}
    </>
  );
}

/** All of a type but its name and its fields. */
export function TypeLooks({ document, type, onChange }: Props & { document: StudioDocument }): ReactNode {
  const { shape, size, limit, frame } = type;
  const palettes =
    isDefinitionDocument(document, 'gscn') || isDefinitionDocument(document, 'gspr') ? document : undefined;
  return (
    <div className="type-looks">
      <Labelled label="Shape">
        <SegmentedControl
          label="Shape"
          value={shape}
          options={SHAPE_OPTIONS}
          onChange={(next) => onChange({ shape: next })}
        />
      </Labelled>
      <Labelled label="Colour">
        <ColourField label="Colour" value={type.colour} onCommit={(colour) => onChange({ colour })} />
      </Labelled>
      <Labelled label="Collision">
        <Select
          label="Collision"
          value={hasPoints(shape) ? 'None' : (type.collision ?? 'None')}
          disabled={hasPoints(shape)}
          options={COLLISION_TYPES.map((value) => ({ value, label: value }))}
          onChange={(collision) => onChange({ collision: collision === 'None' ? undefined : collision })}
        />
      </Labelled>
      <Labelled label="Picture">
        <div className="field-card-line">
          {palettes ? (
            <PicturePicker {...{ type, onChange }} document={palettes} />
          ) : (
            <span className="muted truncate">
              {type.animationKey ?? frame?.tilesheet ?? 'Choose one from a scene’s tab'}
            </span>
          )}
          {frame && (
            <IconButton
              icon={X}
              label="Remove the picture"
              onClick={() => onChange({ frame: undefined, animationKey: undefined })}
            />
          )}
        </div>
      </Labelled>
      <Labelled label="Size in pixels">
        <div className="field-card-line">
          {(['width', 'height'] as const).map((side) => (
            <NumberField
              key={side}
              label={`Size ${side}`}
              prefix={side === 'width' ? 'W' : 'H'}
              integer
              min={1}
              max={LIMITS.imageSide}
              placeholder="cell"
              disabled={!hasSize(shape) && !frame}
              value={size?.[side]}
              onCommit={(length) => onChange({ size: { width: length, height: length, ...size, [side]: length } })}
              onClear={() => onChange({ size: undefined })}
            />
          ))}
        </div>
      </Labelled>
      <Labelled label="Limit">
        <div className="field-card-line">
          {limit && (
            <NumberField
              label="Limit count"
              integer
              min={1}
              value={limit.count}
              onCommit={(count) => onChange({ limit: { ...limit, count } })}
            />
          )}
          <Select
            label="Limit"
            value={limit?.per}
            options={LIMIT_OPTIONS}
            onChange={(per) => onChange({ limit: per && { count: limit?.count ?? 1, per } })}
          />
        </div>
      </Labelled>
    </div>
  );
}

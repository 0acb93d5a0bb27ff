import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { useEditorValue } from '#renderer/studio/hooks';
import type { ExtensionViews } from '#renderer/studio/views';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select, type Option } from '#renderer/ui/controls/Select';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { Popover } from '#renderer/ui/menus/Popover';
import { MAX_SPACING } from '#shared/editing/scene/scatter';
import { pictureKey } from '#shared/editing/scene/tiles';
import { SCATTER, ScatterBrush, type OnlyOn } from '#shared/studio/scatter';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { MAX_BRUSH_SIZE } from '#shared/studio/scene/sceneState';
import './scatter.css';

/** More than this many are not listed, and keep their weights. */
const MOST_LISTED = 64;

function Weights({ editor }: { editor: SceneEditor }): ReactNode {
  const brush = editor.attachment(ScatterBrush);
  const { weights } = useEditorValue(editor, () => brush.settings);
  useEditorValue(editor, () => editor.stamp);
  const { tiles } = brush;
  if (tiles.length === 0) return <span className="muted">Pick the tiles to scatter in Frames.</span>;
  return (
    <div className="scatter-weights">
      {tiles.slice(0, MOST_LISTED).map(({ state, weight }, index) => (
        <span key={index}>
          <FrameThumbnail frame={state.frame && editor.art.frame(state.frame)} />
          <NumberField
            label={`Weight of tile ${index + 1}`}
            {...{ min: 0, max: 1000, step: 1 }}
            value={weight}
            onCommit={(value) => brush.set({ weights: new Map(weights).set(pictureKey(state), value) })}
          />
        </span>
      ))}
    </div>
  );
}

function ScatterOptions({ editor }: { editor: SceneEditor }): ReactNode {
  const brush = editor.attachment(ScatterBrush);
  const { size, density, spacing, onlyOn } = useEditorValue(editor, () => brush.settings);
  useEditorValue(editor, () => editor.art);
  const places: Option<OnlyOn>[] = [
    { value: 'anything', label: 'Anywhere' },
    { value: 'empty', label: 'Only on empty cells' },
    { value: 'first', label: 'Only on the first tile' },
    ...brush.kinds.map(({ value, kind }) => ({ value, label: `Only on ${kind.name}` })),
  ];
  return (
    <span className="scatter-options">
      <NumberField
        label="Scatter size"
        prefix="Size"
        {...{ min: 1, max: MAX_BRUSH_SIZE, integer: true }}
        value={size}
        onCommit={(value) => brush.set({ size: value })}
      />
      <NumberField
        label="Density"
        prefix="Density"
        unit="%"
        {...{ min: 1, max: 100, integer: true }}
        value={Math.round(density * 100)}
        onCommit={(value) => brush.set({ density: value / 100 })}
      />
      <NumberField
        label="Spacing"
        prefix="Spacing"
        {...{ min: 0, max: MAX_SPACING, integer: true }}
        value={spacing}
        onCommit={(value) => brush.set({ spacing: value })}
      />
      <Select
        label="Where to scatter"
        placeholder="Anywhere"
        value={onlyOn}
        options={places}
        onChange={(value) => brush.set({ onlyOn: value })}
      />
      <Popover label="Weights" trigger={<IconButton icon={Scale} label="Weights" />}>
        <Weights editor={editor} />
      </Popover>
    </span>
  );
}

export const SCATTER_VIEWS: ExtensionViews = { scene: { toolOptions: { [SCATTER.id]: ScatterOptions } } };

import type { ReactNode } from 'react';
import type { Size } from '#shared/core/geometry';
import { layerSizeProblem } from '#shared/editing/scene/layers';
import { Labelled } from '#renderer/ui/controls/Labelled';

/** `12 × 10`, `12x10` or `12 10`; one number stands for a square. Gives the size, or why there is none. */
export function parseLayerSize(text: string): Size | string {
  const [, width, height = width] = /^\s*(\d+)(?:\s*[x×*,\s]\s*(\d+))?\s*$/i.exec(text) ?? [];
  if (width === undefined) return 'Give the columns and rows, such as 40 × 30.';
  const size = { width: Number(width), height: Number(height) };
  return layerSizeProblem(size) ?? size;
}

/** Columns and rows in one field, so that a size is typed in one go. */
export function SizeField({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  const size = parseLayerSize(text);
  const problem = typeof size === 'string' ? size : undefined;
  return (
    <Labelled label="Size (columns × rows)">
      <div className="field">
        <input
          aria-label="Size"
          aria-invalid={problem !== undefined}
          autoFocus
          spellCheck={false}
          value={text}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
      {problem && (
        <p className="dialog-refusal" role="alert">
          {problem}
        </p>
      )}
    </Labelled>
  );
}

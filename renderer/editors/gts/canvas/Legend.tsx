import type { CSSProperties, ReactNode } from 'react';
import { INK, hiddenOverlays, toggleOverlay, type Overlay } from '#shared/studio/tilesheet/overlays';
import { useStudio } from '#renderer/studio/context';
import { useSetting } from '#renderer/studio/hooks';
import { Tooltip } from '#renderer/ui/menus/Tooltip';

const ENTRIES: readonly { overlay: Overlay; label: string; marks: readonly (keyof typeof INK)[]; help: string }[] = [
  { overlay: 'area', label: 'Area', marks: ['area'], help: 'The part of the picture that a region covers' },
  { overlay: 'margin', label: 'Margin', marks: ['margin'], help: 'What the area has around its frames' },
  { overlay: 'padding', label: 'Padding', marks: ['padding'], help: 'The gaps between frames' },
  {
    overlay: 'overhang',
    label: 'Overhang',
    marks: ['overhang'],
    help: 'The part of a frame that sticks out of its cell in a scene',
  },
  {
    overlay: 'collision',
    label: 'Collision',
    marks: ['blocking', 'trigger'],
    help: 'A solid box blocks and a dashed one triggers. A folded corner marks a frame with an override',
  },
];

/** Says what each colour on the sheet means, and switches it off and on. */
export function Legend(): ReactNode {
  const studio = useStudio();
  const hidden = useSetting(hiddenOverlays);
  return (
    <div className="sheet-legend" role="group" aria-label="Overlays">
      {ENTRIES.map(({ overlay, label, marks, help }) => (
        <Tooltip key={overlay} text={help}>
          <button type="button" aria-pressed={!hidden.includes(overlay)} onClick={() => toggleOverlay(studio, overlay)}>
            {marks.map((mark) => (
              <i
                key={mark}
                className={`sheet-swatch sheet-swatch-${mark}`}
                style={{ '--ink': INK[mark] } as CSSProperties}
              />
            ))}
            {label}
          </button>
        </Tooltip>
      ))}
    </div>
  );
}

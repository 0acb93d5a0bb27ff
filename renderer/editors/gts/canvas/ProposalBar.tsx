import type { ReactNode } from 'react';
import { useMember } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { LIMITS } from '#shared/core/limits';
import { sameValue } from '#shared/core/sameValue';
import { describeFrames, describeGrid, gridOf, withGrid } from '#shared/editing/tilesheet/grid';
import { wholeGrid, withKeyColour } from '#shared/editing/tilesheet/regions';
import { hexOf } from '#shared/pictures/grid/colour';
import type { Grid } from '#shared/pictures/grid/detect';
import { COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { proposedIndex } from '#shared/studio/tilesheet/slicing';
import { CommandButton } from '../../common/frame/CommandButton';
import { useView } from '../hooks';

/** The detected grid, its runners-up, and the few numbers that describe it. */
export function ProposalBar({ editor }: { editor: SheetEditor }): ReactNode {
  const { proposal } = useView(editor);
  const sheet = useMember(editor.document);
  const index = proposedIndex(editor);
  const region = sheet.regions[index];
  if (!proposal || !region) return null;
  const { grids, background, before } = proposal;
  const grid = gridOf(region);
  const whole = wholeGrid(region.area);
  const setGrid = (wanted: Grid): void => editor.editRegions('Change grid', (old) => withGrid(old, wanted), [index]);

  const tileField = (side: 'width' | 'height', prefix: string): ReactNode => (
    <NumberField
      label={`Proposed tile ${side}`}
      prefix={prefix}
      integer
      min={1}
      max={LIMITS.imageSide}
      value={grid.tileSize[side]}
      onCommit={(value) => setGrid({ ...grid, tileSize: { ...grid.tileSize, [side]: value } })}
    />
  );
  const gapField = (gap: 'margin' | 'spacing'): ReactNode => (
    <NumberField
      label={`Proposed ${gap}`}
      integer
      min={0}
      max={LIMITS.imageSide}
      value={grid[gap].width}
      mixed={grid[gap].width !== grid[gap].height}
      onCommit={(value) => setGrid({ ...grid, [gap]: { width: value, height: value } })}
    />
  );

  return (
    <section className="proposal" aria-label="Proposed grid">
      <div className="proposal-row">
        <strong>Is this the grid?</strong>
        <div className="proposal-choices">
          {grids
            .filter((each) => !sameValue(each, whole))
            .map((each) => (
              <Button key={describeGrid(each)} aria-pressed={sameValue(each, grid)} onClick={() => setGrid(each)}>
                {describeGrid(each)}
              </Button>
            ))}
          <Button aria-pressed={sameValue(whole, grid)} onClick={() => setGrid(whole)}>
            Whole picture
          </Button>
        </div>
        {before && <CommandButton command={COMMANDS.cancel} context={editor} caption="Cancel" />}
        <CommandButton command={COMMANDS.accept} context={editor} caption="Accept" variant="primary" />
      </div>
      <div className="proposal-row proposal-fields">
        <span>
          Tile {tileField('width', 'W')} {tileField('height', 'H')}
        </span>
        <span>Margin {gapField('margin')}</span>
        <span>Spacing {gapField('spacing')}</span>
        <span>{describeFrames(region)}</span>
        {background && (
          <span>
            <Checkbox
              label={`Make ${hexOf(background)} transparent`}
              checked={sheet.mask !== undefined}
              onChange={(isOn) =>
                editor.document.editMember(isOn ? 'Set colour key' : 'Remove colour key', (old) =>
                  withKeyColour(old, isOn ? background : undefined),
                )
              }
            />
            <i className="sheet-swatch" style={{ background: hexOf(background) }} />
          </span>
        )}
      </div>
    </section>
  );
}

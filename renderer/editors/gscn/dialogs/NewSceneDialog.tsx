import { useState, type ReactNode } from 'react';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Select } from '#renderer/ui/controls/Select';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { NumberField } from '#renderer/ui/fields/NumberField';
import type { Found } from '#shared/content/dependencies';
import { ORIGIN, shrink, type Size } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import type { Location } from '#shared/core/location';
import { EMPTY_LAYER, type CoordinateSystem } from '#shared/formats/gscn/model';
import { regionGrid } from '#shared/formats/gts/slicing';
import { lastTilesheet } from '#shared/studio/documents/catalogue';
import { shortPlace } from '#shared/studio/project/places';
import { firstRegion, type NEW_SCENE_FORM } from '#shared/studio/scene/newScene';
import type { Studio } from '#shared/studio/studio';
import { PROJECTION_OPTIONS } from '../projectionNames';
import { parseLayerSize, SizeField } from './SizeField';

/** What overhangs is drawn outside the cell, so it is no part of the cell's size. */
function cellSizeFor(sheet: Found<'gts'> | undefined): Size {
  const region = firstRegion(sheet);
  const { width, height } = region
    ? shrink({ ...ORIGIN, ...region.tileSize }, region.overhang)
    : { width: 32, height: 32 };
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

/** The one last used, or else the one with the most frames in its first region, which is likely the ground. */
function likeliest(studio: Studio, sheets: readonly Found<'gts'>[]): Found<'gts'> | undefined {
  function frames(sheet: Found<'gts'>): number {
    const region = firstRegion(sheet);
    return region ? regionGrid(region).columns * regionGrid(region).rows : 0;
  }
  return (
    sheets.find(({ member }) => member.name === studio.settings.get(lastTilesheet)) ??
    sheets.toSorted((a, b) => frames(b) - frames(a))[0]
  );
}

export function NewSceneDialog({ sheets, templates, close }: FormProps<typeof NEW_SCENE_FORM>): ReactNode {
  const studio = useStudio();
  const [text, setText] = useState('32 × 24');
  const [sheet, setSheet] = useState(() => likeliest(studio, sheets));
  const [cell, setCell] = useState(() => cellSizeFor(sheet));
  const [system, setSystem] = useState<CoordinateSystem>('Orthogonal');
  const [template, setTemplate] = useState<Location | ''>('');
  const size = parseLayerSize(text);

  function submit(): void {
    if (template) return close({ template });
    if (typeof size === 'string') return;
    const grid = { columns: size.width, rows: size.height, tileWidth: cell.width, tileHeight: cell.height };
    close({ sheet, layer: { ...EMPTY_LAYER, ...grid, id: 'ground', coordinateSystemType: system } });
  }
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!template && typeof size === 'string'}>
        Create
      </Button>
    </>
  );
  const rules = { min: 1, max: LIMITS.imageSide, integer: true, unit: 'px' };
  return (
    <Dialog title="New scene" width={380} actions={actions} onSubmit={submit}>
      {template ? (
        <p className="muted">The new scene gets its layers, tiles and entities, as they are saved.</p>
      ) : (
        <>
          {' '}
          <SizeField text={text} onChange={setText} />
          {sheets.length > 0 && (
            <Labelled label="Start painting with">
              <Select
                label="Tilesheet"
                value={sheet}
                options={sheets.map((value) => ({ value, label: value.member.name }))}
                onChange={(chosen) => (setSheet(chosen), setCell(cellSizeFor(chosen)))}
              />
            </Labelled>
          )}
          <Labelled label="Projection">
            <Select label="Projection" value={system} options={PROJECTION_OPTIONS} onChange={setSystem} />
          </Labelled>
          <Labelled label="Tile size">
            <div className="scene-pair">
              <NumberField
                label="Tile width"
                prefix="W"
                {...rules}
                value={cell.width}
                onCommit={(width) => setCell({ ...cell, width })}
              />
              <NumberField
                label="Tile height"
                prefix="H"
                {...rules}
                value={cell.height}
                onCommit={(height) => setCell({ ...cell, height })}
              />
            </div>
          </Labelled>
          {typeof size !== 'string' && (
            <p className="muted">
              {(size.width * size.height).toLocaleString('en')} cells
              {size.width * size.height > LIMITS.tileEntries &&
                `, of which ${LIMITS.tileEntries.toLocaleString('en')} can hold tiles`}
            </p>
          )}
        </>
      )}
      {templates.length > 0 && (
        <Labelled label="Template">
          <Select<Location | ''>
            label="Template"
            value={template}
            options={[
              { value: '', label: 'None' },
              ...templates.map((value) => ({ value, label: shortPlace(studio, value) })),
            ]}
            onChange={setTemplate}
          />
        </Labelled>
      )}
    </Dialog>
  );
}

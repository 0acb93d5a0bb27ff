import { useState, type ReactNode } from 'react';
import type { Found } from '#shared/content/dependencies';
import { ORIGIN, shrink, type Size } from '#shared/core/geometry';
import { LIMITS } from '#shared/core/limits';
import { folderOf } from '#shared/core/paths';
import { blockOf } from '#shared/editing/frameBlock';
import { EMPTY_LAYER, EMPTY_SCENE, type CoordinateSystem, type Layer } from '#shared/formats/gscn/model';
import type { Region } from '#shared/formats/gts/model';
import { regionGrid } from '#shared/formats/gts/slicing';
import { loadCatalogue } from '#renderer/documents/catalogue';
import { UNTITLED, createDefinitionDocument } from '#renderer/documents/definitionDocument';
import { editorOf } from '#renderer/documents/editors';
import { showDocument } from '#renderer/documents/workspace';
import { Button } from '#renderer/ui/Button';
import { Dialog, showDialog } from '#renderer/ui/dialogs';
import { Labelled } from '#renderer/ui/Labelled';
import { NumberField } from '#renderer/ui/NumberField';
import { Select } from '#renderer/ui/Select';
import { lastTilesheet } from '../../common/FramePicker';
import { PROJECTION_OPTIONS } from '../projectionNames';
import { raisePane } from '../raisePane';
import { SceneEditor } from '../sceneEditor';
import { SizeField, parseLayerSize } from './SizeField';

type Sheet = Found<'gts'>;

interface NewScene {
  readonly layer: Layer;
  readonly sheet: Sheet | undefined;
}

function firstRegion(sheet: Sheet | undefined): Region | undefined {
  return sheet?.member.regions.find((region) => regionGrid(region).columns > 0);
}

/** What overhangs is drawn outside the cell, so it is no part of the cell's size. */
function cellSizeFor(sheet: Sheet | undefined): Size {
  const region = firstRegion(sheet);
  const { width, height } = region
    ? shrink({ ...ORIGIN, ...region.tileSize }, region.overhang)
    : { width: 32, height: 32 };
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

/** The one last used, or else the one with the most frames in its first region, which is likely the ground. */
function likeliest(sheets: readonly Sheet[]): Sheet | undefined {
  function frames(sheet: Sheet): number {
    const region = firstRegion(sheet);
    return region ? regionGrid(region).columns * regionGrid(region).rows : 0;
  }
  return (
    sheets.find(({ member }) => member.name === lastTilesheet.get()) ??
    sheets.toSorted((a, b) => frames(b) - frames(a))[0]
  );
}

function NewSceneDialog({ sheets, close }: { sheets: readonly Sheet[]; close(result?: NewScene): void }): ReactNode {
  const [text, setText] = useState('32 × 24');
  const [sheet, setSheet] = useState(() => likeliest(sheets));
  const [cell, setCell] = useState(() => cellSizeFor(sheet));
  const [system, setSystem] = useState<CoordinateSystem>('Orthogonal');
  const size = parseLayerSize(text);

  function submit(): void {
    if (typeof size === 'string') return;
    const grid = { columns: size.width, rows: size.height, tileWidth: cell.width, tileHeight: cell.height };
    close({ sheet, layer: { ...EMPTY_LAYER, ...grid, id: 'ground', coordinateSystemType: system } });
  }
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={typeof size === 'string'}>
        Create
      </Button>
    </>
  );
  const rules = { min: 1, max: LIMITS.imageSide, integer: true, unit: 'px' };
  return (
    <Dialog title="New scene" width={380} actions={actions} onSubmit={submit}>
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
    </Dialog>
  );
}

export async function createScene(folder: string | undefined): Promise<void> {
  const sheets = (await loadCatalogue()).gts.filter(({ member }) => member.name !== '');
  const result = await showDialog<NewScene>((close) => <NewSceneDialog sheets={sheets} close={close} />);
  if (!result) return;
  const { layer, sheet } = result;
  const scene = { ...EMPTY_SCENE, id: UNTITLED, layers: [layer] };
  const options = { folder: folder ?? (sheet && folderOf(sheet.location.path)), scratch: true };
  const document = createDefinitionDocument('gscn', [scene], options);
  if (sheet) {
    lastTilesheet.set(sheet.member.name);
    document.content.offer('gts', sheet.member.name, sheet.location);
  }
  showDocument(document);
  raisePane(document, 'animations');
  const [editor, region] = [editorOf(document), firstRegion(sheet)];
  if (!sheet || !region || !(editor instanceof SceneEditor)) return;
  editor.chooseBrush({ block: blockOf({ tilesheet: sheet.member.name, regionName: region.name, xTile: 0, yTile: 0 }) });
}

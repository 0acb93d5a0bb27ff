import './pickers.css';
import { FolderOpen, Grid3x3, SquarePen } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { sourcesOf } from '#shared/content/sources';
import { nameOf } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { framesOf, type FrameBlock } from '#shared/editing/frameBlock';
import { regionGrid } from '#shared/formats/gts/slicing';
import { lastTilesheet } from '#shared/studio/documents/catalogue';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { offerFromFile } from '#shared/studio/documents/offering';
import { openLocation } from '#shared/studio/documents/opening';
import { startFolderOf } from '#shared/studio/project/locate';
import { Viewport } from '#shared/studio/view/viewport';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import type { Draw } from '#renderer/canvas/ZoomView';
import { useStudio } from '#renderer/studio/context';
import { useContent } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import { FrameThumbnail } from '../previews/FrameThumbnail';
import { useChoices } from './choices';
import { startPalette } from './paletteCamera';
import { putPick } from './pickData';
import { SheetView } from './SheetView';

const WIDEST_WHOLE_SHEET = 280;

interface FramePickerProps {
  document: DefinitionDocument;
  /** Shown as selected. When it moves out of what is shown, the picker follows. */
  block: FrameBlock | undefined;
  /** `adds` is set under Ctrl. */
  onPick(block: FrameBlock, adds: boolean): void;
  /** Drawn above the art, in picture pixels, for the tilesheet that is shown. */
  overlayFor?(tilesheet: string): Draw | undefined;
  /** More buttons for the lower toolbar. */
  children?: ReactNode;
}

/** A picture palette of every tilesheet in reach. Using a frame records its source; there is nothing to attach. */
export function FramePicker({ document, block, onPick, overlayFor, children }: FramePickerProps): ReactNode {
  const studio = useStudio();
  const { art, isLoaded } = useContent(document);
  const choices = useChoices(document, 'gts');
  const [wanted, setWanted] = useState<{ sheet?: string; region?: string }>({});

  // What was shown last: at first in any editor, and then here, so that an empty member keeps the sheet.
  const lastShown = useRef(studio.settings.get(lastTilesheet));
  const listed = sourcesOf(document.member).flatMap(({ kind, selector }) => (kind === 'gts' ? [selector] : []));
  const preferred = [wanted.sheet, ...listed, lastShown.current].map((name) =>
    choices.find((choice) => choice.name === name),
  );
  const choice = preferred.find(Boolean) ?? choices[0];
  const isPreferred = preferred.some(Boolean);
  useEffect(() => {
    // Until the first look-up has ended, a name may yet turn out to mean another file.
    if (!choice || !isLoaded) return;
    document.content.offer('gts', choice.name, choice.location);
    if (isPreferred) lastShown.current = choice.name;
  }, [document, choice, isPreferred, isLoaded]);

  const sheet = choice?.member;
  const usable = useMemo(() => sheet?.regions.filter((region) => regionGrid(region).columns > 0) ?? [], [sheet]);
  // A wide sheet would be shrunk to fit, so it starts on its first region.
  const isWide = usable.some(({ area }) => area.x + area.width > WIDEST_WHOLE_SHEET);
  const only =
    usable.find(({ name }) => name === wanted.region) ??
    (wanted.region === undefined && isWide ? usable[0] : undefined);
  const regions = useMemo(() => (only ? [only] : usable), [only, usable]);
  const [followed, setFollowed] = useState<FrameBlock>();
  if (!sameValue(block, followed)) {
    setFollowed(block);
    const isInView = block?.tilesheet === choice?.name && regions.some(({ name }) => name === block?.regionName);
    if (block && !isInView) setWanted({ sheet: block.tilesheet, region: block.regionName });
  }
  const [viewport] = useState(() => new Viewport(0.25));
  const frameSide = Math.max(0, ...regions.map(({ tileSize }) => Math.max(tileSize.width, tileSize.height)));
  useEffect(() => startPalette(viewport, frameSide), [viewport, frameSide, choice?.name, only?.name]);

  const browse = (): void =>
    studio.tasks.run(async () => {
      const [first] = await offerFromFile(document, 'gts');
      if (first !== undefined) setWanted({ sheet: first });
    });

  if (!choice) {
    const create = (): unknown =>
      document.studio.editors
        .find(({ kind }) => kind.id === 'gts')
        ?.createNew?.(document.studio, startFolderOf(document));
    const action = (
      <>
        <Button variant="primary" onClick={() => studio.tasks.run(create)}>
          New Tilesheet…
        </Button>
        <Button onClick={browse}>Browse…</Button>
      </>
    );
    return (
      <EmptyState icon={Grid3x3} title="No tilesheet yet" action={action}>
        Make one from a picture and save it, and its frames appear here.
      </EmptyState>
    );
  }

  const edit = (): void => studio.tasks.run(() => openLocation(studio, choice.location, { member: choice.name }));
  const [picked] = block ? framesOf({ ...block, cells: { ...block.cells, width: 1, height: 1 } }) : [];
  return (
    <div className="picker">
      <div className="picker-bar">
        <Select
          label="Tilesheet"
          value={choice.name}
          options={choices.map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => setWanted({ sheet: name })}
        />
        {usable.length > 1 && (
          <Select
            label="Region"
            value={only?.name ?? ''}
            options={[{ value: '', label: 'All regions' }, ...usable.map(({ name }) => ({ value: name, label: name }))]}
            onChange={(region) => setWanted({ sheet: choice.name, region })}
          />
        )}
        <IconButton icon={SquarePen} label={`Edit ${nameOf(choice.location)}`} onClick={edit} />
        <IconButton icon={FolderOpen} label="Use a tilesheet from elsewhere" onClick={browse} />
      </div>
      {regions.length === 0 ? (
        <EmptyState title="This tilesheet has no frames" action={<Button onClick={edit}>Edit Tilesheet</Button>}>
          Give it a region with a tile size.
        </EmptyState>
      ) : (
        <SheetView
          {...{ viewport, regions, block }}
          tilesheet={choice.name}
          picture={art.pictures.get(choice.name)}
          drawOverlay={overlayFor?.(choice.name)}
          onPick={(chosen, adds) => {
            if (studio.settings.get(lastTilesheet) !== chosen.tilesheet)
              studio.settings.set(lastTilesheet, chosen.tilesheet);
            setWanted((old) => ({ ...old, sheet: chosen.tilesheet }));
            onPick(chosen, adds);
          }}
        />
      )}
      <Toolbar label="Palette">
        {picked && (
          <Tooltip text={`${picked.tilesheet}/${picked.regionName} ${picked.xTile}, ${picked.yTile}`}>
            <span
              className="picker-grip"
              draggable
              onDragStart={(event) => putPick(event.dataTransfer, { frame: picked })}
            >
              <FrameThumbnail frame={art.frame(picked)} size={24} />
            </span>
          </Tooltip>
        )}
        {children}
        <ToolbarSpacer />
        <ZoomControls viewport={viewport} />
      </Toolbar>
    </div>
  );
}

import '../sheet.css';
import { Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countCells } from '#shared/editing/tilesheet/frameSelection';
import { extendRegions, wholeOf } from '#shared/editing/tilesheet/regions';
import { imageLocation } from '#shared/formats/gts/model';
import type { Part } from '#shared/studio/project/targets';
import { COMMANDS, TOOL_COMMANDS, TYPE_COMMANDS, overlayCommand } from '#shared/studio/tilesheet/commands';
import type { SheetEditor, ToolId } from '#shared/studio/tilesheet/sheetEditor';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { useCommittedMember } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { Banner } from '#renderer/ui/feedback/Banner';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { ContextMenu } from '#renderer/ui/menus/ContextMenu';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../../common/frame/CommandButton';
import { referenceItems } from '../../common/frame/referenceItems';
import { useView } from '../hooks';
import { Legend } from './Legend';
import { ProposalBar } from './ProposalBar';
import { SheetCanvas } from './SheetCanvas';

const HINTS: Readonly<Record<ToolId, string>> = {
  frames: 'Drag to select. Shift extends, Ctrl adds.',
  regions: 'Drag to draw or move. Alt always draws.',
  collision: 'Drag a box on a frame. Ctrl adds frames.',
  eyedropper: 'Click the colour to make transparent.',
};

const SCOPES = [
  { value: 'frames', label: 'Selected frames' },
  { value: 'region', label: 'Whole region' },
] as const;

const SHOW_GRID = overlayCommand('grid');

function GrowthBanner({ editor }: { editor: SheetEditor }): ReactNode {
  const { picture, knownSize } = useView(editor);
  const sheet = useCommittedMember(editor.document);
  if (!picture || !knownSize || extendRegions(sheet, knownSize, picture) === sheet) return null;
  const actions = (
    <>
      <Button
        onClick={() => editor.document.editMember('Extend region', (old) => extendRegions(old, knownSize, picture))}
      >
        Extend Region
      </Button>
      <Button variant="ghost" onClick={() => editor.view.setState({ knownSize: wholeOf(picture) })}>
        Leave It
      </Button>
    </>
  );
  return (
    <Banner actions={actions}>
      The picture is {picture.width}×{picture.height} px and has room for more frames. Those in use keep their places.
    </Banner>
  );
}

function menuFor(editor: SheetEditor): MenuItem[] {
  const { animate, animateRows, animateColumns, fit, reset, addRegion, detect, findSprites } = COMMANDS;
  const groups = [
    [animate, COMMANDS.nameAnimations, COMMANDS.animateBlock, animateRows, animateColumns],
    [...TYPE_COMMANDS, fit, reset],
    [addRegion, detect, findSprites],
  ];
  const items = groups.flatMap((group): MenuItem[] => [
    ...group.map((command) => commandItem(command, editor)),
    'separator',
  ]);
  const { document, region, blocks } = editor;
  const [cell] = countCells(blocks) === 1 ? blocks : [];
  if (!region || (!cell && blocks.length > 0)) return items.slice(0, -1);
  const part: Part = cell
    ? { kind: 'frame', part: region.name, xTile: cell.x, yTile: cell.y }
    : { kind: 'region', part: region.name };
  return [...items, ...referenceItems(document, part)];
}

export function SheetPane({ editor }: { editor: SheetEditor }): ReactNode {
  const { tool, collisionScope } = useView(editor);
  const isBlank = useStore(
    editor.document.store,
    () => editor.sheet.regions.length === 0 && !imageLocation(editor.sheet.image),
  );
  if (isBlank) {
    const action = <CommandButton command={COMMANDS.choosePicture} context={editor} caption variant="primary" />;
    return (
      <EmptyState icon={Image} title="This tilesheet has no picture yet" action={action}>
        Choose one, and its grid is found for you.
      </EmptyState>
    );
  }
  return (
    <div className="pane">
      <Toolbar label="Tilesheet tools">
        {TOOL_COMMANDS.map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSeparator />
        {tool === 'collision' ? (
          <>
            <SegmentedControl
              label="Collision box applies to"
              value={collisionScope}
              options={SCOPES}
              onChange={(scope) => editor.view.setState({ collisionScope: scope })}
            />
            <CommandButton command={COMMANDS.fit} context={editor} />
            <CommandButton command={COMMANDS.reset} context={editor} />
          </>
        ) : (
          [COMMANDS.detect, COMMANDS.findSprites].map((command) => (
            <CommandButton key={command.id} command={command} context={editor} caption variant="ghost" />
          ))
        )}
        <ToolbarSpacer />
        <CommandButton command={SHOW_GRID} context={editor} />
        <ZoomControls viewport={editor.viewport} />
      </Toolbar>
      <ProposalBar editor={editor} />
      <GrowthBanner editor={editor} />
      <ContextMenu items={() => menuFor(editor)}>
        <div className="sheet-canvas">
          <SheetCanvas editor={editor} />
        </div>
      </ContextMenu>
      <div className="sheet-footer">
        <Legend />
        <span className="muted truncate" title={HINTS[tool]}>
          {HINTS[tool]}
        </span>
      </div>
    </div>
  );
}

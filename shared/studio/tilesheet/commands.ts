import { union } from '#shared/core/geometry';
import { blockRect } from '#shared/editing/frameBlock';
import { removeEach } from '#shared/editing/lists';
import { pruneOverrides, strayOverrides } from '#shared/editing/tilesheet/collision';
import { allCells } from '#shared/editing/tilesheet/frameSelection';
import { gridOf, withGrid } from '#shared/editing/tilesheet/grid';
import { addRegion, appendRegions, reachingEdges, withKeyColour } from '#shared/editing/tilesheet/regions';
import { COLLISION_TYPES } from '#shared/formats/common';
import { EMPTY_REGION, type Tilesheet } from '#shared/formats/gts/model';
import { hasFrame } from '#shared/formats/gts/slicing';
import type { Command } from '../commands/command';
import { confirmRemoval } from '../project/removing';
import type { IconName } from '../view/icons';
import { animateBlock, nameAnimations } from './animationSets';
import { editFrames, fitToOpaque, setCollisionType } from './collision';
import { newAnimation, newAnimationPer } from './newAnimations';
import { choosePicture } from './opener';
import { hiddenOverlays, OVERLAYS, toggleOverlay, type Overlay } from './overlays';
import type { SheetEditor, ToolId } from './sheetEditor';
import { acceptProposal, cancelProposal, detectGrid, findSprites, proposedIndex } from './slicing';

type SheetCommand = Command<SheetEditor>;

const SLICING = { name: 'Tools', group: 'slicing' } as const;
const ANIMATING = { name: 'Tools', group: 'animating' } as const;
const SELECTING = { name: 'Edit', group: 'selection' } as const;
const REGION = { name: 'Edit', group: 'tilesheet', submenu: 'Region' } as const;
const COLLISION = { name: 'Edit', group: 'tilesheet', submenu: 'Collision' } as const;
const PICTURE = { name: 'Edit', group: 'tilesheet', submenu: 'Picture' } as const;

const hasPicture = (editor: SheetEditor): boolean => editor.state.picture !== undefined;
const hasRegion = (editor: SheetEditor): boolean => editor.region !== undefined;
const hasFrames = (editor: SheetEditor): boolean => editor.blocks.length > 0;

function tool(id: ToolId, title: string, icon: IconName, key: string): SheetCommand {
  return {
    id: `gts.tool.${id}`,
    title,
    icon,
    keys: [key],
    menu: { name: 'Tools', group: 'tools' },
    enabled: (editor) => id !== 'eyedropper' || hasPicture(editor),
    checked: ({ state }) => state.tool === id,
    run: ({ document, view }) => document.inGesture || view.setState({ tool: id }),
  };
}

export const TOOL_COMMANDS = [
  tool('frames', 'Select Frames', 'MousePointer2', 'S'),
  tool('regions', 'Draw and Move Regions', 'Frame', 'R'),
  tool('collision', 'Draw Collision Boxes', 'Shield', 'C'),
  tool('eyedropper', 'Pick the Colour Key', 'Pipette', 'I'),
] as const;

export function overlayCommand(overlay: Overlay): SheetCommand {
  return {
    id: `gts.show.${overlay}`,
    title: `Show ${overlay.replace(/^./, (letter) => letter.toUpperCase())}`,
    ...(overlay === 'grid' && { icon: 'Grid3x3', keys: ['Ctrl+G'] }),
    menu: { name: 'View', group: 'overlays' },
    checked: ({ studio }) => !studio.settings.get(hiddenOverlays).includes(overlay),
    run: ({ studio }) => toggleOverlay(studio, overlay),
  };
}

export const TYPE_COMMANDS = COLLISION_TYPES.map((type, index): SheetCommand => ({
  id: `gts.collision.${type.toLowerCase()}`,
  title: `Set Collision to ${type}`,
  keys: [String(index)],
  menu: COLLISION,
  enabled: hasRegion,
  run: (editor) => setCollisionType(editor, type),
}));

/** Selects the regions that the edit appends. */
function append(editor: SheetEditor, label: string, update: (sheet: Tilesheet) => Tilesheet): void {
  const first = editor.sheet.regions.length;
  editor.inOneStep(() => {
    editor.document.editMember(label, update);
    editor.selectRegions([...editor.sheet.regions.keys()].slice(first));
  });
}

/** Around the selected frames, with their grid; otherwise over the whole picture. */
function addRegionHere(editor: SheetEditor): void {
  const { region, blocks, bounds } = editor;
  if (!region || blocks.length === 0)
    return append(editor, 'Add region', (sheet) => addRegion(sheet, bounds, region?.tileSize));
  const cells = blocks.reduce(union);
  const { overhang, collisionType, collisionAdjust } = region;
  const start = {
    ...EMPTY_REGION,
    name: 'region',
    area: blockRect(region, cells),
    overhang,
    collisionType,
    collisionAdjust,
  };
  const added = withGrid(start, { ...gridOf(region), margin: { width: 0, height: 0 } });
  append(editor, 'Add region', (sheet) => appendRegions(sheet, [added]));
}

async function removeRegions(editor: SheetEditor): Promise<void> {
  const { regionIndexes, sheet: asked } = editor;
  const parts = regionIndexes.map((index) => ({ kind: 'region', part: asked.regions[index]?.name ?? '' }) as const);
  if (!(await confirmRemoval(editor.document, parts)) || editor.sheet.regions !== asked.regions) return;
  editor.inOneStep(() => {
    editor.document.editMember('Remove region', (sheet) => ({
      ...sheet,
      regions: removeEach(sheet.regions, regionIndexes),
    }));
    const next = Math.min(
      regionIndexes.reduce((a, b) => Math.min(a, b)),
      editor.sheet.regions.length - 1,
    );
    editor.selectRegions(next < 0 ? [] : [next]);
  });
}

function selectAll(editor: SheetEditor): void {
  const { region, regionIndex, sheet, state } = editor;
  if (state.tool === 'regions' || !region) editor.selectRegions([...sheet.regions.keys()]);
  else editor.selection.set({ regions: [regionIndex], blocks: [allCells(region)] });
}

/** Escape backs out of one thing at a time. */
function deselect(editor: SheetEditor): void {
  if (editor.state.tool === 'eyedropper') editor.view.setState({ tool: 'frames' });
  else editor.selectRegions(hasFrames(editor) ? editor.regionIndexes : []);
}

export const COMMANDS = {
  accept: {
    id: 'gts.acceptGrid',
    title: 'Accept the Proposed Grid',
    icon: 'Check',
    keys: ['Enter'],
    enabled: (editor) => proposedIndex(editor) >= 0,
    run: acceptProposal,
  },
  cancel: {
    id: 'gts.cancelGrid',
    title: 'Go Back to the Old Grid',
    keys: ['Escape'],
    enabled: (editor) => proposedIndex(editor) >= 0 && editor.state.proposal?.before !== undefined,
    run: cancelProposal,
  },
  detect: {
    id: 'gts.detectGrid',
    title: 'Detect Grid',
    icon: 'ScanSearch',
    keys: ['G'],
    menu: SLICING,
    enabled: hasPicture,
    run: detectGrid,
  },
  findSprites: {
    id: 'gts.findSprites',
    title: 'Find Sprites',
    icon: 'Shapes',
    menu: SLICING,
    enabled: hasPicture,
    run: findSprites,
  },
  animate: {
    id: 'gts.newAnimation',
    title: 'New Animation',
    icon: 'Film',
    keys: ['A'],
    menu: ANIMATING,
    enabled: hasFrames,
    run: newAnimation,
  },
  animateRows: {
    id: 'gts.animationPerRow',
    title: 'One Animation per Row',
    menu: ANIMATING,
    enabled: hasRegion,
    run: (editor) => newAnimationPer(editor, 'row'),
  },
  animateColumns: {
    id: 'gts.animationPerColumn',
    title: 'One Animation per Column',
    menu: ANIMATING,
    enabled: hasRegion,
    run: (editor) => newAnimationPer(editor, 'column'),
  },
  nameAnimations: {
    id: 'gts.newAnimationsByName',
    title: 'Name by Action and Direction…',
    icon: 'PersonStanding',
    keys: ['Shift+A'],
    menu: ANIMATING,
    enabled: ({ region }) => region !== undefined && hasFrame(region, 0, 0),
    run: nameAnimations,
  },
  animateBlock: {
    id: 'gts.newAnimationsOfBlock',
    title: 'Animate Block…',
    icon: 'Repeat',
    keys: ['B'],
    menu: ANIMATING,
    enabled: hasFrames,
    run: animateBlock,
  },
  selectAll: { id: 'gts.selectAll', title: 'Select All', keys: ['Ctrl+A'], menu: SELECTING, run: selectAll },
  deselect: {
    id: 'gts.deselect',
    title: 'Deselect',
    keys: ['Escape'],
    menu: SELECTING,
    enabled: (editor) => hasRegion(editor) || editor.state.tool === 'eyedropper',
    run: deselect,
  },
  addRegion: {
    id: 'gts.addRegion',
    title: 'Add Region',
    icon: 'Plus',
    menu: REGION,
    label: (editor) => (hasFrames(editor) ? 'Add Region from the Selected Frames' : 'Add Region'),
    run: addRegionHere,
  },
  duplicateRegion: {
    id: 'gts.duplicateRegion',
    title: 'Duplicate Region',
    icon: 'Copy',
    keys: ['Ctrl+D'],
    menu: REGION,
    enabled: hasRegion,
    run: (editor) =>
      append(editor, 'Duplicate region', (sheet) =>
        appendRegions(
          sheet,
          editor.regionIndexes.flatMap((index) => sheet.regions[index] ?? []),
        ),
      ),
  },
  removeRegion: {
    id: 'gts.removeRegion',
    title: 'Remove Region',
    icon: 'Trash2',
    menu: REGION,
    enabled: hasRegion,
    run: removeRegions,
  },
  reachEdges: {
    id: 'gts.reachEdges',
    title: 'End Region at the Picture’s Edges',
    menu: REGION,
    enabled: (editor) => hasRegion(editor) && hasPicture(editor),
    run: (editor) => editor.editRegions('Resize region', (region) => reachingEdges(region, editor.limits)),
  },
  fit: {
    id: 'gts.fitCollision',
    title: 'Fit to Opaque Pixels',
    icon: 'Shrink',
    keys: ['F'],
    menu: COLLISION,
    enabled: (editor) => hasRegion(editor) && hasPicture(editor),
    run: fitToOpaque,
  },
  reset: {
    id: 'gts.resetCollision',
    title: 'Reset to the Region’s Collision',
    icon: 'RotateCcw',
    menu: COLLISION,
    enabled: hasFrames,
    run: (editor) => editFrames(editor, 'Reset collision', () => ({})),
  },
  prune: {
    id: 'gts.pruneOverrides',
    title: 'Prune Overrides Outside the Grid',
    menu: COLLISION,
    enabled: ({ region }) => region !== undefined && strayOverrides(region).length > 0,
    run: (editor) => editor.editRegions('Prune overrides', pruneOverrides, [editor.regionIndex]),
  },
  choosePicture: {
    id: 'gts.choosePicture',
    title: 'Choose Picture…',
    icon: 'Image',
    menu: PICTURE,
    run: choosePicture,
  },
  removeKey: {
    id: 'gts.removeKey',
    title: 'Remove Colour Key',
    menu: PICTURE,
    enabled: ({ sheet }) => sheet.mask !== undefined,
    run: ({ document }) => document.editMember('Remove colour key', (sheet) => withKeyColour(sheet, undefined)),
  },
} as const satisfies Record<string, SheetCommand>;

export const ALL_COMMANDS: readonly SheetCommand[] = [
  ...TOOL_COMMANDS,
  ...Object.values(COMMANDS),
  ...TYPE_COMMANDS,
  ...OVERLAYS.map(overlayCommand),
];

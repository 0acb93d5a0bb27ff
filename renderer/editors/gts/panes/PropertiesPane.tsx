import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LIMITS } from '#shared/core/limits';
import { countOf } from '#shared/core/text';
import { strayOverrides } from '#shared/editing/tilesheet/collision';
import { allCells } from '#shared/editing/tilesheet/frameSelection';
import { areaSizeFor, gridOf, withGrid } from '#shared/editing/tilesheet/grid';
import { regionNameProblem, withArea } from '#shared/editing/tilesheet/regions';
import { COLLISION_TYPES } from '#shared/formats/common';
import type { Region } from '#shared/formats/gts/model';
import { COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { useMember } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { enumProperty, type Property, type PropertySection } from '#renderer/ui/properties/properties';
import { CommandButton } from '../../common/frame/CommandButton';
import { MemberProperties } from '../../common/problems/MemberProperties';
import { useRegionIndexes } from '../hooks';
import { FrameProperties, INSETS_HELP, TYPE_HELP } from './FrameProperties';

const MOST_STRAYS_NAMED = 12;
const max = LIMITS.imageSide;

function edges(
  key: 'tilePadding' | 'regionMargin' | 'overhang' | 'collisionAdjust',
  label: string,
  help: string,
  min: number = -max,
): Property<Region> {
  const property = key.replace(/^./, (letter) => letter.toUpperCase());
  return {
    kind: 'edges',
    label,
    help,
    property,
    min,
    max,
    get: (region) => region[key],
    set: (region, value) => ({ ...region, [key]: value }),
  };
}

function Strays({ editor, regions }: { editor: SheetEditor; regions: readonly Region[] }): ReactNode {
  const strays = regions.flatMap(strayOverrides);
  const named = strays.slice(0, MOST_STRAYS_NAMED).map(({ xTile, yTile }) => `(${xTile}, ${yTile})`);
  return (
    <div className="sheet-strays">
      <p>
        The grid has no place for {countOf(strays.length, 'override')}: {named.join(' ')}
        {strays.length > named.length && ' …'}
      </p>
      <CommandButton command={COMMANDS.prune} context={editor} caption="Prune Overrides" />
    </div>
  );
}

function regionSections(editor: SheetEditor, regions: readonly Region[]): PropertySection<Region>[] {
  const [first] = regions;
  const grid: Property<Region>[] = [
    {
      kind: 'text',
      label: 'Name',
      property: 'Name',
      when: () => regions.length === 1,
      validate: (name) => first && regionNameProblem(editor.sheet, first, name),
      get: ({ name }) => name,
      set: (region, name) => ({ ...region, name }),
    },
    {
      kind: 'size',
      label: 'Tile size',
      property: 'TileSize',
      min: 1,
      max,
      get: ({ tileSize }) => tileSize,
      set: (region, tileSize) => ({ ...region, tileSize }),
    },
    {
      kind: 'size',
      label: 'Spacing',
      help: 'The gap between tiles. It sets the padding and the trailing margin to match.',
      min: 0,
      max,
      get: (region) => gridOf(region).spacing,
      set: (region, spacing) => withGrid(region, { ...gridOf(region), spacing }),
    },
    {
      kind: 'size',
      label: 'Frames',
      help: 'Columns and rows. Changing them resizes the area.',
      min: 1,
      max,
      get: allCells,
      set: (region, { width, height }) => ({
        ...region,
        area: { ...region.area, ...areaSizeFor(region, { width: width || 1, height: height || 1 }) },
      }),
    },
    { kind: 'rect', label: 'Area', property: 'Area', min: 1, max, get: ({ area }) => area, set: withArea },
    edges(
      'regionMargin',
      'Margin',
      'Between the area’s edges and its frames. A negative right or bottom margin takes back the last tile’s padding.',
    ),
    edges('tilePadding', 'Padding', 'Around every tile, the last one too.', 0),
    edges(
      'overhang',
      'Overhang',
      'How far a frame sticks out of its cell in a scene: 16 at the top for a 32×48 tree on 32×32 cells.',
      0,
    ),
  ];
  const collision: Property<Region>[] = [
    enumProperty({
      label: 'Type',
      help: TYPE_HELP,
      property: 'CollisionType',
      options: COLLISION_TYPES,
      get: ({ collisionType }) => collisionType,
      set: (region, collisionType) => ({ ...region, collisionType }),
    }),
    edges('collisionAdjust', 'Insets', INSETS_HELP),
    {
      kind: 'custom',
      label: 'Fit',
      wide: true,
      when: () => editor.blocks.length === 0,
      render: () => <CommandButton command={COMMANDS.fit} context={editor} caption />,
    },
  ];
  const strays: Property<Region> = {
    kind: 'custom',
    label: 'Stray overrides',
    wide: true,
    when: () => regions.some((region) => strayOverrides(region).length > 0),
    render: () => <Strays editor={editor} regions={regions} />,
  };
  return [
    { title: regions.length > 1 ? countOf(regions.length, 'region') : 'Region', fields: [strays, ...grid] },
    { title: 'Region collision', fields: collision },
  ];
}

function RegionProperties({ editor }: { editor: SheetEditor }): ReactNode {
  const sheet = useMember(editor.document);
  // Only whether frames are selected matters here, so a drag across them does not render all these fields again.
  useStore(editor.document.store, () => editor.blocks.length > 0);
  const regions = useRegionIndexes(editor).flatMap((index) => sheet.regions[index] ?? []);
  return (
    <MemberProperties
      document={editor.document}
      items={regions}
      sections={regionSections(editor, regions)}
      path={['Regions', editor.regionIndex]}
      onChange={(label, update) => {
        const { region, regionIndex } = editor;
        const name = region && update(region).name;
        if (name === undefined || name === region?.name) editor.editRegions(label, update);
        else editor.studio.tasks.run(() => editor.renameRegion(regionIndex, name));
      }}
    />
  );
}

export function PropertiesPane({ editor }: { editor: SheetEditor }): ReactNode {
  const sheet = useMember(editor.document);
  const region = sheet.regions[useRegionIndexes(editor).at(-1) ?? -1];
  if (!region) {
    const action =
      sheet.regions.length > 0 ? (
        <Button onClick={() => editor.selectRegions([0])}>Select the First</Button>
      ) : (
        <CommandButton command={COMMANDS.addRegion} context={editor} caption />
      );
    return (
      <EmptyState icon={MousePointerClick} title="No region is selected" action={action}>
        Click one on the sheet or in the list.
      </EmptyState>
    );
  }
  return (
    <div className="pane">
      <div className="pane-scroll sheet-properties">
        <FrameProperties editor={editor} region={region} />
        <RegionProperties editor={editor} />
      </div>
    </div>
  );
}

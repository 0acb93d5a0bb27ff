import { useMemo, type ReactNode } from 'react';
import { useViews } from '#renderer/studio/context';
import { useSelection } from '#renderer/studio/hooks';
import { enumProperty, type Property } from '#renderer/ui/properties/properties';
import { LIMITS } from '#shared/core/limits';
import { countOf } from '#shared/core/text';
import { distinctCollisions, type OwnCollision } from '#shared/editing/tilesheet/collision';
import { blocksWithin, countCells, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { COLLISION_TYPES } from '#shared/formats/common';
import type { Region } from '#shared/formats/gts/model';
import { editFrames } from '#shared/studio/tilesheet/collision';
import { COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { CommandButton } from '../../common/frame/CommandButton';
import { MemberProperties } from '../../common/problems/MemberProperties';
import { FramesPreview } from './FramesPreview';

export const TYPE_HELP = 'Blocking stops what moves into it; Trigger only reports it.';
export const INSETS_HELP = 'How far the collision box lies inside each edge of the frame.';

const MOST_FRAMES_PLAYED = 256;
const max = LIMITS.imageSide;

function frameFields(editor: SheetEditor, region: Region, blocks: Blocks): Property<OwnCollision>[] {
  return [
    {
      kind: 'custom',
      label: 'Preview',
      when: () => countCells(blocks) <= MOST_FRAMES_PLAYED,
      render: () => <FramesPreview {...{ editor, region, blocks }} />,
    },
    enumProperty({
      label: 'Collision',
      help: TYPE_HELP,
      property: 'CollisionType',
      options: COLLISION_TYPES,
      get: (own: OwnCollision) => own.collisionType ?? region.collisionType,
      set: (own, collisionType) => ({ ...own, collisionType }),
      inherited: (own) => own.collisionType === undefined,
      reset: (own) => ({ ...own, collisionType: undefined }),
    }),
    {
      kind: 'edges',
      label: 'Box insets',
      help: INSETS_HELP,
      property: 'CollisionAdjust',
      min: -max,
      max,
      get: (own) => own.collisionAdjust ?? region.collisionAdjust,
      set: (own, collisionAdjust) => ({ ...own, collisionAdjust }),
      inherited: (own) => own.collisionAdjust === undefined,
      reset: (own) => ({ ...own, collisionAdjust: undefined }),
    },
    {
      kind: 'custom',
      label: 'Fit',
      wide: true,
      render: () => <CommandButton command={COMMANDS.fit} context={editor} caption />,
    },
  ];
}

export function FrameProperties({ editor, region }: { editor: SheetEditor; region: Region }): ReactNode {
  const selected = useSelection(editor.selection).blocks;
  const blocks = useMemo(() => blocksWithin(region, selected), [region, selected]);
  const items = useMemo(() => distinctCollisions(region, blocks), [region, blocks]);
  const added = useViews().frameProperties;
  const [first] = blocks;
  if (!first) return null;
  const count = countCells(blocks);
  const listed = count > 1 ? -1 : region.frames.findIndex(({ xTile, yTile }) => xTile === first.x && yTile === first.y);
  const title = count > 1 ? countOf(count, 'frame') : `Frame ${first.x}, ${first.y}`;
  return (
    <>
      <MemberProperties
        document={editor.document}
        items={items}
        sections={[{ title, fields: frameFields(editor, region, blocks) }]}
        path={['Regions', editor.regionIndex, 'Frames', listed]}
        onChange={(label, update) => editFrames(editor, label, update)}
      />
      {added.map((Added, at) => (
        <Added key={at} document={editor.document} regionName={region.name} blocks={blocks} />
      ))}
    </>
  );
}

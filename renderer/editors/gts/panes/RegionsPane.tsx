import { Frame } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { intersection } from '#shared/core/geometry';
import { NO_FRAME, type FrameArt, type Picture } from '#shared/drawing/art';
import { moveEach } from '#shared/editing/lists';
import { describeFrames } from '#shared/editing/tilesheet/grid';
import { regionNameProblem, wholeOf } from '#shared/editing/tilesheet/regions';
import type { Region } from '#shared/formats/gts/model';
import { runCommand } from '#shared/studio/commands/command';
import { COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { useCommittedMember } from '#renderer/studio/hooks';
import { Toolbar } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';
import type { ListHandle } from '#renderer/ui/lists/listProps';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../../common/frame/CommandButton';
import { askToRenameEverywhere, referenceItems } from '../../common/frame/referenceItems';
import { FrameThumbnail } from '../../common/previews/FrameThumbnail';
import { useRegionIndexes, useView } from '../hooks';

function RegionThumbnail({ region, picture }: { region: Region; picture: Picture | undefined }): ReactNode {
  const frame = useMemo((): FrameArt => {
    const source = picture && intersection(region.area, wholeOf(picture));
    return source ? { ...NO_FRAME, missing: undefined, picture, source } : NO_FRAME;
  }, [region.area, picture]);
  return <FrameThumbnail frame={frame} size={22} />;
}

export function RegionsPane({ editor }: { editor: SheetEditor }): ReactNode {
  const { document } = editor;
  const sheet = useCommittedMember(document);
  const { picture } = useView(editor);
  const selected = useRegionIndexes(editor);
  const list = useRef<ListHandle>(null);
  const { addRegion, duplicateRegion, removeRegion, detect, findSprites, reachEdges, animateRows } = COMMANDS;

  function select(keys: string[]): void {
    editor.selectRegions(keys.map(Number));
    if (editor.region) editor.viewport.reveal(editor.region.area);
  }

  function reorder(from: number[], before: number): void {
    const { list: regions, indexes } = moveEach(sheet.regions, from, before);
    editor.inOneStep(() => {
      document.editMember('Reorder regions', (old) => ({ ...old, regions }));
      editor.selectRegions(indexes);
    });
  }

  function menu(region: Region | undefined): MenuItem[] {
    if (!region) return [commandItem(addRegion, editor)];
    return [
      { label: 'Rename', shortcut: 'F2', onSelect: () => list.current?.rename(String(sheet.regions.indexOf(region))) },
      ...[duplicateRegion, removeRegion].map((command) => commandItem(command, editor)),
      ...referenceItems(document, { kind: 'region', part: region.name }),
      'separator',
      { label: 'Zoom to Region', onSelect: () => editor.viewport.fit(region.area) },
      ...[detect, findSprites, reachEdges, animateRows].map((command) => commandItem(command, editor)),
    ];
  }

  return (
    <div className="pane">
      <Toolbar label="Regions">
        {[addRegion, duplicateRegion, removeRegion].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
      </Toolbar>
      <List
        ref={list}
        label="Regions"
        multiple
        items={sheet.regions}
        rowHeight={28}
        getKey={(_, index) => String(index)}
        getText={({ name }) => name}
        renderLeading={(region) => <RegionThumbnail region={region} picture={picture} />}
        renderTrailing={(region) => <span className="muted sheet-count">{describeFrames(region)}</span>}
        selected={selected.map(String)}
        onSelect={select}
        onRename={(region, name) =>
          editor.studio.tasks.run(() => editor.renameRegion(sheet.regions.indexOf(region), name))
        }
        onRenameEverywhere={({ name }) => askToRenameEverywhere(document, { kind: 'region', part: name })}
        validateName={(region, name) => regionNameProblem(sheet, region, name)}
        onDelete={() => runCommand(removeRegion, editor)}
        onReorder={reorder}
        menu={menu}
        empty={
          <EmptyState
            icon={Frame}
            title="No regions"
            action={<CommandButton command={picture ? detect : addRegion} context={editor} caption />}
          />
        }
      />
    </div>
  );
}

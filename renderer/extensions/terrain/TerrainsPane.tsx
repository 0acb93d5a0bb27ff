import { Mountain, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { useStudio } from '#renderer/studio/context';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { showToast } from '#renderer/ui/feedback/toasts';
import { List } from '#renderer/ui/lists/List';
import type { ListHandle } from '#renderer/ui/lists/listProps';
import type { Art } from '#shared/drawing/art';
import { nameProblem } from '#shared/editing/terrain/edits';
import { E, frameOfTile, N, NE, normalMask, NW, S, SE, SW, W } from '#shared/editing/terrain/model';
import { Pieces } from '#shared/editing/terrain/pieces';
import { shapeName } from '#shared/editing/terrain/shape';
import { missingMasks } from '#shared/editing/terrain/turning';
import { runCommand } from '#shared/studio/commands/command';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { ADJUST_TERRAIN, changeTerrain, DELETE_TERRAIN, MAKE_TERRAIN, takeUp } from '#shared/studio/terrain';
import { shelfKey, shelfOf, type ShelfItem } from '#shared/studio/terrain/terrainShelf';
import { showPane } from '#shared/studio/view/layouts';
import { KIND_NAMES, MissingPieces } from './pieceShapes';
import { Readings } from './Readings';

/** The four pieces of the smallest patch. */
const PATCH = [E | SE | S, S | SW | W, N | NE | E, W | NW | N];

function TerrainThumbnail({ item: { sheet, terrain }, art }: { item: ShelfItem; art: Art }): ReactNode {
  const pieces = new Pieces({ ...sheet, terrains: [] }, { ...terrain, turning: undefined });
  const isWhole = shapeName(terrain) !== 'square' || terrain.kind === 'plain';
  const masks = isWhole ? [pieces.full] : PATCH.map((mask) => normalMask(terrain.kind, mask));
  return (
    <span className="terrain-thumbnail">
      {masks.map((mask) => {
        const tile = art.pictures.has(sheet.tilesheet) ? pieces.variantsFor(mask)?.tiles[0] : undefined;
        return (
          <FrameThumbnail
            key={mask}
            frame={tile && art.frame(frameOfTile(sheet.tilesheet, tile))}
            size={isWhole ? 32 : 16}
          />
        );
      })}
    </span>
  );
}

function startTerrain(editor: SceneEditor): void {
  showPane(editor.document, 'frames');
  showToast({
    message: 'In Frames, drag across the tiles of one set. Then press Make Terrain, below them or here.',
    actions: [{ label: 'Make Terrain', run: () => runCommand(MAKE_TERRAIN, editor) }],
  });
}

export function TerrainsPane({ editor }: { editor: SceneEditor }): ReactNode {
  const studio = useStudio();
  const shelf = shelfOf(editor);
  const items = useEditorValue(editor, () => shelf.items);
  const current = useEditorValue(editor, () => shelf.current);
  const art = useEditorValue(editor, () => editor.art);
  const offer = useEditorValue(editor, () => shelf.offer);
  const list = useRef<ListHandle>(null);
  if (!current) {
    const action = <Button onClick={() => startTerrain(editor)}>New Terrain</Button>;
    return (
      <EmptyState icon={Mountain} title="No terrain yet" action={action}>
        In Frames, drag across a set of edge tiles and press Make Terrain. Painting with it then mends the edges.
      </EmptyState>
    );
  }
  const hasSeveralSheets = items.some(({ sheet }) => sheet !== current.sheet);
  const describe = ({ sheet, terrain: { kind, liesOn } }: ShelfItem): string =>
    `${hasSeveralSheets ? `${sheet.tilesheet} · ` : ''}${KIND_NAMES[kind]} set${liesOn === undefined ? '' : ` on ${liesOn}`}`;
  return (
    <div className="pane">
      <List
        ref={list}
        label="Terrains"
        items={items}
        rowHeight={40}
        getKey={shelfKey}
        getText={({ terrain }) => terrain.name}
        renderLeading={(item) => <TerrainThumbnail {...{ item, art }} />}
        renderItem={(item) => (
          <span className="terrain-row">
            <span className="truncate">{item.terrain.name}</span>
            <span className="truncate muted">{describe(item)}</span>
          </span>
        )}
        renderTrailing={({ terrain }) => missingMasks(terrain).length > 0 && <SeverityIcon severity="warning" />}
        selected={[shelfKey(current)]}
        onSelect={([key]) => items.filter((item) => shelfKey(item) === key).forEach((item) => takeUp(editor, item))}
        onClickItem={(item) => takeUp(editor, item)}
        onActivate={() => runCommand(ADJUST_TERRAIN, editor)}
        onRename={(item, name) =>
          studio.tasks.run(() => changeTerrain(editor, 'Rename Terrain', item, { ...item.terrain, name }))
        }
        validateName={({ sheet, terrain }, name) => nameProblem(sheet.terrains, terrain, name)}
        onDelete={() => runCommand(DELETE_TERRAIN, editor)}
        menu={() => [
          commandItem(ADJUST_TERRAIN, editor),
          { label: 'Rename', shortcut: 'F2', onSelect: () => list.current?.rename(shelfKey(shelf.current ?? current)) },
          commandItem(DELETE_TERRAIN, editor),
        ]}
      />
      {offer && <Readings {...{ editor, offer }} />}{' '}
      {!offer && missingMasks(current.terrain).length > 0 && <MissingPieces terrain={current.terrain} />}
      <Toolbar label="Terrain">
        <CommandButton command={ADJUST_TERRAIN} context={editor} caption="Adjust…" variant="ghost" />
        <ToolbarSpacer />
        <IconButton icon={Plus} label="New terrain" onClick={() => startTerrain(editor)} />
        <CommandButton command={DELETE_TERRAIN} context={editor} />
      </Toolbar>
    </div>
  );
}

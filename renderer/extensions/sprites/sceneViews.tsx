import type { ReactNode } from 'react';
import type { CanvasLayer, SceneViews } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import type { Entity } from '#shared/entities/entity';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { ENTITIES_PANE, showsEntities } from '#shared/studio/sprites/entities/entityCommands';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import type { SpriteBoard } from '#shared/studio/sprites/spriteBoard';
import { placeOn } from '#shared/studio/sprites/spritePlaces';
import { SPRITE_TOOL } from '#shared/studio/sprites/spriteTool';
import { showPane } from '#shared/studio/view/layouts';
import type { View } from '#shared/studio/view/viewport';
import { drawEntities, drawEntityShape, drawNamedTiles, onEachLayer } from './entities/entityMarks';
import { EntityPalette } from './entities/EntityPalette';
import { LayerAndSceneFields, SelectedCellFields } from './entities/HolderFields';
import { Labels } from './entities/marks';
import { SpriteDrops } from './spriteDrops';
import { drawSpriteMarks } from './spriteMarks';
import { SpriteButtons, SpriteList, SpriteProperties } from './SpritePanes';

const MOST_PREVIEWED = 300;

function SpritesPane({ editor }: { editor: SceneEditor }): ReactNode {
  const sprites = spritesOf(editor);
  const start = (): void => (editor.chooseTool(SPRITE_TOOL), showPane(editor.document, 'frames'));
  return (
    <SpriteList
      board={sprites.board}
      onSelected={() => sprites.showSelected()}
      action={<Button onClick={start}>Place Sprites</Button>}
    />
  );
}

/** The shapes of the entities that a tool would place or move. */
function drawPreviewed(
  context: CanvasRenderingContext2D,
  view: View,
  board: SpriteBoard,
  entities: readonly Entity[],
): void {
  const present = new Set(board.sprites);
  const fresh = entities.filter((entity) => entity.data && !present.has(entity)).slice(0, MOST_PREVIEWED);
  onEachLayer(context, view, board, (layer) => {
    for (const entity of fresh)
      if (entity.sceneLayerId === layer.id) drawEntityShape(context, view.zoom, board.types, placeOn(layer, entity));
  });
}

function canvasLayer(editor: SceneEditor): CanvasLayer {
  const sprites = spritesOf(editor);
  const drops = new SpriteDrops(sprites.pointer);
  return {
    drawOverlay(context, view, _, preview) {
      if (preview?.entities) drawPreviewed(context, view, sprites.board, preview.entities);
      if (sprites.isInHand || editor.studio.settings.get(showsEntities)) {
        const labels = new Labels(context, view.zoom);
        drawEntities(context, view, sprites.pointer, labels);
        drawNamedTiles(context, view, sprites.board, labels);
      }
      drawSpriteMarks(context, view, sprites.pointer, sprites.isInHand);
    },
    acceptsDrop: (at, data) => drops.accepts(at, data),
    drop: (at, data) => (editor.chooseTool(SPRITE_TOOL), drops.drop(at, data)),
    dispose: () => drops.dispose(),
  };
}

export const SPRITE_SCENE_VIEWS: SceneViews = {
  LayerProperties: LayerAndSceneFields,
  CellProperties: SelectedCellFields,
  panes: {
    [ENTITIES_PANE]: EntityPalette,
    sprites: SpritesPane,
    sprite: ({ editor }) => <SpriteProperties board={spritesOf(editor).board} />,
  },
  toolOptions: { [SPRITE_TOOL.id]: ({ editor }) => <SpriteButtons board={spritesOf(editor).board} /> },
  canvasLayer,
};

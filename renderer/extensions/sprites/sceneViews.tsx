import type { ReactNode } from 'react';
import type { CanvasLayer, SceneViews } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { ENTITIES_PANE, showsEntities } from '#shared/studio/sprites/entities/entityCommands';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { SPRITE_TOOL } from '#shared/studio/sprites/spriteTool';
import { showPane } from '#shared/studio/view/layouts';
import { drawEntities, drawNamedTiles } from './entities/entityMarks';
import { EntityPalette } from './entities/EntityPalette';
import { LayerAndSceneFields, SelectedCellFields } from './entities/HolderFields';
import { Labels } from './entities/marks';
import { SpriteDrops } from './spriteDrops';
import { drawSpriteMarks } from './spriteMarks';
import { SpriteButtons, SpriteList, SpriteProperties } from './SpritePanes';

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

function canvasLayer(editor: SceneEditor): CanvasLayer {
  const sprites = spritesOf(editor);
  const drops = new SpriteDrops(sprites.pointer);
  return {
    drawOverlay(context, view) {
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

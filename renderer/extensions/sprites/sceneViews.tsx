import type { ReactNode } from 'react';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { SPRITE_TOOL } from '#shared/studio/sprites/spriteTool';
import { showPane } from '#shared/studio/view/layouts';
import type { CanvasLayer, SceneViews } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { SpriteDrops } from './spriteDrops';
import { drawSpriteMarks } from './spriteMarks';
import { SpriteButtons, SpriteList, SpriteProperties } from './SpritePanes';

function SpritesPane({ editor }: { editor: SceneEditor }): ReactNode {
  const { board, pointer } = spritesOf(editor);
  function show(): void {
    editor.chooseTool(SPRITE_TOOL);
    board.setPlacing(false);
    pointer.reveal();
  }
  const start = (): void => (editor.chooseTool(SPRITE_TOOL), showPane(editor.document, 'frames'));
  return <SpriteList board={board} onSelected={show} action={<Button onClick={start}>Place Sprites</Button>} />;
}

function canvasLayer(editor: SceneEditor): CanvasLayer {
  const sprites = spritesOf(editor);
  const drops = new SpriteDrops(sprites.pointer);
  return {
    drawOverlay: (context, view) => drawSpriteMarks(context, view, sprites.pointer, sprites.isInHand),
    acceptsDrop: (at, data) => drops.accepts(at, data),
    drop: (at, data) => (editor.chooseTool(SPRITE_TOOL), drops.drop(at, data)),
    dispose: () => drops.dispose(),
  };
}

export const SPRITE_SCENE_VIEWS: SceneViews = {
  panes: { sprites: SpritesPane, sprite: ({ editor }) => <SpriteProperties board={spritesOf(editor).board} /> },
  toolOptions: { [SPRITE_TOOL.id]: ({ editor }) => <SpriteButtons board={spritesOf(editor).board} /> },
  canvasLayer,
};

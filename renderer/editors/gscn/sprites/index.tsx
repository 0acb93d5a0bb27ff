import { PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Turn } from '#shared/editing/scene/stamp';
import { Button } from '#renderer/ui/Button';
import { showToast } from '#renderer/ui/toasts';
import { showPane } from '../../common/PaneDock';
import { actionsOf, spriteCommands } from '../../common/sprites/spriteActions';
import { drawSpriteMarks } from '../../common/sprites/spriteMarks';
import { SpriteButtons, SpriteList, SpriteProperties } from '../../common/sprites/SpritePanes';
import type { SceneEditor } from '../sceneEditor';
import type { Attachment, EditActions, Preview, SceneExtension, Tool } from '../seams';
import { spritesOf } from './sceneSprites';

interface PaneProps {
  editor: SceneEditor;
}

function previewOf(editor: SceneEditor): Preview {
  const { note, cursor } = spritesOf(editor).pointer;
  return { note, cursor };
}

const SPRITE_TOOL: Tool = {
  id: 'sprites',
  title: 'Sprites',
  icon: PersonStanding,
  keys: ['V'],
  role: 'other',
  followsPixels: true,
  hint: 'Click: place · drag: move · Alt: copy · Ctrl: switch snapping',
  Options: ({ editor }) => <SpriteButtons board={spritesOf(editor).board} />,
  hover: (editor, at) => (spritesOf(editor).pointer.hover(at), previewOf(editor)),
  press(editor, at) {
    const { pointer, board } = spritesOf(editor);
    if (at.button === 'right') return void actionsOf(board).deselect?.();
    pointer.press(at);
    return {
      move: (to) => (pointer.move(to), previewOf(editor)),
      release: (to) => pointer.release(to),
      cancel: () => pointer.cancel(),
    };
  },
};

function isInHand(editor: SceneEditor): boolean {
  return editor.state.tool === SPRITE_TOOL;
}

function attach(editor: SceneEditor): Attachment {
  const { board, pointer, drops, files } = spritesOf(editor);
  const { document } = editor;
  let hadSelection = false;
  function showProperties(): void {
    const hasSelection = isInHand(editor) && board.selected.length > 0;
    if (hasSelection !== hadSelection && (hasSelection || !isInHand(editor))) {
      hadSelection = hasSelection;
      showPane(document, hasSelection ? 'sprite' : 'properties');
    }
  }
  const subscriptions = [
    board.changed.subscribe(() => (showProperties(), editor.refresh())),
    editor.store.subscribe((now, before) => {
      if (now.tool === before.tool && now.brush === before.brush) return;
      pointer.leave();
      board.setPlacing(true);
    }),
    // The properties offer the scene's layers and profiles.
    document.store.subscribe(
      () => (board.sync(), board.selected.length > 0 && isInHand(editor) && board.changed.emit()),
    ),
    document.content.store.subscribe((now, before) => now.art !== before.art && board.changed.emit()),
  ];

  function editActions(): EditActions {
    const { rotate, ...actions } = actionsOf(board);
    function turn(how: Turn): void {
      if (how === 'Rotate90' || how === 'Rotate270') rotate?.(how === 'Rotate90' ? 90 : -90);
      else showToast({ message: 'The engine can rotate a sprite, but not flip it. Use a mirrored frame.' });
    }
    return { ...actions, turn: rotate && turn };
  }
  return {
    sprites: () => (files.isAwaitingArt ? [] : pointer.shown),
    drawOverlay: (context, view) => drawSpriteMarks(context, view, pointer, isInHand(editor)),
    editActions: () => (isInHand(editor) ? editActions() : undefined),
    acceptsDrop: (at, data) => drops.accepts(at, data),
    drop: (at, data) => (editor.chooseTool(SPRITE_TOOL), drops.drop(at, data)),
    pointerLeft: () => pointer.leave(),
    layersChanged: (changes, serial) => files.followLayers(changes, serial),
    dispose() {
      subscriptions.forEach((unsubscribe) => unsubscribe());
      drops.dispose();
      files.dispose();
    },
  };
}

function SpritesPane({ editor }: PaneProps): ReactNode {
  const { board, pointer } = spritesOf(editor);
  function show(): void {
    editor.chooseTool(SPRITE_TOOL);
    board.setPlacing(false);
    pointer.reveal();
  }
  const start = (): void => (editor.chooseTool(SPRITE_TOOL), showPane(editor.document, 'frames'));
  return <SpriteList board={board} onSelected={show} action={<Button onClick={start}>Place Sprites</Button>} />;
}

export const SPRITES: SceneExtension = {
  tools: [SPRITE_TOOL],
  panes: {
    sprites: { title: 'Sprites', home: 'palette', Component: SpritesPane },
    sprite: {
      title: 'Sprite',
      home: 'properties',
      Component: ({ editor }) => <SpriteProperties board={spritesOf(editor).board} />,
    },
  },
  commands: spriteCommands((editor) => (isInHand(editor) ? spritesOf(editor).board : undefined)),
  attach,
};

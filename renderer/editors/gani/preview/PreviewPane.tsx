import './preview.css';
import { Film } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Art } from '#shared/drawing/art';
import type { PreviewPhase, PreviewPlayer } from '#shared/editing/animation/previewPlayer';
import { PLAYBACK_MODES, PLAYBACK_MODE_LABELS } from '#shared/runtime/animator';
import { playbackMode, type AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { SPEEDS } from '#shared/studio/animation/transport';
import { VIEW_COMMANDS } from '#shared/studio/animation/viewCommands';
import { showPane } from '#shared/studio/view/layouts';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { ZoomView, type Draw } from '#renderer/canvas/ZoomView';
import { useCommittedMember, useContent, useSetting } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { CommandButton } from '../../common/frame/CommandButton';
import { useWatching } from '../hooks';
import { drawPreview, previewBounds } from './drawPreview';

const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));
const MODE_OPTIONS = PLAYBACK_MODES.map((value) => ({ value, label: PLAYBACK_MODE_LABELS[value] }));

function captionOf({ shown: { animation, index }, phase }: PreviewPlayer, art: Art, showsCollision: boolean): string {
  const place = `${index + 1} / ${animation.frames.length}`;
  const captions: Record<PreviewPhase, string> = {
    own: place,
    successor: `Then ${animation.key} · ${place}`,
    unstarted: 'The engine still shows the tile’s own frame',
    ended: `${place} · ended`,
    hidden: 'Ended: the tile is hidden',
    stuck: `${place} · stopped, as this frame lasts 0 ms`,
  };
  const frame = showsCollision && phase !== 'hidden' && animation.frames[index];
  return frame ? `${captions[phase]} · collision: ${art.frame(frame).collision.type}` : captions[phase];
}

function Stage({ editor }: AnimationPaneProps): ReactNode {
  const { document, viewport, transport, successor, hitbox } = editor;
  const animation = useCommittedMember(document);
  const { art, isLoaded } = useContent(document);
  const successorArt = useStore(successor.store);
  const options = useStore(editor.options);
  const bounds = useMemo(() => previewBounds(animation, art, options.tiled), [animation, art, options.tiled]);
  const draw: Draw = useCallback(
    (context, view) =>
      void (
        isLoaded &&
        drawPreview(
          context,
          view,
          successor.artFor(transport.player.shown.animation),
          transport.player,
          options,
          hitbox,
        )
      ),
    [isLoaded, transport, successor, options, hitbox],
  );
  useEffect(() => viewport.invalidate(), [viewport, art, successorArt]);
  useEffect(() => viewport.fit(), [viewport, options.tiled]);

  const root = useRef<HTMLDivElement>(null);
  const caption = useRef<HTMLSpanElement>(null);
  useWatching(editor, root);
  useEffect(() => {
    const { player } = transport;
    let drawn: unknown[] = [];
    function follow(): void {
      const now = [player.shown.animation.key, player.shown.index, player.phase];
      if (now.every((part, index) => part === drawn[index])) return;
      drawn = now;
      viewport.invalidate();
      if (caption.current)
        caption.current.textContent = captionOf(player, successor.artFor(player.shown.animation), options.collision);
    }
    follow();
    return transport.moved.subscribe(follow);
  }, [transport, viewport, successor, animation, art, options.collision]);

  return (
    <div ref={root} className="animation-stage">
      <ZoomView
        label="Animation preview"
        {...{ viewport, bounds, draw }}
        cursor={() => hitbox.cursor}
        onPointerDown={hitbox.press}
        onPointerMove={hitbox.move}
        onPointerUp={hitbox.release}
        onCancel={hitbox.cancel}
      >
        <span ref={caption} className="animation-caption" />
        {options.collision && (
          <span className="animation-caption animation-hint">
            Drag the box or its sides. With Shift, all frames get it.
          </span>
        )}
      </ZoomView>
    </div>
  );
}

export function PreviewPane({ editor }: AnimationPaneProps): ReactNode {
  const { document, viewport, transport } = editor;
  const isEmpty = useStore(document.store, () => document.member.frames.length === 0);
  const speed = useStore(transport.store, (state) => state.speed);
  const { onionSkin, tiled, collision, replay } = VIEW_COMMANDS;
  return (
    <div className="pane">
      <Toolbar label="Preview tools">
        {[onionSkin, tiled, collision].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSeparator />
        <CommandButton command={replay} context={editor} />
        <Select<number>
          label="Preview speed"
          className="animation-speed"
          value={speed}
          options={SPEED_OPTIONS}
          onChange={(chosen) => transport.store.setState({ speed: chosen })}
        />
        <Select
          label="Playback"
          help="Today’s engine ignores Then play and Hide at end, and starts on the tile’s own frame. Preview it either way."
          className="animation-mode"
          value={useSetting(playbackMode)}
          options={MODE_OPTIONS}
          onChange={(mode) => editor.studio.settings.set(playbackMode, mode)}
        />
        <ToolbarSpacer />
        <ZoomControls viewport={viewport} />
      </Toolbar>
      {isEmpty ? (
        <EmptyState
          icon={Film}
          title="No frames yet"
          action={<Button onClick={() => showPane(document, 'frames')}>Show Frames</Button>}
        >
          Click a picture in the Frames pane, or drag across several. They play here at once.
        </EmptyState>
      ) : (
        <Stage editor={editor} />
      )}
    </div>
  );
}

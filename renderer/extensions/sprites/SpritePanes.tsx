import './sprites.css';
import { EyeOff, MousePointerClick, PersonStanding } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isBlank } from '#shared/core/text';
import { pictureOf } from '#shared/editing/sprites/placing';
import { describeSprite } from '#shared/editing/sprites/sprites';
import type { Sprite } from '#shared/formats/gspr/model';
import { validateMember } from '#shared/formats/validate';
import { SPRITE_COMMANDS } from '#shared/studio/sprites/spriteActions';
import { setAt, spriteKey, stepName, type SpriteBoard, type SpriteEntry } from '#shared/studio/sprites/spriteBoard';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { MemberProperties } from '#renderer/editors/common/problems/MemberProperties';
import { useSignal } from '#renderer/studio/hooks';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { EditGestureContext } from '#renderer/ui/fields/fields';
import { List } from '#renderer/ui/lists/List';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { nicknameProblem, spriteSections } from './spriteFields';

export function SpriteButtons({ board }: { board: SpriteBoard }): ReactNode {
  return Object.values(SPRITE_COMMANDS).map((command) => (
    <CommandButton key={command.id} command={command} context={board} />
  ));
}

function SpritePlace({ board, sprite }: { board: SpriteBoard; sprite: Sprite }): ReactNode {
  const { sceneId, sceneLayerId, visible } = sprite;
  const isOurs = sceneId === board.host.scene?.id;
  return (
    <>
      {!visible && <EyeOff aria-label="hidden" />}
      {isOurs && !board.layerOf(sprite) && (
        <Tooltip text={`The scene has no layer "${sceneLayerId}".`}>
          <span>
            <SeverityIcon severity="error" />
          </span>
        </Tooltip>
      )}
      <span className="sprite-layer truncate">{isOurs ? sceneLayerId : `${sceneId}/${sceneLayerId}`}</span>
    </>
  );
}

interface SpriteListProps {
  board: SpriteBoard;
  /** After sprites have been selected here. */
  onSelected(): void;
  /** For when there are none. */
  action?: ReactNode;
}

export function SpriteList({ board, onSelected, action }: SpriteListProps): ReactNode {
  useSignal(board.changed);
  const { entries } = board;
  const selected = new Set(board.selected);
  const spritesOf = (some: readonly SpriteEntry[]): Sprite[] => some.map(({ sprite }) => sprite);
  const { duplicate, raise, lower, remove } = SPRITE_COMMANDS;
  return (
    <List
      label="Sprites"
      multiple
      items={entries}
      rowHeight={32}
      getKey={spriteKey}
      getText={({ sprite }) => sprite.nickname ?? ''}
      renderItem={({ sprite }) => (
        <span className={isBlank(sprite.nickname) ? 'truncate muted' : 'truncate'}>{describeSprite(sprite)}</span>
      )}
      renderLeading={({ sprite }) => <FrameThumbnail frame={pictureOf(sprite, board.host.art)} size={26} />}
      renderTrailing={({ sprite }) => <SpritePlace {...{ board, sprite }} />}
      selected={entries.filter(({ sprite }) => selected.has(sprite)).map(spriteKey)}
      onSelect={(keys) => {
        const wanted = new Set(keys);
        board.select(spritesOf(entries.filter((entry) => wanted.has(spriteKey(entry)))));
        onSelected();
      }}
      onRename={({ sprite }, name) =>
        board.update('Rename Sprite', [sprite], (old) => ({ ...old, nickname: isBlank(name) ? undefined : name }))
      }
      validateName={({ sprite }, name) => nicknameProblem(board, sprite, name)}
      onDelete={(some) => board.update(stepName('Delete', spritesOf(some)), spritesOf(some), () => undefined)}
      menu={() => [duplicate, raise, lower, remove].map((command) => commandItem(command, board))}
      empty={
        <EmptyState icon={PersonStanding} title="No sprites yet" action={action}>
          Drag a frame or an animation onto the scene, or choose one and click there.
        </EmptyState>
      }
    />
  );
}

export function SpriteProperties({ board }: { board: SpriteBoard }): ReactNode {
  useSignal(board.changed);
  const { selected, entries, host } = board;
  const entry = selected.length === 1 ? entries.find(({ sprite }) => sprite === selected[0]) : undefined;
  const set = entry && setAt(entry);
  const diagnostics = useMemo(() => set && validateMember('gspr', set), [set]);
  if (selected.length === 0) {
    return (
      <EmptyState icon={MousePointerClick} title="No sprite is selected">
        {host.document.format === 'gscn'
          ? 'Press V and click one in the scene, or in the list.'
          : 'Click one in the scene or the list.'}
      </EmptyState>
    );
  }
  const grid = {
    items: selected,
    sections: spriteSections(board),
    path: entry && ['Sprites', entry.index],
    onChange: (label: string, update: (sprite: Sprite) => Sprite) => board.update(label, board.selected, update),
  };
  return (
    <EditGestureContext value={board}>
      {entry?.document === host.document ? (
        <MemberProperties document={host.document} {...grid} />
      ) : (
        <PropertyGrid {...grid} diagnostics={diagnostics} />
      )}
    </EditGestureContext>
  );
}

import { EyeOff, MousePointerClick, PersonStanding } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { MemberProperties } from '#renderer/editors/common/problems/MemberProperties';
import { useSignal } from '#renderer/studio/hooks';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { EditGestureContext } from '#renderer/ui/fields/fields';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List } from '#renderer/ui/lists/List';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import type { PropertySection } from '#renderer/ui/properties/properties';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';
import { isBlank } from '#shared/core/text';
import { pictureOf } from '#shared/editing/sprites/placing';
import { describeEntity, type Entity } from '#shared/entities/entity';
import { NO_VALUES } from '#shared/entities/fields';
import { describeValue } from '#shared/entities/values';
import { EMPTY_SPRITE_SET, type Sprite } from '#shared/formats/gspr/model';
import { validateMember } from '#shared/formats/validate';
import { SPRITE_COMMANDS } from '#shared/studio/sprites/spriteActions';
import { setAt, spriteKey, stepName, type SpriteBoard, type SpriteEntry } from '#shared/studio/sprites/spriteBoard';
import { entitySection } from './entities/entitySections';
import { TypeBadge } from './entities/TypeBadge';
import { nicknameProblem, spriteSections } from './spriteFields';
import './sprites.css';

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

/** By its name, its type, its layer or any of its values. */
function matches(sprite: Entity, query: string): boolean {
  const values = Object.values(sprite.data?.fields ?? NO_VALUES).map((value) => describeValue(value));
  const text = [describeEntity(sprite), sprite.data?.type, sprite.sceneLayerId, ...values].join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}

export function SpriteList({ board, onSelected, action }: SpriteListProps): ReactNode {
  useSignal(board.changed);
  const [query, setQuery] = useState('');
  const { entries: all, selected: chosen } = board;
  const entries = useMemo(
    () => (query.trim() === '' ? all : all.filter(({ sprite }) => matches(sprite, query))),
    [all, query],
  );
  const selected = useMemo(() => {
    const wanted = new Set(chosen);
    return entries.filter(({ sprite }) => wanted.has(sprite)).map(spriteKey);
  }, [entries, chosen]);
  const spritesOf = (some: readonly SpriteEntry[]): Entity[] => some.map(({ sprite }) => sprite);
  const { duplicate, raise, lower, remove } = SPRITE_COMMANDS;
  return (
    <>
      {all.length > 0 && (
        <div className="sprite-search">
          <SearchField label="Search sprites" value={query} onChange={setQuery} />
        </div>
      )}
      <List
        label="Sprites"
        multiple
        items={entries}
        rowHeight={32}
        getKey={spriteKey}
        getText={({ sprite }) => sprite.nickname ?? ''}
        renderItem={({ sprite }) => (
          <span className={isBlank(sprite.nickname) && !sprite.data ? 'truncate muted' : 'truncate'}>
            {describeEntity(sprite)}
          </span>
        )}
        renderLeading={({ sprite }) =>
          sprite.data ? (
            <TypeBadge
              type={{
                shape: sprite.data.shape,
                frame: sprite.frame,
                colour: board.types.types.get(sprite.data.type)?.colour,
              }}
              art={board.host.art}
            />
          ) : (
            <FrameThumbnail frame={pictureOf(sprite, board.host.art)} size={26} />
          )
        }
        renderTrailing={({ sprite }) => <SpritePlace {...{ board, sprite }} />}
        selected={selected}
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
          all.length > 0 ? (
            <EmptyState title="Nothing matches" />
          ) : (
            <EmptyState icon={PersonStanding} title="No sprites yet" action={action}>
              Drag a frame or an animation onto the scene, or choose one and click there.
            </EmptyState>
          )
        }
      />
    </>
  );
}

export function SpriteProperties({ board }: { board: SpriteBoard }): ReactNode {
  useSignal(board.changed);
  const { selected, entries, host } = board;
  const entry = selected.length === 1 ? entries.find(({ sprite }) => sprite === selected[0]) : undefined;
  const set = entry && setAt(entry);
  // Only the selected sprite, since a set may have thousands. Its fields refuse a repeated name themselves.
  const own = entry && set?.sprites[entry.index];
  const diagnostics = useMemo(() => own && validateMember('gspr', { ...EMPTY_SPRITE_SET, sprites: [own] }), [own]);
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
    sections: [entitySection(board), ...(spriteSections(board) as PropertySection<Entity>[])],
    path: entry && ['Sprites', entry.index],
    onChange: (label: string, update: (sprite: Entity) => Entity) => board.update(label, board.selected, update),
  };
  return (
    <EditGestureContext value={board}>
      {entry?.document === host.document ? (
        <MemberProperties document={host.document} {...grid} />
      ) : (
        <PropertyGrid {...grid} path={['Sprites', 0]} diagnostics={diagnostics} />
      )}
    </EditGestureContext>
  );
}

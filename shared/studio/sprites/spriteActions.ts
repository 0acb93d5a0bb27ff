// What keys and menus do to the selected sprites, in either editor.

import type { Point } from '#shared/core/geometry';
import { cellStep, movedBy, rotatedBy } from '#shared/editing/sprites/placing';
import { copiesOf } from '#shared/editing/sprites/sprites';
import { findProfile } from '#shared/formats/gscn/collision';
import { EMPTY_SCENE, type CollisionProfile, type Layer } from '#shared/formats/gscn/model';
import type { Sprite } from '#shared/formats/gspr/model';
import { visitSprite } from '#shared/formats/references/visitMembers';
import { changed, spotAt, type Visitor } from '#shared/formats/references/visitor';
import { projectionOf } from '#shared/grid/projections';
import type { Command } from '../commands/command';
import type { EditOptions } from '../documents/document';
import { Clipboard } from '../project/heldReferences';
import { profilesNamedBy, visitCopiedProfiles } from '../scene/clipboard';
import { ARROWS } from '../view/pointer';
import { snapsToCells, stepName, type SpriteBoard } from './spriteBoard';

/** In cells. */
const FARTHEST_COPY = 64;

interface CopiedSprites {
  readonly sprites: readonly Sprite[];
  /** The scene that they were copied from, and those of its profiles that they name. */
  readonly sceneId: string;
  readonly profiles: readonly CollisionProfile[];
}

export class SpriteClipboard extends Clipboard<CopiedSprites> {
  protected visit({ sprites, sceneId, profiles }: CopiedSprites, visitor: Visitor): CopiedSprites {
    return {
      sprites: sprites.map((sprite) => visitSprite(visitor, sprite)),
      profiles: visitCopiedProfiles(visitor, sceneId, profiles),
      sceneId: visitor.name({ kind: 'gscn', name: sceneId, isSource: false, ...spotAt() }).name,
    };
  }
}

export function freshCopies(board: SpriteBoard, sprites: readonly Sprite[]): Sprite[] {
  return copiesOf(sprites, board.sprites, () => crypto.randomUUID());
}

function stepped(board: SpriteBoard, sprite: Sprite, way: Point, unit: 'pixel' | 'cell'): Sprite {
  const layer = board.layerOf(sprite);
  if (!layer) return sprite;
  const projection = projectionOf(layer);
  return movedBy(projection, sprite, unit === 'pixel' ? way : cellStep(projection, sprite, way));
}

function changeSelected(board: SpriteBoard, verb: string, change: (sprite: Sprite) => Sprite | undefined): void {
  board.update(stepName(verb, board.selected), board.selected, change);
}

/** Further right by whole cells, for as long as they would hide others exactly. */
function addCopies(board: SpriteBoard, verb: string, sprites: readonly Sprite[], options?: EditOptions): void {
  const spotOf = ({ sceneLayerId, position }: Sprite): string => `${position.x} ${position.y} ${sceneLayerId}`;
  const taken = new Set(board.sprites.map(spotOf));
  let placed = sprites;
  for (let steps = 0; steps < FARTHEST_COPY && placed.some((one) => taken.has(spotOf(one))); steps++) {
    placed = placed.map((one) => stepped(board, one, { x: 1, y: 0 }, 'cell'));
  }
  board.add(stepName(verb, sprites), freshCopies(board, placed), options);
}

/** Their collision profiles come along. Where the scene cannot be given one, its sprites get the default. */
function pasteSprites(board: SpriteBoard, layer: Layer, { sprites, profiles }: CopiedSprites): void {
  const { host, studio } = board;
  const options = board.stepOptions();
  studio.part(SpriteClipboard).offerSourcesTo(host.document);
  host.addProfiles?.(profiles, stepName('Paste', sprites), options);
  const { scene = EMPTY_SCENE } = host;
  const lacking = new Set<string>();
  const pasted = sprites.map((sprite) => {
    const wanted = sprite.collisionProfileName;
    const collisionProfileName = wanted && findProfile(scene, wanted)?.name;
    if (wanted && !collisionProfileName) lacking.add(`"${wanted}"`);
    return changed(sprite, { sceneId: scene.id, sceneLayerId: layer.id, collisionProfileName });
  });
  addCopies(board, 'Paste', pasted, options);
  if (lacking.size === 0) return;
  const message = `"${scene.id}" has no collision profile ${[...lacking].join(' or ')}, so the pasted sprites have the default one.`;
  studio.prompts.notify({ severity: 'warning', message });
}

export interface SpriteActions {
  readonly cut?: () => void;
  readonly copy?: () => void;
  readonly paste?: () => void;
  readonly delete?: () => void;
  readonly selectAll?: () => void;
  readonly deselect?: () => void;
  readonly rotate?: (degrees: number) => void;
  readonly nudge?: (way: Point) => void;
}

/** One that is absent does not apply now. */
export function actionsOf(board: SpriteBoard): SpriteActions {
  const { scene, layer } = board.host;
  const clipboard = board.studio.part(SpriteClipboard);
  const { copied } = clipboard;

  function copy(): void {
    const { selected: sprites } = board;
    const profiles = scene ? profilesNamedBy(scene, sprites) : [];
    clipboard.put({ sprites, sceneId: scene?.id ?? '', profiles }, board.host.locate);
  }

  const deselect = (): void => (board.setPlacing(false), board.select([]));
  return {
    selectAll: () => board.select(board.sprites.filter((sprite) => !board.isLocked(sprite))),
    paste: copied && layer && (() => pasteSprites(board, layer, copied)),
    deselect: board.isPlacing || board.selected.length > 0 ? deselect : undefined,
    ...(board.selected.length > 0 && {
      copy,
      cut: () => (copy(), changeSelected(board, 'Cut', () => undefined)),
      delete: () => changeSelected(board, 'Delete', () => undefined),
      rotate: (degrees) => changeSelected(board, 'Rotate', (sprite) => rotatedBy(sprite, degrees)),
      nudge: (way) => changeSelected(board, 'Nudge', (sprite) => stepped(board, sprite, way, 'pixel')),
    }),
  };
}

const MENU = { name: 'Tools', group: 'sprites', submenu: 'Sprites' } as const;

function onSelected(command: Omit<Command<SpriteBoard>, 'enabled'>): Command<SpriteBoard> {
  return { ...command, enabled: (board) => board.selected.length > 0 };
}

function restack(verb: string, by: number, more: Pick<Command, 'icon' | 'keys'>): Command<SpriteBoard> {
  return onSelected({
    ...more,
    id: `sprites.${verb.toLowerCase()}`,
    title: `${verb} Sprites`,
    menu: MENU,
    run: (board) => changeSelected(board, verb, (sprite) => ({ ...sprite, zOrder: Math.max(1, sprite.zOrder + by) })),
  });
}

export const SPRITE_COMMANDS = {
  place: {
    id: 'sprites.place',
    title: 'Place Sprites by Clicking',
    icon: 'MapPinPlus',
    menu: MENU,
    enabled: (board) => board.host.chosenPicture !== undefined,
    checked: (board) => board.isPlacing && board.host.chosenPicture !== undefined,
    run: (board) => board.setPlacing(!board.isPlacing),
  },
  snap: {
    id: 'sprites.snap',
    title: 'Snap Sprites to Cells',
    icon: 'Magnet',
    keys: ['N'],
    menu: MENU,
    checked: (board) => board.studio.settings.get(snapsToCells),
    run: (board) => (
      board.studio.settings.set(snapsToCells, !board.studio.settings.get(snapsToCells)),
      board.changed.emit()
    ),
  },
  duplicate: onSelected({
    id: 'sprites.duplicate',
    title: 'Duplicate Sprites',
    icon: 'CopyPlus',
    keys: ['Ctrl+D'],
    menu: MENU,
    run: (board) => addCopies(board, 'Duplicate', board.selected),
  }),
  raise: restack('Raise', 1, { icon: 'ArrowUpToLine', keys: [']'] }),
  lower: restack('Lower', -1, { icon: 'ArrowDownToLine', keys: ['['] }),
  remove: onSelected({
    id: 'sprites.delete',
    title: 'Delete Sprites',
    icon: 'Trash2',
    menu: MENU,
    run: (board) => actionsOf(board).delete?.(),
  }),
} satisfies Record<string, Command<SpriteBoard>>;

const CELL_NUDGES = ARROWS.map(({ key, name, way }) =>
  onSelected({
    id: `sprites.step${name}`,
    title: `Move Sprites a Cell ${name}`,
    keys: [`Shift+${key}`],
    run: (board) => changeSelected(board, 'Move', (sprite) => stepped(board, sprite, way, 'cell')),
  }),
);

/** For an editor's descriptor. `boardOf` gives nothing while the editor is not working on sprites. */
export function spriteCommands<E>(boardOf: (editor: E) => SpriteBoard | undefined): Command<E>[] {
  return [...Object.values(SPRITE_COMMANDS), ...CELL_NUDGES].map(
    ({ enabled, checked, run, label, ...command }: Command<SpriteBoard>): Command<E> => {
      const ask = (editor: E, question: (board: SpriteBoard) => unknown): boolean => {
        const board = boardOf(editor);
        return board !== undefined && Boolean(question(board));
      };
      return {
        ...command,
        enabled: (editor) => ask(editor, enabled ?? (() => true)),
        checked: checked && ((editor) => ask(editor, checked)),
        run: (editor) => ask(editor, run),
      };
    },
  );
}

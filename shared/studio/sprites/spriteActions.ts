// What keys and menus do to the selected sprites, in either editor.

import type { Point } from '#shared/core/geometry';
import { withNewIds } from '#shared/editing/entities/styling';
import { profilesNamedBy } from '#shared/editing/scene/collisionSettings';
import { cellStep, movedBy, rotatedBy } from '#shared/editing/sprites/placing';
import { copiesOf } from '#shared/editing/sprites/sprites';
import { withFieldValues, type Entity } from '#shared/entities/entity';
import { mapValues, visitingValues } from '#shared/entities/values';
import { ZERO_GUID } from '#shared/formats/common';
import { findProfile } from '#shared/formats/gscn/collision';
import { EMPTY_SCENE, type CollisionProfile, type Layer } from '#shared/formats/gscn/model';
import { visitSprite } from '#shared/formats/references/visitMembers';
import { changed, spotAt, type Visitor } from '#shared/formats/references/visitor';
import { projectionOf } from '#shared/grid/projections';
import type { Command } from '../commands/command';
import type { EditOptions } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { followStep } from '../project/followingEdits';
import { Clipboard, locatorOfSources } from '../project/heldReferences';
import { visitCopiedProfiles } from '../scene/clipboard';
import type { Studio } from '../studio';
import { ARROWS } from '../view/pointer';
import { CanvasPicking } from './entities/choosingValues';
import { TypeChanges } from './entities/projectTypes';
import { REFERENCE_COMMANDS } from './entities/referenceCommands';
import { snapsToCells, stepName, type SpriteBoard } from './spriteBoard';

/** In cells. */
const FARTHEST_COPY = 64;

interface CopiedSprites {
  readonly sprites: readonly Entity[];
  /** The scene that they were copied from, and those of its profiles that they name. */
  readonly sceneId: string;
  readonly profiles: readonly CollisionProfile[];
  /** Sprites that were cut are the same ones when they are first pasted, so what points at them still does. */
  readonly isCut: boolean;
}

export class SpriteClipboard extends Clipboard<CopiedSprites> {
  constructor(studio: Studio) {
    super(studio);
    studio.part(TypeChanges).made.subscribe((migration) => {
      const context = { layerOf: () => undefined, onLoss: () => {} };
      this.change((copied) => ({
        ...copied,
        sprites: copied.sprites.flatMap((sprite) => migration.entity(sprite, context) ?? []),
      }));
    });
  }

  change(update: (copied: CopiedSprites) => CopiedSprites): void {
    if (this.copied) this.put(update(this.copied), locatorOfSources(this.sources));
  }

  protected visit({ sprites, sceneId, profiles, isCut }: CopiedSprites, visitor: Visitor): CopiedSprites {
    const path = (file: string): string => visitor.file({ location: { path: file }, path: [] }).path;
    const visitValue = visitingValues({ visitor, use: spotAt(), path, spriteId: (id) => id });
    return {
      isCut,
      sprites: sprites.map((sprite) =>
        withFieldValues(visitSprite(visitor, sprite), (values) => mapValues(values, visitValue)),
      ),
      profiles: visitCopiedProfiles(visitor, sceneId, profiles),
      sceneId: visitor.name({ kind: 'gscn', name: sceneId, isSource: false, ...spotAt() }).name,
    };
  }
}

/** With Ids and nicknames of their own, unless `keepsId` says that one is no copy. */
export function freshCopies(
  board: SpriteBoard,
  sprites: readonly Entity[],
  keepsId: (id: string) => boolean = () => false,
): Entity[] {
  const renewed = withNewIds(sprites, ({ id }) => (id !== ZERO_GUID && keepsId(id) ? id : crypto.randomUUID()));
  return copiesOf(renewed, board.sprites, () => crypto.randomUUID());
}

/** Undo may have brought back what was cut. */
function idsInUse(studio: Studio): Set<string> {
  const sets = studio.workspace.state.documents.flatMap((document) =>
    isDefinitionDocument(document, 'gspr') ? document.value.definitions.members : [],
  );
  return new Set(sets.flatMap(({ sprites }) => sprites.map(({ id }) => id)));
}

function stepped(board: SpriteBoard, sprite: Entity, way: Point, unit: 'pixel' | 'cell'): Entity {
  const layer = board.layerOf(sprite);
  if (!layer) return sprite;
  const projection = projectionOf(layer);
  return movedBy(projection, sprite, unit === 'pixel' ? way : cellStep(projection, sprite, way));
}

function changeSelected(board: SpriteBoard, verb: string, change: (sprite: Entity) => Entity | undefined): void {
  board.update(stepName(verb, board.selected), board.selected, change);
}

/** Further right by whole cells, for as long as they would hide others exactly. */
function addCopies(
  board: SpriteBoard,
  verb: string,
  sprites: readonly Entity[],
  options?: EditOptions,
  keepsId?: (id: string) => boolean,
): void {
  const spotOf = ({ sceneLayerId, position }: Entity): string => `${position.x} ${position.y} ${sceneLayerId}`;
  const taken = new Set(board.sprites.map(spotOf));
  let placed = sprites;
  for (let steps = 0; steps < FARTHEST_COPY && placed.some((one) => taken.has(spotOf(one))); steps++) {
    placed = placed.map((one) => stepped(board, one, { x: 1, y: 0 }, 'cell'));
  }
  board.add(stepName(verb, sprites), freshCopies(board, placed, keepsId), options);
}

/** Points all references to entities that have just been pasted into another scene at that scene. */
function followToScene({ host, studio }: SpriteBoard, moved: readonly Entity[], sceneId: string): void {
  if (moved.length === 0) return;
  const [ids, oldScenes] = [new Set(moved.map(({ id }) => id)), new Set(moved.map((one) => one.sceneId))];
  studio.tasks.run(() =>
    followStep({
      host: host.document,
      edited: host.home().document,
      mayName: ({ uses }) =>
        uses.some(({ item, kind, name }) => item !== undefined && kind === 'gscn' && oldScenes.has(name)),
      changes: { sceneOfSprite: (id, scene) => (ids.has(id) ? sceneId : scene) },
    }),
  );
}

/** Their collision profiles come along. Where the scene cannot be given one, its sprites get the default. */
function pasteSprites(board: SpriteBoard, layer: Layer, { sprites, profiles, isCut }: CopiedSprites): void {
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
  const used = isCut ? idsInUse(studio) : undefined;
  addCopies(board, 'Paste', pasted, options, (id) => used?.has(id) === false);
  if (used)
    followToScene(
      board,
      sprites.filter(({ id, sceneId }) => !used.has(id) && sceneId !== scene.id),
      scene.id,
    );
  studio.part(SpriteClipboard).change((copied) => ({ ...copied, isCut: false }));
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
  const picking = board.studio.part(CanvasPicking);

  function copy(isCut: boolean): void {
    const { selected: sprites } = board;
    const profiles = scene ? profilesNamedBy(scene, sprites) : [];
    clipboard.put({ sprites, sceneId: scene?.id ?? '', profiles, isCut }, board.host.locate);
  }

  const deselect = (): void => (picking.pending ? picking.cancel() : (board.setPlacing(false), board.select([])));
  return {
    selectAll: () => board.select(board.unlocked(board.sprites)),
    paste: copied && layer && (() => pasteSprites(board, layer, copied)),
    deselect: board.isPlacing || board.selected.length > 0 || picking.pending ? deselect : undefined,
    ...(board.selected.length > 0 && {
      copy: () => copy(false),
      cut: () => (copy(true), changeSelected(board, 'Cut', () => undefined)),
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
    enabled: (board) => (board.chosenType ?? board.host.chosenPicture) !== undefined,
    checked: (board) => board.hasSomethingInHand,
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
  return [...Object.values(SPRITE_COMMANDS), ...CELL_NUDGES, ...Object.values(REFERENCE_COMMANDS)].map(
    ({ enabled, checked, run, label, ...command }: Command<SpriteBoard>): Command<E> => {
      const ask = (editor: E, question: (board: SpriteBoard) => unknown): boolean => {
        const board = boardOf(editor);
        return board !== undefined && Boolean(question(board));
      };
      return {
        ...command,
        enabled: (editor) => ask(editor, enabled ?? (() => true)),
        checked: checked && ((editor) => ask(editor, checked)),
        run(editor) {
          const board = boardOf(editor);
          return board && run(board);
        },
      };
    },
  );
}

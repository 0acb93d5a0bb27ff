// Tiles travel between layers and scenes together with what they need: their sources and collision profiles.
import type { Point } from '#shared/core/geometry';
import { capturePiece } from '#shared/editing/pieces/capturing';
import { flattened, isEmptyPiece, placeOver, type LevelPiece, type PiecePlace } from '#shared/editing/pieces/piece';
import { placePiece } from '#shared/editing/pieces/placing';
import { cellsOf, systemOf } from '#shared/editing/scene/cellSpace';
import { profilesNamedBy, withProfiles } from '#shared/editing/scene/collisionSettings';
import { placeStamp, withPastedIdentities, type IdOfCopy } from '#shared/editing/scene/selectionEdits';
import { captureStamp, stampCells, type Stamp } from '#shared/editing/scene/stamp';
import type { CollisionProfile, Layer } from '#shared/formats/gscn/model';
import { visitProfile } from '#shared/formats/references/visitMembers';
import { spotAt, visitPart, type Visitor } from '#shared/formats/references/visitor';
import { clipMask, type SelectionMask } from '#shared/grid/selectionMask';
import { Clipboard } from '../project/heldReferences';
import { editLevel, layerForPiece, levelOf, pieceSelected } from './levels';
import { isStillCut, takeUpPiece, visitPiece } from './pieceInHand';
import type { SceneEditor } from './sceneEditor';
import { visitStamp } from './sceneState';

const OUT_OF_REACH = 'This layer does not reach to where the tiles were. Use Paste instead.';

interface CopiedTiles {
  readonly stamp: Stamp;
  readonly corner: Point;
  /** Set where several layers were copied. `stamp` then shows them as one. */
  readonly piece?: LevelPiece;
  /** Tiles that were cut are the same tiles when they are pasted, with their nicknames and Ids. */
  readonly isCut: boolean;
  /** The scene that they were copied from, and those of its profiles that they name. */
  readonly sceneId: string;
  readonly profiles: readonly CollisionProfile[];
}

/** Copied profiles follow the renaming of themselves and of their groups. One that is removed is dropped. */
export function visitCopiedProfiles(
  visitor: Visitor,
  sceneId: string,
  profiles: readonly CollisionProfile[],
): CollisionProfile[] {
  return profiles.flatMap((profile) => {
    const name = visitPart(visitor, 'profile', sceneId, profile.name, spotAt());
    return name === '' ? [] : { ...visitProfile(visitor, sceneId, profile, spotAt()), name };
  });
}

export class TileClipboard extends Clipboard<CopiedTiles> {
  protected visit({ stamp, sceneId, profiles, ...rest }: CopiedTiles, visitor: Visitor): CopiedTiles {
    return {
      ...rest,
      piece: rest.piece && visitPiece(visitor, rest.piece),
      stamp: visitStamp(visitor, sceneId, stamp),
      profiles: visitCopiedProfiles(visitor, sceneId, profiles),
      sceneId: visitor.name({ kind: 'gscn', name: sceneId, isSource: false, ...spotAt() }).name,
    };
  }
}

export function noteCopiedTiles({ attachments }: SceneEditor, stamp: Stamp): void {
  for (const attachment of attachments) attachment.tilesCopied?.(stamp);
}

export function idsOfCopies({ attachments }: SceneEditor): IdOfCopy {
  return (id) => attachments.flatMap((attachment) => attachment.idOfCopy?.(id) ?? [])[0];
}

export function hasCopiedTiles({ studio }: SceneEditor): boolean {
  return studio.part(TileClipboard).copied !== undefined;
}

export function copyTiles(editor: SceneEditor, layer: Layer, cells: SelectionMask, { isCut = false } = {}): void {
  const { studio, scene, document } = editor;
  const selected = pieceSelected(editor, layer, cells);
  const piece = selected && capturePiece(levelOf(editor), selected);
  const stamp = piece ? flattened(piece) : captureStamp(layer.tiles, cells);
  if (piece ? isEmptyPiece(piece) : stamp.tiles.count === 0)
    return void studio.prompts.notify({
      message: `The selection holds no tiles on ${piece ? 'these layers' : 'this layer'}.`,
    });
  noteCopiedTiles(editor, stamp);
  const profiles = profilesNamedBy(scene, stamp.tiles.palette);
  studio
    .part(TileClipboard)
    .put({ stamp, piece, corner: cells.bounds, isCut, sceneId: scene.id, profiles }, document.content.locate);
}

/** Puts the copied tiles in the brush, to be placed with a click. */
export function pasteAsBrush(editor: SceneEditor): void {
  const clipboard = editor.studio.part(TileClipboard);
  const { copied } = clipboard;
  if (!copied) return;
  clipboard.offerSourcesTo(editor.document);
  if (copied.piece) return takeUpPiece(editor, copied.piece, copied.isCut);
  const scene = withProfiles(editor.scene, copied.profiles);
  // The selection would keep the brush from painting anywhere else.
  editor.editScene('Add Collision Profiles', scene, () => editor.select(undefined));
  editor.set({ isRandom: false });
  editor.chooseTool(editor.parts.tools[0]);
  editor.chooseBrush({ stamp: copied.stamp, isCut: copied.isCut });
}

function pastePieceAt(editor: SceneEditor, piece: LevelPiece, place: PiecePlace, isCut: boolean): void {
  const cells = clipMask(stampCells(piece.outline, systemOf(place.layer), place.corner), cellsOf(place.layer));
  if (cells.count === 0) return void editor.studio.prompts.notify({ message: OUT_OF_REACH });
  const { level } = placePiece(levelOf(editor), piece, {
    ...placeOver(place, layerForPiece(editor, piece, place.layer)),
    keepsIds: isCut && isStillCut(editor, piece),
    spareTiles: editor.spareTileCount,
  });
  const pasted = level.scene.layers.flatMap(({ id }, index) =>
    piece.layers.some((layer) => layer.id === id) ? index : [],
  );
  editLevel(editor, 'Paste Layers', level, () => (editor.chooseLayers(pasted), editor.select(cells)));
}

export function pasteInPlace(editor: SceneEditor): void {
  const { studio } = editor;
  const clipboard = studio.part(TileClipboard);
  const { copied } = clipboard;
  if (!copied || !editor.layer) return;
  clipboard.offerSourcesTo(editor.document);
  const { stamp, piece, corner, isCut } = copied;
  if (piece) return pastePieceAt(editor, piece, { layer: editor.layer, corner }, isCut);
  const placed = placeStamp(editor.layer, stamp, corner, editor.spareTileCount);
  const { cells } = placed;
  const layer = withPastedIdentities(editor.scene, placed, copied, corner, idsOfCopies(editor));
  if (cells.count === 0) return void studio.prompts.notify({ message: OUT_OF_REACH });
  editor.editScene('Paste Tiles', withProfiles(editor.sceneWith(layer), copied.profiles), () => editor.select(cells));
}

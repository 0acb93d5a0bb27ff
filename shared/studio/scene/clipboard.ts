// Tiles travel between layers and scenes together with what they need: their sources and collision profiles.
import type { Point } from '#shared/core/geometry';
import { withProfiles } from '#shared/editing/scene/collisionSettings';
import { placeStamp, withPastedIdentities, type IdOfCopy } from '#shared/editing/scene/selectionEdits';
import { captureStamp, type Stamp } from '#shared/editing/scene/stamp';
import { findProfile } from '#shared/formats/gscn/collision';
import type { CollisionProfile, Layer, Scene } from '#shared/formats/gscn/model';
import { visitProfile } from '#shared/formats/references/visitMembers';
import { spotAt, visitPart, type Visitor } from '#shared/formats/references/visitor';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { Clipboard } from '../project/heldReferences';
import type { SceneEditor } from './sceneEditor';
import { visitStamp } from './sceneState';

interface CopiedTiles {
  readonly stamp: Stamp;
  readonly corner: Point;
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

export function profilesNamedBy(
  scene: Scene,
  users: readonly { readonly collisionProfileName?: string }[],
): CollisionProfile[] {
  const names = new Set(users.flatMap(({ collisionProfileName }) => collisionProfileName ?? []));
  return [...names].flatMap((name) => findProfile(scene, name) ?? []);
}

export class TileClipboard extends Clipboard<CopiedTiles> {
  protected visit({ stamp, sceneId, profiles, ...rest }: CopiedTiles, visitor: Visitor): CopiedTiles {
    return {
      ...rest,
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
  const stamp = captureStamp(layer.tiles, cells);
  if (stamp.tiles.count === 0)
    return void studio.prompts.notify({ message: 'The selection holds no tiles on this layer.' });
  noteCopiedTiles(editor, stamp);
  const profiles = profilesNamedBy(scene, stamp.tiles.palette);
  studio
    .part(TileClipboard)
    .put({ stamp, corner: cells.bounds, isCut, sceneId: scene.id, profiles }, document.content.locate);
}

/** Puts the copied tiles in the brush, to be placed with a click. */
export function pasteAsBrush(editor: SceneEditor): void {
  const clipboard = editor.studio.part(TileClipboard);
  const { copied } = clipboard;
  if (!copied) return;
  clipboard.offerSourcesTo(editor.document);
  const scene = withProfiles(editor.scene, copied.profiles);
  // The selection would keep the brush from painting anywhere else.
  editor.editScene('Add Collision Profiles', scene, () => editor.select(undefined));
  editor.set({ isRandom: false });
  editor.chooseTool(editor.parts.tools[0]);
  editor.chooseBrush({ stamp: copied.stamp, isCut: copied.isCut });
}

export function pasteInPlace(editor: SceneEditor): void {
  const { studio } = editor;
  const clipboard = studio.part(TileClipboard);
  const { copied } = clipboard;
  if (!copied || !editor.layer) return;
  clipboard.offerSourcesTo(editor.document);
  const { stamp, corner } = copied;
  const placed = placeStamp(editor.layer, stamp, corner, editor.spareTileCount);
  const { cells } = placed;
  const layer = withPastedIdentities(editor.scene, placed, copied, corner, idsOfCopies(editor));
  if (cells.count === 0) {
    return void studio.prompts.notify({
      message: 'This layer does not reach to where the tiles were. Use Paste instead.',
    });
  }
  editor.editScene('Paste Tiles', withProfiles(editor.sceneWith(layer), copied.profiles), () => editor.select(cells));
}

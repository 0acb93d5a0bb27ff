// Pieces in the brush and on the clipboard.
import type { ItemVisit } from '#shared/content/sections';
import { sameValue } from '#shared/core/sameValue';
import { flattened, type LevelPiece } from '#shared/editing/pieces/piece';
import { instancesOf } from '#shared/editing/prefabs/instances';
import { visitInstanceLayers, visitVersion } from '#shared/editing/prefabs/sections';
import { withFieldValues } from '#shared/entities/entity';
import type { FieldValues } from '#shared/entities/fields';
import { mapValues, visitingValues } from '#shared/entities/values';
import { ZERO_GUID } from '#shared/formats/common';
import { visitSprite } from '#shared/formats/references/visitMembers';
import { changed, spotAt, visitEach, visitPart, type Visitor } from '#shared/formats/references/visitor';
import type { TileGrid } from '#shared/grid/tileGrid';
import { isDefinitionDocument } from '../documents/documentTypes';
import { visitCopiedProfiles } from './clipboard';
import type { SceneEditor } from './sceneEditor';
import { visitStamp, type Brush } from './sceneState';

/** Passes all that a piece names through a visitor. */
export function visitPiece(visitor: Visitor, piece: LevelPiece): LevelPiece {
  const { sceneId } = piece;
  const path = (file: string): string => visitor.file({ location: { path: file }, path: [] }).path;
  const spot = spotAt();
  const at: ItemVisit = {
    visitor,
    owner: sceneId,
    use: spot,
    mention: spot,
    path,
    mentionPath: path,
    spriteId: (id) => id,
    sceneOfSprite: (_, scene) => scene,
    soundKey: (key) => key,
  };
  const visitFields = <Values extends FieldValues | undefined>(values: Values): Values =>
    mapValues(values, visitingValues(at));
  const values = new Map(Array.from(piece.values, ([id, fields]) => [id, visitFields(fields)]));
  const profiles = visitCopiedProfiles(visitor, sceneId, piece.profiles);
  return changed(piece, {
    layers: visitEach(piece.layers, (layer) =>
      changed(layer, {
        id: visitPart(visitor, 'layer', sceneId, layer.id, spot),
        stamp: visitStamp(visitor, sceneId, layer.stamp),
      }),
    ),
    entities: visitEach(piece.entities, (entity) => withFieldValues(visitSprite(visitor, entity), visitFields)),
    values: sameValue(values, piece.values) ? piece.values : values,
    instances: visitEach(piece.instances, (one) =>
      changed(one, {
        version: visitVersion(one.version, at),
        layers: visitInstanceLayers(one.layers, one.version.prefab, at),
      }),
    ),
    profiles: sameValue(profiles, piece.profiles) ? piece.profiles : profiles,
    sceneId: visitor.name({ kind: 'gscn', name: sceneId, isSource: false, ...spot }).name,
  });
}

export function brushOfPiece(piece: LevelPiece, isCut?: boolean): Brush {
  return { piece, stamp: flattened(piece), isCut };
}

/** Puts a piece in the brush, to be placed with a click. */
export function takeUpPiece(editor: SceneEditor, piece: LevelPiece, isCut?: boolean): void {
  const open = [...editor.scene.layers.keys()].find((index) =>
    piece.layers.some(({ id }) => id === editor.scene.layers[index]?.id),
  );
  if (editor.tileObstacle && open !== undefined) editor.chooseLayer(open);
  editor.select(undefined);
  editor.set({ isRandom: false });
  editor.chooseTool(editor.parts.tools[0]);
  editor.chooseBrush(brushOfPiece(piece, isCut));
}

/** Whether what was cut is still gone, so that its first paste brings back the very same tiles and entities. */
export function isStillCut({ studio }: SceneEditor, piece: LevelPiece): boolean {
  const marksOf = ({ identities }: TileGrid): string[] =>
    [...identities.values()].flatMap(({ id, nickname }) => [id ?? [], nickname ?? []].flat());
  const own = new Set([
    ...piece.layers.flatMap(({ stamp }) => marksOf(stamp.tiles)),
    ...[...piece.entities, ...piece.instances].flatMap(({ id }) => (id === ZERO_GUID ? [] : id)),
  ]);
  const used = studio.workspace.state.documents.flatMap((document) => {
    if (isDefinitionDocument(document, 'gspr'))
      return document.value.definitions.members.flatMap(({ sprites }) => sprites.map(({ id }) => id));
    if (!isDefinitionDocument(document, 'gscn')) return [];
    const { definitions, sidecar } = document.value;
    return definitions.members.flatMap((scene) => [
      ...scene.layers.flatMap(({ tiles }) => marksOf(tiles)),
      ...instancesOf({ scene, sidecar }).map(({ id }) => id),
    ]);
  });
  return !used.some((mark) => own.has(mark));
}

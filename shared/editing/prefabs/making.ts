// From a piece of a level to a prefab's scene, and back.
import { derivedLayersOf, type DerivationInput } from '../../content/derived/derivation';
import { redoDerivedLayers } from '../../content/derived/updateDerived';
import { refusal } from '../../content/plans/plan';
import { PREFAB_SECTION, prefabOriginIn } from '../../content/prefabMark';
import { withItem, type SidecarSection } from '../../content/sections';
import { NO_SIDECAR } from '../../content/sidecar';
import { ContentError } from '../../core/diagnostics';
import { hasArea, ORIGIN, union, type Point, type Size } from '../../core/geometry';
import type { Location } from '../../core/location';
import { ZERO_GUID } from '../../formats/common';
import { EMPTY_SCENE } from '../../formats/gscn/model';
import { maskOfRect } from '../../grid/selectionMask';
import { EMPTY_GRID } from '../../grid/tileGrid';
import { capturePiece, type Selected } from '../pieces/capturing';
import { cellOver, sharesGrid, type LevelContent, type LevelPiece } from '../pieces/piece';
import { placePiece } from '../pieces/placing';
import { carryCell, cellsOf, staggeredAxis, systemOf } from '../scene/cellSpace';
import { frontToBack } from '../scene/layers';
import { MAX_PREFAB_CELLS } from './sections';
import type { PrefabPiece } from './versions';

export function requirePrefabSize({ width, height }: Size, location?: Location): void {
  if (width * height <= MAX_PREFAB_CELLS) return;
  const message = `A prefab covers ${MAX_PREFAB_CELLS.toLocaleString('en')} cells at most, and this has ${width} × ${height}.`;
  throw new ContentError({ code: 'too-large', message, remedy: 'Make it smaller, or use Copy and Paste.', location });
}

/** Where a piece lies in its prefab. On hexes it keeps its stagger. */
export function cornerInPrefab({ grid, outline }: LevelPiece): Point {
  const axis = staggeredAxis(systemOf(grid));
  return axis ? { ...ORIGIN, [axis]: outline.parity[axis] } : ORIGIN;
}

/** A scene of the piece's size. It has the selected layers and the derived ones, so that it looks as it did. */
export function prefabLevelOf(
  source: DerivationInput,
  sections: readonly SidecarSection[],
  selected: Selected,
  piece: LevelPiece,
  { id, folder }: { id: string; folder: string },
): LevelContent {
  const corner = cornerInPrefab(piece);
  const size = { columns: piece.outline.width + corner.x, rows: piece.outline.height + corner.y };
  const derived = derivedLayersOf(sections, source).filter(({ derivation, index }) => {
    const layer = source.scene.layers[index];
    return layer && (derivation.isPainted ? selected.layers.includes(layer) : sharesGrid(layer, selected.layer));
  });
  const isDrawnByRules = derived.some(({ derivation }) => derivation.isPainted);
  const kept = derived.filter(({ derivation }) => isDrawnByRules || !derivation.isPreviewed);
  const layers = source.scene.layers.flatMap((layer, index) => {
    const isKept =
      selected.layers.includes(layer) ||
      kept.some((one) => one.index === index) ||
      piece.entities.some(({ sceneLayerId }) => sceneLayerId === layer.id);
    const plain = { originPx: ORIGIN, parallax: 1, wrapHorizontally: false, wrapVertically: false, visible: true };
    return isKept ? { ...layer, ...size, ...plain, tiles: EMPTY_GRID } : [];
  });
  const layer = layers.find((one) => one.id === selected.layer.id) ?? layers[0] ?? selected.layer;
  const sidecar = kept.reduce(
    (result, { section, key, item, derivation }) =>
      withItem(result, id, section, key, derivation.released?.(item) ?? item),
    withItem(NO_SIDECAR, id, PREFAB_SECTION, '', { layer: layer.id, ...ORIGIN }),
  );
  const { collisionGroups, collisionProfiles } = source.scene;
  const empty = {
    scene: { ...EMPTY_SCENE, id, collisionGroups, collisionProfiles, layers },
    sidecar,
    folder,
    entities: [],
  };
  const placing = { layer, corner, keepsIds: true, spareTiles: Infinity };
  const { level } = placePiece(empty, { ...piece, instances: [] }, placing);
  return { ...level, scene: redoDerivedLayers(sections, { ...level, dependencies: source.dependencies }) };
}

/** All that a prefab's scene holds, but for its derived layers. */
export function readPrefab(level: LevelContent, sections: readonly SidecarSection[], location: Location): PrefabPiece {
  const { scene, sidecar } = level;
  const anchor = prefabOriginIn(sidecar, scene.id);
  const derived = derivedLayersOf(sections, level).flatMap(({ derivation, index }) =>
    derivation.isPainted ? [] : index,
  );
  const layers = frontToBack(scene)
    .reverse()
    .flatMap((index) => (derived.includes(index) ? [] : (scene.layers[index] ?? [])));
  const layer = scene.layers.find(({ id }) => id === anchor?.layer) ?? layers[0];
  if (!layer || !hasArea(cellsOf(layer)))
    throw refusal('bad-prefab', 'This prefab has no cells.', 'Give it a layer.', location);
  const filled = layers.filter(({ tiles }) => tiles.count > 0);
  const apart = filled.find((other) => !sharesGrid(layer, other));
  if (apart) {
    const message = `The layer "${apart.id}" of this prefab is on another grid than "${layer.id}".`;
    throw refusal('bad-prefab', message, 'Give them one projection, tile size and parallax.', location);
  }
  const bounds = filled.reduce(
    (all, other) => union(all, { ...cellsOf(other), ...cellOver(other, ORIGIN, layer) }),
    cellsOf(layer),
  );
  requirePrefabSize(bounds, location);
  // An instance knows its entities by their Ids.
  const entities = level.entities.map((entity, index) =>
    entity.id === ZERO_GUID ? { ...entity, id: `sprite ${index}` } : entity,
  );
  const piece = capturePiece(
    level,
    { layer, layers: filled, cells: maskOfRect(bounds), entityLayers: new Set() },
    entities,
  );
  const { x, y } = anchor ?? ORIGIN;
  return { piece, origin: carryCell(systemOf(layer), { x, y }, bounds, piece.outline.parity) };
}

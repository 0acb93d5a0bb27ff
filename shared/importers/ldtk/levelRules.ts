// The ground layers of one level, and the layers that their rules draw. Those keep LDtk's tiles until they are repainted.
import { blockOfChunk, chunksUnder } from '../../content/derived/blocks';
import { NO_SIDECAR } from '../../content/sidecar';
import { LIMITS } from '../../core/limits';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import { DRAWN_SECTION, type DrawnItem } from '../../editing/rules/drawnLayers';
import { GROUND_SECTION, tileOfKind, withKindProfiles, withProfilesNoted, type GroundItem } from '../../editing/rules/ground';
import { storedCells } from '../../editing/rules/keptCells';
import type { RuleLayer } from '../../editing/rules/model';
import { RuleRun } from '../../editing/rules/ruleRun';
import { cellsOf } from '../../editing/scene/cellSpace';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { maskOfRect } from '../../grid/selectionMask';
import { EMPTY_GRID } from '../../grid/tileGrid';
import type { SceneBuilder, SceneSettings } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { layerOf, type LayerInstance, type ProjectImport } from './layers';
import { ImportedRuleSet } from './ruleSets';


/** How deep to look for the tiles that our own chance may stack. */
const LIKELY_DEPTH = 8;

interface LevelGround {
  readonly ruleSet: ImportedRuleSet;
  readonly layer: Layer;
  readonly without: string[];
  /** Those that have been added to the scene. */
  readonly drawn: Omit<DrawnItem, 'ground'>[];
  id?: string;
}

/** By row. Before LDtk 0.8, only the filled cells were listed, and counted from 0. */
function valuesOfGrid({ fields, cells }: LayerInstance): Iterable<readonly [index: number, value: number]> {
  const count = cells.width * cells.height;
  if (!fields.has('intGridCsv'))
    return fields.list('intGrid').map((cell) => [cell.whole('coordId', undefined, 0, count - 1), cell.whole('v', 0) + 1]);
  const values = fields.numbers('intGridCsv');
  if (values.length > count) fields.fail(`The IntGrid has ${values.length} values for ${countOf(count, 'cell')}.`, 'intGridCsv');
  return values.entries();
}

export function isIntGrid(layer: LayerInstance): boolean {
  return layer.fields.text('__type', '') === 'IntGrid' || [...valuesOfGrid(layer)].some(([, value]) => value !== 0);
}

export class LevelRules {
  private readonly grounds = new Map<string, LevelGround>();

  /** `blocking` are the names of the layers that were chosen to block. */
  constructor(
    private readonly from: ProjectImport,
    private readonly scene: SceneBuilder,
    private readonly level: SourceRecord,
    private readonly blocking: ReadonlySet<string>,
  ) {}

  /** After the layers with its own tiles, of which there may be none. Gives whether rules draw it. */
  addDrawnLayers(layer: LayerInstance, added: readonly Layer[]): boolean {
    const ground = this.groundFeeding(layer);
    const rules = ground?.ruleSet.rulesOf(layer);
    if (!ground || !rules) return false;
    ground.without.push(...rules.groups.flatMap(({ name, fields }) => (this.usesGroup(layer, fields) ? [] : name)));
    const ids = added.map(({ id }) => id);
    for (const depth = Math.max(1, this.depthOf(ground, rules)); ids.length < depth; )
      ids.push(this.scene.addLayer(ids.length > 0 ? `${layer.name}+${ids.length}` : layer.name, layer.settings).id);
    ground.drawn.push(...ids.map((layerId) => ({ layerId, shows: rules.name })));
    return true;
  }

  addGroundLayer(grid: LayerInstance, hasArt: boolean): void {
    const { plan } = this.from;
    const ground = this.groundOf(grid);
    const blocks = this.blocking.has(grid.name);
    const name = hasArt ? `${grid.name} ${blocks ? 'collision' : 'kinds'}` : grid.name;
    ground.id = this.scene.addLayer(name, { ...grid.settings, visible: true, tiles: ground.layer.tiles }).id;
    if (!blocks) return;
    plan.scenesWithWalls.add(this.scene.name.id);
    const { kinds } = ground.ruleSet.set;
    const passable = kinds.flatMap((kind) => (kind.collision ? [] : kind.name));
    const but = passable.length > 0 ? `, but for ${passable.join(', ')}` : '';
    plan.report.loss('int-grid', `Every value of the IntGrid "${grid.name}" blocks alike${but}.`, {
      count: Number(kinds.length > 1),
      remedy: 'Set the collision of each kind in the Rules pane.',
    });
  }

  /** What the scene and its sidecar need. */
  finish(): Required<Pick<SceneSettings, 'collisionProfiles' | 'sections'>> {
    let scene = EMPTY_SCENE;
    const [items, drawnItems]: [GroundItem[], DrawnItem[]] = [[], []];
    for (const { ruleSet, layer, id, without, drawn } of this.grounds.values()) {
      if (id === undefined) continue;
      const kept = drawn.length > 0 ? storedCells(maskOfRect(cellsOf(layer))) : undefined;
      const item = changed<GroundItem>({ layerId: id, ruleSet: ruleSet.key }, { without: without.length > 0 ? without : undefined, kept });
      const ground = { item, layer, set: ruleSet.set };
      scene = withKindProfiles(scene, ground);
      items.push(withProfilesNoted(ground));
      drawnItems.push(...drawn.map((one) => ({ ...one, ground: id })));
    }
    const lists = Object.entries({ [GROUND_SECTION.name]: items, [DRAWN_SECTION.name]: drawnItems });
    return { collisionProfiles: scene.collisionProfiles, sections: Object.fromEntries(lists.filter(([, list]) => list.length > 0)) };
  }

  private groundFeeding(layer: LayerInstance): LevelGround | undefined {
    if (isIntGrid(layer)) return this.groundOf(layer);
    if (!layer.definition?.has('autoSourceLayerDefUid')) return undefined;
    const uid = layer.definition.whole('autoSourceLayerDefUid');
    const source = this.level.list('layerInstances').find((other) => other.whole('layerDefUid', -1) === uid);
    return source && this.groundOf(layerOf(this.from, source));
  }

  private groundOf(grid: LayerInstance): LevelGround {
    const { from } = this;
    return memo(this.grounds, grid.name, () => {
      const ruleSet = memo(from.ruleSets, grid.name, () => new ImportedRuleSet(from, grid, this.blocking.has(grid.name)));
      const item = { layerId: '', ruleSet: ruleSet.key };
      const { width } = grid.cells;
      const tiles = editGrid(EMPTY_GRID, (editor) => {
        const numbers = new Map([[0, 0]]);
        for (const [index, value] of valuesOfGrid(grid)) {
          const number = memo(numbers, value, () => editor.intern(tileOfKind(item, ruleSet.kindOf(value))));
          editor.setValue(index % width, Math.floor(index / width), number);
        }
      });
      return { ruleSet, layer: { ...EMPTY_LAYER, columns: width, rows: grid.cells.height, tiles }, without: [], drawn: [] };
    });
  }

  /** A group may be optional, or tied to the biome that a field of the level names. */
  private usesGroup({ fields, definition }: LayerInstance, group: SourceRecord): boolean {
    const isActive = group.flag('active', true);
    const required = group.texts('requiredBiomeValues');
    const biomeUid = definition?.whole('biomeFieldUid', -1);
    const biome = this.level.list('fieldInstances').find((field) => field.whole('defUid', -2) === biomeUid);
    if (!isActive || required.length === 0 || !biome)
      return (isActive && !group.flag('isOptional')) || fields.numbers('optionalRules').includes(group.whole('uid', -1));
    const values: unknown[] = [biome.raw('__value')].flat();
    return required[group.whole('biomeRequirementMode', 0) === 1 ? 'every' : 'some']((value) => values.includes(value));
  }

  /** How many tiles our rules stack in one cell of this level. */
  private depthOf({ ruleSet, layer, without }: LevelGround, rules: RuleLayer): number {
    if (layer.columns * layer.rows > LIMITS.tileEntries) return 1;
    const ground = { item: { layerId: '', ruleSet: ruleSet.key, without }, layer, set: ruleSet.set };
    const run = new RuleRun({ scene: EMPTY_SCENE, sidecar: NO_SIDECAR }, ground, rules);
    const blocks = chunksUnder(layer, cellsOf(layer)).flatMap((key) => blockOfChunk(layer, key) ?? []);
    return blocks.reduce((most, block) => Math.max(most, ...run.stacksIn(block, LIKELY_DEPTH).counts), 0);
  }
}

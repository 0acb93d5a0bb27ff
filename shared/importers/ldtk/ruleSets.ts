// Each IntGrid of a project becomes a rule set: its values are the kinds, and the layers that it feeds hold the rules.
import type { DefinitionLocator } from '../../content/dependencies';
import { withProjectItem, type ProjectData, type ProjectFile } from '../../content/projectFile';
import { itemsOf } from '../../content/sections';
import { ContentError } from '../../core/diagnostics';
import { memo } from '../../core/memo';
import { folderOf, stemOf } from '../../core/paths';
import { uniqueName } from '../../core/text';
import { newKind, withSourcesOfRules } from '../../editing/rules/edits';
import {
  fitsLimits,
  MAX_KINDS,
  RULE_SETS_SECTION,
  type Kind,
  type RuleLayer,
  type RuleSet,
} from '../../editing/rules/model';
import { digest } from '../../core/digest';
import { UniqueNames } from '../common/names';
import type { SourceRecord } from '../common/sourceRecord';
import type { LayerInstance, ProjectImport } from './layers';
import { definitionsOf } from './project';
import { ruleFrom, type RuleContext } from './rules';

/** A collision layer often marks what can be climbed or walked on too. */
const PASSABLE = /ladder|rope|vine|stair|climb|floor|^walkable|empty|^air$/i;

/** A layer of rules, with the name that each of LDtk's groups has here. */
export interface ImportedRules extends RuleLayer {
  readonly groups: readonly { readonly name: string; readonly fields: SourceRecord }[];
}

export class ImportedRuleSet {
  readonly key: string;
  private readonly kinds = new Map<number, Kind>();
  private readonly values: ReadonlyMap<number, SourceRecord>;
  private readonly layers = new Map<string, ImportedRules>();
  private readonly layerNames = new UniqueNames();
  private readonly groupNames = new UniqueNames();

  /** `grid` is the IntGrid in any one level. */
  constructor(
    private readonly from: ProjectImport,
    private readonly grid: LayerInstance,
    private readonly blocks: boolean,
  ) {
    const { plan, project } = from;
    this.key = plan.projectKey(`${stemOf(project.fields.file)} ${grid.name}`);
    this.values = new Map(
      grid.definition?.list('intGridValues').map((value, at) => [value.whole('value', at + 1), value]),
    );
    for (const value of this.values.keys()) this.kindOf(value);
    plan.changeProject((file, locate) => this.addTo(file, locate));
  }

  get set(): RuleSet {
    const layers = Array.from(this.layers.values(), ({ name, rules }) => ({ name, rules }));
    const name = `${stemOf(this.from.project.fields.file)} ${this.grid.name}`;
    return { name, kinds: [...this.kinds.values()], layers: layers.length > 0 ? layers : [{ name: 'art', rules: [] }] };
  }

  kindOf(value: number): Kind {
    return memo(this.kinds, value, () => {
      if (this.kinds.size === MAX_KINDS)
        this.grid.fields.fail(`The IntGrid has more than ${MAX_KINDS} values.`, undefined, 'too-large');
      const fields = this.values.get(value);
      const others = [...this.kinds.values()];
      const name = uniqueName(
        fields?.text('identifier', '').trim() || `value ${value}`,
        others.map((kind) => kind.name),
      );
      const colour = fields?.text('color', '').toLowerCase() ?? '';
      return newKind(others, name, {
        ...(/^#[\da-f]{6}$/.test(colour) && { colour }),
        ...(this.blocks && !PASSABLE.test(name) && { collision: 'Blocking' }),
      });
    });
  }

  /** Undefined for a layer without rules or without a picture. A level that gives it another tileset gets its own. */
  rulesOf(layer: LayerInstance): ImportedRules | undefined {
    const { from } = this;
    const uid = layer.fields.whole('__tilesetDefUid', layer.fields.whole('overrideTilesetUid', -1));
    const [tileset, tilesetFields] = [from.tilesets.get(uid), definitionsOf(from.project, 'tilesets').get(uid)];
    const listed = layer.definition?.list('autoRuleGroups') ?? [];
    if (listed.length === 0 || typeof tileset !== 'object' || !tilesetFields) return undefined;
    const context: RuleContext = {
      from,
      layer,
      tileset,
      tilesetFields,
      kindOf: (value) => this.kindOf(value).id,
      kindsOfGroup: (group) =>
        [...this.values].flatMap(([value, fields]) =>
          fields.whole('groupUid', 0) === group ? this.kindOf(value).id : [],
        ),
    };
    return memo(this.layers, `${layer.name} ${uid}`, () => {
      const groups = listed.map((fields) => ({
        name: this.groupNames.claim(fields.text('name', ''), 'group'),
        fields,
      }));
      const rules = groups.flatMap(({ name, fields }) =>
        fields.list('rules').flatMap((rule) => {
          try {
            return ruleFrom(rule, name, context) ?? [];
          } catch (error) {
            if (!(error instanceof ContentError)) throw error;
            from.plan.report.loss(
              'rules',
              `A rule of "${layer.name}" is left out, though its tiles are kept. ${error.diagnostic.message}`,
            );
            return [];
          }
        }),
      );
      if (layer.definition?.has('autoTilesKilledByOtherLayerUid'))
        from.plan.report.loss('rules', `The rules of "${layer.name}" will also draw where another layer has tiles.`);
      return { name: this.layerNames.claim(layer.name, 'layer'), rules, groups };
    });
  }

  /** One that has been edited here since an earlier import stays. */
  private addTo({ location, data }: ProjectFile, locate: DefinitionLocator): ProjectData {
    const { report } = this.from.plan;
    const digestOf = ({ imported, ...rest }: RuleSet): string => digest(JSON.stringify(rest));
    const set = withSourcesOfRules(this.set, folderOf(location.path), locate);
    const old = itemsOf(RULE_SETS_SECTION, data).get(this.key);
    if (!fitsLimits(set)) {
      report.loss('rules', `"${set.name}" has more rules than a rule set holds, so only their tiles are kept.`);
      return data;
    }
    if (old && old.imported !== digestOf(old)) {
      if (old.imported !== digestOf(set))
        report.loss('rules', `The rules of "${set.name}" have changed both here and in LDtk. Those here stay.`, {
          remedy: 'Delete the rule set and import again to take LDtk’s.',
        });
      return data;
    }
    return withProjectItem(data, RULE_SETS_SECTION, this.key, { ...set, imported: digestOf(set) });
  }
}

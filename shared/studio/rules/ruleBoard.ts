// What one scene editor has in hand of its rules: a ground, a kind, a layer of rules, and the rule being edited.
import type { DerivationInput } from '#shared/content/derived/derivation';
import { folderOf, resolvePath } from '#shared/core/paths';
import { drawnItemsOf } from '#shared/editing/rules/drawnLayers';
import {
  groundItemsOf,
  groundOf,
  kindInk,
  kindOfTile,
  type Ground,
  type GroundItem,
} from '#shared/editing/rules/ground';
import { ruleSetsOf, type Kind, type Rule, type RuleLayer } from '#shared/editing/rules/model';
import { touchLayerOf, withTouchLayer } from '#shared/editing/rules/setup';
import { changed } from '#shared/formats/references/visitor';
import { tileAt } from '#shared/grid/tileGrid';
import type { Attachment, InkKind } from '../scene/contributions';
import { TILES } from '../scene/inkKinds';
import type { SceneEditor } from '../scene/sceneEditor';

export function boardOf(editor: SceneEditor): RuleBoard {
  return editor.attachment(RuleBoard);
}

export const GROUND_INK: InkKind = {
  id: 'ground',
  title: 'Ground',
  icon: 'Blocks',
  keys: ['K'],
  pane: 'rules',
  ink(editor) {
    const { ground, kind } = boardOf(editor);
    return ground && kind && !kind.frames && ground.layer === editor.layer ? kindInk(ground, kind) : undefined;
  },
  lack(editor) {
    const { ground, kind } = boardOf(editor);
    if (!ground) return 'This scene has no kinds of ground to paint. Start in the Rules pane.';
    if (ground.layer !== editor.layer)
      return `Ground is painted on the layer "${ground.layer.id}". Click a kind in the Rules pane.`;
    return kind
      ? `"${kind.name}" lies wherever its tiles are painted. Choose another kind.`
      : 'Add a kind in the Rules pane.';
  },
  pick(editor, { cell }) {
    const board = boardOf(editor);
    const { ground } = board;
    const kind = ground && kindOfTile(ground, tileAt(ground.layer.tiles, cell.x, cell.y));
    if (kind) board.takeUp(kind.id);
    return kind !== undefined;
  },
};

interface Choice {
  readonly ground?: string;
  readonly kind?: string;
  readonly rules?: string;
  /** Into the chosen layer's rules. The scene shows where this one fires. */
  readonly rule?: number;
  readonly isEditing?: boolean;
}

export class RuleBoard implements Attachment {
  choice: Choice = {};
  /** While a number is being dragged, so that all its changes are one step. */
  dragSerial: number | undefined;
  private found: { input: DerivationInput; id: string | undefined; ground: Ground | undefined } | undefined;
  private lastLayerId: string | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(private readonly editor: SceneEditor) {
    const { document } = editor;
    this.subscriptions = [
      editor.store.subscribe((now, before) => {
        if (now.inkKind !== before.inkKind || now.brush !== before.brush) this.goToLayerForInk();
      }),
      document.store.subscribe((now, before) => now.selection !== before.selection && this.followLayer()),
      document.content.store.subscribe((now, before) => now.art !== before.art && this.offerArt()),
    ];
    this.offerArt();
  }

  /** That of the active layer, or else the last one that was used. Its rule set may be missing. */
  get item(): GroundItem | undefined {
    const { derivationInput: input, layer } = this.editor;
    const items = groundItemsOf(input);
    const drawnBy = drawnItemsOf(input).find(({ layerId }) => layerId === layer?.id)?.ground;
    const ids = [drawnBy, layer?.id, this.choice.ground, ...items.keys()];
    return items.get(ids.find((id) => id !== undefined && items.has(id)) ?? '');
  }

  /** The same object until something in it may have changed. */
  get ground(): Ground | undefined {
    const [input, id, { found }] = [this.editor.derivationInput, this.item?.layerId, this];
    const isSame = found && found.id === id && changed(found.input, input) === found.input;
    if (!isSame) this.found = { input, id, ground: id === undefined ? undefined : groundOf(input, id) };
    return this.found?.ground;
  }

  get kind(): Kind | undefined {
    const kinds = this.ground?.set.kinds;
    return kinds?.find(({ id }) => id === this.choice.kind) ?? kinds?.[0];
  }

  get rules(): RuleLayer | undefined {
    const layers = this.ground?.set.layers;
    const longest = layers?.toSorted((a, b) => b.rules.length - a.rules.length)[0];
    return layers?.find(({ name }) => name === this.choice.rules) ?? longest;
  }

  get rule(): Rule | undefined {
    return this.rules?.rules[this.choice.rule ?? -1];
  }

  choose(choice: Choice): void {
    this.choice = { ...this.choice, ...choice };
    this.editor.refresh();
  }

  dragNumber(isDragging: boolean): void {
    this.dragSerial = isDragging ? this.editor.studio.history.nextSerial() : undefined;
  }

  /** Gets ready to paint a kind. */
  takeUp(kind: string): void {
    this.choose({ kind, ...(!this.choice.isEditing && { rule: undefined }) });
    if (this.kind?.frames) return;
    this.editor.chooseInk(GROUND_INK);
    this.goToLayerForInk();
  }

  /** A picture on the ground layer would replace its kind. An imported level has no layer for touches yet. */
  beforePainting(): void {
    const { editor, ground } = this;
    if (!ground || ground.layer !== editor.layer || !this.holdsPictures || editor.state.brush.piece) return;
    const { scene } = withTouchLayer(editor.derivationInput, ground.layer);
    if (scene === editor.scene) this.goToLayerForInk();
    else editor.editScene('Add Layer', scene, () => editor.chooseLayer(scene.layers.length - 1));
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private get holdsPictures(): boolean {
    const { state, stamp } = this.editor;
    return state.inkKind === TILES && !!stamp?.tiles.palette.some(({ frame }) => frame);
  }

  /** Ground goes on the ground layer, and pictures on the layer in front of its art. */
  private goToLayerForInk(): void {
    const { editor, ground } = this;
    const { inkKind } = editor.state;
    if (!ground) return;
    const isOurs =
      editor.layer === ground.layer ||
      drawnItemsOf(editor.derivationInput).some(({ layerId }) => layerId === editor.layer?.id);

    const layer =
      inkKind === GROUND_INK
        ? ground.layer
        : isOurs && this.holdsPictures && touchLayerOf(editor.derivationInput, ground.layer);
    if (layer && layer !== editor.layer) editor.chooseLayer(editor.scene.layers.indexOf(layer));
  }

  /** The reverse: choosing a layer takes up what is painted on it. */
  private followLayer(): void {
    const { editor, item } = this;
    const { layer, state } = editor;
    if (!item || layer?.id === this.lastLayerId) return;
    this.lastLayerId = layer?.id;
    this.choice = { ...this.choice, ground: item.layerId };
    const isGround = layer?.id === item.layerId;
    if (isGround && state.inkKind === TILES && !state.tool.takesOnlyTiles) editor.set({ inkKind: GROUND_INK });
    else if (!isGround && state.inkKind === GROUND_INK && !editor.isDerived(editor.layerIndex))
      editor.set({ inkKind: TILES });
  }

  /** So that a preview can show art which the scene does not use yet. */
  private offerArt(): void {
    const { derivationInput: input, document } = this.editor;
    const { project } = input.dependencies;
    if (!project) return;
    const sets = ruleSetsOf(input.dependencies);
    for (const { ruleSet } of groundItemsOf(input).values()) {
      for (const { kind, name, path } of sets.get(ruleSet)?.sources ?? []) {
        if (!document.content.locate(kind, name))
          document.content.offer(kind, name, { path: resolvePath(folderOf(project.location.path), path) });
      }
    }
  }
}

import { differingChunks } from '#shared/content/derived/blocks';
import { derivedLayersOf, type DerivationInput } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { Scene } from '#shared/formats/gscn/model';
import type { SceneEditor } from './sceneEditor';

/** A larger change shows its derived tiles only once it is made, so that the pointer never waits. */
const MOST_CHUNKS = 128;

/** Lets layers that are drawn from others follow a tool's preview. */
export class DerivedPreview {
  private last: { readonly base: Scene; readonly draft: Scene; readonly result: DerivationInput } | undefined;

  constructor(private readonly editor: SceneEditor) {}

  /** With `continues`, it starts from the last preview, so that a long stroke costs no more than a short one. */
  of(draft: Scene, continues: boolean): Scene {
    const { derivationInput: input, studio } = this.editor;
    const sections = studio.sections.filter(({ derivation }) => derivation?.isPreviewed || derivation?.isPainted);
    const drawn = derivedLayersOf(sections, input).flatMap(({ derivation, index }) =>
      derivation.isPreviewed ? index : [],
    );
    if (drawn.length === 0 || draft.layers.length !== input.scene.layers.length) return draft;
    const last = this.last?.base === input.scene ? this.last : undefined;
    if (last?.draft === draft) return last.result.scene;
    const before = continues && last ? last.result : input;
    const layers = draft.layers.map((layer, index) => (drawn.includes(index) && before.scene.layers[index]) || layer);
    const changes = layers.flatMap(({ tiles }, index) =>
      differingChunks(before.scene.layers[index]?.tiles ?? tiles, tiles),
    );
    if (changes.length > MOST_CHUNKS) return draft;
    const result = { ...input, ...updateDerivedLayers(sections, before, { ...before, scene: { ...draft, layers } }) };
    this.last = { base: input.scene, draft, result };
    return result.scene;
  }
}

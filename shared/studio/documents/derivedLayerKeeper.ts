import type { Dependencies } from '#shared/content/dependencies';
import { canDerive, derivedLayersOf, type DerivationInput } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { Content } from '#shared/content/sidecar';
import { updateMember } from '#shared/editing/members';
import type { Scene } from '#shared/formats/gscn/model';
import { changed } from '#shared/formats/references/visitor';
import type { DefinitionDocument } from './definitionDocument';

export const FOLLOWING_LABEL = 'Update Derived Layers';

/** Keeps the derived layers of a document's active scene in step with its edits, and with its tilesheets. */
export class DerivedLayerKeeper {
  /** The tilesheets and animations that each value of the scene was derived with. Undo can bring an old one back. */
  private readonly derivedWith = new WeakMap<Scene, Dependencies>();
  /** Of the last step that only followed a tilesheet. */
  private followingSerial: number | undefined;

  constructor(private readonly document: DefinitionDocument<'gscn'>) {
    const { studio, content } = document;
    content.store.subscribe((now, before) => {
      if (now.art !== before.art && before.isLoaded) studio.tasks.run(() => this.follow(before.art.dependencies));
    });
  }

  /** An edited value, with its derived layers brought up to date around what the edit changed. */
  complete(content: Content<'gscn'>): Content<'gscn'> {
    const { committed, memberIndex: index, studio, content: tracker } = this.document;
    const [old, scene] = [committed, content].map(({ definitions }) => definitions.members[index]);
    const isSameScene = content.definitions.members.length === committed.definitions.members.length;
    if (!old || !scene || !isSameScene) return content;
    const current = tracker.art.dependencies;
    const before = { scene: old, sidecar: committed.sidecar, dependencies: this.derivedWith.get(old) ?? current };
    const after = { scene, sidecar: content.sidecar, dependencies: current };
    // A tilesheet that has gone missing must not take its walls away.
    const isBlind = before.dependencies !== current && !canDerive(studio.sections, after);
    return this.updated(content, before, isBlind ? { ...after, dependencies: before.dependencies } : after);
  }

  private updated(content: Content<'gscn'>, before: DerivationInput, after: DerivationInput): Content<'gscn'> {
    const { studio, memberIndex } = this.document;
    const { scene, sidecar } = updateDerivedLayers(studio.sections, before, after);
    this.derivedWith.set(scene, after.dependencies);
    return changed(
      updateMember(content, memberIndex, () => scene),
      { sidecar },
    );
  }

  /** Whether the last step only followed a change of a tilesheet that has since been taken back. */
  private isFollowingNeedless(dependencies: Dependencies): boolean {
    const { state, memberIndex } = this.document;
    const earlier = state.history.past.at(-1)?.value;
    const scene = earlier?.definitions.members[memberIndex];
    const old = scene && this.derivedWith.get(scene);
    if (state.history.present.note.serial !== this.followingSerial || !earlier || !scene || !old) return false;
    const now = { scene, sidecar: earlier.sidecar, dependencies };
    return this.updated(earlier, { ...now, dependencies: old }, now) === earlier;
  }

  private async follow(lastSeen: Dependencies): Promise<void> {
    const { document } = this;
    const { studio } = document;
    // A step of the project that has changed the rules may be about to change this scene to match.
    if (document.inTurn.activeCount > 0) await document.inTurn(() => undefined);
    if (document.inGesture) await document.afterGesture();
    const { committed, member: scene, state } = document;
    const now = { scene, sidecar: committed.sidecar, dependencies: document.content.art.dependencies };
    if (derivedLayersOf(studio.sections, now).length === 0) return;
    const isEditedHere = this.derivedWith.has(scene);
    const before = { ...now, dependencies: this.derivedWith.get(scene) ?? lastSeen };
    const wasKnown = canDerive(studio.sections, before);
    if (!wasKnown && !isEditedHere) return;
    this.derivedWith.set(scene, before.dependencies);
    if (!canDerive(studio.sections, now)) return;
    const value = this.updated(committed, before, now);
    if (value === committed) return;
    if (this.isFollowingNeedless(now.dependencies)) {
      document.retractStep();
      return document.select(state.selection);
    }

    const { past, present, future } = state.history;
    // Tiles that were pasted before their tilesheet had loaded get their walls in the step that pasted them.
    const isLate = !wasKnown || present.note.serial === this.followingSerial;
    const canJoin = past.length > 0 && future.length === 0 && !studio.history.isProjectSerial(present.note.serial);
    const serial = isLate && canJoin ? present.note.serial : studio.history.nextSerial();
    if (wasKnown) this.followingSerial = serial;
    document.edit(FOLLOWING_LABEL, () => value, { serial });
  }
}

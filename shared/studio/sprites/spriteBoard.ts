// The sprites that an editor works on, which may lie in several files, with their selection and their edits.

import { z } from 'zod';
import type { DefinitionLocator } from '#shared/content/dependencies';
import type { Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { updateMember } from '#shared/editing/members';
import { mapSprites, withSourcesFor, type SpritePicture } from '#shared/editing/sprites/sprites';
import type { CollisionProfile, Layer, Scene } from '#shared/formats/gscn/model';
import type { Sprite, SpriteSet } from '#shared/formats/gspr/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { EditOptions } from '../documents/document';
import { defineSetting } from '../state/settings';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';

export const snapsToCells = defineSetting('spritesSnap', z.boolean(), true);

export interface SetPlace {
  readonly document: DefinitionDocument<'gspr'>;
  readonly member: number;
}

export interface SpriteEntry extends SetPlace {
  readonly index: number;
  readonly sprite: Sprite;
}

/** What the editor around a board supplies. */
export interface SpriteHost {
  /** The editor's own: its Undo covers the edits. */
  readonly document: DefinitionDocument;
  /** The one that is shown. */
  readonly scene: Scene | undefined;
  /** Where new sprites go; absent if there is no such layer, or it is hidden or locked. */
  readonly layer: Layer | undefined;
  readonly art: Art;
  /** What is chosen in the palettes. */
  readonly chosenPicture: SpritePicture | undefined;
  readonly locate: DefinitionLocator;
  entries(): SpriteEntry[];
  /** The set that takes new sprites, which is made if need be. */
  home(): SetPlace;
  /** Whether the pointer can take hold of the layer's sprites. */
  isInReach(layer: Layer): boolean;
  /** Whether the layer's sprites must not be changed. */
  isLocked(layer: Layer): boolean;
  /** Gives the scene those that it lacks, if the editor can change the scene. */
  addProfiles?(profiles: readonly CollisionProfile[], label: string, options: EditOptions): void;
  /** How far the layer is drawn from its place in the world. */
  offsetOf(layer: Layer): Point;
}

export function setAt({ document, member }: SetPlace): SpriteSet | undefined {
  return document.value.definitions.members[member];
}

export function entriesOf(place: SetPlace): SpriteEntry[] {
  return setAt(place)?.sprites.map((sprite, index) => ({ ...place, index, sprite })) ?? [];
}

export function spriteKey({ document, member, index }: SpriteEntry): string {
  return `${document.id} ${member} ${index}`;
}

/** The name of an undo step: "Move Sprite", "Move 3 Sprites". */
export function stepName(verb: string, { length }: readonly Sprite[]): string {
  return `${verb} ${length === 1 ? 'Sprite' : countOf(length, 'Sprite')}`;
}

/** Sprites are told apart as objects, since the format gives them no name that must be there. */
export class SpriteBoard {
  readonly changed = createSignal();
  entries: readonly SpriteEntry[] = [];
  selected: readonly Sprite[] = [];
  /** Whether a click on an empty spot places a sprite. */
  isPlacing = true;
  /** Those that went while selected are selected again when undo or redo brings them back. */
  private readonly lost = new WeakSet<Sprite>();
  private inGesture: readonly DefinitionDocument<'gspr'>[] = [];

  constructor(readonly host: SpriteHost) {}

  get studio(): Studio {
    return this.host.document.studio;
  }

  get sprites(): Sprite[] {
    return this.entries.map(({ sprite }) => sprite);
  }

  /** Undefined for a sprite of another scene, or of a layer that is not there. */
  layerOf({ sceneId, sceneLayerId }: Sprite): Layer | undefined {
    const { scene } = this.host;
    return scene?.id === sceneId ? scene.layers.find(({ id }) => id === sceneLayerId) : undefined;
  }

  isLocked(sprite: Sprite): boolean {
    const layer = this.layerOf(sprite);
    return layer !== undefined && this.host.isLocked(layer);
  }

  /** For the host to call when its sprites may have changed. */
  sync(): void {
    const [old, now] = [this.entries, this.host.entries()];
    const isSameList = old.length === now.length;
    if (isSameList && now.every(({ sprite, index }, at) => sprite === old[at]?.sprite && index === old[at].index))
      return;
    const chosen = new Set(this.selected);
    const places = new Set(isSameList ? old.filter(({ sprite }) => chosen.has(sprite)).map(spriteKey) : []);
    const back = isSameList ? [] : now.filter(({ sprite }) => this.lost.delete(sprite));
    const kept = now.filter((entry) => chosen.has(entry.sprite) || places.has(spriteKey(entry)));
    this.entries = now;
    if (!isSameList) {
      for (const { sprite } of kept) chosen.delete(sprite);
      for (const sprite of chosen) this.lost.add(sprite);
    }
    this.selected = (back.length > 0 ? back : kept).map(({ sprite }) => sprite);
    this.changed.emit();
  }

  select(sprites: readonly Sprite[]): void {
    this.selected = sprites;
    this.isPlacing &&= sprites.length === 0;
    this.changed.emit();
  }

  setPlacing(isPlacing: boolean): void {
    this.isPlacing = isPlacing;
    this.changed.emit();
  }

  /** One undo step, however many files it touches. `undefined` removes a sprite. Those of a locked layer stay as they are. */
  update(label: string, wanted: readonly Sprite[], change: (sprite: Sprite) => Sprite | undefined): void {
    const sprites = wanted.filter((sprite) => !this.isLocked(sprite));
    const locked = wanted.length - sprites.length;
    if (locked > 0)
      this.studio.prompts.notify({
        message: `${countOf(locked, 'sprite')} on a locked layer ${locked === 1 ? 'was' : 'were'} left alone.`,
      });
    const changes = new Map(sprites.map((sprite) => [sprite, change(sprite)]));
    const options = this.stepOptions();
    const { locate } = this.host;

    function edit(set: SpriteSet): SpriteSet {
      const changed = mapSprites(set, (sprite) => (changes.has(sprite) ? changes.get(sprite) : sprite));
      const results = set.sprites.flatMap((sprite) => changes.get(sprite) ?? []);
      return changed === set ? set : withSourcesFor(changed, results, locate);
    }

    for (const document of this.documentsOf(sprites)) {
      document.edit(
        label,
        (content) =>
          content.definitions.members.reduce((result, _, member) => updateMember(result, member, edit), content),
        options,
      );
    }
  }

  /** Selects them too. */
  add(label: string, sprites: readonly Sprite[], options = this.stepOptions()): void {
    if (sprites.length === 0) return;
    const { document, member } = this.host.home();
    const edit = (set: SpriteSet): SpriteSet =>
      withSourcesFor({ ...set, sprites: [...set.sprites, ...sprites] }, sprites, this.host.locate);
    document.edit(label, (content) => updateMember(content, member, edit), options);
    this.selected = sprites;
    this.changed.emit();
  }

  begin(): void {
    const options = this.stepOptions();
    this.inGesture = this.documentsOf(this.selected);
    for (const document of this.inGesture) document.begin(options);
  }

  commit(): void {
    for (const document of this.inGesture) document.commit();
  }

  cancel(): void {
    for (const document of this.inGesture) document.cancel();
  }

  stepOptions(): EditOptions {
    return { from: this.host.document, serial: this.studio.history.nextSerial() };
  }

  private documentsOf(sprites: readonly Sprite[]): DefinitionDocument<'gspr'>[] {
    const wanted = new Set(sprites);
    return [...new Set(this.entries.filter(({ sprite }) => wanted.has(sprite)).map(({ document }) => document))];
  }
}

// The sprites that an editor works on, which may lie in several files, with their selection and their edits.

import { z } from 'zod';
import type { DefinitionLocator } from '#shared/content/dependencies';
import type { Content } from '#shared/content/sidecar';
import type { Point } from '#shared/core/geometry';
import { memo, oncePerValue } from '#shared/core/memo';
import { countOf } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { entitiesAt, withEntities } from '#shared/editing/entities/storing';
import type { FrameBlock } from '#shared/editing/frameBlock';
import { updateMember } from '#shared/editing/members';
import { withSourcesFor, type SpritePicture } from '#shared/editing/sprites/sprites';
import type { Entity } from '#shared/entities/entity';
import type { EntityType, ProjectTypes } from '#shared/entities/types';
import type { CollisionProfile, Layer, Scene } from '#shared/formats/gscn/model';
import type { Sprite, SpriteSet } from '#shared/formats/gspr/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { EditOptions } from '../documents/document';
import { defineSetting } from '../state/settings';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';
import { offerArtOfTypes, sidecarFolderOf, typesOf } from './entities/projectTypes';

export const snapsToCells = defineSetting('spritesSnap', z.boolean(), true);

export interface SetPlace {
  readonly document: DefinitionDocument<'gspr'>;
  readonly member: number;
}

export interface SpriteEntry extends SetPlace {
  readonly index: number;
  readonly sprite: Entity;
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
  /** Set where that is the corner of several frames, which are placed as one sprite. */
  readonly chosenBlock?: FrameBlock;
  readonly locate: DefinitionLocator;
  entries(): readonly SpriteEntry[];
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

const knownEntries = oncePerValue((_: readonly Entity[]) => new Map<string, readonly SpriteEntry[]>());

/** The same list until the set changes. */
export function entriesOf({ document, member }: SetPlace): readonly SpriteEntry[] {
  const entities = entitiesAt(document.value, member, sidecarFolderOf(document));
  return memo(knownEntries(entities), `${document.id} ${member}`, () =>
    entities.map((sprite, index) => ({ document, member, index, sprite })),
  );
}

export function spriteKey({ document, member, index }: SpriteEntry): string {
  return `${document.id} ${member} ${index}`;
}

/** The name of an undo step: "Move Sprite", "Move Door", "Move 3 Entities". */
export function stepName(verb: string, sprites: readonly Entity[]): string {
  const [first, second] = sprites;
  if (!second) return `${verb} ${first?.data?.type ?? 'Sprite'}`;
  return `${verb} ${sprites.some(({ data }) => data) ? countOf(sprites.length, 'Entity', 'Entities') : countOf(sprites.length, 'Sprite')}`;
}

/** Sprites are told apart as objects, since the format gives them no name that must be there. */
export class SpriteBoard {
  readonly changed = createSignal();
  entries: readonly SpriteEntry[] = [];
  sprites: readonly Entity[] = [];
  selected: readonly Entity[] = [];
  /** The name of the type that a click places, in place of the chosen picture. */
  chosenType: string | undefined;
  /** Whether a click on an empty spot places a sprite. */
  isPlacing = true;
  /** Those that went while selected are selected again when undo or redo brings them back. */
  private readonly lost = new WeakSet<Sprite>();
  private inGesture: readonly DefinitionDocument<'gspr'>[] = [];

  constructor(readonly host: SpriteHost) {}

  get studio(): Studio {
    return this.host.document.studio;
  }

  get types(): ProjectTypes {
    return typesOf(this.host.document);
  }

  get typeInHand(): { name: string; type: EntityType } | undefined {
    const { chosenType: name = '', isPlacing } = this;
    const type = isPlacing && this.chosenType !== undefined ? this.types.types.get(name) : undefined;
    return type && { name, type };
  }

  get hasSomethingInHand(): boolean {
    return this.isPlacing && (this.typeInHand ?? this.host.chosenPicture) !== undefined;
  }

  chooseType(name: string): void {
    const { document } = this.host;
    const type = this.types.types.get(name);
    this.chosenType = name;
    this.setPlacing(true);
    if (type) this.studio.tasks.run(() => offerArtOfTypes(document, [type]));
  }

  /** By Id, or else by nickname. */
  named(key: string): Entity | undefined {
    return this.sprites.find(({ id }) => id === key) ?? this.sprites.find(({ nickname }) => nickname === key);
  }

  /** Those that are not on a locked layer. */
  unlocked(sprites: readonly Entity[]): readonly Entity[] {
    const locked = new Set<Layer | undefined>(this.host.scene?.layers.filter((layer) => this.host.isLocked(layer)));
    return locked.size === 0 ? sprites : sprites.filter((sprite) => !locked.has(this.layerOf(sprite)));
  }

  /** Undefined for a sprite of another scene, or of a layer that is not there. */
  layerOf({ sceneId, sceneLayerId }: Sprite): Layer | undefined {
    const { scene } = this.host;
    return scene?.id === sceneId ? scene.layers.find(({ id }) => id === sceneLayerId) : undefined;
  }

  /** For the host to call when its sprites may have changed. */
  sync(): void {
    const [old, now] = [this.entries, this.host.entries()];
    if (old === now) return;
    const isSameList = old.length === now.length;
    if (isSameList && now.every(({ sprite, index }, at) => sprite === old[at]?.sprite && index === old[at].index))
      return;
    const chosen = new Set(this.selected);
    const isSamePlace = (entry: SpriteEntry, at: number): boolean => {
      const was = old[at];
      return (
        isSameList &&
        !!was &&
        chosen.has(was.sprite) &&
        was.document === entry.document &&
        was.member === entry.member &&
        was.index === entry.index
      );
    };
    const back = isSameList ? [] : now.filter(({ sprite }) => this.lost.delete(sprite));
    const kept = now.filter((entry, at) => chosen.has(entry.sprite) || isSamePlace(entry, at));
    this.entries = now;
    this.sprites = now.map(({ sprite }) => sprite);
    if (!isSameList) {
      for (const { sprite } of kept) chosen.delete(sprite);
      for (const sprite of chosen) this.lost.add(sprite);
    }
    this.selected = (back.length > 0 ? back : kept).map(({ sprite }) => sprite);
    this.changed.emit();
  }

  select(sprites: readonly Entity[]): void {
    this.selected = sprites;
    this.isPlacing &&= sprites.length === 0;
    this.changed.emit();
  }

  setPlacing(isPlacing: boolean): void {
    this.isPlacing = isPlacing;
    this.changed.emit();
  }

  /** One undo step, however many files it touches. `undefined` removes a sprite. Those of a locked layer stay as they are. */
  update(
    label: string,
    wanted: readonly Entity[],
    change: (sprite: Entity) => Entity | undefined,
    options = this.stepOptions(),
  ): void {
    const sprites = this.unlocked(wanted);
    const locked = wanted.length - sprites.length;
    if (locked > 0)
      this.studio.prompts.notify({
        message: `${countOf(locked, 'sprite')} on a locked layer ${locked === 1 ? 'was' : 'were'} left alone.`,
      });
    const changes = new Map(sprites.map((sprite) => [sprite, change(sprite)]));
    const isOwn = (entity: Entity): boolean => changes.has(entity);
    for (const document of this.documentsOf(sprites)) {
      const folder = sidecarFolderOf(document);
      const edit = (content: Content<'gspr'>, _: SpriteSet, member: number): Content<'gspr'> => {
        const old = entitiesAt(content, member, folder);
        const own = old.filter(isOwn);
        if (own.length === 0) return content;
        const entities = old.flatMap((entity) => (isOwn(entity) ? (changes.get(entity) ?? []) : entity));
        return this.withSources(
          withEntities(content, member, folder, entities),
          member,
          own.flatMap((entity) => changes.get(entity) ?? []),
        );
      };
      document.edit(label, (content) => content.definitions.members.reduce(edit, content), options);
    }
  }

  /** Selects them too. */
  add(label: string, sprites: readonly Entity[], options = this.stepOptions()): void {
    if (sprites.length === 0) return;
    const { document, member } = this.host.home();
    const folder = sidecarFolderOf(document);
    const edit = (content: Content<'gspr'>): Content<'gspr'> =>
      withEntities(content, member, folder, [...entitiesAt(content, member, folder), ...sprites]);
    document.edit(label, (content) => this.withSources(edit(content), member, sprites), options);
    this.selected = entitiesAt(document.value, member, folder).slice(-sprites.length);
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

  private withSources(content: Content<'gspr'>, member: number, sprites: readonly Sprite[]): Content<'gspr'> {
    return updateMember(content, member, (set) => withSourcesFor(set, sprites, this.host.locate));
  }

  private documentsOf(sprites: readonly Sprite[]): DefinitionDocument<'gspr'>[] {
    const wanted = new Set(sprites);
    return [...new Set(this.entries.filter(({ sprite }) => wanted.has(sprite)).map(({ document }) => document))];
  }
}

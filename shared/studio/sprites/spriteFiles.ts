// The sprite sets beside a scene, held open as its companions. None is changed until the user changes something.

import type { Content } from '#shared/content/sidecar';
import type { Point } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { countOf, uniqueName } from '#shared/core/text';
import { blankMember } from '#shared/editing/blankMember';
import { mapEntities } from '#shared/editing/entities/storing';
import { updateMember } from '#shared/editing/members';
import { withSourcesFor } from '#shared/editing/sprites/sprites';
import { withFieldValues, type Entity } from '#shared/entities/entity';
import { isPoint } from '#shared/entities/fields';
import { mapValues } from '#shared/entities/values';
import { identitiesOf } from '#shared/formats/document';
import type { SpriteSet } from '#shared/formats/gspr/model';
import { changed } from '#shared/formats/references/visitor';
import { projectionOf } from '#shared/grid/projections';
import { createDefinitionDocument, type DefinitionDocument } from '../documents/definitionDocument';
import type { DocumentState } from '../documents/document';
import { offerArt } from '../documents/offering';
import { attachSpriteSets, spriteDocumentsOf, spriteSetsShownBy } from '../documents/spriteSets';
import { addCompanion, removeCompanion } from '../documents/workspace';
import type { LayerChange } from '../scene/contributions';
import { sidecarFolderOf } from './entities/projectTypes';
import { entriesOf, setAt, type SetPlace, type SpriteEntry } from './spriteBoard';

function mapSets(content: Content<'gspr'>, change: (set: SpriteSet) => SpriteSet): Content<'gspr'> {
  return content.definitions.members.reduce((result, _, index) => updateMember(result, index, change), content);
}

export class SpriteFiles {
  private readonly subscriptions: (() => void)[];
  private readonly followed = new Map<DefinitionDocument<'gspr'>, () => void>();
  private readonly search: () => void;
  private readonly loadArt: () => void;
  /** The keys of the other sets in the folder. */
  private takenKeys: readonly string[] = [];
  private listed: { id: string; lists: readonly unknown[]; entries: readonly SpriteEntry[] } | undefined;
  /** Until its first save. */
  private isUntitled: boolean;
  /** Of the first sets that were read from the disk. */
  private art: 'unasked' | 'asking' | 'offered' | 'loaded' = 'unasked';

  constructor(
    private readonly scene: DefinitionDocument<'gscn'>,
    private readonly onChange: () => void,
  ) {
    const { studio } = scene;
    this.isUntitled = !scene.location;
    this.search = studio.tasks.coalesced(() => this.attachNeighbours());
    this.loadArt = studio.tasks.coalesced(() => this.offerSpriteArt());
    this.subscriptions = [
      studio.workspace.store.subscribe(() => this.followCompanions()),
      scene.store.subscribe((now, before) => this.followScene(now, before)),

      studio.workspace.documentSaved.subscribe((saved) => saved === scene && this.followFirstSave()),
      studio.library.changed.subscribe((paths) => {
        if (paths.some((path) => path !== scene.location?.path || scene.location.entry)) this.refresh();
      }),
    ];
    // The editor may be made while React renders, when others must hear of nothing.
    void Promise.resolve().then(() => this.followCompanions());
    this.refresh();
  }

  private get documents(): DefinitionDocument<'gspr'>[] {
    return spriteDocumentsOf(this.scene);
  }

  private get places(): SetPlace[] {
    return this.documents.flatMap((document) =>
      document.value.definitions.members.map((_, member) => ({ document, member })),
    );
  }

  /** Until their pictures are in, sprites would flash as missing. */
  get isAwaitingArt(): boolean {
    if (this.art === 'offered' && this.scene.content.hasLoadedOffers) this.art = 'loaded';
    return this.art === 'asking' || this.art === 'offered';
  }

  /** Those of the active scene. */
  entries(): readonly SpriteEntry[] {
    const { id } = this.scene.member;
    const lists = this.places.map(entriesOf);
    const { listed } = this;
    if (
      listed?.id === id &&
      listed.lists.length === lists.length &&
      lists.every((list, at) => list === listed.lists[at])
    )
      return listed.entries;
    const entries = lists.flatMap((list) => list.filter(({ sprite }) => sprite.sceneId === id));
    this.listed = { id, lists, entries };
    return entries;
  }

  /** The set named after the scene, or else one that has sprites of it, or else a new one. */
  home(): SetPlace {
    const { places, scene } = this;
    const { id } = scene.member;
    const found = places.find((place) => setAt(place)?.key === id) ?? this.entries()[0] ?? places[0];
    if (found) return { document: found.document, member: found.member };
    const document = createDefinitionDocument(
      scene.studio,
      'gspr',
      [blankMember('gspr', uniqueName(id, this.takenKeys))],
      {
        scratch: true,
      },
    );
    addCompanion(scene, document, true);
    return { document, member: 0 };
  }

  followLayers(changes: readonly LayerChange[], serial: number): void {
    const { id, layers } = this.scene.member;
    const oldLayers =
      this.scene.state.history.past.at(-1)?.value.definitions.members[this.scene.memberIndex]?.layers ?? [];
    /** A point is in world pixels, so it goes as far as the tiles do. */
    function withPointsShifted(sprite: Entity, shift: Point): Entity {
      const [old, now] = [oldLayers, layers].map((all) => all.find((layer) => layer.id === sprite.sceneLayerId));
      if (!old || !now) return sprite;
      const [from, to] = [projectionOf(old).anchor(0, 0), projectionOf(now).anchor(shift.x, shift.y)];
      return withFieldValues(sprite, (values) =>
        mapValues(values, (one) =>
          isPoint(one) ? changed(one, { x: one.x + to.x - from.x, y: one.y + to.y - from.y }) : one,
        ),
      );
    }
    function follow(sprite: Entity): Entity | undefined {
      const change = sprite.sceneId === id ? changes.find((one) => one.id === sprite.sceneLayerId) : undefined;
      if (!change) return sprite;
      if ('isRemoved' in change) {
        // Another layer may still have the ID.
        if (layers.some((layer) => layer.id === change.id)) return sprite;
        return change.mergedInto === undefined ? undefined : { ...sprite, sceneLayerId: change.mergedInto };
      }
      const { shift } = change;
      const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) =>
        shift[axis] ? Number((sprite.position[axis] + shift[axis]).toFixed(6)) : sprite.position[axis],
      );
      return withPointsShifted({ ...sprite, position: { x, y } }, shift);
    }
    const before = this.entries().length;
    this.editAlong(serial, follow);
    const gone = before - this.entries().length;
    if (gone > 0)
      this.scene.studio.prompts.notify({
        message: `${countOf(gone, 'sprite')} went with the layer. Undo brings all back.`,
      });
  }

  dispose(): void {
    [...this.subscriptions, ...this.followed.values()].forEach((unsubscribe) => unsubscribe());
  }

  private refresh(): void {
    this.search();
    this.loadArt();
  }

  /** As part of the scene's latest step. */
  private editAlong(serial: number, change: (sprite: Entity) => Entity | undefined): void {
    const { label } = this.scene.state.history.present;
    for (const document of this.documents) {
      document.edit(label, (content) => mapEntities(content, sidecarFolderOf(document), change), {
        from: this.scene,
        serial,
      });
    }
  }

  private followCompanions(): void {
    for (const [document, unsubscribe] of this.followed) {
      if (this.documents.includes(document)) continue;
      unsubscribe();
      this.followed.delete(document);
      this.onChange();
    }
    for (const document of this.documents.filter((one) => !this.followed.has(one))) {
      this.followed.set(
        document,
        document.store.subscribe((now, before) => {
          if (now.history !== before.history) this.loadArt();
          if (now.outside !== before.outside) this.search();
          this.onChange();
        }),
      );
      if (this.art === 'unasked' && document.location) this.art = 'asking';
      this.loadArt();
      this.onChange();
    }
  }

  private followScene(now: DocumentState<Content<'gscn'>>, before: DocumentState<Content<'gscn'>>): void {
    if (now.location !== before.location || now.selection.member !== before.selection.member) this.refresh();
    const [old, ids] = [before, now].map(({ history }) => identitiesOf(history.present.value.definitions));
    if (!sameValue(old, ids)) this.search();
  }

  /** Undo does not take a save back, so the source is written into every step of the sets' history and makes none. */
  private followFirstSave(): void {
    const { location } = this.scene;
    if (!this.isUntitled) return;
    this.isUntitled = false;
    const pointed = (set: SpriteSet): SpriteSet =>
      withSourcesFor(set, set.sprites, (kind) => (kind === 'gscn' ? location : undefined));
    for (const document of this.documents) document.rewrite((content) => mapSets(content, pointed));
  }

  private async attachNeighbours(): Promise<void> {
    // A set whose file was deleted is let go, unless it holds unsaved work.
    for (const document of this.documents) {
      if (document.state.outside?.kind === 'deleted' && !document.hasEdits) removeCompanion(this.scene, document);
    }
    this.takenKeys = await attachSpriteSets(this.scene);
  }

  private async offerSpriteArt(): Promise<void> {
    const isFirst = this.art === 'asking';
    for (const { set, location } of spriteSetsShownBy(this.scene)) await offerArt(this.scene, 'gspr', set, location);
    if (!isFirst) return;
    this.art = 'offered';
    this.onChange();
  }
}

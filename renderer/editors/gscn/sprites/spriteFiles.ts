// The sprite sets beside a scene, held open as its companions. None is changed until the user changes something.

import { Finder } from '#shared/content/finder';
import { findSource, sourcesOf, withSource } from '#shared/content/sources';
import { baseFolderOf, locationKey, nameOf, sameLocation, type Location } from '#shared/core/location';
import { folderOf, stemOf } from '#shared/core/paths';
import { countOf, uniqueName } from '#shared/core/text';
import { blankMember } from '#shared/editing/blankMember';
import { updateMember, type Content } from '#shared/editing/members';
import { mapSprites, withSceneId } from '#shared/editing/sprites/sprites';
import { identitiesOf } from '#shared/formats/document';
import type { Sprite, SpriteSet } from '#shared/formats/gspr/model';
import { coalesced } from '#renderer/documents/coalesced';
import {
  createDefinitionDocument,
  isDefinitionDocument,
  type DefinitionDocument,
} from '#renderer/documents/definitionDocument';
import { RELOAD_LABEL, type DocumentState } from '#renderer/documents/document';
import { library, libraryChanged } from '#renderer/documents/library';
import { loadDocument } from '#renderer/documents/opening';
import { isProjectSerial } from '#renderer/documents/projectHistory';
import { documentSaved } from '#renderer/documents/saving';
import { addCompanion, companionsOf, isOpen, removeCompanion, workspace } from '#renderer/documents/workspace';
import { showToast } from '#renderer/ui/toasts';
import { offerArt } from '../../common/sprites/offerArt';
import { entriesOf, setAt, type SetPlace, type SpriteEntry } from '../../common/sprites/spriteBoard';
import type { LayerChange } from '../seams';

type SceneState = DocumentState<Content<'gscn'>>;

function mapSets(content: Content<'gspr'>, change: (set: SpriteSet) => SpriteSet): Content<'gspr'> {
  return content.definitions.members.reduce((result, _, index) => updateMember(result, index, change), content);
}

export class SpriteFiles {
  private readonly subscriptions: (() => void)[];
  private readonly followed = new Map<DefinitionDocument<'gspr'>, () => void>();
  private readonly search = coalesced(() => this.attachNeighbours());
  private readonly loadArt = coalesced(() => this.offerSpriteArt());
  /** The keys of the other sets in the folder. */
  private takenKeys: readonly string[] = [];
  /** Where the scene was before its latest change of place. */
  private formerly: { readonly location: Location | undefined } | undefined;
  /** Of the first sets that were read from the disk. */
  private art: 'unasked' | 'asking' | 'offered' | 'loaded' = 'unasked';

  constructor(
    private readonly scene: DefinitionDocument<'gscn'>,
    private readonly onChange: () => void,
  ) {
    this.subscriptions = [
      workspace.subscribe(() => this.followCompanions()),
      scene.store.subscribe((now, before) => this.followScene(now, before)),
      // Between the scene's write and its companions'.
      documentSaved.subscribe((saved) => saved === scene && this.followSave()),
      libraryChanged.subscribe((paths) => {
        if (paths.some((path) => path !== scene.location?.path || scene.location.entry)) this.refresh();
      }),
    ];
    // The editor may be made while React renders, when others must hear of nothing.
    queueMicrotask(() => this.followCompanions());
    this.refresh();
  }

  private get documents(): DefinitionDocument<'gspr'>[] {
    return companionsOf(this.scene).filter((document) => isDefinitionDocument(document, 'gspr'));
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
  entries(): SpriteEntry[] {
    const { id } = this.scene.member;
    return this.places.flatMap(entriesOf).filter(({ sprite }) => sprite.sceneId === id);
  }

  /** The set named after the scene, or else one that has sprites of it, or else a new one. */
  home(): SetPlace {
    const { places, scene } = this;
    const { id } = scene.member;
    const found = places.find((place) => setAt(place)?.key === id) ?? this.entries()[0] ?? places[0];
    if (found) return { document: found.document, member: found.member };
    const document = createDefinitionDocument('gspr', [blankMember('gspr', uniqueName(id, this.takenKeys))], {
      scratch: true,
    });
    addCompanion(scene, document, true);
    return { document, member: 0 };
  }

  followLayers(changes: readonly LayerChange[], serial: number): void {
    const { id, layers } = this.scene.member;
    function follow(sprite: Sprite): Sprite | undefined {
      const change = sprite.sceneId === id ? changes.find((one) => one.id === sprite.sceneLayerId) : undefined;
      // Another layer may still have the ID.
      if (!change || (change.id !== change.newId && layers.some((layer) => layer.id === change.id))) return sprite;
      const { newId, shift = { x: 0, y: 0 } } = change;
      const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) =>
        shift[axis] ? Number((sprite.position[axis] + shift[axis]).toFixed(6)) : sprite.position[axis],
      );
      return newId === undefined ? undefined : { ...sprite, sceneLayerId: newId, position: { x, y } };
    }
    const before = this.entries().length;
    this.editAlong(serial, (set) => mapSprites(set, follow));
    const gone = before - this.entries().length;
    if (gone > 0) showToast({ message: `${countOf(gone, 'sprite')} went with the layer. Undo brings all back.` });
  }

  dispose(): void {
    [...this.subscriptions, ...this.followed.values()].forEach((unsubscribe) => unsubscribe());
  }

  private refresh(): void {
    this.search();
    this.loadArt();
  }

  /** As part of the scene's latest step. */
  private editAlong(serial: number, change: (set: SpriteSet, siblings: readonly SpriteSet[]) => SpriteSet): void {
    const { label } = this.scene.state.history.present;
    for (const document of this.documents) {
      document.edit(label, (content) => mapSets(content, (set) => change(set, content.definitions.members)), {
        from: this.scene,
        serial,
      });
    }
  }

  private followCompanions(): void {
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

  private followScene(now: SceneState, before: SceneState): void {
    if (now.location !== before.location) this.formerly = { location: before.location };
    if (now.location !== before.location || now.selection.member !== before.selection.member) this.refresh();
    const { present, past } = now.history;
    if (present === before.history.present) return;
    const [old, ids] = [before.history.present, present].map(({ value }) => identitiesOf(value.definitions));
    const index = old?.length === ids?.length ? (old?.findIndex((id) => !ids?.includes(id)) ?? -1) : -1;
    const [from, to] = [old?.[index], ids?.[index]];
    if (from === undefined || to === undefined) return;
    this.search();
    const isNewStep = past.at(-1) === before.history.present && present !== before.history.future[0];
    // Whoever renamed the scene on disk, or in the whole project, answers for the sprites too.
    if (!isNewStep || present.label === RELOAD_LABEL || isProjectSerial(present.note.serial)) return;
    const isFree = (siblings: readonly SpriteSet[]): boolean =>
      ![...siblings.map(({ key }) => key), ...this.takenKeys].includes(to);
    this.editAlong(present.note.serial, (set, siblings) => withSceneId(set, from, to, isFree(siblings)));
  }

  /**
   * After the first save, or one into another folder, the sets must say where the scene is. Undo does not take a
   * save back, so this is written into every step of their history and makes none of its own.
   */
  private followSave(): void {
    const { formerly, scene } = this;
    const { location } = scene;
    this.formerly = undefined;
    if (!formerly || !location || (formerly.location && folderOf(formerly.location.path) === folderOf(location.path)))
      return;
    function pointed(set: SpriteSet): SpriteSet {
      const isOurs = (id: string): boolean => {
        const source = findSource(sourcesOf(set), 'gscn', id);
        return source
          ? sameLocation(source.location, formerly?.location)
          : !formerly?.location || id === scene.member.id;
      };
      const ids = [
        ...new Set([...set.sprites.map(({ sceneId }) => sceneId), ...set.sceneSources.map(({ selector }) => selector)]),
      ];
      return ids
        .filter(isOurs)
        .reduce((result, id) => (location ? withSource('gspr', result, 'gscn', id, location) : result), set);
    }
    for (const document of this.documents) document.rewrite((content) => mapSets(content, pointed));
  }

  private async attachNeighbours(): Promise<void> {
    const { scene } = this;
    const { location } = scene;
    this.releaseDeleted();
    if (!location) return;
    const ids = identitiesOf(scene.committed.definitions);
    const sets = [...(await new Finder(library).contentOf('gspr', baseFolderOf(location))).members.values()].flat();
    const ours = sets.filter(({ member, location: at }) => {
      const isNamedAlike = stemOf(nameOf(at)) === stemOf(nameOf(location)) && member.sprites.length === 0;
      return (
        isNamedAlike ||
        member.sprites.some(({ sceneId }) => ids.includes(sceneId)) ||
        member.sceneSources.some(({ selector }) => ids.includes(selector))
      );
    });
    this.takenKeys = sets.filter((set) => !ours.includes(set)).map(({ member }) => member.key);
    // As in the viewer, a loose set hides a packed one of its key, which is most likely a copy of it.
    const isHidden = ({ member, location: at }: (typeof sets)[number]): boolean =>
      at.entry !== undefined && ours.some((other) => !other.location.entry && other.member.key === member.key);
    for (const at of new Map(
      ours.filter((set) => !isHidden(set)).map((set) => [locationKey(set.location), set.location]),
    ).values()) {
      // The Problems pane tells of a file that cannot be read.
      const document = await loadDocument(at).catch(() => undefined);
      if (document && isOpen(scene)) addCompanion(scene, document, true);
    }
  }

  /** Lets go of the sets whose files were deleted, unless they hold unsaved work. */
  private releaseDeleted(): void {
    for (const document of this.documents) {
      const { outside, stored } = document.state;
      if (outside?.kind !== 'deleted' || document.committed !== stored?.value) continue;
      this.followed.get(document)?.();
      this.followed.delete(document);
      removeCompanion(this.scene, document);
      this.onChange();
    }
  }

  private async offerSpriteArt(): Promise<void> {
    const { id } = this.scene.member;
    const isFirst = this.art === 'asking';
    for (const place of this.places) {
      const set = setAt(place);
      // Without scene IDs, the look-up loads no scene.
      const sprites =
        set?.sprites.filter(({ sceneId }) => sceneId === id).map((sprite) => ({ ...sprite, sceneId: '' })) ?? [];
      if (set && sprites.length > 0)
        await offerArt(this.scene, 'gspr', { ...set, sprites, sceneSources: [] }, place.document.location);
    }
    if (!isFirst) return;
    this.art = 'offered';
    this.onChange();
  }
}

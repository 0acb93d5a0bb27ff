import { createStore } from 'zustand/vanilla';
import { baseFolderOf, describeLocation, sameLocation } from '#shared/core/location';
import { relativePath } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { updateEach } from '#shared/editing/lists';
import { insertSounds } from '#shared/editing/sounds';
import { soundLocation, type Sound } from '#shared/formats/gsnd/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Editor, Place } from '../documents/editors';
import { selectionOf, type SelectionHandle } from '../documents/selection';
import { followStep } from '../project/followingEdits';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';
import { showPane } from '../view/layouts';
import { SoundPlayer } from './soundPlayer';

export class SoundEditor implements Editor {
  readonly studio: Studio;
  readonly status = createStore(() => '');
  readonly player: SoundPlayer;
  readonly selection: SelectionHandle<{ indexes: readonly number[] }>;
  /** Asks the list to start renaming a row. */
  readonly renameRequested = createSignal<number>();
  private readonly unsubscribe: () => void;

  constructor(readonly document: DefinitionDocument<'gsnd'>) {
    this.studio = document.studio;
    this.player = new SoundPlayer(this.studio);
    this.selection = selectionOf<{ indexes: readonly number[] }>(document, { indexes: [0] });
    this.unsubscribe = document.store.subscribe(() => this.follow());
    this.follow();
  }

  /** Rising, and all within the list. */
  get selected(): readonly number[] {
    return this.selection.get().indexes.filter((index) => index < this.document.member.resources.length);
  }

  /** The first selected sound, which is the one that is heard. */
  get sound(): Sound | undefined {
    return this.document.member.resources[this.selected[0] ?? -1];
  }

  editSelected(label: string, update: (sound: Sound) => Sound, indexes = this.selected): void {
    const { resources: before } = this.document.member;
    this.document.editMember(label, (set) => ({ ...set, resources: updateEach(set.resources, indexes, update) }));
    const { resources } = this.document.member;
    const keys = new Map(indexes.map((index) => [before[index]?.key, resources[index]?.key]));
    // A key that a sound of the file still has is not renamed.
    for (const set of this.document.value.definitions.members) for (const { key } of set.resources) keys.delete(key);
    if (keys.size > 0) this.studio.tasks.run(() => this.renameInFields(keys));
  }

  /** Selects what it adds. */
  add(label: string, sounds: readonly Sound[], before = this.document.member.resources.length): void {
    if (sounds.length === 0) return;
    this.document.editMember(label, (set) => insertSounds(set, before, sounds));
    this.selection.set({ indexes: sounds.map((_, offset) => before + offset) });
  }

  reveal({ path }: Place): void {
    const [property, index] = path ?? [];
    if (property !== 'Resources' || typeof index !== 'number') return;
    this.selection.set({ indexes: [index] });
    showPane(this.document, 'properties');
  }

  dispose(): void {
    this.unsubscribe();
    this.player.dispose();
  }

  private async renameInFields(keys: ReadonlyMap<string | undefined, string | undefined>): Promise<void> {
    const { document } = this;
    const isOwn = (path: string): boolean => sameLocation({ path }, document.location);
    await followStep({
      host: document,
      edited: document,
      mayName: ({ files }) => files.some(({ item, location }) => item !== undefined && isOwn(location.path)),
      changes: { soundKey: (key, file) => (isOwn(file) ? keys.get(key) : undefined) ?? key },
    });
  }

  private follow(): void {
    const { sound } = this;
    const location = sound && soundLocation(sound);
    this.player.open(location);
    if (sound) this.player.apply(sound);
    const own = this.document.location;
    const near = location && own && { ...location, path: relativePath(baseFolderOf(own), location.path) };
    const source = location ? describeLocation(near ?? location) : sound?.sourceUri;
    const parts = [countOf(this.document.member.resources.length, 'sound'), sound?.key, source];
    this.status.setState(parts.filter(Boolean).join(' · '), true);
  }
}

export interface SoundPaneProps {
  editor: SoundEditor;
}

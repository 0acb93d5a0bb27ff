import { createStore } from 'zustand/vanilla';
import { findAnimation, type Found } from '#shared/content/dependencies';
import { resolveMember } from '#shared/content/resolve';
import { isBlank } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import type { Animation } from '#shared/formats/gani/model';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Studio } from '../studio';

/** The art of an animation other than the document's active one. */
export async function loadArtOf(
  { library }: Studio,
  { member, location }: Partial<Found<'gani'>> & { member: Animation },
): Promise<Art> {
  return (await library.loadArt(await resolveMember(library, 'gani', member, location))).art;
}

/**
 * A `NextCycleKey` has no source, so a document's own content holds its animation only if that is in the same file or
 * folder. This finds one elsewhere in the project.
 */
export class Successor {
  /** The art of a successor that the document's content lacks. */
  readonly store = createStore<Art | undefined>(() => undefined);
  readonly refresh: () => void;

  constructor(private readonly document: DefinitionDocument<'gani'>) {
    this.refresh = document.studio.tasks.coalesced(() => this.load());
  }

  find(key: string): Animation | undefined {
    return this.sibling(key) ?? this.document.content.art.animation(key) ?? this.store.getState()?.animation(key);
  }

  artFor({ key }: Animation): Art {
    const { art } = this.document.content;
    return (key === this.document.identity || art.animation(key) ? art : this.store.getState()) ?? art;
  }

  private sibling(key: string): Animation | undefined {
    return findAnimation(new Map(this.document.value.definitions.members.map((member) => [member.key, member])), key);
  }

  private async load(): Promise<void> {
    const { studio, member, content } = this.document;
    const key = member.nextCycleKey;
    if (isBlank(key) || content.art.animation(key)) return this.store.setState(undefined, true);
    const found = findAnimation(new Map((await studio.catalogue.load()).gani.map((one) => [one.member.key, one])), key);
    this.store.setState(found && (await loadArtOf(studio, found)), true);
  }
}

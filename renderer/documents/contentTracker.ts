import { useStore } from 'zustand';
import { checkReferences, type PictureSizes } from '#shared/content/checkReferences';
import { findAnimation, type Dependencies, type NamedFormat, type RecoveredSource } from '#shared/content/dependencies';
import { userOf } from '#shared/content/gather';
import { resolveMember } from '#shared/content/resolve';
import { findSource, sourcesOf, withMendedPaths, withRecoveredSources, withSource } from '#shared/content/sources';
import { bySeverity, type Diagnostic } from '#shared/core/diagnostics';
import { sameLocation, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { NO_ART, type Art } from '#shared/drawing/art';
import { updateMember } from '#shared/editing/members';
import { sameValue } from '#shared/editing/sameValue';
import { identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { loadArt } from '#renderer/canvas/pictures';
import { showToast } from '#renderer/ui/toasts';
import { withHintForNew, withoutFoundSuccessor } from './animationAdvice';
import { coalesced } from './coalesced';
import type { DefinitionDocument } from './definitionDocument';
import { isAffected } from './fileChanges';
import { library, libraryChanged } from './library';
import { readAhead } from './readAhead';
import { createCommandStore, type ReadonlyStore } from './stores';

export interface TrackedContent {
  /** For the active member, with `art.dependencies`. The same object until something in it changes. */
  readonly art: Art;
  /** By tilesheet name. */
  readonly pictureSizes: PictureSizes;
  /** Worst first. Those that need other files cover the active member only. */
  readonly diagnostics: readonly Diagnostic[];
  /** False until the first look-up has ended. */
  readonly isLoaded: boolean;
}

/** Lets the frame that shows an edit be drawn before its consequences are looked up. */
const DELAY_MS = 20;

/** `own` is the key of the animation being edited. Its editor has it from the document, so an edit of it is no new art. */
function sameArt(a: Art, b: Art, own: string | undefined): boolean {
  const samePictures =
    a.pictures.size === b.pictures.size && [...a.pictures].every(([name, picture]) => b.pictures.get(name) === picture);
  const drawn = ({ dependencies: { tilesheets, animations, scenes } }: Art): unknown => [
    tilesheets,
    [...animations].map(([key, found]) => (key === own ? [key, found.location] : [key, found])),
    scenes,
  ];
  return samePictures && sameValue(drawn(a), drawn(b));
}

/** Follows a document's steps, the other open documents and the disk. */
export class ContentTracker<F extends FormatId = FormatId> {
  private readonly state = createCommandStore<TrackedContent>({
    art: NO_ART,
    pictureSizes: new Map(),
    diagnostics: [],
    isLoaded: false,
  });
  readonly store: ReadonlyStore<TrackedContent> = this.state;
  private readonly refresh = coalesced(
    () => this.load(),
    () => (this.state.getState().isLoaded ? DELAY_MS : 0),
  );
  private readonly subscriptions: (() => void)[];
  private offers: readonly RecoveredSource[] = [];
  private loadedOffers = this.offers;
  /** Undefined when any change may matter: while a look-up runs, or after one that took in the whole project. */
  private consulted: readonly string[] | undefined;
  private isDisposed = false;

  constructor(private readonly document: DefinitionDocument<F>) {
    this.subscriptions = [
      document.store.subscribe((now, before) => {
        const isOtherMember = now.selection.member !== before.selection.member;
        const isOtherFile = now.location !== before.location || now.stored !== before.stored;
        if (isOtherMember || isOtherFile || now.history !== before.history) this.refresh();
      }),
      libraryChanged.subscribe((changed) => {
        const folders = changed.map(folderOf);
        if (this.consulted?.some((path) => isAffected(path, changed) || folders.includes(path)) ?? true) this.refresh();
      }),
    ];
    readAhead(sourcesOf(document.member), document.location);
    this.refresh();
  }

  get art(): Art {
    return this.state.getState().art;
  }

  /** Whether `art` takes in all that has been offered. */
  get hasLoadedOffers(): boolean {
    return this.loadedOffers === this.offers;
  }

  /**
   * Loads a tilesheet, animation or scene that the member does not list, so that it can be shown and picked from.
   * It becomes a source only when an edit uses it. A source that the member has under that name wins.
   */
  offer(kind: NamedFormat, selector: string, location: Location): void {
    const old = this.offers.find((offer) => offer.kind === kind && offer.selector === selector);
    if (sameLocation(old?.location, location)) return;
    this.offers = [...this.offers.filter((offer) => offer !== old), { kind, selector, location }];
    this.refresh();
  }

  /** The member with a source for each thing that it uses, does not list, and whose place is known. */
  withSourcesOfUses(member: Members[F]): Members[F] {
    const { format, location: own } = this.document;
    const { tilesheets, animations, scenes } = this.art.dependencies;
    const { uses, sources } = userOf(format, member, own);
    const unlisted = new Map(
      uses.filter(({ kind, name }) => !findSource(sources, kind, name)).map((use) => [`${use.kind}:${use.name}`, use]),
    );
    return [...unlisted.values()].reduce((result, { kind, name }) => {
      const offered = this.offers.find((offer) => offer.kind === kind && offer.selector === name);
      const loaded =
        kind === 'gani' ? findAnimation(animations, name) : (kind === 'gts' ? tilesheets : scenes)?.get(name);
      const location = (offered ?? loaded)?.location;
      return location?.path ? withSource(format, result, kind, name, location) : result;
    }, member);
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private resolve(member: Members[F]): Promise<Dependencies> {
    return resolveMember(library, this.document.format, member, this.document.location);
  }

  private async load(): Promise<void> {
    if (this.isDisposed) return;
    this.consulted = undefined;
    const { document } = this;
    const resolved = this.state.getState().isLoaded ? undefined : await this.recoverSources();
    const { definitions } = document.committed;
    const { format } = definitions;
    const member = definitions.members[document.memberIndex] ?? document.member;
    const listed = sourcesOf(member);
    const offered = this.offers;
    const offers = offered.filter(({ kind, selector }) => !findSource(listed, kind, selector));
    const withOffers = offers.reduce(
      (all, one) => withSource(format, all, one.kind, one.selector, one.location),
      member,
    );
    const own = resolved?.get(member) ?? (await this.resolve(member));
    const dependencies = offers.length > 0 ? await this.resolve(withOffers) : own;
    const { art, pictureSizes, diagnostics: unreadable } = await loadArt(library.reader, dependencies);
    const animation = format === 'gani' ? (member as Members['gani']) : undefined;
    let unmet = checkReferences(format, member, dependencies, pictureSizes);
    const looksFurther = animation !== undefined && unmet.some(({ code }) => code === 'missing-animation');
    if (looksFurther) unmet = await withoutFoundSuccessor(unmet, animation.nextCycleKey ?? '');
    if (this.isDisposed) return;
    this.consulted = looksFurther ? undefined : dependencies.consulted;

    const { stored } = document.state;
    const saved = stored ? identitiesOf(stored.value.definitions) : [];
    const diagnostics = [
      ...validateDefinitions(definitions, document.location).map((one) => withHintForNew(one, saved)),
      ...own.diagnostics,
      ...unreadable,
      ...unmet,
      ...(stored?.notices ?? []),
    ].sort(bySeverity);
    const old = this.state.getState();
    this.loadedOffers = offered;
    this.state.setState({
      ...(sameArt(old.art, art, animation?.key) ? {} : { art, pictureSizes }),
      diagnostics: sameValue(old.diagnostics, diagnostics) ? old.diagnostics : diagnostics,
      isLoaded: true,
    });
  }

  /** Writes down what had to be searched for, as one step, so that the next save keeps it. Gives what it looked up. */
  private async recoverSources(): Promise<Map<Members[F], Dependencies>> {
    const { document } = this;
    const start = document.committed;
    const resolved = new Map<Members[F], Dependencies>();
    if (!document.location) return resolved;
    let content = start;
    let hasMendedPaths = false;
    for (const [index, member] of start.definitions.members.entries()) {
      const dependencies = await this.resolve(member);
      resolved.set(member, dependencies);
      const mended = withMendedPaths(document.format, member, dependencies);
      hasMendedPaths ||= mended !== member;
      content = updateMember(content, index, () => withRecoveredSources(document.format, mended, dependencies));
    }
    if (content === start || document.value !== start || document.inGesture || this.isDisposed) return resolved;
    document.edit(hasMendedPaths ? 'Mend paths' : 'Record sources', () => content);
    const news = hasMendedPaths
      ? 'has paths that did not lead to their files, which were found another way'
      : 'did not say where all its content comes from, which was found beside it';
    showToast({ message: `${document.name} ${news}. Save to keep that.` });
    return resolved;
  }
}

export function useContent(document: DefinitionDocument): TrackedContent {
  return useStore(document.content.store);
}

export function useArt(document: DefinitionDocument): Art {
  return useStore(document.content.store, ({ art }) => art);
}

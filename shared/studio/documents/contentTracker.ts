import type { StoreApi } from 'zustand/vanilla';
import type { PictureSizes } from '#shared/content/checkReferences';
import {
  locatorOf,
  type DefinitionLocator,
  type Dependencies,
  type NamedFormat,
  type RecoveredSource,
} from '#shared/content/dependencies';
import { userOf } from '#shared/content/gather';
import { derivationSettingsOf, projectFileFor, type ProjectFile } from '#shared/content/projectFile';
import { resolveMember } from '#shared/content/resolve';
import { findSource, sourcesOf, withMendedPaths, withRecoveredSources, withSource } from '#shared/content/sources';
import { withSuccessorSources } from '#shared/content/successors';
import type { Diagnostic } from '#shared/core/diagnostics';
import { sameLocation, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { NO_ART, type Art } from '#shared/drawing/art';
import { updateMember } from '#shared/editing/members';
import type { FormatId, Members } from '#shared/formats/document';
import { changed } from '#shared/formats/references/visitor';
import { followSources, locatorOfSources } from '../project/heldReferences';
import { placeOfDocument } from '../project/places';
import type { ReadonlyStore } from '../state/stores';
import { isAffected } from '../storage/fileChanges';
import { checkDocument } from './checkDocument';
import type { DefinitionDocument } from './definitionDocument';
import { homeFolderOf } from './projectFiles';
import { readAhead } from './readAhead';
import { companionsOf } from './workspace';

export interface TrackedContent {
  /** For the active member, with `art.dependencies`. The same object until something in it changes. */
  readonly art: Art;
  /** By tilesheet name. */
  readonly pictureSizes: PictureSizes;
  /** Worst first. Those that need other files cover the active member only. */
  readonly diagnostics: readonly Diagnostic[];
  /** False until the first look-up has ended. */
  readonly isLoaded: boolean;
  /** False until `diagnostics` has been filled, a moment after that. */
  readonly isChecked: boolean;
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

function withProjectFile(art: Art, project: ProjectFile | undefined): Art {
  return changed(art, { dependencies: changed(art.dependencies, { project }) });
}

/** Follows a document's steps, the other open documents and the disk. */
export class ContentTracker<F extends FormatId = FormatId> {
  private readonly state: StoreApi<TrackedContent>;
  readonly store: ReadonlyStore<TrackedContent>;
  private readonly refresh: () => void;
  private readonly subscriptions: (() => void)[];
  private offers: readonly RecoveredSource[] = [];
  private loadedOffers = this.offers;
  /** Undefined when any change may matter: while a look-up runs, or after one that took in the whole project. */
  private consulted: readonly string[] | undefined;
  private isDisposed = false;

  constructor(private readonly document: DefinitionDocument<F>) {
    const { studio } = document;
    const nothing = { art: NO_ART, pictureSizes: new Map(), diagnostics: [], isLoaded: false, isChecked: false };
    this.store = this.state = studio.createStore<TrackedContent>(nothing);
    this.refresh = studio.tasks.coalesced(
      () => this.load(),
      () => (this.state.getState().isLoaded ? DELAY_MS : 0),
    );
    this.subscriptions = [
      studio.referencesChanged.subscribe((change) => {
        const offers = followSources(change, this.offers);
        if (offers !== this.offers) this.refresh();
        this.offers = offers;
      }),
      // The library does not tell of a sprite set that has no file yet.
      studio.workspace.documentChanged.subscribe((other) => {
        if (!other.location && companionsOf(document).includes(other)) this.refresh();
      }),
      document.store.subscribe((now, before) => {
        const isOtherMember = now.selection.member !== before.selection.member;
        const isOtherFile = now.location !== before.location || now.stored !== before.stored;
        if (isOtherMember || isOtherFile || now.history !== before.history) this.refresh();
      }),
      studio.library.changed.subscribe((changed) => {
        const folders = changed.map(folderOf);
        if (this.consulted?.some((path) => isAffected(path, changed) || folders.includes(path)) ?? true) this.refresh();
      }),
    ];
    readAhead(studio, sourcesOf(document.member), document.location);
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

  /** Where the tilesheet, animation or scene is that the active member would get for a name. */
  readonly locate: DefinitionLocator = (kind, name) => {
    const { document } = this;
    if (kind === 'gscn' && document.format === kind) return placeOfDocument(document);
    const loaded = locatorOf(this.art.dependencies)(kind, name);
    const isListed = findSource(sourcesOf(document.member), kind, name);
    return (isListed ? loaded : undefined) ?? locatorOfSources(this.offers)(kind, name) ?? loaded;
  };

  /** The member with a source for each thing that it uses, does not list, and whose place is known. */
  withSourcesOfUses(member: Members[F]): Members[F] {
    const { format, location: own } = this.document;
    const { uses, sources } = userOf(format, member, own);
    const unlisted = new Map(
      uses.filter(({ kind, name }) => !findSource(sources, kind, name)).map((use) => [`${use.kind}:${use.name}`, use]),
    );
    const sourced = [...unlisted.values()].reduce((result, { kind, name }) => {
      const location = locatorOfSources(this.offers)(kind, name) ?? locatorOf(this.art.dependencies)(kind, name);
      return location?.path ? withSource(format, result, kind, name, location) : result;
    }, member);
    return 'layers' in sourced ? (withSuccessorSources(sourced, this.art.dependencies) as Members[F]) : sourced;
  }

  /** After an edit of the project file from this editor, so that its derived layers follow within the same action. */
  takeProjectFile(project: ProjectFile): void {
    this.state.setState({ art: withProjectFile(this.art, project) });
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  private resolve(member: Members[F]): Promise<Dependencies> {
    const { studio, format, location, committed } = this.document;
    return resolveMember(studio.library, format, member, location, committed.definitions.members);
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
    const found = resolved?.get(member) ?? (await this.resolve(member));
    const dependencies = offers.length > 0 ? await this.resolve(withOffers) : found;
    const { library, sections } = document.studio;
    const { art: loaded, pictureSizes } = await library.loadArt(dependencies);
    // Asked for last, so that it is never older than one that `takeProjectFile` was given meanwhile.
    const project = format === 'gscn' ? await projectFileFor(library, homeFolderOf(document)) : undefined;
    const [own, art] = [changed(found, { project }), withProjectFile(loaded, project)];
    if (this.isDisposed) return;
    const ownKey = 'frames' in member ? member.key : undefined;
    this.loadedOffers = offered;
    const settings = [this.art.dependencies.project, project].map((file) => derivationSettingsOf(sections, file));
    const isSame = sameArt(this.art, art, ownKey) && sameValue(settings[0], settings[1]);
    this.state.setState({ ...(isSame ? {} : { art, pictureSizes }), isLoaded: true });

    const { diagnostics, consulted } = await checkDocument(document, definitions, member, own);
    if (this.isDisposed) return;
    this.consulted = consulted && [
      ...dependencies.consulted,
      ...consulted,
      ...(project ? [project.location.path] : []),
    ];
    const old = this.state.getState().diagnostics;
    this.state.setState({ diagnostics: sameValue(old, diagnostics) ? old : diagnostics, isChecked: true });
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
    this.document.studio.prompts.notify({ message: `${document.name} ${news}. Save to keep that.` });
    return resolved;
  }
}

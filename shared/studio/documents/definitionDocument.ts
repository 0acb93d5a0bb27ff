import { memberTarget } from '#shared/content/project/queries';
import type { RenameTarget } from '#shared/content/renaming';
import { rewriteContent, rewriteSidecar } from '#shared/content/rewrite';
import { withItem, type SidecarSection } from '#shared/content/sections';
import { NO_SIDECAR, readSidecar, type Content, type Sections, type Sidecar } from '#shared/content/sidecar';
import { nameOf, type Location } from '#shared/core/location';
import { fileNameOf, resolvePath, stemOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { blankMember } from '#shared/editing/blankMember';
import { appendMembers, updateMember } from '#shared/editing/members';
import { FORMAT_IDS, formatOf, FORMATS, identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import { changed } from '#shared/formats/references/visitor';
import { unlessInConflict } from '#shared/merge/referees';
import { mergeSidecars } from '#shared/merge/sections';
import { placeOfDocument } from '../project/places';
import { renamedContents } from '../project/renaming';
import { contentBackup } from '../storage/backupSchema';
import { readContent, savedLike, writeContent } from '../storage/definitionStorage';
import type { Studio } from '../studio';
import { ContentTracker } from './contentTracker';
import { DerivedLayerKeeper } from './derivedLayerKeeper';
import { RELOAD_LABEL, StudioDocument, type DocumentKind, type DocumentStart, type EditOptions } from './document';
import { asDefinitionDocument } from './documentTypes';
import { showDocument } from './workspace';

/** The identity and file name of a new document. At its first save the identity becomes the file's name. */
export const UNTITLED = 'untitled';

function fileNameFor(identity: string, format: FormatId): string {
  return `${identity.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${format}`;
}

/** A GTS, GANI, GSCN, GSPR or GSND file, with all its members. One of them is the active one. */
export class DefinitionDocument<F extends FormatId = FormatId> extends StudioDocument<Content<F>> {
  private tracker: ContentTracker<F> | undefined;
  private keeper: DerivedLayerKeeper | undefined;
  private readonly startIdentity = identitiesOf(this.value.definitions)[0];

  get format(): F {
    return this.value.definitions.format;
  }

  get memberIndex(): number {
    return Math.min(this.state.selection.member, this.value.definitions.members.length - 1);
  }

  get member(): Members[F] {
    return this.value.definitions.members[this.memberIndex] as Members[F];
  }

  get identity(): string {
    return FORMATS[this.format].identity(this.member);
  }

  /** What the active member depends on, with its pictures and the document's diagnostics; always kept current. */
  get content(): ContentTracker<F> {
    if (this.tracker) return this.tracker;
    const tracker = (this.tracker = new ContentTracker(this));
    if (this.format === 'gscn') this.keeper = new DerivedLayerKeeper(asDefinitionDocument(this, 'gscn'));
    return tracker;
  }

  override get name(): string {
    return this.location ? super.name : fileNameOf(this.suggestedPath);
  }

  /** Follows the first member's name, which the user may have chosen since the document was made. */
  override get suggestedPath(): string {
    const [identity] = identitiesOf(this.value.definitions);
    if (!identity || identity === this.startIdentity) return this.startPath;
    const folder = this.startPath.slice(0, -fileNameOf(this.startPath).length);
    return folder + fileNameFor(identity, this.format);
  }

  selectMember(index: number): void {
    this.commit();
    if (index !== this.memberIndex) this.select({ member: index });
  }

  /** The source of each tilesheet or animation that the edit brings into use is recorded with it. */
  editMember(label: string, update: (member: Members[F]) => Members[F], options?: EditOptions): void {
    this.edit(label, (content) => updateMember(content, this.memberIndex, update), options);
  }

  /** The active member's sidecar data. Read it with `itemsOf`. */
  get sections(): Sections | undefined {
    return this.value.sidecar.get(this.identity);
  }

  editSidecar(label: string, update: (sidecar: Sidecar) => Sidecar, options?: EditOptions): void {
    this.edit(label, (content) => ({ ...content, sidecar: update(content.sidecar) }), options);
  }

  /** Sets or, with `undefined`, removes one item of the active member's sidecar data. */
  editItem<Item>(label: string, section: SidecarSection<Item>, key: string, item: Item | undefined): void {
    this.editSidecar(label, (sidecar) => withItem(sidecar, this.identity, section, key, item));
  }

  /** Makes the first of them the active one. A name that is taken gets a number. */
  appendMembers(label: string, { definitions, sidecar }: Content<F>, options?: EditOptions): void {
    const first = this.value.definitions.members.length;
    this.edit(label, (content) => appendMembers(content, definitions.members, sidecar), options);
    this.selectMember(first);
  }

  override async followSidecar(): Promise<boolean> {
    const { studio, location } = this;
    if (!location) return true;
    // One that cannot be read may be half-written, and replaces nothing.
    const { sidecar: theirs, notices } = await readSidecar(studio.host.reader, location);
    if (notices.length > 0 || sameValue(theirs, this.state.stored?.value.sidecar ?? theirs)) return true;
    await this.afterGesture();
    const { committed, state } = this;
    const base = state.stored?.value.sidecar;
    const sidecar =
      base && unlessInConflict((referee) => mergeSidecars(studio.sections, [base, committed.sidecar, theirs], referee));
    if (!state.stored || !sidecar) return false;
    if (sidecar !== committed.sidecar) this.pushStep(RELOAD_LABEL, { ...committed, sidecar }, state.selection);
    const value = savedLike(this.committed, { ...state.stored.value, sidecar: theirs });
    this.store.setState({ stored: { ...state.stored, value } });
    return true;
  }

  override nameAfter(location: Location): void {
    // Until now, the paths in its sidecar have been absolute.
    const scope = { sections: this.studio.sections, from: placeOfDocument(this), to: location };
    this.rewrite((content) => changed(content, { sidecar: rewriteSidecar(content.sidecar, this.format, {}, scope) }));
    const [identity, ...others] = identitiesOf(this.value.definitions);
    const name = stemOf(nameOf(location));
    if (identity !== UNTITLED || others.length > 0) return;
    // No step, or the first Undo after saving would take back the name instead of the user's last edit.
    const target = memberTarget(this.format, placeOfDocument(this), UNTITLED) as RenameTarget | undefined;
    if (!target)
      return this.rewrite((content) =>
        rewriteContent(
          content,
          { identity: (old) => (old === UNTITLED ? name : old) },
          { sections: [], from: location },
        ),
      );
    for (const [each, update] of renamedContents(this, { target, name })) each.rewrite(update);
    this.studio.referencesChanged.emit({ renaming: { target, name } });
  }

  override dispose(): void {
    super.dispose();
    this.tracker?.dispose();
  }

  protected override complete(content: Content<F>): Content<F> {
    const extended = this.studio.extensions.reduce<Content>(
      (result, one) => one.completeEdit?.(this, result) ?? result,
      content,
    );
    const sourced = this.withSourcesOfUses(extended as Content<F>);
    return this.keeper ? (this.keeper.complete(sourced as Content<'gscn'>) as Content<F>) : sourced;
  }

  private withSourcesOfUses(content: Content<F>): Content<F> {
    const { tracker } = this;
    const index = this.memberIndex;

    if (!tracker || content.definitions.members[index] === this.committed.definitions.members[index]) return content;
    return updateMember(content, index, (member) => tracker.withSourcesOfUses(member));
  }
}

function kindOf<F extends FormatId>(format: F): DocumentKind<Content<F>> {
  const kind: DocumentKind<Content<F>> = {
    id: format,
    noun: FORMATS[format].noun,
    backup: contentBackup(format),
    opens: (location) => formatOf(location) === format,
    async read(studio, location, options) {
      const stored = await readContent(studio, format, location, options);
      if (stored.value.definitions.members.length > 0) return stored;
      // A file may hold no members, but an editor needs one to show.
      return { ...stored, value: appendMembers(stored.value, [blankMember(format, stemOf(nameOf(location)))]) };
    },
    write: ({ studio }, value, location, over) => writeContent(studio, value, location, over),
    create: (studio, start) => new DefinitionDocument(studio, kind, start),
  };
  return kind;
}

export const DEFINITION_KINDS = Object.fromEntries(FORMAT_IDS.map((format) => [format, kindOf(format)])) as {
  readonly [F in FormatId]: DocumentKind<Content<F>>;
};

export interface NewDefinitionOptions extends Pick<DocumentStart<unknown>, 'scratch'> {
  /** Where Save starts. The file is named after the first member. */
  readonly folder?: string;
  /** Names the file in place of the first member. */
  readonly fileStem?: string;
  readonly sidecar?: Sidecar;
}

/** An untitled document. Give it a tab with `showDocument`. */
export function createDefinitionDocument<F extends FormatId>(
  studio: Studio,
  format: F,
  members: readonly [Members[F], ...Members[F][]],
  { folder, fileStem, scratch, sidecar = NO_SIDECAR }: NewDefinitionOptions = {},
): DefinitionDocument<F> {
  const name = fileNameFor(fileStem ?? FORMATS[format].identity(members[0]), format);
  const value = { definitions: { format, members }, sidecar };
  const suggestedPath = folder === undefined ? name : resolvePath(folder, name);
  return new DefinitionDocument(studio, DEFINITION_KINDS[format], { value, suggestedPath, scratch });
}

/** File > New for an editor that asks no questions first. */
export function showBlankDocument(studio: Studio, format: FormatId, folder: string | undefined): void {
  showDocument(createDefinitionDocument(studio, format, [blankMember(format, UNTITLED)], { folder, scratch: true }));
}

import { useStore } from 'zustand';
import { nameOf, type Location } from '#shared/core/location';
import { fileNameOf, resolvePath, stemOf } from '#shared/core/paths';
import { appendMembers, renameMember, updateMember, type Content } from '#shared/editing/members';
import { NO_SIDECAR, withSection } from '#shared/editing/sidecar';
import { FORMATS, FORMAT_IDS, formatOf, identitiesOf, type FormatId, type Members } from '#shared/formats/document';
import { blankMember } from '#shared/editing/blankMember';
import { mapNameReferences } from '#shared/formats/references';
import { ContentTracker } from './contentTracker';
import { hasOtherSidecar, readContent, writeContentTo } from './definitionStorage';
import { StudioDocument, type DocumentKind, type DocumentStart, type EditOptions } from './document';
import { companionsOf } from './workspace';

/** The identity and file name of a new document. At its first save the identity becomes the file's name. */
export const UNTITLED = 'untitled';

function fileNameFor(identity: string, format: FormatId): string {
  return `${identity.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${format}`;
}

/** A GTS, GANI, GSCN, GSPR or GSND file, with all its members. One of them is the active one. */
export class DefinitionDocument<F extends FormatId = FormatId> extends StudioDocument<Content<F>> {
  private tracker: ContentTracker<F> | undefined;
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
    return (this.tracker ??= new ContentTracker(this));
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

  /** One section of a member's sidecar data, unchecked. */
  section(name: string, identity = this.identity): unknown {
    return this.value.sidecar.get(identity)?.[name];
  }

  /** `undefined` removes the section. */
  editSection(label: string, name: string, value: unknown, options?: EditOptions & { identity?: string }): void {
    const identity = options?.identity ?? this.identity;
    this.edit(
      label,
      (content) => ({ ...content, sidecar: withSection(content.sidecar, identity, name, value) }),
      options,
    );
  }

  override nameAfter(location: Location): void {
    const [identity, ...others] = identitiesOf(this.value.definitions);
    if (identity !== UNTITLED || others.length > 0) return;
    const name = stemOf(nameOf(location));
    // No step, or the first Undo after saving would take back the name instead of the user's last edit.
    this.rewrite((content) =>
      identitiesOf(content.definitions)[0] === UNTITLED ? renameMember(content, 0, name) : content,
    );
    for (const companion of companionsOf(this)) {
      if (!isDefinitionDocument(companion)) continue;
      const renamed = (member: Members[FormatId]): Members[FormatId] =>
        mapNameReferences(companion.format, member, (use) =>
          use.kind === this.format && use.name === UNTITLED ? { ...use, name } : undefined,
        );
      companion.rewrite((content) =>
        content.definitions.members.reduce((all, _, index) => updateMember(all, index, renamed), content),
      );
    }
  }

  override dispose(): void {
    super.dispose();
    this.tracker?.dispose();
  }

  protected override complete(content: Content<F>): Content<F> {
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
    opens: (location) => formatOf(location) === format,
    async read(location, options) {
      const stored = await readContent(format, location, options);
      if (stored.value.definitions.members.length > 0) return stored;
      // A file may hold no members, but an editor needs one to show.
      return { ...stored, value: appendMembers(stored.value, [blankMember(format, stemOf(nameOf(location)))]) };
    },
    write: writeContentTo,
    hasOtherSidecar,
    create: (start) => new DefinitionDocument(kind, start),
  };
  return kind;
}

export const DEFINITION_KINDS = Object.fromEntries(FORMAT_IDS.map((format) => [format, kindOf(format)])) as {
  readonly [F in FormatId]: DocumentKind<Content<F>>;
};

export interface NewDefinitionOptions extends Pick<DocumentStart<unknown>, 'scratch'> {
  /** Where Save starts. The file is named after the first member. */
  readonly folder?: string;
}

/** An untitled document. Give it a tab with `showDocument`. */
export function createDefinitionDocument<F extends FormatId>(
  format: F,
  members: readonly [Members[F], ...Members[F][]],
  { folder, scratch }: NewDefinitionOptions = {},
): DefinitionDocument<F> {
  const name = fileNameFor(FORMATS[format].identity(members[0]), format);
  const value = { definitions: { format, members }, sidecar: NO_SIDECAR };
  const suggestedPath = folder === undefined ? name : resolvePath(folder, name);
  return new DefinitionDocument(DEFINITION_KINDS[format], { value, suggestedPath, scratch });
}

export function isDefinitionDocument<F extends FormatId = FormatId>(
  document: StudioDocument | undefined,
  format?: F,
): document is DefinitionDocument<F> {
  return document instanceof DefinitionDocument && (format === undefined || document.format === format);
}

/** For `createEditor`, which is only ever given documents of its own kind. */
export function asDefinitionDocument<F extends FormatId>(document: StudioDocument, format: F): DefinitionDocument<F> {
  if (isDefinitionDocument(document, format)) return document;
  throw new Error(`${document.name} is no .${format} document.`);
}

/** The active member, with the changes of a gesture in progress. */
export function useMember<F extends FormatId>(document: DefinitionDocument<F>): Members[F] {
  return useStore(document.store, () => document.member);
}

/** The active member as of the last step: for panes that need not render on each pointer move. */
export function useCommittedMember<F extends FormatId>(document: DefinitionDocument<F>): Members[F] {
  return useStore(
    document.store,
    () => document.committed.definitions.members[document.memberIndex] ?? document.member,
  );
}

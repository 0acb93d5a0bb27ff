import { locationKey, sameLocation, type Location } from '../../core/location';
import { memo } from '../../core/memo';
import { foldCase } from '../../core/text';
import type { FormatId } from '../../formats/document';
import type { NamedFormat } from '../dependencies';
import { looseFirst } from '../finder';
import { bestMatches } from '../names';
import type { SidecarSection } from '../sections';
import { sidecarOwner } from '../sidecar';
import { findSource } from '../sources';
import { isWithin } from '../walk';
import type { DocumentSummary, MemberSummary, Referrer } from './summary';

/** One member, with the document that holds it. */
export interface Definition {
  readonly document: DocumentSummary;
  readonly member: MemberSummary;
}

/** What a name means to the member that uses it. */
export interface Meaning {
  /** `project`: neither a source nor its own folder has it, but a game that loads the whole project would find it. */
  readonly by: 'source' | 'file' | 'folder' | 'project';
  /** Absent unless there is exactly one candidate. */
  readonly definition?: Definition;
  readonly candidates: readonly Definition[];
}

export interface ProjectContent {
  /** Every file and archive entry under the root. */
  readonly files: readonly Location[];
  /** By `locationKey`. It includes the definitions outside the root that sources lead to. */
  readonly documents: ReadonlyMap<string, DocumentSummary>;
  /** By `referenceKey`, for the references that name none of `files`: where each leads, if anywhere. */
  readonly detours: ReadonlyMap<string, Location | undefined>;
  /** The `locationKey`s of documents whose summaries are of unsaved edits. */
  readonly unsaved: ReadonlySet<string>;
  /** Those under the root, and the one above it that serves the root. */
  readonly projectFiles: readonly Referrer[];
}

export function referenceKey(holder: Location, wanted: Location): string {
  return `${holder.path}\0${locationKey(wanted)}`;
}

/** The project at one moment. It never changes, so it can be a store's state; see queries.ts for what to ask of it. */
export class Project {
  private byName: Map<string, Definition[]> | undefined;
  private sidecarOwners: Set<string> | undefined;
  private readonly meanings = new WeakMap<MemberSummary, Map<string, Meaning>>();

  constructor(
    readonly root: string,
    /** Those whose references the summaries hold. */
    readonly sections: readonly SidecarSection[],
    readonly content: ProjectContent = {
      files: [],
      documents: new Map(),
      detours: new Map(),
      unsaved: new Set(),
      projectFiles: [],
    },
  ) {}

  documentAt(location: Location): DocumentSummary | undefined {
    return this.content.documents.get(locationKey(location));
  }

  definitionAt(location: Location, identity: string): Definition | undefined {
    const format = this.documentAt(location)?.format;
    return format && this.similar(format, identity).find((one) => isDefinition(one, location, identity));
  }

  /** Whether there may be a sidecar beside it. Outside the root that is not known. */
  hasSidecar(location: Location): boolean {
    this.sidecarOwners ??= new Set(this.content.files.flatMap(({ path }) => sidecarOwner(path) ?? []));
    return this.sidecarOwners.has(location.path) || !this.contains(location) || location.path === this.root;
  }

  *members(): Generator<Definition> {
    for (const document of this.content.documents.values()) {
      for (const member of document.members) yield { document, member };
    }
  }

  *referrers(): Generator<Referrer> {
    yield* this.members();
    yield* this.content.projectFiles;
  }

  referrerAt(location: Location, identity: string): Referrer | undefined {
    return (
      this.definitionAt(location, identity) ??
      this.content.projectFiles.find(({ document }) => sameLocation(document.location, location))
    );
  }

  contains({ path }: Location): boolean {
    return isWithin(this.root, path);
  }

  isUnsaved(location: Location): boolean {
    return this.content.unsaved.has(locationKey(location));
  }

  /** The file that a path in `holder` really leads to; undefined if it is missing. */
  fileFor(holder: Location, wanted: Location): Location | undefined {
    const key = referenceKey(holder, wanted);
    return this.content.detours.has(key) ? this.content.detours.get(key) : wanted;
  }

  /** Those whose names equal `name` in any letter case; with a folder, only those directly in it or its archives. */
  similar(kind: FormatId, name: string, folder = ''): readonly Definition[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const definition of this.members()) {
        const { format, folder: own } = definition.document;
        const key = `${format}\0${foldCase(definition.member.identity)}\0`;
        memo(this.byName, key, () => []).push(definition);
        memo(this.byName, key + own, () => []).push(definition);
      }
    }
    return this.byName.get(`${kind}\0${foldCase(name)}\0${folder}`) ?? [];
  }

  /** Those that the engine would take for `name`. */
  named(kind: NamedFormat, name: string, folder?: string): Definition[] {
    return bestMatches(kind, name, this.similar(kind, name, folder), ({ member }) => member.identity);
  }

  /** By the rules of `resolveMember`, and failing those the whole project. */
  meaning(user: Referrer, kind: NamedFormat, name: string): Meaning {
    const known = this.meanings.get(user.member) ?? new Map<string, Meaning>();
    this.meanings.set(user.member, known);
    return memo(known, `${kind}\0${name}`, () => {
      const [by, candidates] = this.candidates(user, kind, name);
      return { by, candidates, definition: candidates.length === 1 ? candidates[0] : undefined };
    });
  }

  private candidates({ document, member }: Referrer, kind: NamedFormat, name: string): [Meaning['by'], Definition[]] {
    const within = (holder: DocumentSummary | undefined): Definition[] =>
      holder?.format === kind
        ? bestMatches(kind, name, holder.members, ({ identity }) => identity)
            .slice(0, 1)
            .map((found) => ({ document: holder, member: found }))
        : [];
    const source = findSource(member.sources, kind, name);
    const file = source && this.fileFor(document.location, source.location);
    const target = file && this.documentAt(file);
    const sourced = within(target);
    // A source that cannot be read just now still says which definition is meant: no other.
    if (sourced.length > 0 || target?.problem) return ['source', sourced];
    const siblings = within(this.documentAt(document.location));
    if (siblings.length > 0) return ['file', siblings];
    const near = this.named(kind, name, document.folder);
    if (near.length > 0) return ['folder', looseFirst(near, (one) => one.document.location)];
    return ['project', this.named(kind, name)];
  }
}

export function isDefinition({ document, member }: Referrer, location: Location, name: string): boolean {
  return member.identity === name && sameLocation(document.location, location);
}

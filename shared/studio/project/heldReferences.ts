// A brush, a clipboard or a pending addition names things too. They follow `studio.referencesChanged` with these.
import type { DefinitionLocator, RecoveredSource } from '#shared/content/dependencies';
import { bestMatches } from '#shared/content/names';
import type { Move } from '#shared/content/plans/plan';
import { remappedReference, type Remapping } from '#shared/content/remapping';
import { meansByName, renamedReference, type Renaming } from '#shared/content/renaming';
import { findSource, sourcesOf } from '#shared/content/sources';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import type { Animation } from '#shared/formats/gani/model';
import { changingVisitor, listingVisitor } from '#shared/formats/references';
import { VISIT } from '#shared/formats/references/visitMembers';
import {
  changed,
  spotAt,
  visitAnimationKey,
  visitEach,
  type Name,
  type NameReference,
  type Visitor,
} from '#shared/formats/references/visitor';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { Studio } from '../studio';
import { shortPlace } from './places';

export interface ReferenceChange {
  readonly renaming?: Renaming;
  readonly remapping?: Remapping;
  /** File by file. */
  readonly moves?: readonly Move[];
}

/** `locate` tells where the holder's names are defined, so that a namesake of what was renamed is left alone. */
export function visitorFollowing(
  { renaming, remapping, moves = [] }: ReferenceChange,
  locate: DefinitionLocator,
): Visitor {
  const destinations = new Map(moves.map(({ from, to }) => [locationKey(from), to]));
  function rename(reference: NameReference, known: Renaming): Name | undefined {
    const { target } = known;
    if (!meansByName(target, [target.name])(reference)) return undefined;
    return isDefinedAt(reference, target.location) ? renamedReference(reference, known) : undefined;
  }
  function remap(reference: NameReference, known: Remapping): Name | undefined {
    return reference.frame && reference.name === known.name && isDefinedAt(reference, known.location)
      ? remappedReference(reference, known)
      : undefined;
  }
  function isDefinedAt({ kind, name }: NameReference, location: Location): boolean {
    const place = locate(kind, name);
    return !place?.path || sameLocation(place, location);
  }
  return changingVisitor({
    name: renaming
      ? (reference) => rename(reference, renaming)
      : remapping && ((reference) => remap(reference, remapping)),
    file: (location) => destinations.get(locationKey(location)) ?? location,
  });
}

export function locatorOfSources(sources: readonly RecoveredSource[]): DefinitionLocator {
  return (kind, name) =>
    bestMatches(
      kind,
      name,
      sources.filter((source) => source.kind === kind),
      ({ selector }) => selector,
    )[0]?.location;
}

export function followSources(
  change: ReferenceChange,
  sources: readonly RecoveredSource[],
): readonly RecoveredSource[] {
  const visitor = visitorFollowing(change, locatorOfSources(sources));
  return visitEach(sources, (source) =>
    changed(source, {
      selector: visitor.name({ kind: source.kind, name: source.selector, isSource: true, ...spotAt() }).name,
      location: visitor.file({ location: source.location, path: [] }),
    }),
  );
}

export function visitHeldAnimation(visitor: Visitor, animation: Animation): Animation {
  return changed(VISIT.gani(animation, visitor), { key: visitAnimationKey(visitor, animation.key, spotAt()) });
}

/** Something that was copied, with where its names are defined. It follows renames and moves until it is pasted. */
export abstract class Clipboard<Copied> {
  private held: { readonly copied: Copied; readonly sources: readonly RecoveredSource[] } | undefined;

  constructor(private readonly studio: Studio) {
    studio.referencesChanged.subscribe((change) => {
      const { copied, sources = [] } = this.held ?? {};
      if (!copied) return;
      const visitor = visitorFollowing(change, locatorOfSources(sources));
      this.held = { copied: this.visit(copied, visitor), sources: followSources(change, sources) };
    });
  }

  get copied(): Copied | undefined {
    return this.held?.copied;
  }

  get sources(): readonly RecoveredSource[] {
    return this.held?.sources ?? [];
  }

  put(copied: Copied, locate: DefinitionLocator): void {
    const names: NameReference[] = [];
    this.visit(copied, listingVisitor({ names }));
    const sources = [...new Map(names.map((one) => [`${one.kind}\0${one.name}`, one])).values()].flatMap(
      ({ kind, name }) => {
        const location = locate(kind, name);
        return location?.path ? [{ kind, selector: name, location }] : [];
      },
    );
    this.held = { copied, sources };
    this.studio.stateChanged.emit();
  }

  /** Before a paste: lets a document find the copied art, and says where one of its own names gets in the way. */
  offerSourcesTo(document: DefinitionDocument): void {
    for (const { kind, selector, location } of this.sources.filter((source) => source.kind !== 'gscn')) {
      const own = findSource(sourcesOf(document.member), kind, selector) && document.content.locate(kind, selector);
      if (!own) document.content.offer(kind, selector, location);
      if (!own || sameLocation(own, location)) continue;
      const message = `Here "${selector}" is the one in ${shortPlace(this.studio, own)}, so what is pasted shows that and not the one it was copied with.`;
      this.studio.prompts.notify({ severity: 'warning', message });
    }
  }

  protected abstract visit(copied: Copied, visitor: Visitor): Copied;
}

// The one way in which references change: in a file's members and in its sidecar alike.
import { baseFolderOf, type Location } from '../core/location';
import { ZERO_GUID } from '../formats/common';
import { FORMATS, type Definitions, type FormatId, type Members } from '../formats/document';
import { changingVisitor } from '../formats/references';
import { VISIT } from '../formats/references/visitMembers';
import { changed, visitEach, type Name, type NameReference, type Visitor } from '../formats/references/visitor';
import { visitSidecar, type SectionHome, type SidecarSection, type TargetChanges } from './sections';
import type { Content, Sidecar } from './sidecar';

export interface Rewrite extends TargetChanges {
  /** `holder` is the identity of the member that holds the reference. Undefined leaves it. */
  name?(reference: NameReference, holder: string): Name | undefined;
  file?(location: Location): Location;
  /** A sprite's new Id, in its set and wherever it is named. `scene` is absent for a sprite of `holder` itself. */
  readonly spriteId?: (id: string, scene: string | undefined, holder: string) => string;
  /** Any further change to a member, after its references. */
  member?<F extends FormatId>(format: F, member: Members[F]): Members[F];
  /** Any further change to the sidecar, after its references. */
  sidecar?(sidecar: Sidecar): Sidecar;
  /** A member's new identity, which its sidecar data follows. */
  identity?(old: string): string;
}

/** A document that stays, or that goes from one place to another. */
export interface RewriteScope {
  readonly sections: readonly SidecarSection[];
  readonly from: Location | undefined;
  readonly to?: Location;
}

function visitorFor(rewrite: Rewrite, holder: string): Visitor {
  return changingVisitor({ name: (reference) => rewrite.name?.(reference, holder), file: rewrite.file });
}

function withSpriteIds<M extends Members[FormatId]>(member: M, { spriteId }: Rewrite, holder: string): M {
  if (!spriteId || !('sprites' in member)) return member;
  const sprites = visitEach(member.sprites, (sprite) =>
    sprite.id === ZERO_GUID ? sprite : changed(sprite, { id: spriteId(sprite.id, undefined, holder) }),
  );
  return sprites === member.sprites ? member : { ...member, sprites };
}

/** The same value if nothing changes. */
export function rewriteDefinitions<F extends FormatId>(definitions: Definitions<F>, rewrite: Rewrite): Definitions<F> {
  const { format } = definitions;
  const { identity, withIdentity } = FORMATS[format];
  const members = visitEach(definitions.members, (member) => {
    const old = identity(member);
    const visited = VISIT[format](withSpriteIds(member, rewrite, old), visitorFor(rewrite, old));
    const result = rewrite.member?.(format, visited) ?? visited;
    const name = rewrite.identity?.(old) ?? old;
    return name === old ? result : withIdentity(result, name);
  });
  return changed(definitions, { members });
}

/** The same value if nothing changes. */
export function rewriteSidecar(sidecar: Sidecar, format: SectionHome, rewrite: Rewrite, scope: RewriteScope): Sidecar {
  const { sections, from = scope.to, to = from } = scope;
  const [before = '', after = ''] = [from, to].map((location) => location && baseFolderOf(location));
  const { spriteId, sceneOfSprite, soundKey } = rewrite;
  const followed = visitSidecar(
    sidecar,
    { format, sections, from: before, to: after, spriteId, sceneOfSprite, soundKey },
    (owner) => visitorFor(rewrite, owner),
  );
  const visited = rewrite.sidecar?.(followed) ?? followed;
  const renamed = Array.from(visited, ([old, own]) => [rewrite.identity?.(old) ?? old, own, old] as const);
  if (renamed.every(([name, , old]) => name === old)) return visited;
  // Data left under a name that no member had must not win over that of the member which takes the name.
  const taken = new Set(renamed.flatMap(([name, , old]) => (name === old ? [] : [name])));
  return new Map(renamed.flatMap(([name, own, old]) => (name === old && taken.has(name) ? [] : [[name, own]])));
}

export function rewriteContent<F extends FormatId>(
  content: Content<F>,
  rewrite: Rewrite,
  scope: RewriteScope,
): Content<F> {
  const { definitions, sidecar } = content;
  return changed(content, {
    definitions: rewriteDefinitions(definitions, rewrite),
    sidecar: rewriteSidecar(sidecar, definitions.format, rewrite, scope),
  });
}

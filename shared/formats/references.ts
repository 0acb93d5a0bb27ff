// What a member refers to: files by their place, and other definitions by their name.
// References that are blank or only half filled in are the validator's to report, and are passed over here.
import type { Location } from '../core/location';
import { oncePerValue } from '../core/memo';
import { mapStates, usedStates } from '../grid/usage';
import type { FormatId, Members } from './document';
import { VISIT } from './references/visitMembers';
import type { FileReference, Name, NameReference, Visitor } from './references/visitor';

/** A visitor that changes nothing and adds what it meets to the lists that are given. Like tiles come as one. */
export function listingVisitor({ files, names }: { files?: FileReference[]; names?: NameReference[] }): Visitor {
  return {
    file: (reference) => (files?.push(reference), reference.location),
    name: (reference) => (names?.push(reference), reference),
    tiles(grid, path, visit) {
      if (names) for (const { state, cell, count } of usedStates(grid)) visit(state, { path, cell, count });
      return grid;
    },
  };
}

export interface ReferenceMapping {
  /** Gives the new name and perhaps part, or undefined to leave a reference. It gets no cells. */
  name?(reference: NameReference): Name | undefined;
  file?(location: Location): Location;
}

export function changingVisitor({ name, file }: ReferenceMapping): Visitor {
  return {
    file: ({ location }) => file?.(location) ?? location,
    name: (reference) => name?.(reference) ?? reference,
    tiles: (grid, path, visit) => (name ? mapStates(grid, (state) => visit(state, { path, count: 1 })) : grid),
  };
}

/** Pictures, sounds and sources. */
export function fileReferences<F extends FormatId>(format: F, member: Members[F]): FileReference[] {
  const files: FileReference[] = [];
  // A sprite names no file, and a set may have thousands.
  VISIT[format]('sprites' in member ? { ...member, sprites: [] } : member, listingVisitor({ files }));
  return files;
}

/** A reference that moves between loose and packed changes its kind, and loses the fields of the other kind. */
export function mapFileReferences<F extends FormatId>(
  format: F,
  member: Members[F],
  file: (location: Location) => Location,
): Members[F] {
  return VISIT[format](member, changingVisitor({ file }));
}

const namesIn = oncePerValue((member: Members[FormatId], format: FormatId) => {
  const names: NameReference[] = [];
  VISIT[format](member as never, listingVisitor({ names }));
  return names;
});

/** Frames, animation keys, scene and layer IDs, collision profiles and groups, and the selectors of sources. */
export function nameReferences<F extends FormatId>(format: F, member: Members[F]): readonly NameReference[] {
  return namesIn(member, format);
}

export function mapNameReferences<F extends FormatId>(
  format: F,
  member: Members[F],
  name: (reference: NameReference) => Name | undefined,
): Members[F] {
  return VISIT[format](member, changingVisitor({ name }));
}

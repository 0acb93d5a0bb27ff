// The one operation that moves frames: every user is rewritten, and the sheet remembers its new picture.
import type { DefinitionLoader, Found } from '../content/dependencies';
import { refusal, warning, type Plan } from '../content/plans/plan';
import { planRewrites, type PlannedRewrite } from '../content/plans/rewrites';
import { isDefinition, type Project } from '../content/project/project';
import type { Use } from '../content/project/queries';
import type { Referrer } from '../content/project/summary';
import { fateOf, remappingRewrite, withMovedOverrides, type Remapping } from '../content/remapping';
import type { Rewrite } from '../content/rewrite';
import { readSidecar } from '../content/sidecar';
import { ContentError, type Diagnostic } from '../core/diagnostics';
import { locationKey, sameLocation, type Location } from '../core/location';
import { memo } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { countOf } from '../core/text';
import type { FormatId, Members } from '../formats/document';
import type { Tilesheet } from '../formats/gts/model';
import { changed, type OwnFrame } from '../formats/references/visitor';
import {
  countUses,
  describeFrameUses,
  groupUsesBy,
  meansSheet,
  usedAmong,
  usesOfFrames,
  type SheetName,
} from './frameUses';
import { withMemory, type SheetMemory } from './memory';
import { describeOwnFrame, needsRemap, type Rearrangement } from './rearrangement';

/** A member may have been renamed since its file was saved, so any other of the file speaks for one that is unknown. */
function referrerFor(project: Project, location: Location, holder: string): Referrer | undefined {
  const document = project.documentAt(location);
  const [member] = document?.members ?? [];
  return project.referrerAt(location, holder) ?? (document && member && { document, member });
}

/** The documents that a remapping changes, the tilesheet's first. With `saved`, the others keep their edits unsaved. */
export function remappingRewrites(project: Project, remapping: Remapping, saved?: DefinitionLoader): PlannedRewrite[] {
  const uses = usesOfFrames(project, remapping, (frame) => typeof fateOf(frame, remapping) === 'object');
  const byFile = groupUsesBy(uses, ({ location }) => locationKey(location));
  const described = usesOfFrames(project, remapping, (frame) => fateOf(frame, remapping) === 'displaced').filter(
    ({ item }) => item,
  );
  // The index knows these as they are edited. Their files may use frames that the edits have done away with.
  const edited = saved
    ? [...project.content.documents.values()].filter(({ location }) => project.isUnsaved(location))
    : [];
  const places = new Map(
    [remapping, ...uses, ...described, ...edited].map(({ location }) => [locationKey(location), location]),
  );
  return Array.from(places, ([key, location]) => {
    const holdsSheet = sameLocation(location, remapping.location);
    const verdicts = new Map<string, boolean>();
    const isMeant = (holder: string): boolean =>
      memo(verdicts, holder, () => {
        const user = referrerFor(project, location, holder);
        return user !== undefined && meansSheet(project, user, remapping);
      });
    const own = byFile.get(key);
    return {
      location,
      rewrite: remappingRewrite(remapping, holdsSheet, isMeant),
      descriptions: own ? [`Point ${countUses(own)} at the moved frames`] : [],
      saved: holdsSheet ? undefined : saved,
    };
  });
}

/** What a remap leaves as it is, though that may be wrong. */
export function remapWarnings(
  project: Project,
  sheet: SheetName,
  lost: readonly OwnFrame[],
  counts: (use: Use) => boolean = () => true,
): Diagnostic[] {
  const used = usedAmong(project, sheet, lost).map(({ frame, uses }) => ({ frame, uses: uses.filter(counts) }));
  const warnings = used
    .filter(({ uses }) => uses.length > 0)
    .map(({ frame, uses }) =>
      warning(
        'frame-lost',
        `The frame ${describeOwnFrame(frame)} of "${sheet.name}" was not found in the new picture. It is used by ${describeFrameUses(uses)}.`,
        sheet.location,
        'Give those another frame.',
      ),
    );
  for (const user of project.referrers()) {
    const usesName = user.member.uses.some(({ frame, name }) => frame && name === sheet.name);
    const { candidates = [] } = usesName ? project.meaning(user, 'gts', sheet.name) : {};
    if (candidates.length < 2 || !candidates.some((one) => isDefinition(one, sheet.location, sheet.name))) continue;
    const message = `"${user.member.identity}" is left as it is: its "${sheet.name}" could mean any of ${candidates.length} definitions.`;
    warnings.push(warning('ambiguous', message, user.document.location, 'Give it a source first.'));
  }
  return warnings;
}

export interface SheetRemap {
  readonly sheet: Found<'gts'>;
  readonly rearrangement: Rearrangement;
}

export function remappingOf({ sheet, rearrangement: { moves, displaced } }: SheetRemap): Remapping {
  return { location: sheet.location, name: sheet.member.name, moves, displaced };
}

/** The tilesheet as a remap leaves it. */
export function remappedSheet({ sheet, rearrangement }: SheetRemap): Tilesheet {
  const regions = sameValue(rearrangement.regions, sheet.member.regions) ? sheet.member.regions : rearrangement.regions;
  return withMovedOverrides(changed(sheet.member, { regions }), rearrangement);
}

function sheetRewrite(remap: SheetRemap): PlannedRewrite {
  const { member: old, location } = remap.sheet;
  const { regions, memory } = remap.rearrangement;
  const sheet = remappedSheet(remap);
  function member<M extends Members[FormatId]>(_: FormatId, one: M): M {
    if (!('regions' in one) || one.name !== old.name) return one;
    if (!sameValue(one, old))
      throw refusal('conflict', 'The tilesheet changed while its frames were being matched.', 'Try again.', location);
    return sheet === old ? one : { ...one, regions: sheet.regions };
  }
  const refitted = regions.filter((region, index) => !sameValue(region, old.regions[index]));
  const descriptions = [
    refitted.length > 0 &&
      `Fit ${refitted.length === 1 ? `the region "${refitted[0]?.name}"` : countOf(refitted.length, 'region')} to the picture`,
    withMovedOverrides(old, remap.rearrangement) !== old && 'Move the collision of each frame with it',
    `Remember the new picture of "${old.name}"`,
  ].filter((line) => line !== false);
  return { location, descriptions, rewrite: { member, sidecar: (sidecar) => withMemory(sidecar, old.name, memory) } };
}

/** Rewrites of one document that concern different tilesheets. */
function combined(first: PlannedRewrite, second: PlannedRewrite): PlannedRewrite {
  const [a, b] = [first.rewrite, second.rewrite];
  const rewrite: Rewrite = {
    name: (reference, holder) => a.name?.(reference, holder) ?? b.name?.(reference, holder),
    member(format, member) {
      const halfway = a.member?.(format, member) ?? member;
      return b.member?.(format, halfway) ?? halfway;
    },
    sidecar:
      a.sidecar && b.sidecar
        ? (sidecar) => b.sidecar?.(a.sidecar?.(sidecar) ?? sidecar) ?? sidecar
        : (a.sidecar ?? b.sidecar),
  };
  return {
    ...first,
    rewrite,
    descriptions: [...first.descriptions, ...second.descriptions],
    saved: first.saved && second.saved,
  };
}

/** With `saved`, which gives files as they are on disk, only the tilesheets' own unsaved edits are saved. */
export async function planRemap(
  project: Project,
  loader: DefinitionLoader,
  remaps: readonly SheetRemap[],
  saved?: DefinitionLoader,
): Promise<Plan> {
  const byFile = new Map<string, PlannedRewrite>();
  for (const remap of remaps) {
    // Without its new memory, a sheet would have its users moved a second time.
    const [unreadable] = (await readSidecar(loader.reader, remap.sheet.location)).notices;
    if (unreadable) throw new ContentError({ ...unreadable, message: `Nothing was changed. ${unreadable.message}` });
    const users = remappingRewrites(project, remappingOf(remap), saved).map((one) => ({
      ...one,
      rewrite: { name: one.rewrite.name },
    }));
    for (const one of [sheetRewrite(remap), ...users]) {
      const earlier = byFile.get(locationKey(one.location));
      byFile.set(locationKey(one.location), earlier ? combined(earlier, one) : one);
    }
  }
  const names = new Intl.ListFormat('en-GB').format(remaps.map(({ sheet }) => `"${sheet.member.name}"`));
  const moves = remaps.some(({ rearrangement }) => needsRemap(rearrangement));
  const plan = await planRewrites(
    project,
    loader,
    `${moves ? 'Follow the moved' : 'Remember the'} frames of ${names}`,
    [...byFile.values()],
  );
  const own = remaps.flatMap((remap) =>
    needsRemap(remap.rearrangement) || remap.rearrangement.lost.length > 0
      ? remapWarnings(project, remappingOf(remap), remap.rearrangement.lost)
      : [],
  );
  const [only] = remaps;
  return {
    ...plan,
    warnings: [...own, ...plan.warnings],
    remapping: only && remaps.length === 1 ? remappingOf(only) : undefined,
  };
}

/** For users that are right as they stand: only the memory changes. */
export function unmoved({ regions }: Tilesheet, memory: SheetMemory | undefined): Rearrangement {
  return { moves: [], displaced: [], lost: [], redrawn: [], shifted: [], regions, memory };
}

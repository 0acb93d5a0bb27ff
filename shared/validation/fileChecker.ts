import { checkReferences } from '../content/checkReferences';
import { locatorOf, type Dependencies, type Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { namesPart, type NameUse } from '../content/names';
import { nounOfKind } from '../content/project/queries';
import { partsOf, sidecarReferences } from '../content/project/summary';
import { resolveWith } from '../content/resolve';
import type { SidecarSection } from '../content/sections';
import type { Content } from '../content/sidecar';
import { NAMED_FORMATS, sourcesOf, type AuthoredSource } from '../content/sources';
import { formatDiagnostic, isError, type Diagnostic } from '../core/diagnostics';
import { baseFolderOf, describeLocation, locationKey, nameOf, sameLocation, type Location } from '../core/location';
import { memo } from '../core/memo';
import { sameCaseless } from '../core/text';
import { formatOf, FORMATS, type Definitions, type FormatId, type Members } from '../formats/document';
import { findProfile } from '../formats/gscn/collision';
import { imageLocation } from '../formats/gts/model';
import { validateMember } from '../formats/validate';
import { surroundingOf } from './betweenFiles';
import { diagnosticOfProblem } from './check';
import { CheckRunner, type CheckOptions } from './checkRunner';
import type { Definer, Findings } from './findings';
import { PictureMeasurer } from './pictureSizes';
import { loadingFailure } from './sceneLoading';

/** What decides how a member looks in the game. A scene is like no other, since its sprites cannot tell two apart. */
function contentsOf(member: Members[FormatId], location: Location): unknown {
  if ('regions' in member) return [imageLocation(member.image), member.regions, member.mask];
  if (!('frames' in member)) return locationKey(location);
  return [member.frames, member.throttleTime, member.cycleType, member.nextCycleKey];
}

/** Members of one file that take one name from different files would show each other's pictures in a game. */
export function conflictingSources({ format, members }: Definitions, location: Location | undefined): Diagnostic[] {
  const firsts = new Map<string, { member: string; source: AuthoredSource }>();
  return members.flatMap((one) => {
    const member = FORMATS[format].identity(one as never);
    return sourcesOf(one).flatMap((source): Diagnostic[] => {
      const { kind, selector, path } = source;
      const first = memo(firsts, `${kind}\0${selector}`, () => ({ member, source }));
      // Spellings that differ only in letter case are reported as such.
      const isSameFile = sameCaseless(locationKey(first.source.location), locationKey(source.location));
      if (first.member === member || isSameFile) return [];
      const message = `"${member}" takes the ${FORMATS[kind].noun} "${selector}" from ${nameOf(source.location)}, but "${first.member}" takes it from ${describeLocation(first.source.location)}. A game can load only one.`;
      const remedy = 'Rename one of them, or use the same source everywhere.';
      return [{ severity: 'warning', code: 'conflicting-sources', message, remedy, location, member, path }];
    });
  });
}

export interface FileCheckOptions extends CheckOptions {
  /** One that outlasts the task, so that pictures are not read again. */
  readonly pictures?: PictureMeasurer;
}

/** Checks documents against the files around them. It serves one task. */
export class FileChecker {
  private readonly sections: readonly SidecarSection[];
  private readonly pictures: PictureMeasurer;
  private readonly runner: CheckRunner;

  constructor(
    private readonly finder: Finder,
    options: FileCheckOptions,
  ) {
    this.sections = options.sections ?? [];
    this.pictures = options.pictures ?? new PictureMeasurer(finder.reader);
    this.runner = new CheckRunner(finder, options);
  }

  async check<F extends FormatId>(
    { definitions, sidecar }: Content<F>,
    location: Location,
    unsavedSprites?: readonly Found<'gspr'>[],
  ): Promise<Findings> {
    const { format, members } = definitions;
    const diagnostics = conflictingSources(definitions, location);
    const definers: Definer[] = [];
    const unlessDefined = new Map<Diagnostic, Pick<Definer, 'kind' | 'name'>>();
    for (const member of members) {
      const name = FORMATS[format].identity(member);
      const dependencies = await resolveWith(this.finder, format, member, location);
      const own: Diagnostic[] = (
        await this.checkMember(format, { member, location }, dependencies, unsavedSprites)
      ).map((one) => ({
        ...one,
        location: one.location ?? location,
      }));
      // A successor may lie anywhere: it is the scene or sprite set that needs a source for it.
      const next = 'frames' in member ? member.nextCycleKey : undefined;
      for (const one of own)
        if (next && one.code === 'missing-animation') unlessDefined.set(one, { kind: 'gani', name: next });
      const scope = { format, sections: this.sections, from: baseFolderOf(location) };
      for (const use of sidecarReferences(sidecar, name, scope).names) {
        const fault = await this.checkSidecarUse(use, { member, location }, name, dependencies);
        if (fault && !own.some(({ message }) => message === fault.message)) own.push(fault);
        if (fault?.code === 'stale-name') unlessDefined.set(fault, use);
      }
      const problems = await this.runner.run(format, { member, location, sidecar, dependencies, unsavedSprites });
      diagnostics.push(...own, ...problems.map(diagnosticOfProblem));
      const kind = NAMED_FORMATS.find((named) => named === format);
      if (kind) definers.push({ kind, name, location, contents: contentsOf(member, location) });
    }
    const compared = { location, ...(await surroundingOf(this.finder, definitions, location)) };
    return { diagnostics, definers, unlessDefined, compared };
  }

  private async checkMember<F extends FormatId>(
    format: F,
    { member, location }: Found<F>,
    dependencies: Dependencies,
    unsavedSprites: readonly Found<'gspr'>[] | undefined,
  ): Promise<Diagnostic[]> {
    const identity = FORMATS[format].identity(member);
    const { sizes, faults } = await this.pictures.measure(dependencies);
    const found = [...dependencies.diagnostics, ...checkReferences(format, member, dependencies, sizes)];
    if (format === 'gts') found.push(...faults.map((fault) => ({ ...fault, member: identity, path: ['Image'] })));
    if (!('layers' in member) || [...found, ...validateMember('gscn', member)].some(isError)) return found;

    const pictureFaults = async (used: Dependencies): Promise<Diagnostic[]> =>
      (await this.pictures.measure(used)).faults;
    const failure = await loadingFailure(this.finder, { member, location }, { pictureFaults, unsavedSprites });
    if (!failure) return found;
    if (sameLocation(failure.location, location)) return [...found, failure];
    const message = `The scene does not load. ${formatDiagnostic({ ...failure, remedy: undefined })}`;
    const { remedy } = failure;
    return [...found, { severity: 'error', code: 'scene-does-not-load', message, remedy, member: identity }];
  }

  /** Only a note, since the game never reads a sidecar. */
  private async checkSidecarUse(
    { kind, name, part, partKind, item, path, isMention }: NameUse,
    { member, location }: Found<FormatId>,
    identity: string,
    dependencies: Dependencies,
  ): Promise<Diagnostic | undefined> {
    if (isMention) return undefined;
    const note = (code: string, missing: string): Diagnostic => {
      const message = `The ${item} "${path.at(-1)}" names ${missing}, which is gone.`;
      return { severity: 'note', code, message, remedy: `Make the ${item} again.`, location, member: identity };
    };
    const isOwn = kind === formatOf(location) && name === identity;
    const known = isOwn ? member : kind === 'gts' ? dependencies.tilesheets.get(name)?.member : undefined;
    const named = known ?? (await this.finder.inFolder(kind, name, baseFolderOf(location)))[0]?.member;
    if (!named) {
      return locatorOf(dependencies)(kind, name)
        ? undefined
        : note('stale-name', `the ${FORMATS[kind].noun} "${name}"`);
    }
    if (!part || !partKind) return undefined;
    const isThere =
      partKind === 'profile' && 'layers' in named
        ? findProfile(named, part)
        : partsOf(named).some((one) => namesPart({ part, partKind }, { kind: one.kind, part: one.name }));
    return isThere ? undefined : note('stale-part', `the ${nounOfKind(partKind)} "${part}" of "${name}"`);
  }
}

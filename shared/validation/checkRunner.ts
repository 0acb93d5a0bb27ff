import type { Dependencies, Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { loadSidecar } from '../content/loader';
import { resolveSceneWith } from '../content/resolveScene';
import type { SidecarSection } from '../content/sections';
import { sidecarLocation, type Sections, type Sidecar } from '../content/sidecar';
import { ContentError, isError } from '../core/diagnostics';
import { baseFolderOf, sameLocation, type Location } from '../core/location';
import { foldCase } from '../core/text';
import { FORMATS, type FormatId } from '../formats/document';
import { validateMember } from '../formats/validate';
import type { Check, MemberChecks, Problem } from './check';
import { derivedLayersCheck } from './derivedLayers';
import { ENGINE_CHECKS } from './engine';

export interface CheckOptions {
  /** Those that extensions add to the engine's. */
  readonly checks?: readonly Check[];
  /** The known sidecar sections. */
  readonly sections?: readonly SidecarSection[];
}

export interface MemberInContext<F extends FormatId> extends Found<F> {
  readonly sidecar: Sidecar;
  readonly dependencies: Dependencies;
  /** Sets that will lie beside a scene once it is saved. */
  readonly unsavedSprites?: readonly Found<'gspr'>[];
}

function isSameSet(a: Found<'gspr'>, b: Found<'gspr'>): boolean {
  return a.member.key === b.member.key && sameLocation(a.location, b.location);
}

/** Runs the engine's checks and those of extensions. It serves one task. */
export class CheckRunner {
  private readonly checks: readonly Check[];

  constructor(
    private readonly finder: Finder,
    options: CheckOptions,
  ) {
    this.checks = [...ENGINE_CHECKS, derivedLayersCheck(options.sections ?? []), ...(options.checks ?? [])];
  }

  async run<F extends FormatId>(format: F, subject: MemberInContext<F>): Promise<Problem[]> {
    const { member, location, sidecar, dependencies, unsavedSprites = [] } = subject;
    const identity = FORMATS[format].identity(member);
    const sections = sidecar.get(identity);
    const checked = {
      member,
      location,
      sections,
      sidecar,
      dependencies,
      finder: this.finder,
      sectionsOf: this.sectionsOf,
    };
    const problems: Problem[] = [];
    for (const check of this.checks as readonly MemberChecks[])
      problems.push(...((await check[format]?.(checked)) ?? []));
    if ('layers' in member) problems.push(...(await this.runLevel({ member, location }, sidecar, unsavedSprites)));
    if ('sprites' in member) problems.push(...(await this.runLevelsOf({ member, location }, dependencies)));
    return problems.map((problem) => ({ location, member: identity, ...problem }));
  }

  private async sidecarOf(location: Location): Promise<Sidecar> {
    this.finder.consulted.add(location.path).add(sidecarLocation(location).path);
    return (await loadSidecar(this.finder.loader, location)).sidecar;
  }

  private readonly sectionsOf = async (location: Location, identity: string): Promise<Sections | undefined> =>
    (await this.sidecarOf(location)).get(identity);

  /** What the scenes of a sprite set have to say of its sprites. */
  private async runLevelsOf(set: Found<'gspr'>, { scenes }: Dependencies): Promise<Problem[]> {
    const shown = new Set(set.member.sprites.map(({ sceneId }) => sceneId));
    const problems: Problem[] = [];
    for (const scene of scenes?.values() ?? []) {
      if (!shown.has(scene.member.id)) continue;
      const isBeside = baseFolderOf(scene.location) === baseFolderOf(set.location);

      const found = await this.runLevel(scene, await this.sidecarOf(scene.location), isBeside ? [] : [set]);
      const own = new Set((isBeside ? await this.setAsRead(set) : set)?.member.sprites);
      for (const problem of found.filter(({ sprites }) => sprites?.some((sprite) => own.has(sprite)))) {
        // A scene knows nothing of sprites in another folder, so the problem is the set's.
        const { location, member, path, cell, ...unplaced } = problem;
        problems.push(isBeside ? problem : unplaced);
      }
    }
    return problems;
  }

  /** The very objects that a scene beside it gets its sprites from. */
  private async setAsRead(set: Found<'gspr'>): Promise<Found<'gspr'> | undefined> {
    const { members } = await this.finder.contentOf('gspr', baseFolderOf(set.location));
    return members.get(foldCase(set.member.key))?.find((read) => isSameSet(read, set));
  }

  /** Nothing where the scene cannot be put together: other diagnostics say why. */
  private async runLevel(
    scene: Found<'gscn'>,
    sidecar: Sidecar,
    moreSprites: readonly Found<'gspr'>[],
  ): Promise<Problem[]> {
    const { finder, sectionsOf } = this;
    if (validateMember('gscn', scene.member).some(isError)) return [];
    const resolved = await resolveSceneWith(finder, scene, moreSprites).catch((error: unknown) => {
      if (!(error instanceof ContentError)) throw error;
    });
    if (!resolved) return [];

    const spriteSets: Found<'gspr'>[] = [];
    for (const part of resolved.spriteSets) {
      const whole = moreSprites.find((set) => isSameSet(set, part)) ?? (await this.setAsRead(part));
      if (whole) spriteSets.push(whole);
    }
    const { sprites, dependencies } = resolved;
    const sections = sidecar.get(scene.member.id);
    const level = { ...scene, sections, sidecar, dependencies, finder, sectionsOf, sprites, spriteSets };
    const problems: Problem[] = [];
    for (const check of this.checks) problems.push(...((await check.level?.(level)) ?? []));
    return problems.map((problem) => ({ location: scene.location, member: scene.member.id, ...problem }));
  }
}

import type { FileChange } from '../content/changeSet';
import type { DefinitionLoader } from '../content/dependencies';
import { Finder } from '../content/finder';
import { loadSidecar } from '../content/loader';
import { bytesOf } from '../content/plans/encoding';
import type { DocumentChange, Plan, PlanStep } from '../content/plans/plan';
import { SidecarEdits } from '../content/plans/sidecars';
import { resolveWith } from '../content/resolve';
import { ContentError, formatDiagnostic, type Diagnostic } from '../core/diagnostics';
import { locationKey, type Location } from '../core/location';
import { countOf } from '../core/text';
import { formatOf, FORMATS, type FormatId, type Members } from '../formats/document';
import { diagnosticOfProblem, type Fix, type MemberChange, type Problem } from './check';
import { CheckRunner, type CheckOptions } from './checkRunner';
import { withDerivedLayersUpdated } from './derivedLayers';
import { FixedContent, type FixedDocument, type FixOptions } from './fixedContent';

/** A later fix can bring a problem back, but one that its own fix does not mend must not be tried for ever. */
const MOST_TRIES = 2;
const MOST_ROUNDS = 200;

type Fixable = Problem & { readonly fix: Fix };

function keyOf(problem: Problem): string {
  return formatDiagnostic(diagnosticOfProblem(problem));
}

function kindOf({ code, location, member }: Problem): string {
  return [code, location && locationKey(location), member].join('\0');
}

function memberKey(location: Location, member: Members[FormatId]): string {
  return `${locationKey(location)}\0${FORMATS[formatOf(location) ?? 'gts'].identity(member as never)}`;
}

/** Fixes go in rounds, and a round changes each member once. So a fix always starts from what its check saw. */
class Fixing {
  /** The problems that have been fixed. */
  readonly fixed = new Map<string, Diagnostic>();
  /** The kinds of problem that were there at the start and were not asked for. */
  private readonly declined = new Set<string>();
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly content: FixedContent,
    private readonly wanted: ReadonlySet<string>,
    private readonly options: CheckOptions,
  ) {}

  /** Gives the files that are worth another round. */
  async round(files: readonly Location[], isFirst: boolean): Promise<Location[]> {
    const { content, options } = this;
    const finder = new Finder(content.loader);
    const runner = new CheckRunner(finder, options);
    const changes = new Map<string, [MemberChange, string]>();
    const again: Location[] = [];
    for (const location of files) {
      const problems = await this.fixableIn(finder, runner, location);
      for (const one of isFirst ? problems : []) if (!this.wanted.has(keyOf(one))) this.declined.add(kindOf(one));
      const due = problems.filter((problem) => this.isDue(problem));
      if (due.length > 0) again.push(location);
      for (const problem of due) {
        const own = problem.fix.changes().map((change) => [memberKey(change.location, change.member), change] as const);
        if (own.some(([key]) => changes.has(key))) continue;
        for (const [key, change] of own) changes.set(key, [change, problem.fix.title]);
        this.tries.set(keyOf(problem), (this.tries.get(keyOf(problem)) ?? 0) + 1);
        if (own.length > 0) this.fixed.set(keyOf(problem), diagnosticOfProblem(problem));
      }
    }
    const completed: [MemberChange, string][] = [];
    for (const [change, title] of changes.values())
      completed.push([await withDerivedLayersUpdated(finder, options.sections ?? [], change), title]);
    for (const [change, title] of completed) await content.take(change, title);
    return again;
  }

  private isDue(problem: Problem): boolean {
    const key = keyOf(problem);
    return (this.tries.get(key) ?? 0) < MOST_TRIES && (this.wanted.has(key) || !this.declined.has(kindOf(problem)));
  }

  private async fixableIn(finder: Finder, runner: CheckRunner, location: Location): Promise<Fixable[]> {
    const format = formatOf(location);
    if (!format) return [];
    const { members } = await finder.load(format, location);
    const { sidecar } = await loadSidecar(finder.loader, location);
    const unsavedSprites = this.content.unsavedSprites(location);
    const problems: Problem[] = [];
    for (const member of members) {
      const dependencies = await resolveWith(finder, format, member, location);
      problems.push(...(await runner.run(format, { member, location, sidecar, dependencies, unsavedSprites })));
    }
    return problems.filter((problem): problem is Fixable => problem.fix !== undefined);
  }
}

export interface Fixes {
  readonly fixed: readonly Diagnostic[];
  readonly documents: readonly FixedDocument[];
}

/**
 * Works out the fixes of these diagnostics from the content as it is now, and of any problem that those bring about in
 * the same files. One that no longer holds is passed over.
 */
export async function workOutFixes(
  loader: DefinitionLoader,
  diagnostics: readonly Diagnostic[],
  options: FixOptions = {},
): Promise<Fixes> {
  const fixable = diagnostics.filter(({ fix }) => fix !== undefined);
  const content = new FixedContent(loader, options);
  const fixing = new Fixing(content, new Set(fixable.map(formatDiagnostic)), options);
  let files = [
    ...new Map(fixable.flatMap(({ location }) => (location ? [[locationKey(location), location]] : []))).values(),
  ];
  for (let round = 0; round < MOST_ROUNDS && files.length > 0; round++) files = await fixing.round(files, round === 0);
  return { fixed: [...fixing.fixed.values()], documents: [...content.documents.values()] };
}

/** Names the undo step. */
export function titleOfFixes({ fixed }: Fixes): string {
  return (fixed.length === 1 && fixed[0]?.fix) || `Fix ${countOf(fixed.length, 'problem')}`;
}

/** `placeOf` gives the place under which `loader` knows a document that has no file yet. */
export async function planFixes(
  loader: DefinitionLoader,
  fixes: Fixes,
  placeOf = (same: Location): Location => same,
): Promise<Plan> {
  const steps: PlanStep[] = [];
  const changes: FileChange[] = [];
  const documents: DocumentChange[] = [];
  const sidecars = new SidecarEdits(loader.reader);
  for (const fixed of fixes.documents) {
    const location = placeOf(fixed.location);
    const before = await loader.load(fixed.format, location);
    const after = fixed.definitions(before);
    const { sidecar, version = null } = fixed;
    steps.push(...Array.from(fixed.titles, (description) => ({ location, description })));
    documents.push({
      from: location,
      to: location,
      before,
      after,
      file: after === before ? 'kept' : 'written',
      sidecar,
    });
    if (after !== before) changes.push({ kind: 'write', location, bytes: bytesOf(after, location), expected: version });
    if (fixed.changesSidecar && location === fixed.location) await sidecars.edit(location, sidecar);
  }
  // Half a fix would be worse than none.
  if (sidecars.warnings[0]) throw new ContentError(sidecars.warnings[0]);
  return {
    title: titleOfFixes(fixes),
    steps,
    warnings: [],
    changes: [...changes, ...sidecars.changes()],
    documents,
    moves: [],
  };
}

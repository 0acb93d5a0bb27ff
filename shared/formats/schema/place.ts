import { ContentError, type Diagnostic, type Failure, type JsonPath } from '../../core/diagnostics';
import type { JsonComments } from '../../core/json/comments';
import { describeNode, type JsonNode, type Position } from '../../core/json/tree';
import type { Location } from '../../core/location';
import type { TileGrid } from '../../grid/tileGrid';
import type { TileBudget, TileLimit } from '../gscn/tileLimits';

const MAX_WARNINGS = 100;

/** One reading or writing of a file. */
export interface CodecJob {
  readonly location?: Location;
  /** Where relative paths start. Without it they stay as they are. */
  readonly folder?: string;
  readonly warnings?: Diagnostic[];
  /** What was read and could not be written back. */
  readonly losses?: Diagnostic[];
  /** Those of the tree. Reading takes them out, and writing puts them in. */
  readonly comments?: JsonComments;
  readonly budget?: TileBudget;
  /** The tiles that stream past the tree, in either direction, under the empty list that stands for them. */
  readonly streamed?: Map<JsonNode, { readonly grid: TileGrid; readonly place: ValuePlace }>;
}

/** A value's place in its member, for messages. */
export class ValuePlace {
  constructor(
    readonly job: CodecJob,
    private readonly member?: string,
    private readonly parent?: ValuePlace,
    private readonly step?: string | number,
  ) {}

  into(step: string | number): ValuePlace {
    return new ValuePlace(this.job, this.member, this, step);
  }

  get path(): JsonPath {
    return this.parent && this.step !== undefined ? [...this.parent.path, this.step] : [];
  }

  /** Counts towards the limits on a scene's tiles. */
  spend(kind: TileLimit, count: number, at?: Position): void {
    const excess = this.job.budget?.spend(kind, count);
    if (excess) this.fail(at, 'too-large', excess, 'Split the scene into several files.');
  }

  fail(at: Position | undefined, code: string, message: string, remedy: string): never {
    throw new ContentError(this.failure(at, code, message, remedy));
  }

  refuse(node: JsonNode, expected: string): never {
    return this.fail(node, 'bad-value', `The engine cannot read ${describeNode(node)} here.`, `Write ${expected}.`);
  }

  warn(at: Position, code: string, message: string, remedy: string): void {
    const { warnings } = this.job;
    if (warnings && warnings.length < MAX_WARNINGS) {
      warnings.push({ severity: 'warning', ...this.failure(at, code, message, remedy) });
    }
  }

  /** A warning of something that writing the file would drop. */
  warnOfLoss(at: Position, code: string, message: string, remedy: string): void {
    this.warn(at, code, message, remedy);
    const { losses } = this.job;
    if (losses && losses.length < MAX_WARNINGS) {
      losses.push({ severity: 'warning', ...this.failure(at, code, message, remedy) });
    }
  }

  /** Said once for a file, at the first place that it concerns. */
  note(code: string, message: string, remedy: string): void {
    const { warnings } = this.job;
    if (warnings?.every((earlier) => earlier.code !== code)) {
      warnings.push({ severity: 'note', ...this.failure(undefined, code, message, remedy) });
    }
  }

  private failure(at: Position | undefined, code: string, message: string, remedy: string): Failure {
    const { path, member, job } = this;
    const place = { member: member || undefined, path: path.length > 0 ? path : undefined };
    return { code, message, remedy, location: job.location, ...place, line: at?.line, column: at?.column };
  }
}

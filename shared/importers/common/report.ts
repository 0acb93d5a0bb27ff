import { bySeverity, ContentError, type Diagnostic, type Severity } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import type { SourceRecord } from './sourceRecord';

/** A sentence, or a function that words it for a number of occurrences. */
export type Wording = string | ((count: number) => string);

export interface Details {
  readonly remedy?: string;
  /** The file that is imported, where absent. */
  readonly location?: Location;
  /** How many occurrences this call stands for; 1 where absent. */
  readonly count?: number;
}

interface Line {
  readonly diagnostic: Diagnostic;
  readonly wording: Wording;
  count: number;
  /** All that it is about. */
  readonly files: Set<string | undefined>;
}

const worded = (wording: Wording, count: number): string => (typeof wording === 'string' ? wording : wording(count));

/** What an import leaves out, loses or approximates. Lines that say the same are folded into one. */
export class ImportReport {
  private readonly lines = new Map<string, Line>();

  private readonly expected: { record: SourceRecord; ignored: RegExp }[] = [];

  /** With `spansFiles`, a loss that several files have is one line. */
  constructor(
    public source: Location,
    private readonly spansFiles = false,
  ) {}

  /**
   * Reports at the end whatever was never read of a record, so that nothing is lost in silence. `ignored` matches the
   * places, such as `layers.locked`, of what means nothing outside the source's own editor.
   */
  expectRead(record: SourceRecord, ignored: RegExp): void {
    this.expected.push({ record, ignored });
  }

  /** Something of the source that the result lacks, or shows differently. */
  loss(code: string, wording: Wording, details: Details = {}): void {
    this.add('warning', code, wording, details);
  }

  /** Something that is stored in another way and looks the same. */
  note(code: string, wording: Wording, details: Details = {}): void {
    this.add('note', code, wording, details);
  }

  /** Reports a `ContentError` as an asset left out, and throws any other error on. `what`: `The tileset "grass"`. */
  leaveOut(what: string, error: unknown): undefined {
    if (!(error instanceof ContentError)) throw error;
    const { diagnostic } = error;
    const message = `${what} is left out. ${diagnostic.message}`;
    this.fold({ ...diagnostic, message, location: diagnostic.location ?? this.source }, message, 1);
  }

  /** The result of `work`, or undefined if the asset is broken, so that the rest can be imported. */
  async attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      return this.leaveOut(what, error);
    }
  }

  /** Worst first, then kind by kind, and otherwise in the order of their first occurrence. */
  diagnostics(): Diagnostic[] {
    for (const { record, ignored } of this.expected.splice(0)) {
      for (const [place, count] of record.unreadParts(ignored)) {
        this.loss(
          'unused',
          (all) =>
            `Nothing is made of ${JSON.stringify(place.slice(0, 120))}, which is there ${all === 1 ? 'once' : `${all} times`}.`,
          { count, location: { path: record.file } },
        );
      }
    }
    const kinds = new Map<string, Diagnostic[]>();
    for (const { diagnostic, wording, count, files } of this.lines.values()) {
      const others = files.size > 1 ? ` This line covers ${countOf(files.size, 'file')}.` : '';
      memo(kinds, diagnostic.code, () => []).push({ ...diagnostic, message: worded(wording, count) + others });
    }
    return [...kinds.values()].flat().sort(bySeverity);
  }

  private add(severity: Severity, code: string, wording: Wording, details: Details): void {
    const { remedy, location = this.source, count = 1 } = details;
    if (count > 0) this.fold({ severity, code, message: worded(wording, 1), remedy, location }, wording, count);
  }

  private fold(diagnostic: Diagnostic, wording: Wording, count: number): void {
    const { code, location, message, severity } = diagnostic;
    const key = [code, this.spansFiles && severity !== 'error' ? '' : location?.path, message].join('\0');
    const line = memo(this.lines, key, () => ({ diagnostic, wording, count: 0, files: new Set<string | undefined>() }));
    line.count += count;
    line.files.add(location?.path);
  }
}

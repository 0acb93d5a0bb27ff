import type { Diagnostic, JsonPath, Severity } from '../../core/diagnostics';
import type { Point } from '../../core/geometry';
import { excerpt } from '../../core/json/tree';
import { isBlank } from '../../core/text';
import type { StoredEnum } from '../common';

/** Collects what is wrong with one member, from one place in it. */
export class Report {
  constructor(
    private readonly member?: string,
    readonly diagnostics: Diagnostic[] = [],
    private readonly path: JsonPath = [],
  ) {}

  at(...steps: JsonPath): Report {
    return new Report(this.member, this.diagnostics, [...this.path, ...steps]);
  }

  add(severity: Severity, code: string, message: string, remedy: string | undefined, cell?: Point): void {
    const { member, path } = this;
    this.diagnostics.push({ severity, code, message, remedy, ...(member && { member }), path, ...(cell && { cell }) });
  }

  error(code: string, message: string, remedy: string): void {
    this.add('error', code, message, remedy);
  }

  /** False if it is blank. */
  filled(name: string, text: string | undefined, remedy: string): boolean {
    if (isBlank(text)) this.at(name).error('blank-value', `${name} is blank.`, remedy);
    return !isBlank(text);
  }

  /** False if the number has no name. */
  known(name: string, value: StoredEnum<string> | undefined, names: readonly string[]): boolean {
    if (typeof value !== 'number' || value in names) return true;
    this.at(name).error(
      'unknown-value',
      `${name} ${value} means nothing to the engine.`,
      `Choose one of ${names.join(', ')}.`,
    );
    return false;
  }

  /** `wanted` completes "Make it …". */
  range(name: string, value: number | string, isInRange: boolean, wanted: string): void {
    if (!isInRange) this.at(name).error('out-of-range', `${name} cannot be ${value}.`, `Make it ${wanted}.`);
  }
}

/** Gives a check that reports each name that it has seen before. `fold` says which names count as one. */
export function uniqueNames(
  noun: string,
  fold = (name: string): string => name,
): (report: Report, name: string) => void {
  const seen = new Map<string, string>();
  return (report, name) => {
    if (isBlank(name)) return;
    const earlier = seen.get(fold(name));
    if (earlier === undefined) seen.set(fold(name), name);
    else {
      const why = earlier === name ? '' : `: the engine does not tell it from ${excerpt(earlier)}`;
      report.error('duplicate-name', `The ${noun} ${excerpt(name)} appears twice${why}.`, 'Rename or remove one.');
    }
  };
}

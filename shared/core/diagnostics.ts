import type { Point } from './geometry';
import { describeLocation, type Location } from './location';

export type Severity = 'error' | 'warning' | 'note';

/** Steps from a member down to a value, in the file's own spelling: `['Regions', 1, 'TileSize']`. */
export type JsonPath = readonly (string | number)[];

export interface Diagnostic {
  readonly severity: Severity;
  /** Stable, for programs: `missing-picture`. */
  readonly code: string;
  /** The cause, as a sentence. */
  readonly message: string;
  readonly remedy?: string;
  /** What the studio can do about it by itself, as an order: "Add the source". */
  readonly fix?: string;
  readonly location?: Location;
  /** The identity of the member. */
  readonly member?: string;
  readonly path?: JsonPath;
  /** For a tile; `path` then leads to its layer's `Tiles`. */
  readonly cell?: Point;
  readonly line?: number;
  readonly column?: number;
}

export type Failure = Omit<Diagnostic, 'severity'>;

/** A failure that the user can understand and mend. Any other exception is a fault of ours. */
export class ContentError extends Error {
  readonly diagnostic: Diagnostic;

  constructor(failure: Failure) {
    const diagnostic: Diagnostic = { ...failure, severity: 'error' };
    super(formatDiagnostic(diagnostic));
    this.name = 'ContentError';
    this.diagnostic = diagnostic;
  }
}

/** Any caught value as a diagnostic, placed at `location` unless it names a place itself. */
export function diagnosticOf(error: unknown, location?: Location): Diagnostic {
  if (error instanceof ContentError) return { ...error.diagnostic, location: error.diagnostic.location ?? location };
  const message = error instanceof Error ? error.message : String(error);
  return { severity: 'error', code: 'unexpected', message, location };
}

export function formatJsonPath(path: JsonPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step)).join('');
}

/** Where in its file a diagnostic points: `"island" Layers[0].Tiles cell 3, 4`. */
export function formatPlace({ member, path, cell }: Failure): string {
  const parts = [member && `"${member}"`, path && formatJsonPath(path), cell && `cell ${cell.x}, ${cell.y}`];
  return parts.filter(Boolean).join(' ');
}

/** File, place, cause and remedy on one line. */
export function formatDiagnostic(failure: Failure): string {
  const { location, line, column, message, remedy } = failure;
  const file = [location && describeLocation(location), line, column].filter((part) => part !== undefined).join(':');
  return [file, formatPlace(failure), remedy ? `${message} ${remedy}` : message].filter(Boolean).join(': ');
}

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** For sorting, worst first. */
export function bySeverity(a: Diagnostic, b: Diagnostic): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

/** Each once. Of two that read alike, the later takes the place of the earlier. */
export function distinctDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((one) => [formatDiagnostic(one), one])).values()];
}

// What checking each file gives, and the problems that only show once all the files are seen together.
import type { Found, NamedFormat } from '../content/dependencies';
import { distinctDiagnostics, type Diagnostic } from '../core/diagnostics';
import { baseFolderOf, describeLocation, type Location } from '../core/location';
import { memo } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { foldCase } from '../core/text';
import { FORMATS } from '../formats/document';
import { problemsBetweenFiles, type Surrounding } from './betweenFiles';

/** A member that others can name. Two of one name clash unless their `contents` are equal. */
export interface Definer extends Pick<Found<NamedFormat>, 'location'> {
  readonly kind: NamedFormat;
  readonly name: string;
  readonly contents: unknown;
}

export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly definers?: readonly Definer[];
  /** The file, and what it is to be compared with. */
  readonly compared?: Surrounding & { readonly location: Location };
  /** For those of `diagnostics` that do not hold if any checked file defines this name. */
  readonly unlessDefined?: ReadonlyMap<Diagnostic, Pick<Definer, 'kind' | 'name'>>;
}

function nameKey({ kind, name }: Pick<Definer, 'kind' | 'name'>): string {
  return `${kind}\0${kind === 'gani' ? foldCase(name) : name}`;
}

/** An archive usually holds copies of loose files, so its entries are compared only with each other. */
function nameClashes(definers: readonly Definer[]): Diagnostic[] {
  const groups = new Map<string, Definer[]>();
  for (const definer of definers) {
    const { kind, name, location } = definer;
    // Sprites find their scene by its folder.
    const folder = kind === 'gscn' && baseFolderOf(location);
    memo(groups, [kind, name, folder, location.entry && location.path].join('\0'), () => []).push(definer);
  }
  return [...groups.values()].flatMap(([first, ...others]) =>
    others.flatMap(({ kind, name, location, contents }): Diagnostic[] => {
      if (!first || sameValue(contents, first.contents)) return [];
      const message = `${describeLocation(first.location)} has another ${FORMATS[kind].noun} called "${name}", and a game can load only one of the two.`;
      const remedy = 'Rename one of them.';
      return [{ severity: 'warning', code: 'duplicate-name', message, remedy, location, member: name }];
    }),
  );
}

/** Each problem once: a fault in a tilesheet is met again by everything that uses it. */
export function combineFindings(findings: readonly Findings[]): Diagnostic[] {
  const definers = findings.flatMap((one) => one.definers ?? []);
  const defined = new Set(definers.map(nameKey));
  const standing = findings.flatMap(({ diagnostics, unlessDefined }) =>
    diagnostics.filter((diagnostic) => {
      const wanted = unlessDefined?.get(diagnostic);
      return !wanted || !defined.has(nameKey(wanted));
    }),
  );
  const compared = findings.flatMap((one) => one.compared ?? []);
  const between = problemsBetweenFiles(
    compared,
    compared.map(({ location }) => location),
  );
  return distinctDiagnostics([...standing, ...nameClashes(definers), ...between]);
}

export function isBlank(text: string | undefined): text is undefined | '' {
  return text === undefined || text.trim() === '';
}

/** The engine's caseless form: each character upper-cased one to one, so that `ß` stays apart from `SS`. */
export function foldCase(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toUpperCase();
  let folded = '';
  for (const character of text) {
    const upper = character.toUpperCase();
    folded += upper.length === character.length ? upper : character;
  }
  return folded;
}

export function sameCaseless(a: string, b: string): boolean {
  return a === b || foldCase(a) === foldCase(b);
}

/** `wanted`, or the first of `wanted-2`, `wanted-3`, … that clashes with no taken name in any letter case. */
export function uniqueName(wanted: string, taken: Iterable<string>): string {
  const used = new Set(Array.from(taken, foldCase));
  let name = wanted;
  for (let suffix = 2; used.has(foldCase(name)); suffix++) name = `${wanted}-${suffix}`;
  return name;
}

/** `1 tile`, `1,200 tiles`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  // The first use of a locale takes 10 ms, which a launch can do without.
  const number = Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString('en');
  return `${number} ${count === 1 ? singular : plural}`;
}

/** `"a", "b" and "c"`, or `"a", "b", "c" and 4 more`. */
export function listNames(names: readonly string[]): string {
  const quoted = names.slice(0, 3).map((name) => `"${name}"`);
  const last = names.length > quoted.length ? `${names.length - quoted.length} more` : quoted.pop();
  return [quoted.join(', '), last].filter(Boolean).join(' and ');
}

let collator: Intl.Collator | undefined;

/** For sorting names as people expect them: `tile-2` before `tile-10`, whatever the letter case. */
export function compareNames(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

export function describeSize(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const value = bytes / 1000 ** power;
  return `${value.toFixed(power > 0 && value < 100 ? 1 : 0)} ${units[power]}`;
}

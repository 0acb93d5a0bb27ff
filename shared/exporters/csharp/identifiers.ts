// The names of the generated members. docs/csharp.md promises these rules to games.
import { memo } from '../../core/memo';
import { foldCase } from '../../core/text';
import { digest } from '../../core/digest';

/** Letters and marks newer than Unicode 15, which the compiler of .NET 8 refuses. So it does all beyond U+FFFF. */
const TOO_NEW =
  /[\u088f\u0c5c\u0cdc\u1c89\u1c8a\ua7cb-\ua7cf\ua7d2\ua7d4\ua7da-\ua7dc\ua7f1\u{10000}-\u{10ffff}]|[\u0897\u1acf-\u1aff]/gu;
const WORD = /[\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}]+/gu;
const LETTER_FIRST = /^[\p{L}\p{Nl}]/u;
const LONGEST = 80;

/** Every class has these already. */
const INHERITED = ['Equals', 'Finalize', 'GetHashCode', 'GetType', 'MemberwiseClone', 'ReferenceEquals', 'ToString'];

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default delegate do double else
  enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is lock long
  namespace new null object operator out override params private protected public readonly ref return sbyte sealed short
  sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
  void volatile while __arglist __makeref __reftype __refvalue`.split(/\s+/),
);

/** `hero.walk-left` gives `HeroWalkLeft`. No keyword starts with a capital. Empty if the text has no letter or digit. */
function pascalCase(text: string): string {
  const words = text.normalize('NFC').replace(TOO_NEW, ' ').match(WORD) ?? [];
  const capitalised = words.map((word) => foldCase(word.charAt(0)).replace(TOO_NEW, word.charAt(0)) + word.slice(1));
  const name = capitalised.join('').slice(0, LONGEST);
  return name === '' || LETTER_FIRST.test(name) ? name : `_${name}`;
}

export interface Naming<T> {
  text(item: T): string;
  /** Tells apart items that have the very same text. */
  place?(item: T): string;
  /** Names that the enclosing type has a use for, its own among them. */
  readonly reserved?: readonly string[];
}

/**
 * A distinct identifier for each item, in the order of the identifiers. Where several would get the same one, none does:
 * each has a code of its own text added, so that a new name never takes over a member that a game already uses.
 */
export function identifiersOf<T>(
  items: Iterable<T>,
  { text, place, reserved = [] }: Naming<NoInfer<T>>,
): Map<T, string> {
  const rivals = new Map<string, T[]>();
  for (const item of items) memo(rivals, pascalCase(text(item)), () => []).push(item);
  const taken = new Set([...INHERITED, ...reserved]);
  const named: [T, string][] = [];
  for (const [name, group] of rivals) {
    const counts = new Map<string, number>();
    for (const item of group) counts.set(text(item), (counts.get(text(item)) ?? 0) + 1);
    for (const item of group) {
      let identifier = name;
      if (name === '' || group.length > 1) {
        const where = counts.get(text(item)) === 1 ? '' : (place?.(item) ?? '');
        identifier = `${name || 'Unnamed'}_${digest(text(item), where).slice(-6).toUpperCase()}`;
      }
      while (taken.has(identifier)) identifier += '_';
      taken.add(identifier);
      named.push([item, identifier]);
    }
  }
  return new Map(named.sort(([, a], [, b]) => (a < b ? -1 : 1)));
}

/** Why this cannot be the namespace of the generated code, as a sentence. An empty one is the global namespace. */
export function namespaceProblem(namespace: string): string | undefined {
  if (namespace === '') return undefined;
  if (namespace.length > 200) return 'A namespace may have 200 characters at most.';
  for (const part of namespace.split('.')) {
    if (!/^[\p{L}_][\p{L}\p{Nd}_]*$/u.test(part.replace(TOO_NEW, ' ')))
      return 'A namespace is names of letters, digits and underscores with dots between them, such as MyGame.Levels.';
    if (KEYWORDS.has(part)) return `“${part}” is a keyword of C#.`;
  }
  return undefined;
}

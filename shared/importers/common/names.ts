import { foldCase } from '../../core/text';

/** Hands out names that differ from each other in more than letter case: `grass`, `Grass-2`, `grass-3`. */
export class UniqueNames {
  /** The next suffix to try for each taken name, so that thousands of equal names stay quick. */
  private readonly taken = new Map<string, number>();

  claim(wanted: string, fallback: string): string {
    const base = usableName(wanted, fallback);
    const key = foldCase(base);
    let suffix = this.taken.get(key);
    let name = base;
    if (suffix !== undefined) {
      while (this.taken.has(`${key}-${suffix}`)) suffix++;
      name = `${base}-${suffix}`;
      this.taken.set(key, suffix + 1);
    }
    this.taken.set(foldCase(name), 2);
    return name;
  }
}

/** `fallback` stands in for a blank name. The engine trims some names at look-up, so all are trimmed. */
export function usableName(wanted: string, fallback: string): string {
  return wanted.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim() || fallback;
}

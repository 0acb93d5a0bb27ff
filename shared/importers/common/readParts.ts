import { memo } from '../../core/memo';

/** Which fields have been read of the records at one place of a file, such as the objects of its layers. */
export class ReadParts {
  /** Unset for a value that was taken whole. */
  isRecord = false;
  private readonly parts = new Map<string, ReadParts>();

  /** Counts the field as read. */
  part(name: string): ReadParts {
    return this.parts.get(name) ?? memo(this.parts, name, () => new ReadParts());
  }

  /** Adds to `found` how often each field that was never read holds something, by places such as `layers.mode`. */
  findUnread(value: unknown, ignored: RegExp, found: Map<string, number>, prefix = ''): void {
    if (!this.isRecord || typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) return value.forEach((item) => this.findUnread(item, ignored, found, prefix));
    for (const [name, held] of Object.entries(value)) {
      const part = this.parts.get(name);
      if (part && !part.isRecord) continue;
      const place = prefix + name;
      if (isBlankValue(held) || isNeutralFactor(name, held) || ignored.test(place)) continue;
      if (part) part.findUnread(held, ignored, found, `${place}.`);
      else found.set(place, (found.get(place) ?? 0) + 1);
    }
  }
}

function isBlankValue(value: unknown): boolean {
  return !value || value === '0' || (typeof value === 'object' && Object.keys(value).length === 0);
}

function isNeutralFactor(name: string, value: unknown): boolean {
  return name === 'colour'
    ? value === 0xffffffff
    : /(?:probability|opacity|scale[xy]|speed)$/i.test(name) && Number(value) === 1;
}

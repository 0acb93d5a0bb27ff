interface Leaf<T> {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly value: T;
}

interface Fork<T> {
  /** The first position at which the texts below differ. */
  readonly position: number;
  readonly branches: Map<number, Fork<T> | Leaf<T>>;
  /** Any text below. */
  readonly sample: Leaf<T>;
}

const MAX_TEXTS = 65_536;
const MAX_BYTES = 32 << 20;

/** Bounds the memory of all the indexes that share it. */
export class TextBudget {
  private texts = 0;
  private size = 0;

  has(length: number): boolean {
    return this.texts < MAX_TEXTS && this.size + length <= MAX_BYTES;
  }

  take(length: number): void {
    this.texts++;
    this.size += length;
  }
}

/**
 * Finds which known text stands at a place in a buffer, without knowing where it ends. No text may be the start of
 * another. It looks only at the few bytes that tell the texts apart, and then compares the one candidate whole.
 */
export class TextIndex<T> {
  private readonly top = new Map<number, Fork<T> | Leaf<T>>();

  constructor(private readonly budget: TextBudget) {}

  find(bytes: Uint8Array, view: DataView, start: number, end: number): T | undefined {
    let node = this.top.get(0);
    while (node && 'branches' in node) node = node.branches.get(bytes[start + node.position] ?? 0);
    if (!node) return undefined;
    const { length } = node.bytes;
    if (start + length > end) return undefined;
    const known = node.view;
    let at = 0;
    for (; at + 4 <= length; at += 4)
      if (known.getInt32(at, true) !== view.getInt32(start + at, true)) return undefined;
    for (; at < length; at++) if (node.bytes[at] !== bytes[start + at]) return undefined;
    return node.value;
  }

  /** Does nothing once the room is used up. */
  add(text: Uint8Array, create: () => T): void {
    if (!this.budget.has(text.length)) return;
    let near = this.top.get(0);
    while (near && 'branches' in near) near = near.branches.get(text[near.position] ?? 0) ?? near.sample;
    const other = near?.bytes;
    const position = other ? text.findIndex((byte, at) => byte !== other[at]) : 0;
    if (position < 0 || (other && position >= other.length)) return;

    const bytes = text.slice();
    const leaf = { bytes, view: new DataView(bytes.buffer), value: create() };
    this.budget.take(bytes.length);
    let [branches, key] = [this.top, 0];
    let node = branches.get(key);
    while (node && 'branches' in node && node.position <= position) {
      [branches, key] = [node.branches, text[node.position] ?? 0];
      node = branches.get(key);
    }
    if (!node || !other) branches.set(key, leaf);
    else {
      const fork: Fork<T> = { position, branches: new Map(), sample: leaf };
      fork.branches.set(other[position] ?? 0, node).set(text[position] ?? 0, leaf);
      branches.set(key, fork);
    }
  }
}

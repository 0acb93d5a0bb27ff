import type { KeyboardEvent } from 'react';
import { clamp } from '#shared/core/geometry';
import type { ListProps } from './listProps';

interface ListState {
  readonly keys: readonly string[];
  /** The row that the keys act on, or -1. */
  readonly active: number;
  readonly selectedIndices: number[];
  readonly rowsPerPage: number;
  moveTo(index: number, range?: boolean): void;
  rename(key: string): void;
}

function stepInTree<T>({ items, tree }: ListProps<T>, { active, moveTo }: ListState, inwards: boolean): void {
  const item = items[active];
  if (!tree || item === undefined) return;
  const depth = tree.depth(item);
  const next = items[active + 1];
  if (tree.expanded(item) === !inwards) {
    tree.onToggle(item, inwards);
  } else if (!inwards) {
    const parent = items.findLastIndex((other, index) => index < active && tree.depth(other) < depth);
    if (parent >= 0) moveTo(parent);
  } else if (next !== undefined && tree.depth(next) > depth) {
    moveTo(active + 1);
  }
}

/** What a key does in a list, if anything. Letters are left alone: they are the editors' shortcuts. */
export function listKeyAction<T>(
  event: KeyboardEvent,
  props: ListProps<T>,
  state: ListState,
): (() => void) | undefined {
  const { items, tree, multiple, onSelect, onActivate, onRename, onRenameEverywhere, onDelete, onReorder } = props;
  const { keys, active, selectedIndices, rowsPerPage, moveTo, rename } = state;
  const { key } = event;
  if (event.ctrlKey || event.metaKey)
    return multiple && key === 'a' && !event.shiftKey && !event.altKey ? () => onSelect([...keys]) : undefined;

  if (event.altKey) {
    const [first, last] = [selectedIndices[0], selectedIndices.at(-1)];
    if (!onReorder || first === undefined || last === undefined) return undefined;
    if (key === 'ArrowUp' && first > 0) return () => onReorder(selectedIndices, first - 1);
    if (key === 'ArrowDown' && last < items.length - 1) return () => onReorder(selectedIndices, last + 2);
    return undefined;
  }

  const moves: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -rowsPerPage,
    PageDown: rowsPerPage,
    Home: -Infinity,
    End: Infinity,
  };
  const move = moves[key];
  if (move !== undefined) return () => moveTo(clamp(active + move, 0, items.length - 1), event.shiftKey);

  const [item, itemKey] = [items[active], keys[active]];
  if (item === undefined || itemKey === undefined) return undefined;
  if (tree && (key === 'ArrowLeft' || key === 'ArrowRight'))
    return () => stepInTree(props, state, key === 'ArrowRight');
  // With Shift these are other shortcuts.
  if (event.shiftKey) return key === 'F2' && onRenameEverywhere ? () => onRenameEverywhere(item) : undefined;
  if (key === 'Enter' && onActivate) return () => onActivate(item);
  if (key === 'F2' && onRename) return () => rename(itemKey);
  if (key === 'Delete' && onDelete && selectedIndices.length > 0) {
    return () => onDelete(selectedIndices.flatMap((index) => items.slice(index, index + 1)));
  }
  return undefined;
}

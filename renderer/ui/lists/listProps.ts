import type { ReactNode, Ref } from 'react';
import type { MenuItem } from '../menus/Menu';

export interface ListHandle {
  /** Starts renaming a row, which may be one that the next render adds. */
  rename(key: string): void;
  focus(): void;
}

export interface ListProps<T> {
  label: string;
  /** For a tree, the rows that show, in order. */
  items: readonly T[];
  getKey(item: T, index: number): string;
  /** What a row shows unless `renderItem` is given, and what a rename starts from. */
  getText(item: T): string;
  /** The texts are file names, whose extensions stay in view when they are shortened. */
  keepsExtensions?: boolean;
  renderItem?(item: T): ReactNode;
  /** Before the text: an icon, thumbnail or toggle. It stays during a rename. */
  renderLeading?(item: T): ReactNode;
  /** After the text: counts or icon buttons. */
  renderTrailing?(item: T): ReactNode;
  rowHeight?: number;
  selected: readonly string[];
  onSelect(keys: string[]): void;
  multiple?: boolean;
  /** Enter or a double click. Without it, a double click renames. */
  onActivate?(item: T): void;
  /** A plain click, even on a row that is already selected. */
  onClickItem?(item: T): void;
  onRename?(item: T, name: string): void;
  /** For Shift+F2. */
  onRenameEverywhere?(item: T): void;
  /** Returns the reason to refuse a name. */
  validateName?(item: T, name: string): string | undefined;
  onDelete?(items: T[]): void;
  /** `item` is absent for the space below the rows. */
  menu?(item: T | undefined): readonly MenuItem[];
  /** By dragging or Alt+arrows. See `moveEach`. */
  onReorder?(from: number[], before: number): void;
  /** Lets a row be dragged elsewhere: put what it stands for into `data`. */
  onDragItem?(item: T, data: DataTransfer): void;
  /**
   * Lets rows be dragged onto another, or onto the space below the rows (`undefined`). Returns the key of the row to
   * light up, the empty string for the whole list, or nothing to refuse.
   */
  dropTarget?(dragged: readonly T[], over: T | undefined): string | undefined;
  onDropOn?(dragged: readonly T[], over: T | undefined): void;
  tree?: {
    depth(item: T): number;
    /** `undefined` for a leaf. */
    expanded(item: T): boolean | undefined;
    onToggle(item: T, expanded: boolean): void;
  };
  /** Shown when there are no items. */
  empty?: ReactNode;
  ref?: Ref<ListHandle>;
}

import './List.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import {
  useEffect,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type DragEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { clamp } from '#shared/core/geometry';
import { classes } from '../classes';
import { RenameField } from '../fields/RenameField';
import { ContextMenu } from '../menus/ContextMenu';
import { listKeyAction } from './listKeys';
import type { ListProps } from './listProps';
import { pickRow } from './listSelection';
import { RowText } from './RowText';

export type { ListHandle } from './listProps';

const INDENT = 12;
const PADDING = 4;

function isOnControl(event: MouseEvent): boolean {
  return event.target instanceof Element && event.target.closest('button, label, .field, .list-twisty') !== null;
}

/** All the text that a row shows, without the names of its buttons. */
function nameOfRow(row: HTMLElement, text: string): string {
  const parts = Array.from(row.children, (part) => (part.matches('.list-content, .field') ? text : part.textContent));
  return parts.filter(Boolean).join(' ');
}

/** A list or tree that fills its pane and renders only the rows in view. */
export function List<T>(props: ListProps<T>): ReactNode {
  const { label, items, getKey, getText, selected, multiple, tree, menu, onReorder, rowHeight = 26 } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<string>(undefined);
  const dragged = useRef<number[]>(undefined);
  const menuItem = useRef<T>(undefined);
  const [cursor, setCursor] = useState<string>();
  const [renaming, setRenaming] = useState<string>();
  const [dropBefore, setDropBefore] = useState<number>();
  const [dropKey, setDropKey] = useState<string>();
  const keys = useMemo(() => items.map(getKey), [items, getKey]);
  const chosen = useMemo(() => new Set(selected), [selected]);
  const activeKey = renaming ?? (cursor !== undefined && chosen.has(cursor) ? cursor : (selected[0] ?? cursor));
  const active = activeKey === undefined ? -1 : keys.indexOf(activeKey);
  const selectedIndices = (): number[] => keys.flatMap((key, index) => (chosen.has(key) ? [index] : []));
  // An option may not hold buttons, but a tree's item may.
  const isTree = Boolean(tree ?? props.renderLeading ?? props.renderTrailing);

  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    paddingStart: PADDING,
    paddingEnd: PADDING,
    overscan: 6,
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  // Rows that open or close above the active one must not scroll the list, so this follows the key, not the index.
  const shownKey = useRef<string>(undefined);
  useEffect(() => {
    if (active < 0 || shownKey.current === activeKey) return;
    shownKey.current = activeKey;
    virtualizer.scrollToIndex(active);
  }, [virtualizer, active, activeKey]);

  const focus = (): void => scroller.current?.focus();
  useImperativeHandle(props.ref, () => ({ rename: setRenaming, focus }));

  function pick(index: number, range = false, toggle = false): void {
    const key = keys[index];
    if (key === undefined) return;
    const from = anchor.current !== undefined && chosen.has(anchor.current) ? anchor.current : selected[0];
    anchor.current = range ? from : key;
    setCursor(key);
    props.onSelect(multiple ? pickRow({ keys, selected, anchor: from, key, range, toggle }) : [key]);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.target !== event.currentTarget) return;
    const rowsPerPage = Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
    const state = { keys, active, selectedIndices: selectedIndices(), rowsPerPage, moveTo: pick, rename: setRenaming };
    const action = listKeyAction(event, props, state);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** How many rows down the pointer is. */
  function rowsDown(event: MouseEvent<HTMLElement>): number {
    const { currentTarget: list, clientY } = event;
    return (clientY - list.getBoundingClientRect().top + list.scrollTop - PADDING) / rowHeight;
  }

  function onContextMenu(event: MouseEvent<HTMLElement>): void {
    const index = event.button === 2 || event.ctrlKey ? Math.floor(rowsDown(event)) : active;
    const key = keys[index];
    menuItem.current = items[index];
    if (key !== undefined && !chosen.has(key)) pick(index);
    if (!menu?.(items[index]).length) event.preventDefault();
  }

  function onDragOnto(event: DragEvent<HTMLElement>, indices: readonly number[]): void {
    const moved = indices.flatMap((index) => items.slice(index, index + 1));
    const over = items[Math.floor(rowsDown(event))];
    const key = props.dropTarget?.(moved, over);
    setDropKey(event.type === 'drop' ? undefined : key);
    if (key === undefined) return;
    event.preventDefault();
    if (event.type === 'drop') props.onDropOn?.(moved, over);
  }

  function endDrag(): void {
    setDropBefore(undefined);
    setDropKey(undefined);
  }

  function onDrag(event: DragEvent<HTMLElement>): void {
    if (!dragged.current) return;
    if (!onReorder) return onDragOnto(event, dragged.current);
    event.preventDefault();
    event.stopPropagation();
    const before = clamp(Math.round(rowsDown(event)), 0, items.length);
    setDropBefore(event.type === 'drop' ? undefined : before);
    if (event.type === 'drop') onReorder(dragged.current, before);
  }

  function renderRow(item: T, index: number, key: string, top: number): ReactNode {
    const expanded = tree?.expanded(item);
    const depth = tree?.depth(item) ?? 0;
    return (
      <div
        key={key}
        id={`${id}-${index}`}
        role={isTree ? 'treeitem' : 'option'}
        className={classes('list-row', index === active && 'list-row-active', key === dropKey && 'list-drop-on')}
        style={{ top, height: rowHeight, paddingLeft: tree && 2 + depth * INDENT }}
        ref={(row) => void (row && !props.renderItem && row.setAttribute('aria-label', nameOfRow(row, getText(item))))}
        aria-selected={chosen.has(key)}
        aria-expanded={expanded}
        aria-level={isTree ? depth + 1 : undefined}
        aria-posinset={tree ? undefined : index + 1}
        aria-setsize={tree ? undefined : items.length}
        draggable={Boolean(onReorder ?? props.onDragItem ?? props.onDropOn) && key !== renaming}
        onClick={(event) => {
          if (isOnControl(event)) return;
          const toggle = event.ctrlKey || event.metaKey;
          pick(index, event.shiftKey, toggle);
          if (!toggle && !event.shiftKey && event.detail < 2) props.onClickItem?.(item);
        }}
        onDoubleClick={(event) => {
          if (isOnControl(event)) return;
          if (props.onActivate) props.onActivate(item);
          else if (props.onRename) setRenaming(key);
        }}
        onDragStart={(event) => {
          dragged.current = chosen.has(key) ? selectedIndices() : [index];
          props.onDragItem?.(item, event.dataTransfer);
        }}
        onDragEnd={() => {
          dragged.current = undefined;
          endDrag();
        }}
      >
        {tree && (
          <span className="list-twisty" onClick={() => expanded !== undefined && tree.onToggle(item, !expanded)}>
            {expanded === undefined ? undefined : expanded ? <ChevronDown /> : <ChevronRight />}
          </span>
        )}
        {props.renderLeading?.(item)}
        {key === renaming ? (
          <RenameField
            name={getText(item)}
            validate={(name) => props.validateName?.(item, name)}
            onRename={(name) => props.onRename?.(item, name)}
            onDone={(byKey) => {
              setRenaming(undefined);
              if (byKey) focus();
            }}
          />
        ) : (
          <span className="list-content">
            {props.renderItem?.(item) ?? <RowText text={getText(item)} keepsExtension={props.keepsExtensions} />}
          </span>
        )}
        {props.renderTrailing && ' '}
        {props.renderTrailing?.(item)}
      </div>
    );
  }

  const rows = virtualizer.getVirtualItems();
  const list = (
    <div
      ref={scroller}
      className={classes('list', dropKey === '' && 'list-drop-on')}
      role={items.length === 0 ? 'group' : isTree ? 'tree' : 'listbox'}
      aria-label={label}
      aria-multiselectable={items.length === 0 ? undefined : multiple}
      aria-activedescendant={rows.some((row) => row.index === active) ? `${id}-${active}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onContextMenu={onContextMenu}
      onDragEnter={onDrag}
      onDragOver={onDrag}
      onDrop={onDrag}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || endDrag()
      }
    >
      {items.length === 0 ? (
        props.empty
      ) : (
        <div className="list-rows" role="presentation" style={{ height: virtualizer.getTotalSize() }}>
          {rows.map(({ index, start }) => {
            const [item, key] = [items[index], keys[index]];
            return item !== undefined && key !== undefined && renderRow(item, index, key, start);
          })}
          {dropBefore !== undefined && <div className="list-drop" style={{ top: PADDING + dropBefore * rowHeight }} />}
        </div>
      )}
    </div>
  );
  return menu ? <ContextMenu items={() => menu(menuItem.current)}>{list}</ContextMenu> : list;
}

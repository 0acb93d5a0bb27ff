import './Picker.css';
import { Command } from 'cmdk';
import { Dialog as Radix } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { PickerItem } from '#shared/studio/prompts';
import { Kbd } from '../controls/Kbd';
import { Icon } from '../theme/icons';
import { showDialog } from './dialogs';
import { matchScore } from './match';

/** More would only be slow to render; typing narrows the list. */
const MOST_SHOWN = 100;

function bestOf<T>(items: readonly PickerItem<T>[], query: string): PickerItem<T>[] {
  if (query.trim() === '') return items.slice(0, MOST_SHOWN);
  return items
    .map((item) => ({
      item,
      score: 2 * matchScore(query, item.text) || matchScore(query, `${item.detail ?? ''}/${item.text}`),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN)
    .map(({ item }) => item);
}

function Picker<T>({
  prompt,
  items,
  later,
  close,
}: {
  prompt: string;
  items: readonly PickerItem<T>[];
  later?: Promise<readonly PickerItem<T>[]>;
  close(value?: T): void;
}): ReactNode {
  const [query, setQuery] = useState('');
  const [opener] = useState(document.activeElement);
  const [more, setMore] = useState<readonly PickerItem<T>[]>();
  useEffect(() => void later?.then(setMore), [later]);
  const shown = useMemo(() => bestOf(more ? [...items, ...more] : items, query), [items, more, query]);
  return (
    <Radix.Root open onOpenChange={() => close()}>
      <Radix.Portal>
        <Radix.Content
          className="surface palette"
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
        >
          <Radix.Title hidden>{prompt}</Radix.Title>
          <Command label={prompt} shouldFilter={false} loop>
            <Command.Input placeholder={prompt} value={query} onValueChange={setQuery} />
            <Command.List label="Matches">
              {shown.map(({ value, text, detail, icon, shortcut }, index) => (
                <Command.Item key={`${index} ${text}`} value={`${index} ${text}`} onSelect={() => close(value)}>
                  {icon ? <Icon name={icon} /> : <span className="palette-no-icon" />}
                  <span className="truncate">{text}</span>
                  <span className="palette-detail truncate">{detail}</span>
                  {shortcut && <Kbd>{shortcut}</Kbd>}
                </Command.Item>
              ))}
            </Command.List>
            {shown.length === 0 && (
              <p className="palette-empty">{later && !more ? 'Searching…' : 'Nothing matches.'}</p>
            )}
          </Command>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A list at the top of the window that narrows as one types. */
export function pickFrom<T>(
  prompt: string,
  items: readonly PickerItem<T>[],
  later?: Promise<readonly PickerItem<T>[]>,
): Promise<T | undefined> {
  return showDialog<T>((close) => <Picker {...{ prompt, items, later, close }} />);
}

import { useMemo, useState, type ReactNode } from 'react';
import { foldersOf, type ImportItem } from '#shared/importers/plan';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Select } from '#renderer/ui/controls/Select';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List } from '#renderer/ui/lists/List';

interface PartChooserProps {
  items: readonly ImportItem[];
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

/** The folders that hold an item, outermost first, and its tags. */
function groupsOf(item: ImportItem): string[] {
  return [...foldersOf(item).map((folder) => `${folder}/`), ...(item.tags ?? []).map((tag) => `#${tag}`)];
}

/** Which resources or levels to take. Choosing a folder or tag takes just those. */
export function PartChooser({ items, chosen, onChange }: PartChooserProps): ReactNode {
  const [search, setSearch] = useState('');
  const [group, setGroup] = useState('');
  const [selected, setSelected] = useState<string[]>([]);
  const groups = useMemo(() => [...new Set(items.flatMap(groupsOf))].sort(), [items]);
  const inGroup = (name: string): ImportItem[] => items.filter((item) => name === '' || groupsOf(item).includes(name));
  const shown = inGroup(group).filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const count = shown.filter(({ id }) => chosen.has(id)).length;

  function set(changed: readonly ImportItem[], isChosen: boolean): void {
    const next = new Set(chosen);
    for (const { id } of changed) next[isChosen ? 'add' : 'delete'](id);
    onChange(next);
  }

  return (
    <section className="import-box" aria-label="What to import">
      <div className="picker-bar">
        <SearchField label="Search parts" value={search} onChange={setSearch} />
        {groups.length > 0 && (
          <Select
            label="Folder or tag"
            value={group}
            options={[{ value: '', label: 'Everything' }, ...groups.map((value) => ({ value, label: value }))]}
            onChange={(name) => {
              setGroup(name);
              onChange(new Set(inGroup(name).map(({ id }) => id)));
            }}
          />
        )}
      </div>
      <header>
        <Checkbox
          label={`${chosen.size} of ${items.length} chosen`}
          checked={count === shown.length ? true : count > 0 && 'mixed'}
          onChange={(isChosen) => set(shown, isChosen)}
        />
      </header>
      <List
        label="Parts"
        items={shown}
        getKey={({ id }) => id}
        getText={({ name }) => name}
        selected={selected}
        onSelect={setSelected}
        onActivate={(item) => set([item], !chosen.has(item.id))}
        renderLeading={(item) => (
          <Checkbox label={item.name} hideLabel checked={chosen.has(item.id)} onChange={(on) => set([item], on)} />
        )}
        renderTrailing={({ kind }) => <span className="muted">{kind}</span>}
      />
    </section>
  );
}

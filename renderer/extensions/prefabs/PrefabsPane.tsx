import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton, commandItem } from '#renderer/editors/common/frame/CommandButton';
import { useEditorValue } from '#renderer/studio/hooks';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List } from '#renderer/ui/lists/List';
import type { MenuItem } from '#renderer/ui/menus/MenuItems';
import { ICONS } from '#renderer/ui/theme/icons';
import { foldCase } from '#shared/core/text';
import { editPrefab, PREFAB_COMMANDS, updatePrefab } from '#shared/studio/prefabs';
import { PrefabLibrary, type Prefab } from '#shared/studio/prefabs/prefabLibrary';
import { choosePrefab, prefabInHand } from '#shared/studio/prefabs/scenePrefabs';
import { shortPlace } from '#shared/studio/project/places';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { PrefabPicture } from './PrefabPicture';

function keyOf({ location, name }: Prefab): string {
  return `${location.path} ${name}`;
}

export function PrefabsPane({ editor }: { editor: SceneEditor }): ReactNode {
  const { studio } = editor;
  const library = studio.part(PrefabLibrary);
  const prefabs = useStore(library.store, (state) => state.prefabs);
  const inHand = useEditorValue(editor, () => prefabInHand(editor));
  const [query, setQuery] = useState('');
  useEffect(() => studio.tasks.run(() => library.load()), [studio, library]);
  const { make, edit, update } = PREFAB_COMMANDS;
  if (!prefabs) return null;
  if (prefabs.length === 0) {
    const action = <CommandButton command={make} context={editor} caption variant="primary" />;
    return (
      <EmptyState icon={ICONS.House} title="No prefabs yet" action={action}>
        Select a house or a room, on one layer or several, and place it again with one click.
      </EmptyState>
    );
  }

  const words = foldCase(query).split(' ');
  const shown = prefabs.filter(({ location, name }) =>
    words.every((word) => foldCase(`${name} ${shortPlace(studio, location)}`).includes(word)),
  );
  const run = (work: () => unknown) => (): void => studio.tasks.run(work);
  function choose(key: string | undefined): void {
    const prefab = prefabs?.find((one) => keyOf(one) === key);
    if (prefab) studio.tasks.run(() => choosePrefab(editor, prefab));
  }
  const menu = (prefab: Prefab | undefined): MenuItem[] =>
    prefab
      ? [
          { label: edit.title, icon: edit.icon, onSelect: run(() => editPrefab(studio, prefab)) },
          { label: update.title, icon: update.icon, onSelect: run(() => updatePrefab(studio, prefab)) },
          { label: 'Show in Project', onSelect: () => studio.workspace.fileRevealed.emit(prefab.location) },
        ]
      : [commandItem(make, editor)];

  return (
    <>
      <Toolbar label="Find a prefab">
        <SearchField label="Search prefabs" value={query} onChange={setQuery} />
      </Toolbar>
      <List
        label="Prefabs"
        items={shown}
        rowHeight={60}
        getKey={keyOf}
        getText={({ name }) => name}
        renderLeading={(prefab) => <PrefabPicture prefab={prefab} size={52} />}
        selected={shown.filter(({ name }) => name === inHand).map(keyOf)}
        onSelect={([key]) => choose(key)}
        onClickItem={(prefab) => choose(keyOf(prefab))}
        onActivate={(prefab) => studio.tasks.run(() => editPrefab(studio, prefab))}
        menu={menu}
        empty={<EmptyState title="No prefab has that name" />}
      />
      <Toolbar label="Prefabs">
        <CommandButton command={make} context={editor} caption variant="ghost" />
        <ToolbarSpacer />
        <CommandButton command={edit} context={editor} />
        <CommandButton command={update} context={editor} />
      </Toolbar>
    </>
  );
}

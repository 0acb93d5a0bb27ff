// How components follow the studio's state.
import { useEffect, useReducer, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Art } from '#shared/drawing/art';
import type { FormatId, Members } from '#shared/formats/document';
import type { TrackedContent } from '#shared/studio/documents/contentTracker';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import type { StudioDocument } from '#shared/studio/documents/document';
import type { SelectionHandle } from '#shared/studio/documents/selection';
import type { FolderListing } from '#shared/studio/project/openFolder';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import type { SceneState } from '#shared/studio/scene/sceneState';
import type { Setting } from '#shared/studio/state/settings';
import type { Signal } from '#shared/studio/state/signal';
import { useStudio } from './context';

/** Renders the component again at each emit. */
export function useSignal<T>(signal: Signal<T>): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => signal.subscribe(() => render()), [signal]);
}

export function useSetting<T>(setting: Setting<T>): T {
  const { settings } = useStudio();
  return useStore(settings.store, () => settings.get(setting));
}

/** Follows all that commands follow. `read` must give the same value until something changes. */
export function useCommandValue<T>(read: () => T): T {
  return useSyncExternalStore(useStudio().stateChanged.subscribe, read);
}

export function useActiveDocument(): StudioDocument | undefined {
  return useStore(useStudio().workspace.store, ({ recent }) => recent[0]);
}

export function useFolderListing(): FolderListing {
  return useStore(useStudio().folder.store);
}

export function useSelection<S>({ subscribe, get }: SelectionHandle<S>): S {
  return useSyncExternalStore(subscribe, get);
}

/** The active member, with the changes of a gesture in progress. */
export function useMember<F extends FormatId>(document: DefinitionDocument<F>): Members[F] {
  return useStore(document.store, () => document.member);
}

/** The active member as of the last step: for panes that need not render on each pointer move. */
export function useCommittedMember<F extends FormatId>(document: DefinitionDocument<F>): Members[F] {
  return useStore(
    document.store,
    () => document.committed.definitions.members[document.memberIndex] ?? document.member,
  );
}

export function useContent(document: DefinitionDocument): TrackedContent {
  return useStore(document.content.store);
}

export function useArt(document: DefinitionDocument): Art {
  return useStore(document.content.store, ({ art }) => art);
}

export function useSceneState<T>(editor: SceneEditor, read: (state: SceneState) => T): T {
  return useStore(editor.store, read);
}

/** Follows anything of the editor. `read` must give the same value until something changes. */
export function useEditorValue<T>(editor: SceneEditor, read: () => T): T {
  return useSyncExternalStore(editor.changed.subscribe, read);
}

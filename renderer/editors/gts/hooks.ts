import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { SheetEditor, ViewState } from '#shared/studio/tilesheet/sheetEditor';

export function useRegionIndexes(editor: SheetEditor): readonly number[] {
  return useStore(
    editor.document.store,
    useShallow(() => editor.regionIndexes),
  );
}

export function useView(editor: SheetEditor): ViewState {
  return useStore(editor.view);
}

import { useEffect, useMemo, useRef, type RefObject } from 'react';
import { useStore } from 'zustand';
import { frameKey, type FrameRef } from '#shared/formats/common';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';
import { useMember, useSelection } from '#renderer/studio/hooks';

/** The selected frames' indexes; the same array until they change. */
export function useSelected(editor: AnimationEditor): readonly number[] {
  const { indexes } = useSelection(editor.selection);
  const count = useMember(editor.document).frames.length;
  return useMemo(() => indexes.filter((index) => index < count), [indexes, count]);
}

function samePictures(a: readonly FrameRef[], b: readonly FrameRef[]): boolean {
  const isSame = (frame: FrameRef, other: FrameRef | undefined): boolean =>
    frame === other || (other !== undefined && frameKey(frame) === frameKey(other));
  return a === b || (a.length === b.length && a.every((frame, index) => isSame(frame, b[index])));
}

/** The frames' pictures as of the last step; the same array while only times change. */
export function usePictures({ document }: AnimationEditor): readonly FrameRef[] {
  const kept = useRef<readonly FrameRef[]>([]);
  return useStore(document.store, () => {
    const { frames } = document.committed.definitions.members[document.memberIndex] ?? document.member;
    if (!samePictures(kept.current, frames)) kept.current = frames;
    return kept.current;
  });
}

/** Keeps the clock running while the element can be seen. A hidden dock tab has no size. */
export function useWatching({ transport }: AnimationEditor, ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      transport.setWatching(element, element.clientWidth > 0 && element.clientHeight > 0),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      transport.setWatching(element, false);
    };
  }, [transport, ref]);
}

/** The indexes of the selected animations; the same array until they change. */
export function useChosenIndexes(editor: AnimationEditor): readonly number[] {
  const group = useStore(editor.group);
  const active = useStore(editor.document.store, () => editor.document.memberIndex);
  return useMemo(() => (group.includes(active) ? group : [active]), [group, active]);
}

import { useRef } from 'react';

interface Choice {
  onSelect?(): void;
}

/** Runs a menu's choice once the menu has handed the focus back, so that a rename field or dialog can keep it. */
export function useMenuChoice(): { onChoose(item: Choice): void; onCloseAutoFocus(): void } {
  const chosen = useRef<Choice>(undefined);
  return {
    onChoose: (item) => {
      chosen.current = item;
    },
    onCloseAutoFocus: () => {
      const item = chosen.current;
      chosen.current = undefined;
      queueMicrotask(() => item?.onSelect?.());
    },
  };
}

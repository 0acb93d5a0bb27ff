import './Field.css';
import type { ComponentProps, ReactNode } from 'react';

function show(element: HTMLElement | null): void {
  element?.showPopover();
}

/** Hangs under the `.field` that holds it, in the top layer, where no pane can clip it. */
export function FieldPopup(props: ComponentProps<'div'>): ReactNode {
  return <div ref={show} popover="manual" className="surface field-popup" {...props} />;
}

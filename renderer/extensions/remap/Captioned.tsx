import type { ReactNode } from 'react';

export function Captioned({ caption, children }: { caption: ReactNode; children: ReactNode }): ReactNode {
  return (
    <figure className="remap-figure">
      <figcaption>{caption}</figcaption>
      <div className="remap-view">{children}</div>
    </figure>
  );
}

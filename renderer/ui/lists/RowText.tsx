import type { ReactNode } from 'react';

/** A list row's text. A file name is shortened before its extension, which may be all that tells two files apart. */
export function RowText({ text, keepsExtension }: { text: string; keepsExtension: boolean | undefined }): ReactNode {
  const dot = keepsExtension ? text.search(/\.\w{1,8}$/) : -1;
  if (dot <= 0) return <span className="truncate">{text}</span>;
  return (
    <span className="list-file-name">
      <span className="truncate">{text.slice(0, dot)}</span>
      {text.slice(dot)}
    </span>
  );
}

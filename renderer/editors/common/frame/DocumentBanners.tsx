import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useStudio } from '#renderer/studio/context';
import { Button } from '#renderer/ui/controls/Button';
import { Banner } from '#renderer/ui/feedback/Banner';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { closeDocuments } from '#shared/studio/documents/closing';
import type { StudioDocument } from '#shared/studio/documents/document';
import { isDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { companionsOf } from '#shared/studio/documents/workspace';
import { keepOwnVersion, takeDiskVersion } from '#shared/studio/storage/outsideChanges';
import { save, saveAs } from '#shared/studio/storage/saving';
import { MissingContentBanner } from '../problems/MissingContentBanner';
import { MovedFramesBanner } from '../problems/MovedFramesBanner';

function OutsideChangeBanner({ document }: { document: StudioDocument }): ReactNode {
  const studio = useStudio();
  const outside = useStore(document.store, (state) => state.outside);
  if (!outside) return null;
  const action = (label: string, run: (document: StudioDocument) => unknown): ReactNode => (
    <Button key={label} onClick={() => studio.tasks.run(() => run(document))}>
      {label}
    </Button>
  );
  const saveCopy = action('Save As…', saveAs);
  if (outside.kind === 'unreadable') {
    // The sentence names the file, so its whole path would only push the cause out of sight.
    const { code, message, member, path, cell, line } = outside.problem;
    return (
      <Banner severity="warning" actions={saveCopy}>
        Another program changed {document.name}, and it cannot be read now, so the version here is kept.{' '}
        {line !== undefined && `Line ${line}: `}
        {formatDiagnostic({ code, message, member, path, cell })}
      </Banner>
    );
  }
  if (outside.kind === 'deleted' && !document.holdsWholeFile) {
    return (
      <Banner severity="warning" actions={action('Close Tab', () => closeDocuments(studio, [document]))}>
        {document.name} was deleted or moved by another program. Its entries will show again if it comes back.
      </Banner>
    );
  }
  if (outside.kind === 'deleted') {
    return (
      <Banner severity="warning" actions={[action('Save It Again', save), saveCopy]}>
        {document.name} was deleted or moved by another program. Its content is still here.
      </Banner>
    );
  }
  return (
    <Banner
      severity="warning"
      actions={[action('Keep Mine', keepOwnVersion), action('Load Theirs', takeDiskVersion), saveCopy]}
    >
      Another program changed {document.name} while it had unsaved changes. Whichever you choose, Undo leads to the
      other.
    </Banner>
  );
}

/** What needs the user's attention before they go on, above the editor's panes. */
export function DocumentBanners({ document }: { document: StudioDocument }): ReactNode {
  const studio = useStudio();
  useStore(studio.workspace.store, ({ companions }) => companions);
  return (
    <>
      {[document, ...companionsOf(document)].map((each) => (
        <OutsideChangeBanner key={each.id} document={each} />
      ))}
      {isDefinitionDocument(document) && <MovedFramesBanner document={document} />}
      {isDefinitionDocument(document) && <MissingContentBanner document={document} />}
    </>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import type { DefinitionLoader } from '#shared/content/dependencies';
import { diagnosticOf } from '#shared/core/diagnostics';
import { previewOf, type ContentPreview } from '#renderer/editors/common/previews/contentPreview';
import { ContentPreviewView } from '#renderer/editors/common/previews/ContentPreviewView';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';

export function ImportPreview({ loader, path }: { loader: DefinitionLoader; path: string }): ReactNode {
  const [shown, setShown] = useState<{ path: string; preview?: ContentPreview; problem?: string }>();
  useEffect(() => {
    let isCurrent = true;
    void previewOf(loader, { path })
      .then(
        (preview) => ({ preview }),
        (error: unknown) => ({ problem: diagnosticOf(error).message }),
      )
      .then((result) => isCurrent && setShown({ path, ...result }));
    return () => void (isCurrent = false);
  }, [loader, path]);
  if (shown?.preview) return <ContentPreviewView key={shown.path} label="Import preview" preview={shown.preview} />;
  return shown && <EmptyState title="This file has no preview">{shown.problem}</EmptyState>;
}

import { useEffect, useState, type ReactNode } from 'react';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { missingContentOf, type Lack } from '#shared/studio/project/missingContent';
import { useContent } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Banner } from '#renderer/ui/feedback/Banner';

/** The first thing that the active member lacks, with the button that mends it. */
export function MissingContentBanner({ document }: { document: DefinitionDocument }): ReactNode {
  const { tasks } = document.studio;
  const { art, diagnostics } = useContent(document);
  const [lacks, setLacks] = useState<readonly Lack[]>([]);
  useEffect(() => {
    let isCurrent = true;
    tasks.run(async () => {
      const found = await missingContentOf(document);
      if (isCurrent) setLacks(found);
    });
    return () => void (isCurrent = false);
  }, [tasks, document, art, diagnostics]);

  const [first, ...others] = lacks;
  if (!first) return null;
  return (
    <Banner severity="warning" actions={<Button onClick={() => tasks.run(first.resolve)}>{first.action}</Button>}>
      {first.text}
      {others.length > 0 && ` (${others.length} more after this.)`}
    </Banner>
  );
}

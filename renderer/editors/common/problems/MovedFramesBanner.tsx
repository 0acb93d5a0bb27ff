import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useContent } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Banner } from '#renderer/ui/feedback/Banner';
import { sameLocation } from '#shared/core/location';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { FrameWatcher, settleSheet, wordingOf } from '#shared/studio/remap/watching';

/** For each rearranged tilesheet that the document draws from, until its frames have been followed. */
export function MovedFramesBanner({ document }: { document: DefinitionDocument }): ReactNode {
  const { studio } = document;
  const { upset } = useStore(studio.part(FrameWatcher).store);
  const { tilesheets } = useContent(document).art.dependencies;
  return upset
    .filter(({ name, location }) => sameLocation(tilesheets.get(name)?.location, location))
    .map((sheet) => {
      const { message, action } = wordingOf(sheet);
      const button = <Button onClick={() => studio.tasks.run(() => settleSheet(studio, sheet))}>{action}</Button>;
      return (
        <Banner key={sheet.name} severity="warning" actions={button}>
          {message}
        </Banner>
      );
    });
}

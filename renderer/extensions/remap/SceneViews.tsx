import { useEffect, useState, type ReactNode } from 'react';
import type { ContentPreview } from '#renderer/editors/common/previews/contentPreview';
import { ContentPreviewView } from '#renderer/editors/common/previews/ContentPreviewView';
import { useStudio } from '#renderer/studio/context';
import { Select } from '#renderer/ui/controls/Select';
import { locationKey, sameLocation } from '#shared/core/location';
import { sceneBounds } from '#shared/formats/gscn/extent';
import type { SheetRemap } from '#shared/remap/planRemap';
import { sceneBeforeAndAfter, type SceneName } from '#shared/studio/remap/preview';
import { createViewport, type Viewport } from '#shared/studio/view/viewport';
import { Captioned } from './Captioned';

/** One of the scenes as it shows without the remap, and with it. */
export function SceneViews({ remap, scenes }: { remap: SheetRemap; scenes: readonly SceneName[] }): ReactNode {
  const studio = useStudio();
  const [scene, setScene] = useState(
    () => scenes.find(({ location }) => sameLocation(location, studio.workspace.active?.location)) ?? scenes[0],
  );
  const [shown, setShown] = useState<{ key: string; viewport: Viewport; previews: ContentPreview[] }>();

  useEffect(() => {
    let isCurrent = true;
    studio.tasks.run(async () => {
      const both = scene && (await sceneBeforeAndAfter(studio, remap, scene));
      const bounds = both && sceneBounds(both[0].scene);
      if (!isCurrent || !scene) return;
      const key = `${locationKey(scene.location)} ${scene.id}`;
      const previews = both && bounds ? both.map((content) => ({ bounds, scene: content })) : [];
      setShown((last) => ({ key, previews, viewport: last?.key === key ? last.viewport : createViewport() }));
    });
    return () => void (isCurrent = false);
  }, [studio, remap, scene]);

  const options = scenes.map((value) => ({ value, label: value.id }));
  const view = (side: number, label: string): ReactNode => {
    const preview = shown?.previews[side];
    return preview && <ContentPreviewView key={shown.key} label={label} preview={preview} viewport={shown.viewport} />;
  };
  return (
    <>
      <Captioned
        caption={
          <>
            <Select label="Scene" value={scene} options={options} onChange={setScene} /> as it shows now
          </>
        }
      >
        {view(0, 'The scene as it shows now')}
      </Captioned>
      <Captioned caption="With the frames followed">{view(1, 'The scene with the frames followed')}</Captioned>
    </>
  );
}

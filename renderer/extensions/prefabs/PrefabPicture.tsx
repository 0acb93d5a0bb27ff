import { useEffect, useRef, type ReactNode } from 'react';
import { drawFitted } from '#renderer/editors/common/previews/drawFitted';
import { useStudio } from '#renderer/studio/context';
import type { Prefab } from '#shared/studio/prefabs/prefabLibrary';

export function PrefabPicture({ prefab, size }: { prefab: Prefab; size: number }): ReactNode {
  const { tasks, library } = useStudio();
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(size * devicePixelRatio);
  useEffect(() => {
    let isShown = true;
    tasks.run(async () => {
      const { art } = await library.loadArt(prefab.dependencies);
      if (isShown) drawFitted(canvas.current, { scene: prefab.level.scene, sprites: prefab.level.entities, art });
    });
    return () => void (isShown = false);
  }, [tasks, library, prefab, side]);
  return (
    <canvas
      ref={canvas}
      className="checkerboard"
      width={side}
      height={side}
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden
    />
  );
}

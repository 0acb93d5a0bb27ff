import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { countOf } from '#shared/core/text';
import { usedStates } from '#shared/grid/usage';
import type { Stage } from './stage';
import type { ViewedContent } from './state';

const REFRESH_MS = 200;

function sum(values: number[]): string {
  return values.reduce((total, value) => total + value, 0).toLocaleString('en');
}

function rowsOf(stage: Stage, { resolved }: ViewedContent): [name: string, value: string][] {
  const { layers } = resolved.scene;
  const { camera, seconds, size, inView, ...frames } = stage.figures();
  const animated = layers.flatMap(({ tiles }) => usedStates(tiles)).filter(({ state }) => state.startAnimation);
  return [
    ['Updates', `${frames.updatesASecond} /s`],
    ['Frames', `${frames.framesASecond} /s`],
    ['Draw time', `${frames.meanDrawMs.toFixed(1)} ms, worst ${frames.worstDrawMs.toFixed(1)}`],
    ['Frames drawn', String(frames.framesDrawn)],
    ['In view', `${countOf(inView.tiles, 'tile')}, ${countOf(inView.sprites, 'sprite')}`],
    ['Layers', String(layers.length)],
    ['Cells', sum(layers.map(({ columns, rows }) => columns * rows))],
    ['Animated tiles', sum(animated.map(({ count }) => count))],
    ['Sprites', sum([resolved.sprites.length])],
    ['Time', `${seconds.toFixed(2)} s`],
    ['Camera', `${camera.position.x.toFixed(1)}, ${camera.position.y.toFixed(1)}`],
    ['Zoom', camera.zoom.toFixed(3)],
    ['Viewport', `${size.width} × ${size.height}`],
  ];
}

export function Figures({ stage, content }: { stage: Stage; content: ViewedContent }): ReactNode {
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => refresh((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section className="viewer-figures" aria-label="Figures">
      <dl className="viewer-rows">
        {rowsOf(stage, content).map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

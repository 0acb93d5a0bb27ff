import { Check, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useEditorValue } from '#renderer/studio/hooks';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { centreOf, grow } from '#shared/core/geometry';
import { known } from '#shared/core/stored';
import type { Art } from '#shared/drawing/art';
import { drawFrame } from '#shared/drawing/drawFrame';
import type { TerrainProposal } from '#shared/editing/terrain/reading/proposals';
import { paintSample } from '#shared/editing/terrain/sample';
import type { Layer } from '#shared/formats/gscn/model';
import { layerBounds, projectionOf } from '#shared/grid/projections';
import { forEachTile } from '#shared/grid/tileGrid';
import { TURN_MATRICES } from '#shared/grid/transforms';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { chooseReading } from '#shared/studio/terrain';
import { shelfOf, type Offer } from '#shared/studio/terrain/terrainShelf';

/** In canvas pixels, at most. The browser scales it to the room that there is. */
const SAMPLE_SIDE = 480;

function drawSample(canvas: HTMLCanvasElement, layer: Layer, art: Art): void {
  const bounds = layerBounds(layer);
  const most = SAMPLE_SIDE / Math.max(bounds.width, bounds.height);
  const scale = most >= 1 ? Math.floor(most) : most;
  [canvas.width, canvas.height] = [Math.ceil(bounds.width * scale), Math.ceil(bounds.height * scale)];
  const context = canvas.getContext('2d');
  forEachTile(layer.tiles, (column, row, { frame, transform }) => {
    if (!context || !frame) return;
    const [shown, box] = [art.frame(frame), projectionOf(layer).box(column, row)];
    const { x, y } = centreOf(box);
    context.setTransform(scale, 0, 0, scale, (x - bounds.x) * scale, (y - bounds.y) * scale);
    context.transform(...TURN_MATRICES[known(transform, 'Identity')], 0, 0);
    drawFrame(context, shown, grow({ ...box, x: box.x - x, y: box.y - y }, shown.overhang));
  });
}

function Sample({ offer, proposal, art }: { offer: Offer; proposal: TerrainProposal; art: Art }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { terrains, name } = proposal;
    const terrain = terrains.find((one) => one.name === name);
    const sheet = { tilesheet: offer.tilesheet, terrains };
    if (canvas.current && terrain) drawSample(canvas.current, paintSample(sheet, terrain, offer.grid), art);
  }, [offer, proposal, art]);
  return <canvas ref={canvas} className="checkerboard" aria-hidden />;
}

/** The ways in which the last block can be read, each as a painted sample. */
export function Readings({ editor, offer }: { editor: SceneEditor; offer: Offer }): ReactNode {
  const shelf = shelfOf(editor);
  const reading = useEditorValue(editor, () => shelf.reading);
  const art = useEditorValue(editor, () => editor.art);
  return (
    <div className="terrain-readings">
      <header>
        <span>Which looks right?</span>
        <IconButton icon={X} label="Keep this reading" onClick={() => shelf.setOffer(undefined)} />
      </header>
      <div role="group" aria-label="Readings">
        {offer.proposals.map((proposal, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={proposal === reading}
            title={proposal.title}
            onClick={() => proposal !== reading && editor.studio.tasks.run(() => chooseReading(editor, proposal))}
          >
            <Sample {...{ offer, proposal, art }} />
            <span>
              {proposal === reading && <Check aria-hidden />}
              <span className="truncate">{proposal.title}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

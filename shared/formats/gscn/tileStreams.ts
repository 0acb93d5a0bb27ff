import type { JsonPath } from '../../core/diagnostics';
import type { ItemSink } from '../../core/json/parser';
import { propertyOf, type JsonArray, type JsonNode } from '../../core/json/tree';
import { ValuePlace, type CodecJob } from '../schema/place';
import { LAYER } from './schema';
import { TileMemory, TileReader } from './tileReader';

const TILES_PATH = /^(?:definitions\/#\/)?layers\/#\/tiles$/i;

/** Picks the `Tiles` lists out of a scene file as it is parsed. */
export class TileStreams {
  private readonly memory = new TileMemory();
  private readonly readers: [list: JsonArray, place: ValuePlace, reader: TileReader][] = [];
  private scene: { node?: JsonNode; id?: JsonNode } = {};

  constructor(private readonly job: CodecJob) {}

  sinkFor(list: JsonArray, path: JsonPath, parents: readonly JsonNode[]): ItemSink | undefined {
    if (path.length > 8) return undefined;
    const steps = path
      .map((step, depth) => ({ step, parent: parents[depth] }))
      .filter(({ step }) => step !== '$values');
    const shape = steps.map(({ step }) => (typeof step === 'number' ? '#' : step.replace(/[/#]/g, '?')));
    const [layers, index, tiles] = steps.slice(-3);
    if (!layers || !index || !tiles?.parent || !TILES_PATH.test(shape.join('/'))) return undefined;

    if (this.scene.node !== layers.parent) this.scene = { node: layers.parent, id: propertyOf(layers.parent, 'ID') };
    const { id } = this.scene;
    const layerIn = (job: CodecJob): ValuePlace =>
      new ValuePlace(job, id?.kind === 'string' ? id.value : undefined).into('Layers').into(index.step);
    // A trial of what has come so far, so that a layer that is too big is refused before its tiles are read.
    LAYER.read(tiles.parent, layerIn({ location: this.job.location }));
    const place = layerIn(this.job).into('Tiles');
    place.spend('layers', 1, list);
    const reader = new TileReader(place, list, this.memory);
    this.readers.push([list, place, reader]);
    return reader;
  }

  /** Leaves the grids where the schema finds them. */
  finish(): void {
    for (const [list, place, reader] of this.readers) this.job.streamed?.set(list, { grid: reader.finish(), place });
  }
}

import { expect, test } from 'vitest';
import { copyOffsets, periodsOf, wrappingError, wrappingOf } from '#shared/grid/wrapping';
import { fromPoint, layerOf, rect, vectors, type LayerInput, type Pair, type Quad } from './support';

test.each(vectors<LayerInput & { period: Pair[] | null }>('wrapping', 'periods'))(
  'period %#: $layer.system $grid $wrap',
  (vector) => {
    const layer = layerOf(vector);
    const { columnPeriod, rowPeriod } = periodsOf(layer);
    expect(wrappingError(layer) ? null : [columnPeriod, rowPeriod].map(fromPoint)).toEqual(vector.period);
  },
);

test.each(vectors<LayerInput & { content: Quad; query: Quad; offsets: Pair[] }>('wrapping', 'copies'))(
  'copies %#: $layer.system $wrap',
  (vector) => {
    const wrapping = wrappingOf(layerOf(vector));
    const offsets = wrapping && copyOffsets(wrapping, rect(vector.content), rect(vector.query));
    expect(offsets?.map(fromPoint)).toEqual(vector.offsets);
  },
);

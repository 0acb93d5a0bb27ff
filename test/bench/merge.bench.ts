import { atMost } from './support/rows';
import { bestOf, timed } from './support/timing';
import { cellNoise } from '#shared/editing/scene/inks';
import { decodeDefinitions, encodeToBytes } from '#shared/formats/codec';
import { EMPTY_LAYER, EMPTY_SCENE } from '#shared/formats/gscn/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { mergeDefinitions } from '#shared/merge/definitions';
import { mergeFavouring } from '#shared/merge/referees';
import { tile } from '#test/shared/editing/scene/support';

/** A full layer of four tiles, with a tenth of its rows painted over from `stripe` on. */
function fileOf(side: number, stripe: number) {
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const [paint, ...ground] = [...'abcde'].map((letter) => editor.intern(tile(letter)));
    for (let y = 0; y < side; y++)
      editor.fillRun(0, y, side, (x) => (y % 10 === stripe ? paint : ground[Math.floor(cellNoise(x, y, 1) * 4)]));
  });
  const layers = [{ ...EMPTY_LAYER, id: 'ground', columns: side, rows: side, tiles }];
  return encodeToBytes({ format: 'gscn', members: [{ ...EMPTY_SCENE, id: 'big', layers }] });
}

async function rowFor(side: number) {
  let filing = 0;
  const versions = [];
  for (const stripe of [-1, 2, 7]) {
    const bytes = fileOf(side, stripe);
    filing += await timed(() => versions.push(decodeDefinitions('gscn', bytes).definitions));
  }
  const run = () =>
    mergeFavouring('ours', (referee) => mergeDefinitions([versions[0], versions[1], versions[2]], referee));
  const { merge } = await bestOf(3, { merge: () => timed(run) });
  const { merged } = run();
  filing += await timed(() => encodeToBytes(merged));
  return atMost(
    `Merge: ${side}×${side}, beside ${Math.round(filing)} ms to read three and write one`,
    merge,
    filing / 2,
  );
}

export default async () => [await rowFor(100), await rowFor(1000)];

// Big scene files through the built command line, and the limits through the codec.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeDefinitions, encodeDefinitions, readDefinitions } from '#shared/formats/codec';
import { validateMember } from '#shared/formats/validate';
import { editGrid } from '#shared/grid/gridEditor';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { atMost } from './support/rows';
import { writeScene } from './support/sceneFiles';

const COMMAND = fileURLToPath(new URL('../../scripts/gondwana-studio.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
const PLAIN_JSON =
  'fs.writeFileSync(process.argv[2], JSON.stringify(JSON.parse(fs.readFileSync(process.argv[1], "utf8"))))';

function node(...args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: (Number(stdout.trim().split('\n').at(-1)) * 1024) / 1e6,
  };
}

const bestOfThree = (run) => Math.min(...[1, 2, 3].map(() => run().seconds));

function timed(action) {
  const start = performance.now();
  action();
  return { seconds: (performance.now() - start) / 1000 };
}

function roundTrip(path) {
  const bytes = readFileSync(path);
  return bestOfThree(() => timed(() => [...encodeDefinitions(decodeDefinitions('gscn', bytes).definitions)]));
}

function validationAfterStroke(path) {
  const [scene] = decodeDefinitions('gscn', readFileSync(path)).definitions.members;
  const [layer] = scene.layers;
  validateMember('gscn', scene);
  return bestOfThree(() => {
    const tiles = editGrid(layer.tiles, (editor) => editor.fillRun(100, 500, 200, editor.intern(DEFAULT_TILE)));
    return timed(() => validateMember('gscn', { ...scene, layers: [{ ...layer, tiles }] }));
  });
}

function fileRows(folder) {
  const [input, ours, output] = ['in.gscn', 'ours.gscn', 'out.gscn'].map((name) => join(folder, name));
  const format = (from, to = output) => node(COMMAND, 'format', from, '-o', to, '--force');
  const rows = [];
  for (const [layout, title] of Object.entries({
    engine: "the engine's layout",
    capture: 'a capture, with a GUID each',
    sorted: 'X and Y last',
  })) {
    writeScene(input, 1000, layout);
    const { seconds, megabytes } = format(input, layout === 'engine' ? ours : output);
    const name = `format, 1M cells, ${title} (${Math.round(statSync(input).size / 1e6)} MB)`;
    rows.push({ name: `${name}: time`, value: seconds, unit: 's' }, atMost(`${name}: memory`, megabytes, 500, 'MB'));
  }
  const own = bestOfThree(() => format(ours));
  const plain = bestOfThree(() => node('-e', PLAIN_JSON, ours, output));
  writeScene(input, 316, 'studio');
  return [
    ...rows,
    { name: `format, 1M cells, our layout (${Math.round(statSync(ours).size / 1e6)} MB): time`, value: own, unit: 's' },
    atMost('The same, against JSON.parse and JSON.stringify', own / plain, 1, '×'),
    atMost('format, 1M cells against 100k', own / bestOfThree(() => format(input)), 12, '×'),
    atMost('The same in the codec alone', roundTrip(ours) / roundTrip(input), 12, '×'),
    { name: 'Validating 1M cells after a stroke', value: validationAfterStroke(ours) * 1000, unit: 'ms' },
  ];
}

/** Reads an endless scene until a limit stops it. The time to make its text is not counted. */
async function refusal(name, start, run, cause) {
  let making = 0;
  const reader = {
    stat: async () => undefined,
    async *stream() {
      yield Buffer.from(start);
      for (let index = 0; ; index++) {
        let piece;
        making += timed(() => (piece = Buffer.from(run(index)))).seconds;
        yield piece;
      }
    },
  };
  const began = performance.now();
  const error = await readDefinitions(reader, 'gscn', { path: '/endless.gscn' }).catch((caught) => caught);
  if (!error.message.includes(cause)) throw error;
  return { name: `Refusing ${name}`, value: (performance.now() - began) / 1000 - making, unit: 's' };
}

async function limitRows() {
  const tiles = '{"Layers": [{"Tiles": [';
  const row = (tile) => Array.from({ length: 1000 }, (_, x) => `${tile(x)},`).join('');
  const anyRow = row((x) => `{"X":${x},"Y":@}`);
  return [
    await refusal('16M tiles', tiles, (y) => anyRow.replaceAll('@', y), '16,000,000 tiles'),
    await refusal('2M repeats of one cell', tiles, () => anyRow.replaceAll('@', 0), 'repeat a cell'),
    await refusal('131k scattered tiles', tiles, (y) => row((x) => `{"X":${x * 32},"Y":${y * 32}}`), 'blocks'),
    await refusal(
      '1M different tiles',
      tiles,
      (y) => row((x) => `{"X":${x},"Y":${y},"N":${y * 1000 + x}}`),
      'different',
    ),
    await refusal('65k layers', '{"Layers": [', () => '{"Tiles":[]},'.repeat(1000), 'layers'),
    await refusal('4M other values', '{"Notes": [', () => '0,'.repeat(1000), 'values'),
  ];
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'gondwana-'));
  try {
    return [...fileRows(folder), ...(await limitRows())];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

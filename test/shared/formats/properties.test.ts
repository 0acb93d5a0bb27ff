import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ContentError } from '#shared/core/diagnostics';
import { encodeDefinitions } from '#shared/formats/codec';
import { acceptLosses, FORMAT_IDS } from '#shared/formats/document';
import { validateDefinitions } from '#shared/formats/validate';
import { MEMBERS } from './arbitraries';
import { bytesOf, comparable, cutAt, decode, readPieces, textOf } from './support';

const runs = (numRuns) => ({ seed: 20_261, numRuns });
const outcomeOf = (action) =>
  Promise.resolve()
    .then(action)
    .then(
      ({ definitions, diagnostics }) => ({
        members: comparable(definitions),
        lineEnd: definitions.lineEnd,
        diagnostics,
      }),
      (error) => (error instanceof ContentError ? error.diagnostic : Promise.reject(error)),
    );

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.replaceAll(',\n', ', /* é "} */ // ]\n')),
];
const NOISE = [
  '"',
  "'",
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '\\',
  '/*',
  '//',
  '\n',
  '0',
  '-',
  '.5',
  'e99',
  'null',
  '\0',
  'é',
  '"x":1,',
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...NOISE)), { minLength: 1, maxLength: 3 });
const damaged = (bytes, changes) =>
  changes.reduce((result, [where, removed, added]) => {
    const at = where % result.length;
    return Buffer.concat([result.subarray(0, at), Buffer.from(added), result.subarray(at + removed)]);
  }, bytes);

/** Tiles are left to the comparison of models, because they are reordered and lose their defaults. */
const withoutTiles = (value) => ({
  ...value,
  ...(value.Layers && { Layers: value.Layers.map(({ Tiles, ...rest }) => rest) }),
});

describe.each(FORMAT_IDS)('%s', (format) => {
  const location = { path: `/game/a.${format}` };
  const members = MEMBERS[format];

  test('keeps every value through a save, and a second save gives the same bytes', () => {
    fc.assert(
      fc.property(members, (value) => {
        const { definitions } = decode(format, value, location);
        const text = textOf(definitions, location);
        expect(JSON.parse(text).Definitions[0]).toMatchObject(withoutTiles(value));
        const again = decode(format, text, location).definitions;
        expect(comparable(again)).toEqual(comparable(definitions));
        expect(textOf(again, location)).toBe(text);
        expect(textOf(structuredClone(definitions), location)).toBe(text);
      }),
      runs(60),
    );
  });

  test('reads the same in any encoding, cut anywhere', async () => {
    const cuts = fc.array(fc.nat(), { maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(members, fc.constantFrom(...ENCODINGS), cuts, async (value, encode, where) => {
        const bytes = encode(JSON.stringify(value, null, 2));
        const pieces = cutAt(
          bytes,
          where.map((at) => at % bytes.length),
        );
        const { definitions } = await readPieces(format, pieces);
        expect(comparable(definitions)).toEqual(comparable(decode(format, bytes, location).definitions));
        const uncommented = encodeDefinitions(acceptLosses(definitions), location, { omitComments: true });
        const text = Buffer.concat([...uncommented]).toString();
        expect(text.replaceAll('\r\n', '\n')).toBe(textOf(decode(format, value, location).definitions, location));
      }),
      runs(40),
    );
  });

  test('answers damage with a clear error, or with content that saves and reopens', async () => {
    await fc.assert(
      fc.asyncProperty(members, fc.constantFrom(0, 2), edits, async (value, indent, changes) => {
        const bytes = damaged(bytesOf(JSON.stringify({ Definitions: [value] }, null, indent)), changes);
        const outcome = await outcomeOf(() => decode(format, bytes, location));
        // In short pieces no tile is known by its bytes, so this holds the short cut to the general parser.
        const everyFew = Array.from({ length: bytes.length >> 3 }, (_, index) => index * 8);
        expect(await outcomeOf(() => readPieces(format, cutAt(bytes, everyFew)))).toEqual(outcome);
        if (!outcome.members) {
          expect(outcome).toMatchObject({ location, line: expect.any(Number), remedy: expect.any(String) });
          return;
        }
        const definitions = acceptLosses(decode(format, bytes, location).definitions);
        const problems = validateDefinitions(definitions);

        if (problems.some(({ code, path }) => code === 'blank-value' && path.length === 1)) return;
        const text = textOf(definitions, location);
        expect(textOf(decode(format, text, location).definitions, location)).toBe(text);
      }),
      runs(Number(process.env.FUZZ_RUNS ?? (format === 'gscn' ? 300 : 100))),
    );
  });
});

const FRAME = '"Frame": { "Tilesheet": "é}\\"" }';

test.each([
  ['first', (x, head = '') => `{ "X": ${x},\r\n "Y": 1${head}, ${FRAME} }`],
  ['last', (x, head = '') => `{ ${FRAME}, "X": ${x},\r\n "Y": 1${head} }`],
])('a scene with X and Y %s reads the same when cut at each byte in turn', async (_, tile) => {
  const id = ', "Id": "3f2504e0-4f89-41d3-9a0c-0305e82c3301", "Nickname": "door"';
  const tiles = [tile(0), tile(1), tile(2, id), `/* ] */ ${tile(10)}`, tile('010'), tile(3), tile(3), tile(4)];
  const bytes = bytesOf(
    `{ "Layers": [{ "Tiles": [${tiles.join(' , ')}], "Columns": 9, "Rows": 2, "Parallax": "0,5" }] }`,
  );
  const whole = await outcomeOf(() => readPieces('gscn', [bytes]));
  expect(whole.members[0].layers[0].tiles.map(({ x }) => x)).toEqual([0, 1, 2, 3, 3, 4, 8, 10]);
  const column = bytes.toString().split('\n')[8].indexOf('"0,5"') + 1;
  expect(whole.diagnostics).toMatchObject([
    { code: 'comments-not-kept', line: 4 },
    { code: 'misread-number', line: 9, column },
  ]);
  for (let at = 1; at < bytes.length; at++) {
    expect(await outcomeOf(() => readPieces('gscn', cutAt(bytes, [at])))).toEqual(whole);
  }
});

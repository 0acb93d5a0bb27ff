import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { acceptLosses, FORMAT_IDS } from '#shared/formats/document';
import { mapNameReferences } from '#shared/formats/references';
import { MEMBERS } from './arbitraries';
import { decode, failure, textOf } from './support';

const opened = (format, text) => decode(format, text).definitions;
const resaved = (format, text) => textOf(opened(format, text));
const edited = (definitions, edit) => textOf({ ...definitions, members: definitions.members.map(edit) });
const scene = (layer) => `{"Definitions": [{"ID": "s", "Layers": [{"Columns": 2, "Rows": 1,\n${layer}}]}]}`;
const unindented = (text) => text.replace(/^ +/gm, '');

describe('comments', () => {
  const WALK = `// Licence
{
  // The only list
  "Definitions": [
    /* Two
       lines */
    {
      "Key": "walk", // as in the game
      // In time with the music
      "ThrottleTime": 0.1,
      "CycleType": "Simple",
      "HideTileOnCycleEnd": false,
      "TilesheetSources": [
        // None yet
      ],
      "Frames": [
        // Left foot
        {
          "Tilesheet": "hero",
          "RegionName": "default",
          "XTile": 0,
          "YTile": 0
        },
        {
          "Tilesheet": "hero",
          "RegionName": "default",
          "XTile": 1, /* px */ // sic
          "YTile": 0
        } // Right foot
      ],
      "Mine": [
        // Inside an unknown property
        1
      ]
      // Last
    }
  ]
}
// The end`;

  test.each(['\n', '\r\n'])('stay where they are, with the line end %j', (lineEnd) => {
    const text = WALK.replaceAll('\n', lineEnd);
    const { definitions, diagnostics } = decode('gani', text);
    expect(diagnostics).toEqual([]);
    expect(textOf(structuredClone(definitions))).toBe(text);
  });

  test('move with their item, and outlive a change of their value', () => {
    const text = edited(opened('gani', WALK), (member) => ({
      ...mapNameReferences('gani', { ...member, frames: member.frames.toReversed() }, () => ({ name: 'knight' })),
      throttleTime: 2,
    }));
    expect(unindented(text)).toContain('// In time with the music\n"ThrottleTime": 2.0');
    expect(unindented(text)).toContain('// sic\n"YTile": 0\n}, // Right foot\n// Left foot\n{\n"Tilesheet": "knight"');
  });

  test('follow their property into the order and spelling of the engine', () => {
    const text = resaved('gani', '/* top */ {/* pace */ throttletime: /* s */ 1, /* who */ key: "a" /* end */}');
    expect(unindented(text)).toMatch(/^\/\* top \*\/\n\{/);
    expect(unindented(text)).toContain('/* who */\n"Key": "a", /* end */\n/* pace */\n/* s */\n"ThrottleTime": 1.0');
  });

  test('inside a value outlive its replacement', () => {
    const definitions = opened('gspr', '{Key: "k", Sprites: [{Position: {/* by the door */ X: 1, Y: 2}}]}');
    const text = edited(definitions, (set) => ({ ...set, sprites: [{ ...set.sprites[0], position: { x: 7, y: 0 } }] }));
    expect(unindented(text)).toContain('/* by the door */\n"X": 7.0');
  });

  test('stay with their name in a list of names, and last in the list once it is gone', () => {
    const definitions = opened('gscn', '{ID: "s", CollisionGroups: {$values: [/* wet */ "water", /* hot */ "lava"]}}');
    const text = edited(definitions, (member) => ({ ...member, collisionGroups: ['ice', 'mud', 'water'] }));
    expect(unindented(text)).toContain('"ice",\n"mud",\n/* wet */\n"water"\n/* hot */\n]');
  });

  test('of a property that is not written go last in its object', () => {
    expect(unindented(resaved('gts', '{Name: "t", /* no key yet */ Mask: null}'))).toContain('/* no key yet */\n}\n]');
  });

  test('around Tiles are kept, whatever they hold', () => {
    const text = resaved('gscn', scene('/* \0𐀀 */ "Tiles": {"$values": [{"X": 1}] /* b */\n/* c */} // d\n'));
    expect(unindented(text)).toContain('/* \0𐀀 */\n/* c */\n"Tiles": [\n{"X":1,"Y":0}\n] // d\n/* b */\n');
  });

  test.each(FORMAT_IDS)('in any gap of a .%s file are written once each, or stop the writing', (format) => {
    const remarks = fc.array(fc.tuple(fc.nat(), fc.constantFrom('/*#*/', '//#\n', '\n//#\n', '/*#\n*/')));
    fc.assert(
      fc.property(MEMBERS[format], fc.boolean(), remarks, (value, isBare, added) => {
        const plain = JSON.stringify(isBare ? value : { Definitions: [value] });
        const tokens = ['', ...plain.match(/"(?:[^"\\]|\\.)*"|[^"{}[\]:,]+|./gs)];
        added.forEach(([at, form], index) => (tokens[at % tokens.length] += form.replace('#', `remark ${index};`)));
        const definitions = opened(format, tokens.join(''));
        const text = textOf(acceptLosses(definitions));
        const kept = text.match(/remark \d+;/g) ?? [];
        expect(new Set(kept).size).toBe(kept.length);
        expect(kept.length < added.length).toBe(definitions.losses !== undefined);
        const bare = (printed) => printed.replace(/\/\*remark \d+;\s*\*\/|\/\/remark \d+;|\s/g, '').replace(/\s/g, '');
        expect(bare(text)).toBe(bare(resaved(format, plain)));
        expect(resaved(format, text)).toBe(text);
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

describe('a value that the engine misreads', () => {
  test('is written as it was until it is edited', () => {
    const definitions = opened('gscn', scene('"Parallax": "0,5", "CoordinateSystemType": 3.0'));
    const withLayer = (changes) =>
      edited(definitions, (member) => ({ ...member, layers: [{ ...member.layers[0], ...changes }] }));
    expect(withLayer({ rows: 4 })).toMatch(/"CoordinateSystemType": 3\.0,[^]*"Parallax": "0,5",/);
    expect(withLayer({ parallax: 0.5 })).toMatch(/"CoordinateSystemType": 3\.0,[^]*"Parallax": 0\.5,/);
  });

  test('is kept in each tile that has it', () => {
    const text = resaved('gscn', scene('"Tiles": [{"X": 0, "Y": 0, "Transform": 3.0}, {"X": 1, "Y": 0}]'));
    expect(unindented(text)).toContain('{"X":0,"Y":0,"Transform":3.0},\n{"X":1,"Y":0}');
  });

  test('is kept in a path', () => {
    expect(resaved('gts', '{Name: "t", Image: {FilePath: "art\\tiles.png"}}')).toContain('"art\\tiles.png"');
  });
});

describe('what cannot be kept', () => {
  test.each([
    ['"Tiles": [/* a */ {"X": 0}]', 'comments-not-kept'],
    ['"Tiles": [{"X": 0, "Frame": {/* a */}}]', 'comments-not-kept'],
    ['"Tiles": [/* a */]', 'comments-not-kept'],
    ['"ZOrder": 1, "zorder": 2', 'repeated-property'],
    ['"Tiles": [{"X": 0, "x": 1}]', 'repeated-property'],
    ['"Tiles": {"$values": [], "Note": 1}', 'beside-values'],
    ['"CoordinateSystemType": NaN', 'misread-enum'],
  ])('stops the writing of %s until the loss is accepted', (layer, code) => {
    const { definitions, diagnostics } = decode('gscn', scene(layer));
    expect(definitions.losses).toMatchObject([{ code, line: 2 }]);
    expect(diagnostics).toEqual(definitions.losses);
    expect(failure(() => edited(definitions, (member) => member))).toMatchObject({ code: 'would-lose', line: 2 });
    expect(decode('gscn', textOf(acceptLosses(definitions))).diagnostics).toEqual([]);
  });

  test('is found behind any number of other warnings', () => {
    const frames = Array.from({ length: 150 }, () => ({ Tileshet: 'a' }));
    const { losses } = opened('gani', { Frames: frames, Key: 'a', key: 'b' });
    expect(losses).toMatchObject([{ code: 'repeated-property' }]);
  });

  test('a plain file has none of this in its model', () => {
    const definitions = opened('gani', { Key: 'a', Frames: [{ XTile: 1 }] });
    expect(JSON.stringify(definitions)).not.toMatch(/extra|comments|losses/);
  });
});

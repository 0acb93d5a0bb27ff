import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutIdentifiers } from '#shared/core/json/identifiers';
import { spellDouble, spellSingle } from '#shared/core/json/numbers';
import { JsonParser, parseJson } from '#shared/core/json/parser';
import { printCompact, printJson, quote } from '#shared/core/json/print';
import { failure } from '#test/shared/formats/support';

const compact = (source) => printCompact(parseJson(source).root);

function utf32(text, littleEndian) {
  const codes = Array.from(`\ufeff${text}`, (character) => character.codePointAt(0));
  const view = new DataView(new ArrayBuffer(codes.length * 4));
  codes.forEach((code, index) => view.setUint32(index * 4, code, littleEndian));
  return new Uint8Array(view.buffer);
}

describe('reading', () => {
  test.each([
    ['/* a */ // b\n{"a" /**/ : /***/ 1 // c\r} // d', '{"a":1}'],
    ['{"a":[1,2,],}', '{"a":[1,2]}'],
    ["{a: 'it\\'s', $é_1: 'a\"b'}", '{"a":"it\'s","$é_1":"a\\"b"}'],
    ['["a\nb", "\\u00e9\\/\\t", "\ufeffx"]', '["a\\nb","é/\\t","\ufeffx"]'],
    [
      '[0x10, 010, .5, 5., -.5e1, 1.50, 1e2, 12345678901234567890]',
      '[16,8,0.5,5.0,-0.5e1,1.50,1e2,12345678901234567890]',
    ],
    ['[NaN, -Infinity]', '["NaN","-Infinity"]'],
    ['{\u00a0"a":\u00a0\u00a01\u00a0}', '{"a":1}'],
    ['{"__proto__": {"x": 1}, "2": 0, "1": 0}', '{"__proto__":{"x":1},"2":0,"1":0}'],
  ])('accepts %j', (text, expected) => expect(compact(text)).toBe(expected));

  test.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-32 LE', (text) => utf32(text, true)],
    ['UTF-32 BE', (text) => utf32(text, false)],
  ])('reads %s a byte at a time', (_, encode) => {
    const parser = new JsonParser();
    for (const byte of encode('[\r\n"é🌋"]')) parser.push(Uint8Array.of(byte));
    const { root, lineEnd } = parser.finish();
    expect([printCompact(root), lineEnd]).toEqual(['["é🌋"]', '\r\n']);
  });

  test.each([
    ['a string', Buffer.from('[\n "café"]', 'latin1'), 2],
    ['a later line of a comment', Buffer.from('[\n/* a\n b\n é\n*/]', 'latin1'), 4],
    ['a name without quotes', Buffer.from('{\n\ncafé: 1}', 'latin1'), 3],
    ['UTF-16 LE', Buffer.from('\ufeff["🌋\ufffd",\n\n"\ud83c"]', 'utf16le'), 3],
    ['UTF-16 BE', Buffer.from('\ufeff[\n"\udf0b"\n]', 'utf16le').swap16(), 2],
    ['UTF-16 that is cut short', Buffer.from('\ufeff[\n] ', 'utf16le').subarray(0, -1), 2],
    ['UTF-32', utf32('[\n"\ud83c"]', true), 2],
  ])('refuses bytes that are not valid, in %s, however the file is cut', (_, bytes, line) => {
    const location = { path: '/a.gts' };
    for (let at = 0; at < bytes.length; at++) {
      const parser = new JsonParser({ location });
      const read = () => {
        parser.push(bytes.subarray(0, at));
        parser.push(bytes.subarray(at));
        parser.finish();
      };
      expect(failure(read)).toMatchObject({ severity: 'error', code: 'bad-encoding', location, line });
    }
  });

  test.each([
    ['', 1, 1, 'empty'],
    ['{"a": "\\q"}', 1, 7, 'unknown escape \\q'],
    ['[+1]', 1, 2, '"+1"'],
    ['[08]', 1, 2, '"08"'],
    ['[undefined]', 1, 2, '"undefined"'],
    ['[1,,2]', 1, 4, 'Expected a value'],
    ['{"a":1,,}', 1, 8, 'property name'],
    ['{} x', 1, 4, 'end of the file'],
    ['{"é🌋": 1\n "b": 2}', 2, 2, 'comma'],
    ['{"é🌋" 1}', 1, 7, 'colon'],
    ['{"a": {"b": 1, "b": 2}}', 1, 16, 'twice'],
    ['{"a": [\n1', 2, 2, 'list opened on line 1'],
    ['["abc', 1, 2, 'never ends'],
    ['[] /* a', 1, 4, 'never ends'],
    ['[1}', 1, 3, 'comma or ]'],
  ])('refuses %j at its line and column', (text, line, column, cause) => {
    expect(failure(() => parseJson(text))).toMatchObject({ line, column, message: expect.stringContaining(cause) });
  });

  test.each(['<<<<<<< HEAD', '=======', '>>>>>>> theirs', '||||||| base'])('names the marker %s', (marker) => {
    expect(failure(() => parseJson(`{\n"a": 1,\n${marker}\n}`))).toMatchObject({ code: 'conflict-marker', line: 3 });
  });

  test.each([
    ['zero bytes', new Uint8Array(1 << 22), 'damaged'],
    ['UTF-16 without a mark', Buffer.from('{"a": 1}', 'utf16le'), 'UTF-16'],
    ['a Git LFS pointer', 'version https://example.org/spec/v1', 'git lfs pull'],
    ['a Markdown fence', '```json\n{}\n```', 'fence'],
    ['curly quotes', '{“a”: 1}', 'curly'],
    ['a decimal comma', '{"a": 0,5, "b": 1}', 'with a point'],
  ])('recognises %s', (_, source, remedy) => expect(failure(() => parseJson(source)).remedy).toContain(remedy));

  test('limits nesting to 64, and the number of values', () => {
    expect(compact('['.repeat(64) + ']'.repeat(64))).toHaveLength(128);
    expect(failure(() => parseJson('['.repeat(1e6)))).toMatchObject({ code: 'too-deep', column: 65 });
    expect(failure(() => parseJson('[1,2,3]', { maxValues: 3 })).code).toBe('too-large');
  });

  test('agrees with JSON.stringify on any value', () => {
    const agrees = (value) => {
      const text = JSON.stringify(value, null, 2);
      expect(printJson(parseJson(text).root)).toBe(text);
    };
    fc.assert(fc.property(fc.jsonValue(), agrees), { seed: 1, numRuns: 200 });
  });
});

describe('spelling', () => {
  test.each([
    [0, '0.0', '0.0'],
    [-0, '-0.0', '-0.0'],
    [1, '1.0', '1.0'],
    [Math.fround(0.8), '0.8', '0.800000011920929'],
    [1 / 3, '0.33333334', '0.3333333333333333'],
    [1e-4, '0.0001', '0.0001'],
    [1.5e-5, '1.5E-05', '1.5E-05'],
    [1e9, '1E+09', '1000000000.0'],
    [1e17, '1E+17', '1E+17'],
    [1e300, 'Infinity', '1E+300'],
  ])('%d as a single and as a double', (value, single, double) => {
    expect([spellSingle(value), spellDouble(value)]).toEqual([single, double]);
  });

  test('escapes as the engine does', () => {
    expect(quote('/<\u007fé\u0085\u2028\u2029\u001f\b')).toBe('"/<\u007fé\\u0085\\u2028\\u2029\\u001f\\b"');
  });
});

describe('identifiers', () => {
  const plain = (text) => printCompact(withoutIdentifiers(parseJson(text).root));

  test('are resolved', () => {
    expect(plain('{$id:"1",a:{$id:"2",$values:[{$id:"3",x:1}]},b:{$ref:"3"},c:{$ref:"2"}}')).toBe(
      '{"a":[{"x":1}],"b":{"x":1},"c":[{"x":1}]}',
    );
  });

  test('cannot loop or multiply', () => {
    expect(failure(() => plain('{$id:"1",a:{$ref:"1"}}')).code).toBe('bad-reference');
    const doubling = Array.from({ length: 40 }, (_, n) => `{$id:"${n + 1}",a:{$ref:"${n}"},b:{$ref:"${n}"}}`);
    expect(failure(() => plain(`[{$id:"0"},${doubling}]`)).code).toBe('too-large');
    const chain = Array.from({ length: 100 }, (_, n) => `{$id:"${n + 1}",a:{$ref:"${n}"}}`);
    expect(failure(() => plain(`[{$id:"0"},${chain}]`)).code).toBe('too-deep');
  });
});

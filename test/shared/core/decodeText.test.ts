import { expect, test } from 'vitest';
import { decodeText, previewText } from '#shared/core/decodeText';
import { failure } from '#test/shared/formats/support';

const latin1 = (text) => Buffer.from(text, 'latin1');

test('takes the encoding from the byte order mark, then from the declaration, and otherwise UTF-8', () => {
  expect(decodeText(Buffer.from('\ufeffé', 'utf16le'), undefined, 'ISO-8859-1')).toBe('é');
  expect(decodeText(Buffer.from('\ufeffé'), undefined, 'ISO-8859-1')).toBe('é');
  expect(decodeText(latin1('\xe9\x80'), undefined, 'windows-1252')).toBe('é€');
  expect(decodeText(Buffer.from('é\ufffd'))).toBe('é\ufffd');
});

test('names the line of the first bad byte, however far in it is', () => {
  const location = { path: '/m.tmx' };
  const bytes = Buffer.concat([Buffer.from('\ufffdé🌋\n'.repeat(5000)), latin1('é\né')]);
  expect(failure(() => decodeText(bytes, location))).toMatchObject({ code: 'bad-encoding', location, line: 5001 });
  expect(failure(() => decodeText(Buffer.from('\né').subarray(0, 2))).line).toBe(2);
});

test('refuses an encoding that it does not know', () => {
  expect(failure(() => decodeText(latin1('a'), undefined, 'klingon')).message).toContain('klingon');
});

test('previews any bytes', () => {
  expect(previewText(latin1('<mép'))).toBe('<m\ufffdp');
  expect(previewText(Buffer.from('\ufeff<map', 'utf16le').subarray(0, 7))).toBe('<m');
});

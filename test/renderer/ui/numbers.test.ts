import { describe, expect, it } from 'vitest';
import { formatNumber, parseNumber, stepNumber } from '#renderer/ui/fields/numbers';

describe('parseNumber', () => {
  it.each([
    ['0,25', {}, 0.25],
    [' .5 ', {}, 0.5],
    ['−3', {}, -3],
    ['-0', {}, 0],
    ['1,000', {}, 1],
    ['1,000', { integer: true }, 1000],
    ['1 000', { integer: true }, 1000],
    ['300 ms', { unit: 'ms' }, 300],
    ['-2147483648', { integer: true }, -2147483648],
  ])('reads %j with %j', (text, rules, value) => {
    expect(parseNumber(text, rules)).toEqual({ value });
  });

  it.each([
    ['', {}, 'Enter a number.'],
    ['0x10', {}, 'Enter a number.'],
    ['1.2.3', {}, 'Enter a number.'],
    ['Infinity', {}, 'Enter a number.'],
    ['1,5', { integer: true }, 'Enter a whole number.'],
    ['0', { min: 1 }, 'The least allowed is 1.'],
    ['99999', { max: 32768 }, 'The most allowed is 32,768.'],
    ['2147483648', { integer: true }, 'The most allowed is 2,147,483,647.'],
    ['1e999', {}, 'The most allowed is 2,147,483,647.'],
  ])('refuses %j with %j', (text, rules, refusal) => {
    expect(parseNumber(text, rules)).toEqual({ refusal });
  });
});

it('steps within the limits, without binary noise', () => {
  expect(stepNumber(0.1, 0.2, {})).toBe(0.3);
  expect(stepNumber(3, -10, { min: 1, integer: true })).toBe(1);
  expect(stepNumber(2147483647, 1, { integer: true })).toBe(2147483647);
  expect(formatNumber(0.1 + 0.2)).toBe('0.3');
});

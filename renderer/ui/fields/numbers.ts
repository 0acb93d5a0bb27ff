import { clamp } from '#shared/core/geometry';

export interface NumberRules {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  /** Shown after the number, and allowed after a typed one. */
  readonly unit?: string;
}

const INT32_MAX = 2 ** 31 - 1;
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/;

/** Nothing in the engine's files has a use for a number beyond 32 bits. */
function limitsOf({ min = -Infinity, max = Infinity }: NumberRules): [number, number] {
  return [Math.max(min, -INT32_MAX - 1), Math.min(max, INT32_MAX)];
}

/** A comma is a decimal mark, except in a whole number written like `1,000`. */
export function parseNumber(text: string, rules: NumberRules): { value: number } | { refusal: string } {
  let digits = text.trim();
  if (rules.unit && digits.endsWith(rules.unit)) digits = digits.slice(0, -rules.unit.length);
  digits = digits.replace(/\s/g, '').replace('−', '-');
  if (rules.integer && GROUPED.test(digits)) digits = digits.replaceAll(',', '');
  if (!DECIMAL.test(digits)) return { refusal: rules.integer ? 'Enter a whole number.' : 'Enter a number.' };
  const value = Number(digits.replace(',', '.')) || 0;
  const [min, max] = limitsOf(rules);
  if (value < min) return { refusal: `The least allowed is ${describeLimit(min)}.` };
  if (value > max) return { refusal: `The most allowed is ${describeLimit(max)}.` };
  if (rules.integer && !Number.isInteger(value)) return { refusal: 'Enter a whole number.' };
  return { value };
}

function describeLimit(limit: number): string {
  return Number.isInteger(limit) ? limit.toLocaleString('en') : formatNumber(limit);
}

/** Without the noise of binary fractions: 0.1 + 0.2 shows as 0.3. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));
}

export function stepNumber(value: number, by: number, rules: NumberRules): number {
  const sum = rules.integer ? Math.round(value + by) : Number((value + by).toFixed(9));
  return clamp(sum, ...limitsOf(rules)) || 0;
}

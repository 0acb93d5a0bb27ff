import { z } from 'zod';

/** Checks the length first: zod cannot take an unbounded array. */
export function listOf<T extends z.ZodType>(item: T, most = 100_000): z.ZodType<z.output<T>[], readonly z.input<T>[]> {
  return z
    .custom<readonly unknown[]>((list) => Array.isArray(list) && list.length <= most, `Expected at most ${most} items.`)
    .pipe(z.array(item) as z.ZodType<z.output<T>[], readonly unknown[]>) as z.ZodType<
    z.output<T>[],
    readonly z.input<T>[]
  >;
}

/** A measure with an upper limit for its target. */
export function atMost(name: string, value: number, most: number, unit = 'ms') {
  return { name, value, unit, target: `≤ ${Number(most.toFixed(1))}`, met: value <= most };
}

// Figures and diamonds share no pixels, but their outlines swell and shrink once for each cell.

/**
 * For each distance up to `farthest`, how much more alike lines that far apart are than lines at any shorter distance:
 * 1 where the values repeat exactly, and 0 or less where they do not. Values that merely change slowly score nothing.
 */
export function rhythmOf(values: Float64Array, farthest: number): Float64Array {
  const rhythm = new Float64Array(farthest + 1);
  let sumOfShorter = 0;
  for (let distance = 1; distance <= farthest && distance <= values.length * 0.6; distance++) {
    let difference = 0;
    for (let line = distance; line < values.length; line++)
      difference += Math.abs((values[line] ?? 0) - (values[line - distance] ?? 0));
    difference /= values.length - distance;
    sumOfShorter += difference;
    if (sumOfShorter > 1e-9) rhythm[distance] = Math.max(-0.5, 1 - (difference * distance) / sumOfShorter);
  }
  return rhythm;
}

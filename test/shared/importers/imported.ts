import { formatDiagnostic } from '#shared/core/diagnostics';
import { frameRect } from '#shared/formats/gts/slicing';
import { cellOfFrame } from '#shared/importers/common/packing';
import { cropPixels } from '#shared/pictures/pixels';
import { validateLocation } from '#shared/validation/validateLocation';
import { outputOf, planOf } from '#test/support/plans';

/** Imports into /out, in memory. `problems` is what `validate` says of that folder. */
export async function imported(reader, path, options = {}) {
  const plan = await planOf(reader, path, '/out', options);
  const output = outputOf(plan);
  const { diagnostics } = await validateLocation(output, { path: '/out' });
  const members = (format) =>
    plan.files.flatMap((file) => (file.definitions?.format === format ? file.definitions.members : []));
  return {
    plan,
    output,
    problems: diagnostics.filter(({ severity }) => severity !== 'note').map(formatDiagnostic),
    errors: plan.report.filter(({ severity }) => severity === 'error'),
    codes: plan.report.map(({ code }) => code),
    pictures: plan.files.flatMap((file) => file.pixels ?? []),
    gts: members('gts'),
    gani: members('gani'),
    gscn: members('gscn'),
    gspr: members('gspr'),
  };
}

/** Of an import that made one tilesheet. */
export function frameOf({ gts, pictures }, index) {
  const [region] = gts[0].regions;
  const { x, y } = cellOfFrame(region, index);
  return cropPixels(pictures[0], frameRect(region, x, y));
}

export const pixelAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

/** In any channel. Wholly transparent pixels are compared by alpha alone. */
export function greatestDifference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  let most = 0;
  for (let at = 0; at < a.data.length; at++) {
    if (a.data[at | 3] > 0 || b.data[at | 3] > 0) most = Math.max(most, Math.abs(a.data[at] - b.data[at]));
  }
  return most;
}

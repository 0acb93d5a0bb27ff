import { expect } from 'vitest';
import { renderScene } from '#electron/node/renderScene';
import { relativePath } from '#shared/core/paths';
import { validateLocation } from '#shared/validation/validateLocation';
import { outputOf, planOf } from '#test/support/plans';

const OUT = '/out';

/** Imports into memory, and checks that the result validates without an error or a warning. */
export async function importFrom(reader, path, options = {}) {
  const plan = await planOf(reader, path, OUT, options);
  const output = outputOf(plan);
  const { diagnostics } = await validateLocation(output, { path: OUT });
  expect(diagnostics.filter(({ severity }) => severity !== 'note')).toEqual([]);
  const members = (format) =>
    plan.files.flatMap(({ definitions }) => (definitions?.format === format ? definitions.members : []));
  const fileOf = (scene) => plan.files.find(({ definitions }) => definitions?.members.includes(scene)).path;
  return {
    plan,
    output,
    members,
    names: plan.files.map((file) => relativePath(OUT, file.path)),
    scene: members('gscn')[0],
    sprites: members('gspr').flatMap(({ sprites }) => sprites),
    /** The messages of the report, for one code or one severity. */
    said: (which) =>
      plan.report.filter(({ code, severity }) => which === code || which === severity).map(({ message }) => message),
    render: (options = {}, scene = members('gscn')[0]) => renderScene(output, { path: fileOf(scene) }, options),
  };
}

/** The share of pixels whose premultiplied channels all differ by no more than `tolerance`. */
export function likeness(a, b, tolerance = 0) {
  if (a.width !== b.width || a.height !== b.height) return 0;
  let alike = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const alphaA = a.data[at + 3];
    const alphaB = b.data[at + 3];
    let most = Math.abs(alphaA - alphaB);
    for (let channel = 0; channel < 3 && alphaA + alphaB > 0; channel++) {
      most = Math.max(most, Math.round(Math.abs(a.data[at + channel] * alphaA - b.data[at + channel] * alphaB) / 255));
    }
    if (most <= tolerance) alike++;
  }
  return alike / (a.width * a.height);
}

/** The box around the pixels that are not transparent. */
export function drawnPart({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export const tileCount = (scenes) =>
  scenes.flatMap(({ layers }) => layers).reduce((sum, { tiles }) => sum + tiles.count, 0);

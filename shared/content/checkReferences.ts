import type { Diagnostic, Severity } from '../core/diagnostics';
import type { Rect, Size } from '../core/geometry';
import { describeLocation, locationKey } from '../core/location';
import { isBlank } from '../core/text';
import type { FrameRef } from '../formats/common';
import { FORMATS, type FormatId, type Members } from '../formats/document';
import type { Animation } from '../formats/gani/model';
import { allProfiles, findProfile } from '../formats/gscn/collision';
import { imageLocation, type Tilesheet } from '../formats/gts/model';
import { findRegion, frameRect, hasFrame, regionGrid } from '../formats/gts/slicing';
import { fileReferences } from '../formats/references';
import { findAnimation, type Dependencies } from './dependencies';
import { nameUses, type NameUse } from './names';

/** By tilesheet `Name`. */
export type PictureSizes = ReadonlyMap<string, Size>;

/** A stroke of one bad tile, or a picture that was cropped, must not bury the other problems. */
const MAX_OF_A_KIND = 100;

function problem(code: string, message: string, remedy: string, severity: Severity = 'error'): Diagnostic {
  return { severity, code, message, remedy };
}

function fits({ x, y, width, height }: Rect, picture: Size): boolean {
  return x + width <= picture.width && y + height <= picture.height;
}

/** What the engine would find only when it loads a member. Each cause is given once, at its first use. */
export function checkReferences<F extends FormatId>(
  format: F,
  member: Members[F],
  dependencies: Dependencies,
  pictureSizes: PictureSizes = new Map(),
): Diagnostic[] {
  const found: Diagnostic[] = [];
  if (format === 'gts') found.push(...checkTilesheet(member as Tilesheet, dependencies, pictureSizes));

  if (format === 'gsnd') {
    for (const { location, path } of fileReferences(format, member)) {
      const key = locationKey(location);
      if (!dependencies.files?.has(key) || dependencies.files.get(key)) continue;
      const message = `The sound ${describeLocation(location)} cannot be found.`;
      found.push({ ...problem('missing-sound', message, 'Choose the sound again.'), path });
    }
  }

  const said = new Set<string>();
  const counts = new Map<string, number>();
  for (const use of nameUses(format, member)) {
    const fault = checkUse(use, format, dependencies, pictureSizes);
    if (!fault || said.has(fault.message)) continue;
    said.add(fault.message);
    const count = (counts.get(fault.code) ?? 0) + 1;
    counts.set(fault.code, count);
    if (count <= MAX_OF_A_KIND) found.push({ ...fault, path: use.path, ...(use.cell && { cell: use.cell }) });
  }
  for (const [code, count] of counts) {
    const message = `${count - MAX_OF_A_KIND} more problems of this kind are not listed.`;
    if (count > MAX_OF_A_KIND) found.push({ severity: 'note', code, message });
  }
  const identity = FORMATS[format].identity(member);
  return found.map((diagnostic) => ({ ...diagnostic, member: identity }));
}

function missingPicture({ name, image }: Tilesheet): Diagnostic {
  const wanted = imageLocation(image);
  const message = wanted
    ? `The picture of the tilesheet "${name}", ${describeLocation(wanted)}, cannot be found.`
    : `The tilesheet "${name}" names no single picture.`;
  return problem('missing-picture', message, 'Locate the picture in the tilesheet editor.');
}

function checkTilesheet(sheet: Tilesheet, { tilesheets }: Dependencies, sizes: PictureSizes): Diagnostic[] {
  const resolved = tilesheets.get(sheet.name);
  // A sheet that names no picture is the validator's to report.
  if (resolved && !resolved.picture && imageLocation(sheet.image))
    return [{ ...missingPicture(sheet), path: ['Image'] }];
  const size = sizes.get(sheet.name);
  return sheet.regions.flatMap(({ name, area }, index) => {
    if (!size || fits(area, size)) return [];
    const message = `The region "${name}" reaches to ${area.x + area.width}, ${area.y + area.height}, outside the ${size.width}×${size.height} px picture.`;
    const fault = problem('region-outside-picture', message, 'Make the area smaller, or use a larger picture.');
    return [{ ...fault, path: ['Regions', index, 'Area'] }];
  });
}

function checkUse(
  use: NameUse,
  format: FormatId,
  dependencies: Dependencies,
  sizes: PictureSizes,
): Diagnostic | undefined {
  if (use.frame) return checkFrame(use.frame, dependencies, sizes);
  if (use.kind === 'gscn') return checkScenePart(use, dependencies);
  const animation = findAnimation(dependencies.animations, use.name)?.member;
  if (!animation && format === 'gani') {
    // An animation has no list of sources for its successor, which a game may well load from elsewhere.
    const message = `The next animation, "${use.name}", is not in this file or its folder.`;
    return problem(
      'missing-animation',
      message,
      'Check the key. A scene that uses this needs a source for both.',
      'warning',
    );
  }
  if (!animation) {
    const message = `The animation "${use.name}" cannot be found.`;
    return problem('missing-animation', message, 'Locate its definition, or choose another animation.');
  }
  if (format === 'gani') return undefined;
  const { chain, missing } = animationChain(dependencies, use.name);
  for (const { key, frames } of chain) {
    for (const frame of frames) {
      const fault = checkFrame(frame, dependencies, sizes);
      if (fault) return { ...fault, message: `In the animation "${key}": ${fault.message}` };
    }
  }
  if (missing === undefined) return undefined;
  const message = `The animation "${missing}", which follows "${chain.at(-1)?.key}", cannot be found.`;
  return problem('missing-animation', message, 'Locate its definition, or list it in AnimationSources here.');
}

/** An animation and all that follow it, which must be loaded with it, up to the first key that is `missing`. */
export function animationChain({ animations }: Dependencies, key: string): { chain: Animation[]; missing?: string } {
  const chain = new Set<Animation>();
  for (let next: string | undefined = key; !isBlank(next);) {
    const animation: Animation | undefined = findAnimation(animations, next)?.member;
    if (!animation) return { chain: [...chain], missing: next };
    if (chain.has(animation)) break;
    chain.add(animation);
    next = animation.nextCycleKey;
  }
  return { chain: [...chain] };
}

function checkFrame(frame: FrameRef, { tilesheets }: Dependencies, sizes: PictureSizes): Diagnostic | undefined {
  const { tilesheet, regionName, xTile, yTile } = frame;
  // Blank names and negative cells are the validator's to report.
  if (isBlank(tilesheet)) return undefined;
  const sheet = tilesheets.get(tilesheet);
  if (!sheet) {
    const message = `The tilesheet "${tilesheet}" cannot be found.`;
    return problem('missing-tilesheet', message, 'Locate its definition, or put it in this folder.');
  }
  if (isBlank(regionName) || xTile < 0 || yTile < 0) return undefined;
  const region = findRegion(sheet.member, regionName);
  if (!region) {
    const message = `The tilesheet "${tilesheet}" has no region "${regionName}".`;
    return problem('missing-region', message, 'Add the region, or choose another frame.');
  }
  const what = `Frame ${xTile}, ${yTile} of "${tilesheet}" region "${region.name}"`;
  if (!hasFrame(region, xTile, yTile)) {
    const { columns, rows } = regionGrid(region);
    const message = `${what} is outside its grid of ${columns}×${rows}.`;
    return problem('missing-frame', message, 'Make the region larger, or choose another frame.');
  }
  if (!sheet.picture) return missingPicture(sheet.member);
  const size = sizes.get(tilesheet);
  if (!size || fits(frameRect(region, xTile, yTile), size)) return undefined;
  const message = `${what} is outside the ${size.width}×${size.height} px picture, and shows nothing.`;
  return problem('frame-outside-picture', message, 'Restore the picture, or choose another frame.', 'warning');
}

function checkScenePart({ name, part, partKind }: NameUse, { scenes }: Dependencies): Diagnostic | undefined {
  const scene = scenes?.get(name)?.member;
  if (!scene) {
    return problem('missing-scene', `The scene "${name}" cannot be found.`, 'Locate it, or choose another scene.');
  }
  if (isBlank(part)) return undefined;
  if (partKind === 'layer') {
    if (scene.layers.some(({ id }) => id === part)) return undefined;
    return problem('missing-layer', `The scene "${name}" has no layer "${part}".`, 'Choose one of its layers.');
  }
  if (allProfiles(scene).some((profile) => profile.name === part)) return undefined;
  const similar = findProfile(scene, part);
  const remedy = similar ? `Letter case counts for a sprite: write "${similar.name}".` : 'Add it to the scene.';
  return problem('missing-profile', `The scene "${name}" has no collision profile "${part}".`, remedy);
}

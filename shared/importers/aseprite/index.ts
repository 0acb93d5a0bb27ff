import { relativePath, stemOf } from '../../core/paths';
import { EMPTY_TILESHEET } from '../../formats/gts/model';
import { PlanBuilder } from '../common/planBuilder';
import { inFile } from '../common/sourceFiles';
import { ASEPRITE } from '../kinds';
import type { Importer } from '../plan';
import { animationOfClip, convertArtwork, readArtwork } from './convert';
import { createLink, LINK_SECTION, sourceDigest } from './link';
import { regionOfSlice } from './mergeSlices';
import { isAseFile } from './parse';
import { isSheetJson } from './sheetJson';
import { clipKey } from './tags';

async function convert(builder: PlanBuilder): Promise<void> {
  const { source, folder } = builder;
  const artwork = await readArtwork(source, builder.report);
  const converted = inFile(source.path, () => convertArtwork(artwork, builder.report));
  const { pixels, region } = converted;
  const name = builder.claim('gts', stemOf(source.path));
  builder.add('gts', [
    {
      ...EMPTY_TILESHEET,
      name,
      image: builder.addPicture(name, pixels),
      regions: [region, ...converted.slices.map(regionOfSlice)],
    },
  ]);

  const clips = converted.clips.map((clip) => ({ ...clip, animationKey: builder.claim('gani', clipKey(name, clip)) }));
  const animations = clips.map((clip) => animationOfClip(clip, clip.animationKey, name, region));
  const place = {
    sourcePath: relativePath(folder, source.path),
    sourceDigest: sourceDigest(source, artwork),
    regionName: region.name,
    animationsPath: clips.length > 0 ? relativePath(folder, builder.add('gani', animations, name)) : undefined,
  };
  builder.addSection('gts', name, LINK_SECTION.name, createLink(place, converted, clips));
}

export const asepriteImporter: Importer = {
  ...ASEPRITE,
  recognises: (bytes) => isAseFile(bytes) || isSheetJson(bytes),
  convert,
};

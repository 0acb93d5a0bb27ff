// What the five formats are made of, as far as a merge must know.
import { sameValue } from '../core/sameValue';
import { frameKey, type SourceRef } from '../formats/common';
import { FORMATS, type Definitions, type FormatId, type Members } from '../formats/document';
import type { Animation, AnimationFrame } from '../formats/gani/model';
import type { CollisionProfile, Scene } from '../formats/gscn/model';
import { soundLocation, type Sound, type SoundSet } from '../formats/gsnd/model';
import type { SpriteSet } from '../formats/gspr/model';
import type { FrameOverride, Region, Tilesheet } from '../formats/gts/model';
import { changed } from '../formats/references/visitor';
import { mergeLayers } from './layers';
import { listMerger, namedRules } from './lists';
import { mergeSprites } from './sprites';
import { eachSide, mergeProperties, recordMerger, type Merger, type Referee, type Three } from './values';

const sources = listMerger<SourceRef>(
  namedRules(
    'source',
    ({ selector }) => selector,
    ({ path, assetsFilePath, assetEntryName }) => [path, assetsFilePath, assetEntryName],
  ),
);
const groups = listMerger(namedRules('collision group', (name: string) => name));

const overrides = listMerger<FrameOverride>({
  label: ({ xTile, yTile }) => `frame ${xTile}, ${yTile}`,
  keys: [({ xTile, yTile }) => `${xTile},${yTile}`],
  item: recordMerger(),
});

const timedFrameKey = (frame: AnimationFrame): string => `${frameKey(frame)} ${frame.durationSeconds}`;
const animationFrames = listMerger<AnimationFrame>({
  label: ({ regionName, xTile, yTile }) => `frame ${regionName} ${xTile}, ${yTile}`,
  keys: [timedFrameKey, frameKey],
  // One picture may well be shown twice.
  addedKey: (frame, index) => `${index} ${timedFrameKey(frame)}`,
});

const MEMBERS: { readonly [F in FormatId]: Merger<Members[F]> } = {
  gts: recordMerger<Tilesheet>({
    regions: listMerger<Region>({
      ...namedRules<Region>(
        'region',
        ({ name }) => name,
        ({ area }) => area,
      ),
      item: recordMerger<Region>({ frames: overrides }),
    }),
  }),
  gani: recordMerger<Animation>({ tilesheetSources: sources, frames: animationFrames }),
  gscn: recordMerger<Scene>({
    collisionGroups: groups,
    collisionProfiles: listMerger<CollisionProfile>({
      ...namedRules<CollisionProfile>(
        'collision profile',
        ({ name }) => name,
        ({ name, ...rest }) => rest,
      ),
      item: recordMerger<CollisionProfile>({ collidesWith: groups }),
    }),
    tilesheetSources: sources,
    animationSources: sources,
    layers: mergeLayers,
  }),
  gspr: recordMerger<SpriteSet>({
    sprites: mergeSprites,
    tilesheetSources: sources,
    sceneSources: sources,
    animationSources: sources,
  }),
  gsnd: recordMerger<SoundSet>({
    resources: listMerger<Sound>({
      ...namedRules<Sound>('sound', ({ key }) => key, soundLocation),
      item: recordMerger(),
    }),
  }),
};

/** The result has our line ends. */
export function mergeDefinitions<F extends FormatId>(sides: Three<Definitions<F>>, referee: Referee): Definitions<F> {
  const [, ours] = sides;
  const { noun, identity, withIdentity } = FORMATS[ours.format];
  const isAlone = sides.every(({ members }) => members.length <= 1);
  const members = listMerger<Members[F]>({
    ...namedRules(noun, identity),
    areAlike: (old, now) => isAlone || sameValue(withIdentity(old, identity(now)), now),
    item: MEMBERS[ours.format],
  });
  const [base, own, other] = eachSide(sides, ({ lineEnd, losses, ...content }): Definitions<F> => content);
  const merged = mergeProperties([base, own, other], { path: [], referee }, { members });
  return changed(merged, { lineEnd: ours.lineEnd, losses: ours.losses ?? sides[2].losses });
}

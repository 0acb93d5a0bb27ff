import { foldCase, isBlank } from '../../core/text';
import { COLLISION_TYPES, SOURCE_KINDS, type FrameRef, type SourceRef, type StoredEnum } from '../common';
import { SOURCE_LISTS, type SourceListKey } from '../schema/shared';
import { uniqueNames, type Report } from './report';

export function checkFrame(report: Report, { tilesheet, regionName, xTile, yTile }: FrameRef): void {
  const remedy = 'Choose the frame again.';
  report.filled('Tilesheet', tilesheet, remedy);
  report.filled('RegionName', regionName, remedy);
  report.range('XTile', xTile, xTile >= 0, '0 or more');
  report.range('YTile', yTile, yTile >= 0, '0 or more');
}

interface Appearance {
  readonly frame?: FrameRef;
  readonly animationKey?: string;
  readonly startAnimation: boolean;
  readonly collisionType: StoredEnum<string>;
}

/** The rules that tiles and sprites have in common. */
export function checkAppearance(
  report: Report,
  { frame, animationKey, startAnimation, collisionType }: Appearance,
): void {
  if (frame) checkFrame(report.at('Frame'), frame);
  if (animationKey !== undefined)
    report.filled('AnimationKey', animationKey, 'Choose an animation, or remove the key.');
  if (startAnimation && isBlank(animationKey)) {
    const remedy = 'Choose an animation, or turn StartAnimation off.';
    report.at('StartAnimation').error('nothing-to-start', 'StartAnimation is on, but there is no animation.', remedy);
  }
  report.known('CollisionType', collisionType, COLLISION_TYPES);
}

interface Target {
  readonly assetsFilePath?: string;
  readonly assetEntryName?: string;
}

/** A loose or packed reference needs the fields of its kind, and should have no others. */
export function checkTarget(
  report: Report,
  isLoose: boolean,
  looseName: string,
  loosePath: string | undefined,
  target: Target,
): void {
  if (isLoose) report.filled(looseName, loosePath, 'Choose the file.');
  else {
    report.filled(
      'AssetsFilePath',
      target.assetsFilePath,
      'Choose the archive, even if it is the one that holds this file.',
    );
    report.filled('AssetEntryName', target.assetEntryName, 'Choose the entry of the archive.');
  }
  const others = isLoose ? [target.assetsFilePath, target.assetEntryName] : [loosePath];
  if (others.every(isBlank)) return;
  const message =
    'The reference has both loose and packed fields. It loads, but the engine refuses to pack or move it.';
  report.add(
    'warning',
    'mixed-reference',
    message,
    `Remove ${isLoose ? 'AssetsFilePath and AssetEntryName' : looseName}.`,
  );
}

export function checkSources(member: Report, list: SourceListKey, sources: readonly SourceRef[]): void {
  const names = SOURCE_LISTS[list];
  const checkUnique = uniqueNames('source', list === 'animationSources' ? foldCase : undefined);
  sources.forEach((source, index) => {
    const report = member.at(names.name, index);
    report.filled(names.selector, source.selector, 'Say what the source provides, or remove it.');
    checkUnique(report.at(names.selector), source.selector);
    if (!report.known('Kind', source.kind, SOURCE_KINDS)) return;
    checkTarget(report, source.kind === 'LooseDefinitionFile', names.path, source.path, source);
  });
}

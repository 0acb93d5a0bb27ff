import { oncePerValue } from '../../core/memo';
import { ZERO_GUID } from '../common';
import { Report, uniqueNames } from '../validation/report';
import { checkAppearance, checkSources } from '../validation/sharedRules';
import { HORIZONTAL_ALIGNMENTS, VERTICAL_ALIGNMENTS, type Sprite, type SpriteSet } from './model';

const isFiniteSingle = (value: number): boolean => Number.isFinite(Math.fround(value));

/** An edit leaves most sprites as they are, so each is checked once. */
const isFaultless = oncePerValue((sprite: Sprite) => {
  const report = new Report();
  checkSprite(report, sprite);
  return report.diagnostics.length === 0;
});

export function checkSpriteSet(report: Report, set: SpriteSet): void {
  const checkId = uniqueNames('sprite Id');
  const checkNickname = uniqueNames('nickname');
  set.sprites.forEach((sprite, index) => {
    const { id, nickname } = sprite;
    if (id !== ZERO_GUID) checkId(report.at('Sprites', index, 'Id'), id.toLowerCase());
    if (nickname) checkNickname(report.at('Sprites', index, 'Nickname'), nickname);
    if (!isFaultless(sprite)) checkSprite(report.at('Sprites', index), sprite);
  });
  for (const list of ['tilesheetSources', 'sceneSources', 'animationSources'] as const)
    checkSources(report, list, set[list]);
}

function checkSprite(report: Report, sprite: Sprite): void {
  const { position, rotation, renderSize, zOrder } = sprite;
  report.filled('SceneId', sprite.sceneId, 'Choose the scene that the sprite is in.');
  report.filled('SceneLayerId', sprite.sceneLayerId, 'Choose the layer that the sprite is on.');
  checkAppearance(report, sprite);
  report.range(
    'Position',
    `${position.x}, ${position.y}`,
    [position.x, position.y].every(isFiniteSingle),
    'two finite numbers',
  );
  report.range('Rotation', rotation, isFiniteSingle(rotation), 'a finite number of degrees');
  const { width, height } = renderSize;
  report.range('RenderSize', `${width} × ${height}`, width >= 0 && height >= 0, 'positive, or 0 × 0 for automatic');
  report.range('ZOrder', zOrder, zOrder >= 1, '1 or more');
  report.known('HorizAlign', sprite.horizAlign, HORIZONTAL_ALIGNMENTS);
  report.known('VertAlign', sprite.vertAlign, VERTICAL_ALIGNMENTS);
  if (
    !sprite.collisionsEnabled &&
    !sprite.collisionTypeByFrame &&
    (sprite.collisionType === 'Blocking' || sprite.collisionType === 'Trigger')
  ) {
    const message = `CollisionType is ${sprite.collisionType}, but CollisionsEnabled is off, so the sprite will not collide.`;
    report.at('CollisionsEnabled').add('note', 'collisions-off', message, 'Turn it on if the sprite should collide.');
  }
}

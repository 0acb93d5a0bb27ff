import { Circle, MapPin, Pentagon, Spline, Square, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import type { Art } from '#shared/drawing/art';
import type { EntityType, Shape } from '#shared/entities/types';

export const SHAPE_ICONS: Readonly<Record<Shape, LucideIcon>> = {
  point: MapPin,
  box: Square,
  ellipse: Circle,
  path: Spline,
  polygon: Pentagon,
};

/** A type's picture, or else its shape in its colour. */
export function TypeBadge({
  type,
  art,
  size = 26,
}: {
  type: Pick<EntityType, 'shape' | 'frame'> & { colour?: string };
  art?: Art;
  size?: number;
}): ReactNode {
  const Icon = SHAPE_ICONS[type.shape];
  const frame = type.frame && art?.frame(type.frame);
  return (
    <span className="type-badge" style={{ width: size, height: size, color: type.colour }}>
      {frame?.picture ? <FrameThumbnail frame={frame} size={size - 4} /> : <Icon />}
    </span>
  );
}

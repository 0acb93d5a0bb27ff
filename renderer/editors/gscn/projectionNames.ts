import { COORDINATE_SYSTEMS, type CoordinateSystem } from '#shared/formats/gscn/model';
import type { Option } from '#renderer/ui/controls/Select';

const NAMES: Record<CoordinateSystem, string> = {
  Orthogonal: 'Orthogonal',
  IsometricRhombic: 'Isometric, rhombic',
  IsometricAxial: 'Isometric, axial',
  HexAxialFlatTop: 'Hex, flat top',
  HexAxialPointedTop: 'Hex, pointed top',
  ObliqueRight: 'Oblique, right',
  ObliqueLeft: 'Oblique, left',
};

export const PROJECTION_OPTIONS: readonly Option<CoordinateSystem>[] = COORDINATE_SYSTEMS.map((value) => ({
  value,
  label: NAMES[value],
}));

// The fields of the Adjust dialog that are about a whole terrain.

import { Fragment, type ReactNode } from 'react';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Select } from '#renderer/ui/controls/Select';
import { memo } from '#shared/core/memo';
import { setNameOf, withKind, withShape } from '#shared/editing/terrain/edits';
import { TERRAIN_KINDS, type Terrain } from '#shared/editing/terrain/model';
import { basesOf } from '#shared/editing/terrain/pieces';
import { shapeName, type ShapeName, type TileShape } from '#shared/editing/terrain/shape';
import { KIND_NAMES } from './pieceShapes';

interface FieldsProps {
  terrain: Terrain;
  onChange(terrain: Terrain): void;
}

const SHAPES: readonly { value: ShapeName; label: string; shape: TileShape }[] = [
  { value: 'square', label: 'Square tiles', shape: {} },
  { value: 'diamond', label: 'Isometric tiles', shape: { diamond: true } },
  { value: 'flat', label: 'Flat-top hexagons', shape: { hex: 'flat' } },
  { value: 'pointed', label: 'Pointed-top hexagons', shape: { hex: 'pointed' } },
];

export function KindFields({ terrain, onChange }: FieldsProps): ReactNode {
  const kinds = TERRAIN_KINDS.filter((kind) => kind !== 'blob' || !terrain.hex);
  return (
    <Labelled label="Kind of set">
      <SegmentedControl
        label="Kind of set"
        value={terrain.kind}
        options={kinds.map((value) => ({ value, label: KIND_NAMES[value] }))}
        onChange={(kind) => onChange(withKind(terrain, kind))}
      />
      <Select
        label="Shape of the tiles"
        value={shapeName(terrain)}
        options={SHAPES}
        onChange={(name) => onChange(withShape(terrain, SHAPES.find(({ value }) => value === name)?.shape ?? {}))}
      />
    </Labelled>
  );
}

interface RelationProps extends FieldsProps {
  /** The tilesheet's, with `original` for the one being adjusted. */
  terrains: readonly Terrain[];
  original: Terrain;
}

export function RelationFields({ terrain, terrains, original, onChange }: RelationProps): ReactNode {
  const others = terrains.filter((other) => other !== original);
  const named = (list: readonly Terrain[]): { value: string; label: string }[] =>
    list.map(({ name }) => ({ value: name, label: name }));
  const sets = new Map<string, string[]>();
  for (const other of others.filter((one) => shapeName(one) === shapeName(terrain))) {
    memo(sets, setNameOf(terrains, other), () => []).push(other.name);
  }
  const relations = [
    {
      key: 'liesOn',
      label: 'Lies on',
      options: named(others.filter((other) => !basesOf(terrains, other).includes(original))),
    },
    {
      key: 'set',
      label: 'Shares tiles with',
      options: [...sets].map(([value, names]) => ({ value, label: names.join(', ') })),
    },
    { key: 'behind', label: 'On a layer behind', options: named(others.filter(({ kind }) => kind === terrain.kind)) },
  ] as const;
  return (
    <div className="terrain-relations">
      {relations.map(({ key, label, options }) => (
        <Fragment key={key}>
          <span className="muted">{label}</span>
          <Select
            label={label}
            value={terrain[key]}
            placeholder={terrain[key]}
            options={[{ value: undefined, label: 'Nothing' }, ...options]}
            onChange={(value) => onChange({ ...terrain, [key]: value })}
          />
        </Fragment>
      ))}
    </div>
  );
}

const TURNS = [
  ['flipsHorizontally', 'Flipped across'],
  ['flipsVertically', 'Flipped down'],
  ['rotates', 'Rotated'],
  ['onlyWhereMissing', 'Only for missing pieces'],
] as const;

export function TurningFields({ terrain, onChange }: FieldsProps): ReactNode {
  function change(key: (typeof TURNS)[number][0], isOn: boolean): void {
    const turning = { ...terrain.turning, [key]: isOn || undefined };
    onChange({ ...terrain, turning: Object.values(turning).some(Boolean) ? turning : undefined });
  }
  return (
    <Labelled label="Tiles may be laid">
      <div className="terrain-turning">
        {TURNS.map(([key, label]) => (
          <Checkbox
            key={key}
            label={label}
            checked={terrain.turning?.[key] ?? false}
            onChange={(isOn) => change(key, isOn)}
          />
        ))}
      </div>
    </Labelled>
  );
}

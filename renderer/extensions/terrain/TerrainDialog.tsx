import { Contrast, Redo2, Undo2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { IS_MAC } from '#renderer/studio/shortcuts';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Select } from '#renderer/ui/controls/Select';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { isTyping } from '#renderer/ui/fields/fields';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { TextField } from '#renderer/ui/fields/TextField';
import { inverted, nameProblem, samePlace, withBit, withTile, type TilePlace } from '#shared/editing/terrain/edits';
import { frameOfTile, fullMask, type Terrain } from '#shared/editing/terrain/model';
import { frameKey } from '#shared/formats/common';
import { EMPTY_TILESHEET } from '#shared/formats/gts/model';
import { shortcutOf } from '#shared/studio/commands/keys';
import type { TERRAIN_FORM } from '#shared/studio/terrain';
import { MaskView } from './MaskView';
import { BIT_NAMES, MissingPieces } from './pieceShapes';
import { KindFields, RelationFields, TurningFields } from './TerrainFields';

/** The bits as they lie around the middle, row by row. */
const PAD = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

const HINTS = {
  corner: 'Click the corners that lie in the terrain.',
  edge: 'Click the sides at which a tile joins the next.',
  blob: 'Click the sides and corners that the terrain reaches.',
  plain: 'Its tiles have no edges.',
};

interface FrameFieldsProps {
  terrain: Terrain;
  place: TilePlace;
  /** Of the animations that start with the frame. */
  keys: readonly string[];
  onChange(terrain: Terrain): void;
}

function FrameFields({ terrain, place, keys, onChange }: FrameFieldsProps): ReactNode {
  const { kind } = terrain;
  const tile = terrain.tiles.find((one) => samePlace(one, place));
  const mask = tile?.mask ?? 0;
  const offered = [...new Set([...keys, ...(tile?.animationKey === undefined ? [] : [tile.animationKey])])];
  const change = (to: Parameters<typeof withTile>[2]): void => onChange(withTile(terrain, place, to));
  return (
    <Labelled label={`Frame ${place.regionName} ${place.xTile}, ${place.yTile}`}>
      <div className="terrain-frame">
        <div className="terrain-pad" role="group" aria-label="Where the terrain is">
          {PAD.map((bit) =>
            bit !== undefined && (fullMask(kind, terrain.hex) >> bit) & 1 ? (
              <Checkbox
                key={bit}
                hideLabel
                label={BIT_NAMES[bit] ?? ''}
                checked={((mask >> bit) & 1) === 1}
                onChange={(isSet) => change({ mask: withBit(terrain, mask, 1 << bit, isSet) })}
              />
            ) : (
              <span key={bit ?? 'middle'} />
            ),
          )}
        </div>
        <div>
          <Checkbox
            label="In the terrain"
            checked={tile !== undefined}
            onChange={(isIn) => change(isIn ? {} : undefined)}
          />
          <NumberField
            label="Weight"
            prefix="Weight"
            min={0}
            disabled={!tile}
            value={tile?.weight ?? 1}
            onCommit={(weight) => change({ weight: weight === 1 ? undefined : weight })}
          />
        </div>
      </div>
      {tile && offered.length > 0 && (
        <Select
          label="Animation"
          value={tile.animationKey}
          options={[
            { value: undefined, label: 'Still' },
            ...offered.map((value) => ({ value, label: `Plays ${value}` })),
          ]}
          onChange={(animationKey) => change({ animationKey })}
        />
      )}
    </Labelled>
  );
}

export function TerrainDialog({ item, art, animations, close }: FormProps<typeof TERRAIN_FORM>): ReactNode {
  const { tilesheet, terrains } = item.sheet;
  const [{ drafts, at }, setHistory] = useState({ drafts: [item.terrain], at: 0 });
  const [chosen, setChosen] = useState<TilePlace | undefined>(item.terrain.tiles[0]);
  const terrain = drafts[at] ?? item.terrain;
  const change = (changed: Terrain, continues = false): void =>
    setHistory((old) => {
      const kept = old.drafts.slice(0, old.at + Number(!continues));
      return { drafts: [...kept, changed], at: kept.length };
    });
  const travel = (by: number): void => drafts[at + by] && setHistory({ drafts, at: at + by });

  // The window's commands rest while a dialog is open.
  function pressKey(event: KeyboardEvent): void {
    const by = { 'Ctrl+Z': -1, 'Ctrl+Y': 1, 'Ctrl+Shift+Z': 1 }[shortcutOf(event.nativeEvent, IS_MAC) ?? ''];
    if (by !== undefined && !isTyping(event)) travel(by);
  }

  const shown = chosen && frameKey(frameOfTile(tilesheet, chosen));
  const keys = animations.flatMap(({ member: { key, frames } }) =>
    frames[0] && frameKey(frames[0]) === shown ? key : [],
  );
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        Apply
      </Button>
    </>
  );
  return (
    <Dialog title="Adjust terrain" width={960} actions={actions} onSubmit={() => close(terrain)}>
      <div className="terrain-dialog" onKeyDown={pressKey}>
        <MaskView
          {...{ terrain, chosen }}
          sheet={art.dependencies.tilesheets.get(tilesheet)?.member ?? EMPTY_TILESHEET}
          picture={art.pictures.get(tilesheet)}
          onChoose={setChosen}
          onChange={change}
        >
          <IconButton icon={Undo2} label="Undo" disabled={at === 0} onClick={() => travel(-1)} />
          <IconButton icon={Redo2} label="Redo" disabled={at === drafts.length - 1} onClick={() => travel(1)} />
          <Button
            icon={Contrast}
            variant="ghost"
            disabled={terrain.kind === 'blob' || terrain.kind === 'plain'}
            onClick={() => change(inverted(terrain))}
          >
            Swap Terrain and Ground
          </Button>
        </MaskView>
        <div className="terrain-side">
          <Labelled label="Name">
            <TextField
              label="Name"
              value={terrain.name}
              validate={(name) => nameProblem(terrains, item.terrain, name)}
              onCommit={(name) => change({ ...terrain, name })}
            />
          </Labelled>
          <KindFields terrain={terrain} onChange={change} />
          {chosen && <FrameFields {...{ terrain, keys }} place={chosen} onChange={change} />}
          <RelationFields {...{ terrain, terrains }} original={item.terrain} onChange={change} />{' '}
          <TurningFields terrain={terrain} onChange={change} /> <MissingPieces terrain={terrain} />
          <p className="muted">
            {HINTS[terrain.kind]} Click the middle of a dimmed frame to add it, and right-click a frame to take it out.
          </p>
        </div>
      </div>
    </Dialog>
  );
}

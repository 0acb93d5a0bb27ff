import type { ReactNode } from 'react';
import { describeLocation, nameOf } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { withKeyColour } from '#shared/editing/tilesheet/regions';
import { DEFAULT_MASK, imageLocation, type Tilesheet } from '#shared/formats/gts/model';
import { colourOfHex, hexOf } from '#shared/pictures/grid/colour';
import { COMMANDS, TOOL_COMMANDS } from '#shared/studio/tilesheet/commands';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { useMember } from '#renderer/studio/hooks';
import { Slider } from '#renderer/ui/controls/Slider';
import { ColourField } from '#renderer/ui/fields/ColourField';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import type { Property, PropertyChange } from '#renderer/ui/properties/properties';
import { CommandButton } from '../../common/frame/CommandButton';
import { MemberProperties } from '../../common/problems/MemberProperties';
import { useView } from '../hooks';

const [, , , EYEDROPPER] = TOOL_COMMANDS;

function PictureFile({ editor }: { editor: SheetEditor }): ReactNode {
  const { picture, pictureAt } = useView(editor);
  const location = pictureAt ?? imageLocation(editor.sheet.image);
  const name = location && (location.entry ? `${nameOf(location)} in ${fileNameOf(location.path)}` : nameOf(location));
  return (
    <span className="sheet-field">
      <Tooltip text={location && describeLocation(location)}>
        <span className="truncate">{name ?? 'None'}</span>
      </Tooltip>
      <CommandButton
        command={{ ...COMMANDS.choosePicture, icon: undefined }}
        context={editor}
        caption={picture ? 'Replace…' : location ? 'Locate…' : 'Choose…'}
      />
    </span>
  );
}

function Tolerance({ value, onChange }: { value: number; onChange: PropertyChange<Tilesheet> }): ReactNode {
  const set = (tolerance: number): void =>
    onChange('Set Tolerance', (sheet) => ({ ...sheet, mask: { ...DEFAULT_MASK, ...sheet.mask, tolerance } }));
  return (
    <span className="sheet-field sheet-tolerance">
      <Slider label="Tolerance" value={value} min={0} max={255} onChange={set} />
      <NumberField label="Tolerance" value={value} integer min={0} max={255} onCommit={set} />
    </span>
  );
}

/** What holds for the whole sheet: its picture, and how that is made transparent. */
export function PicturePane({ editor }: { editor: SheetEditor }): ReactNode {
  const { document } = editor;
  const sheet = useMember(document);
  const { picture } = useView(editor);
  const { mask } = sheet;
  const fields: Property<Tilesheet>[] = [
    { kind: 'custom', label: 'File', property: 'Image', render: () => <PictureFile editor={editor} /> },
    {
      kind: 'readonly',
      label: 'Size',
      when: () => picture !== undefined,
      get: () => `${picture?.width}×${picture?.height} px`,
    },
    {
      kind: 'custom',
      label: 'Colour key',
      property: 'Mask',
      help: 'The colour that is drawn as transparent.',
      inherited: () => !mask,
      reset: (old) => withKeyColour(old, undefined),
      render: (_, onChange) => (
        <span className="sheet-field">
          {mask ? (
            <ColourField
              label="Colour key"
              value={hexOf(mask)}
              onCommit={(hex) => onChange('Set colour key', (old) => withKeyColour(old, colourOfHex(hex)))}
            />
          ) : (
            <span className="muted">None</span>
          )}
          <CommandButton command={EYEDROPPER} context={editor} />
        </span>
      ),
    },
    {
      kind: 'custom',
      label: 'Tolerance',
      help: 'How far each of red, green and blue may be from the key.',
      when: () => mask !== undefined,
      render: (_, onChange) => <Tolerance value={mask?.tolerance ?? 0} onChange={onChange} />,
    },
    {
      kind: 'bool',
      label: 'Premultiply',
      property: 'PremultiplyAlpha',
      help: 'Has the engine multiply colours by their alpha on loading. With a colour key it always does.',
      disabled: () => mask !== undefined,
      get: ({ premultiplyAlpha }) => premultiplyAlpha || mask !== undefined,
      set: (old, premultiplyAlpha) => ({ ...old, premultiplyAlpha }),
    },
  ];
  return (
    <div className="pane">
      <MemberProperties
        document={document}
        items={[sheet]}
        sections={[{ fields }]}
        onChange={(label, update) => document.editMember(label, update)}
      />
    </div>
  );
}

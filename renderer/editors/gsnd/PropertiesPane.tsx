import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileNameOf } from '#shared/core/paths';
import { soundKeyProblem, withSourceKind } from '#shared/editing/sounds';
import { DEFAULT_SOUND, type Sound } from '#shared/formats/gsnd/model';
import { SOUND_COMMANDS } from '#shared/studio/sounds/commands';
import type { SoundPaneProps, SoundEditor } from '#shared/studio/sounds/soundEditor';
import { useMember, useSelection } from '#renderer/studio/hooks';
import { Slider } from '#renderer/ui/controls/Slider';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { enumProperty, sharedValue, type Property, type PropertySection } from '#renderer/ui/properties/properties';
import { CommandButton } from '../common/frame/CommandButton';
import { MemberProperties } from '../common/problems/MemberProperties';

interface Level {
  readonly field: 'volume' | 'pan' | 'playbackSpeed';
  readonly label: string;
  readonly property: string;
  readonly help: string;
  readonly min: number;
  readonly max: number;
  /** Its slider runs in doublings, so that 1 is in the middle. */
  readonly isRatio?: boolean;
}

const LEVELS: readonly Level[] = [
  {
    field: 'volume',
    label: 'Volume',
    property: 'Volume',
    help: '0 is silent, and 1 is the file’s own level.',
    min: 0,
    max: 1,
  },
  { field: 'pan', label: 'Pan', property: 'Pan', help: '−1 is left, and 1 is right.', min: -1, max: 1 },
  {
    field: 'playbackSpeed',
    label: 'Speed',
    property: 'PlaybackSpeed',
    help: 'From 0.25 to 4. The pitch follows.',
    min: 0.25,
    max: 4,
    isRatio: true,
  },
];

function levelRow({ field, min, max, isRatio, ...row }: Level): Property<Sound> {
  const toSlider = (value: number): number => (isRatio ? Math.log2(Math.max(min, value)) : value);
  const fromSlider = (place: number): number => Number((isRatio ? 2 ** place : place).toFixed(2)) || 0;
  return {
    ...row,
    kind: 'custom',
    render(sounds, onChange) {
      const { value, mixed } = sharedValue(sounds, (sound) => sound[field]);
      const set = (level: number): void =>
        onChange(`Set ${row.label.toLowerCase()}`, (sound) => ({ ...sound, [field]: level }));
      // The file holds a 32-bit number, whose further digits are noise.
      const shown = value === undefined ? undefined : Number(value.toPrecision(6));
      return (
        <span className="sound-level">
          <Slider
            label={row.label}
            value={toSlider(shown ?? DEFAULT_SOUND[field])}
            min={toSlider(min)}
            max={toSlider(max)}
            step={isRatio ? 0.1 : 0.01}
            onChange={(place) => set(fromSlider(place))}
          />
          <NumberField label={row.label} value={shown} step={0.05} {...{ min, max, mixed }} onCommit={set} />
        </span>
      );
    },
  };
}

const PLAYBACK: PropertySection<Sound> = {
  title: 'Playback',
  fields: [
    ...LEVELS.map(levelRow),
    {
      kind: 'bool',
      label: 'Loop',
      property: 'IsLooping',
      get: ({ isLooping }) => isLooping,
      set: (sound, isLooping) => ({ ...sound, isLooping }),
    },
  ],
};

function sourceSection(editor: SoundEditor, index: number): PropertySection<Sound> {
  const from = (kind: Sound['sourceKind']) => (sound: Sound) => sound.sourceKind === kind;
  const fileRow = (
    label: string,
    property: string,
    kind: Sound['sourceKind'],
    pathOf: (sound: Sound) => string | undefined,
  ): Property<Sound> => ({
    kind: 'custom',
    label,
    property,
    when: from(kind),
    render: ([sound]) => (
      <span className="sound-file" title={sound && pathOf(sound)}>
        <span className="truncate">{fileNameOf((sound && pathOf(sound)) ?? '') || 'None'}</span>
        <CommandButton command={SOUND_COMMANDS.locate} context={editor} />
      </span>
    ),
  });
  return {
    title: 'Sound',
    fields: [
      {
        kind: 'text',
        label: 'Key',
        property: 'Key',
        help: 'The name by which game code asks for it.',
        validate: (key) => soundKeyProblem(editor.document.member, index, key),
        get: ({ key }) => key,
        set: (sound, key) => ({ ...sound, key }),
      },
      enumProperty<Sound, Sound['sourceKind']>({
        label: 'Source',
        property: 'SourceKind',
        options: [
          { value: 'LooseFile', label: 'File' },
          { value: 'PackedAsset', label: 'Archive entry' },
          { value: 'Uri', label: 'URI' },
        ],
        get: ({ sourceKind }) => sourceKind,
        set: withSourceKind,
      }),
      fileRow('File', 'FilePath', 'LooseFile', ({ filePath }) => filePath),
      fileRow('Archive', 'AssetsFilePath', 'PackedAsset', ({ assetsFilePath }) => assetsFilePath),
      {
        kind: 'text',
        label: 'Entry',
        property: 'AssetEntryName',
        when: from('PackedAsset'),
        get: ({ assetEntryName = '' }) => assetEntryName,
        set: (sound, name) => ({ ...sound, assetEntryName: name || undefined }),
      },
      {
        kind: 'text',
        label: 'URI',
        property: 'SourceUri',
        when: from('Uri'),
        get: ({ sourceUri = '' }) => sourceUri,
        set: (sound, uri) => ({ ...sound, sourceUri: uri || undefined }),
      },
      {
        kind: 'text',
        label: 'Extension',
        property: 'SourceExtension',
        placeholder: 'From the name',
        help: 'Tells the engine the kind of sound, such as .wav, where the name does not.',
        get: ({ sourceExtension = '' }) => sourceExtension,
        set: (sound, extension) => ({ ...sound, sourceExtension: extension.trim() || undefined }),
      },
    ],
  };
}

export function PropertiesPane({ editor }: SoundPaneProps): ReactNode {
  const { resources } = useMember(editor.document);
  const { indexes } = useSelection(editor.selection);
  const sounds = indexes.flatMap((index) => resources[index] ?? []);
  const [first = 0] = indexes;
  if (sounds.length === 0)
    return (
      <EmptyState icon={MousePointerClick} title="No sound is selected">
        Select sounds to set their volume, pan and speed.
      </EmptyState>
    );
  return (
    <MemberProperties
      document={editor.document}
      items={sounds}
      sections={sounds.length === 1 ? [sourceSection(editor, first), PLAYBACK] : [PLAYBACK]}
      path={['Resources', first]}
      onChange={(label, update) => editor.editSelected(label, update)}
    />
  );
}

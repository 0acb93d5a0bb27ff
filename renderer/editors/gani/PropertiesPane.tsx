import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useMember } from '#renderer/studio/hooks';
import { enumProperty, type PropertySection } from '#renderer/ui/properties/properties';
import { isBlank, sameCaseless } from '#shared/core/text';
import { framesAt } from '#shared/editing/animation/frames';
import { LONGEST_DURATION, millisecondsOf, rateOf, tidySeconds, withDuration } from '#shared/editing/animation/timing';
import { updateEach } from '#shared/editing/lists';
import type { StoredEnum } from '#shared/formats/common';
import { identitiesOf } from '#shared/formats/document';
import { CYCLE_TYPES, type Animation, type AnimationFrame, type CycleType } from '#shared/formats/gani/model';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { CYCLE_LABELS, describePicture } from '#shared/studio/animation/descriptions';
import { useChoices } from '../common/pickers/choices';
import { MemberProperties } from '../common/problems/MemberProperties';
import { CycleTime } from './CycleTime';
import { useChosenIndexes, useSelected } from './hooks';

const MILLISECONDS = { unit: 'ms', step: 10, max: LONGEST_DURATION * 1000 } as const;
const RATE = { unit: 'fps', step: 1, min: 0.01, max: 1000 } as const;

function withNextKey({ nextCycleKey: _old, ...animation }: Animation, key: string): Animation {
  return key === '' ? animation : { ...animation, nextCycleKey: key };
}

/** A cycle that names itself has no successor. */
function nextKeyOf({ key, nextCycleKey }: Animation): string {
  return isBlank(nextCycleKey) || sameCaseless(nextCycleKey, key) ? '' : nextCycleKey;
}

function animationSections(
  editor: AnimationEditor,
  keys: readonly string[],
  next: string,
): PropertySection<Animation>[] {
  const unknown = next === '' || keys.includes(next) ? [] : [next];
  return [
    {
      title: editor.chosenIndexes.length > 1 ? `${editor.chosenIndexes.length} animations` : 'Animation',
      fields: [
        {
          kind: 'float',
          ...MILLISECONDS,
          label: 'Default time',
          property: 'ThrottleTime',
          min: 0,
          help: 'ThrottleTime: how long each frame without a time of its own shows.',
          get: ({ throttleTime }) => millisecondsOf(throttleTime),
          set: (animation, milliseconds) => ({ ...animation, throttleTime: tidySeconds(milliseconds / 1000) }),
        },
        {
          kind: 'float',
          ...RATE,
          label: 'Default rate',
          help: 'The default time, in frames a second.',
          get: ({ throttleTime }) => rateOf(throttleTime),
          set: (animation, rate) => ({ ...animation, throttleTime: tidySeconds(1 / rate) }),
        },
        enumProperty<Animation, StoredEnum<CycleType>>({
          label: 'Cycle',
          property: 'CycleType',
          options: CYCLE_TYPES.map((value) => ({ value, label: CYCLE_LABELS[value] })),
          get: ({ cycleType }) => cycleType,
          set: (animation, cycleType) => ({ ...animation, cycleType }),
        }),
        {
          kind: 'custom',
          label: 'Cycle time',
          when: () => editor.chosenIndexes.length === 1,
          help: 'TotalCycleTime, as the engine counts it. For a Simple cycle in which no frame has its own time, that leaves out the last frame.',
          render: () => <CycleTime editor={editor} />,
        },
        enumProperty<Animation, string>({
          label: 'Then play',
          property: 'NextCycleKey',
          help: 'NextCycleKey: the animation that follows. Only a Simple cycle ever ends.',
          options: [{ value: '', label: 'Nothing' }, ...unknown, ...keys],
          get: nextKeyOf,
          set: withNextKey,
        }),
        {
          kind: 'bool',
          label: 'Hide at end',
          property: 'HideTileOnCycleEnd',
          help: 'HideTileOnCycleEnd: hides the tile when a Simple cycle ends, and plays nothing after it.',
          get: ({ hideTileOnCycleEnd }) => hideTileOnCycleEnd,
          set: (animation, hideTileOnCycleEnd) => ({ ...animation, hideTileOnCycleEnd }),
        },
      ],
    },
  ];
}

function frameSections(title: string, throttleTime: number): PropertySection<AnimationFrame>[] {
  const inherited = (frame: AnimationFrame): boolean => frame.durationSeconds === undefined;
  return [
    {
      title,
      fields: [
        {
          kind: 'float',
          ...MILLISECONDS,
          label: 'Duration',
          property: 'DurationSeconds',
          min: 1,
          inherited,
          help: 'DurationSeconds. Clear it to follow the default time.',
          reset: (frame) => withDuration(frame, undefined),
          get: (frame) => millisecondsOf(frame.durationSeconds ?? throttleTime),
          set: (frame, milliseconds) => withDuration(frame, milliseconds / 1000),
        },
        {
          kind: 'float',
          ...RATE,
          label: 'Rate',
          help: 'The duration, in frames a second.',
          inherited,
          get: (frame) => rateOf(frame.durationSeconds ?? throttleTime),
          set: (frame, rate) => withDuration(frame, 1 / rate),
        },
        { kind: 'readonly', label: 'Picture', property: 'Tilesheet', get: describePicture },
      ],
    },
  ];
}

const NO_FRAMES: readonly AnimationFrame[] = [];

/** It shows nothing of the frames, so their edits do not render it. */
const AnimationFields = memo(function AnimationFields({
  editor,
  keys,
}: AnimationPaneProps & { keys: readonly string[] }): ReactNode {
  const { document } = editor;
  const animation = useStore(
    document.store,
    useShallow((): Animation => ({ ...document.member, frames: NO_FRAMES })),
  );
  const others = useChosenIndexes(editor).filter((index) => index !== document.memberIndex);
  const alongside = useStore(
    document.store,
    useShallow(() => others.flatMap((index) => document.value.definitions.members[index] ?? [])),
  );
  return (
    <MemberProperties
      document={document}
      items={[animation, ...alongside]}
      sections={animationSections(
        editor,
        keys.filter((key) => !sameCaseless(key, animation.key)),
        nextKeyOf(animation),
      )}
      path={[]}
      onChange={(label, update) => editor.editChosen(label, update)}
    />
  );
});

function AnimationProperties({ editor }: AnimationPaneProps): ReactNode {
  const { document } = editor;
  const choices = useChoices(document, 'gani');
  const keys = useStore(
    document.store,
    useShallow(() => [
      ...new Set([...identitiesOf(document.committed.definitions), ...choices.map(({ name }) => name)]),
    ]),
  );
  return <AnimationFields {...{ editor, keys }} />;
}

function FrameProperties({ editor }: AnimationPaneProps): ReactNode {
  const { document } = editor;
  const animation = useMember(document);
  const selected = useSelected(editor);
  const [first] = selected;
  if (first === undefined) return null;
  const title = selected.length === 1 ? `Frame ${first + 1}` : `${selected.length} frames`;
  return (
    <MemberProperties
      document={document}
      items={framesAt(animation, selected)}
      sections={frameSections(title, animation.throttleTime)}
      path={['Frames', first]}
      onChange={(label, update) =>
        document.editMember(label, (now) => ({ ...now, frames: updateEach(now.frames, selected, update) }))
      }
    />
  );
}

export function PropertiesPane({ editor }: AnimationPaneProps): ReactNode {
  return (
    <div className="pane-scroll animation-properties">
      <AnimationProperties editor={editor} />
      <FrameProperties editor={editor} />
    </div>
  );
}

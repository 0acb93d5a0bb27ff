import { ArrowLeftRight, CornerDownRight, Crosshair, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '#renderer/ui/classes';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select } from '#renderer/ui/controls/Select';
import { ColourField } from '#renderer/ui/fields/ColourField';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { TextField } from '#renderer/ui/fields/TextField';
import { ORIGIN } from '#shared/core/geometry';
import { suitsField } from '#shared/entities/conversion';
import { describeEntity } from '#shared/entities/entity';
import {
  isEntityReference,
  isList,
  isPoint,
  singleValuesOf,
  type EntityReference,
  type FieldDefinition,
  type FieldKind,
  type FieldValue,
  type SingleValue,
} from '#shared/entities/fields';
import type { Enums } from '#shared/entities/types';
import { defaultOf, describeValue } from '#shared/entities/values';
import type { StudioDocument } from '#shared/studio/documents/document';
import { CanvasPicking, chooseValue } from '#shared/studio/sprites/entities/choosingValues';
import { followReference } from '#shared/studio/sprites/entities/findingEntities';
import { useProjectEntities } from './hooks';
import { LongTextField } from './LongTextField';
import './entities.css';

/** What the controls of a value need to know of the place where they stand. */
export interface ValueContext {
  readonly document: StudioDocument;
  readonly enums: Enums;
  /** Whether a canvas can be clicked, which it cannot behind a dialog. */
  readonly canPick?: boolean;
  /** The Ids of the entities whose values these are. */
  ownIds?(): ReadonlySet<string>;
  linkBack?(reference: EntityReference): unknown;
}

interface EditorProps<Value> {
  context: ValueContext;
  field: FieldDefinition;
  label: string;
  value: Value;
  mixed: boolean;
  inherited: boolean;
  onChange(value: Value): void;
}

const CHOSEN_KINDS: readonly FieldKind[] = ['file', 'scene', 'animation', 'sound', 'entity'];

function choose({ document, ownIds }: ValueContext, field: FieldDefinition, take: (value: SingleValue) => void): void {
  document.studio.tasks.run(async () => {
    const value = await chooseValue(document, field, ownIds?.());
    if (value !== undefined) take(value);
  });
}

function PickButton({
  context,
  field,
  take,
}: {
  context: ValueContext;
  field: FieldDefinition;
  take(value: SingleValue): void;
}): ReactNode {
  const { document: host, canPick } = context;
  const picking = host.studio.part(CanvasPicking);
  if (!canPick || (field.kind !== 'entity' && field.kind !== 'point')) return null;
  return (
    <IconButton
      icon={Crosshair}
      label={`Pick ${field.name} on the canvas`}
      onClick={() => picking.start({ host, field, take })}
    />
  );
}

function TargetName({ document, reference }: { document: StudioDocument; reference: EntityReference }): ReactNode {
  const entities = useProjectEntities(document);
  const target = entities?.find(reference)?.entity;
  if (entities && !target) return <span className="truncate value-gone">Gone from {reference.scene}</span>;
  return (
    <span className="truncate">{target ? `${describeEntity(target)} in ${target.sceneId}` : reference.scene}</span>
  );
}

function ChosenValue({
  context,
  field,
  label,
  value,
  mixed,
  inherited,
  onChange,
}: EditorProps<SingleValue | null>): ReactNode {
  const { document, canPick, linkBack } = context;
  const { tasks } = document.studio;
  const reference = !mixed && isEntityReference(value) ? value : undefined;
  const text = mixed ? 'Mixed' : value === null ? 'Choose…' : describeValue(value);
  return (
    <>
      <button
        type="button"
        className={classes('field value-choice', inherited && 'field-inherited')}
        aria-label={label}
        onClick={() => choose(context, field, onChange)}
      >
        {reference ? (
          <TargetName document={document} reference={reference} />
        ) : (
          <span className="truncate">{text}</span>
        )}
      </button>
      <PickButton context={context} field={field} take={onChange} />
      {reference && canPick && (
        <IconButton
          icon={CornerDownRight}
          label={`Follow ${label}`}
          onClick={() => tasks.run(() => followReference(document, reference))}
        />
      )}
      {reference && linkBack && (
        <IconButton
          icon={ArrowLeftRight}
          label={`Link ${label} back`}
          onClick={() => tasks.run(() => linkBack(reference))}
        />
      )}
    </>
  );
}

function SingleValueEditor(props: EditorProps<SingleValue | null>): ReactNode {
  const { context, field, label, value, mixed, inherited, onChange } = props;
  const common = { label, mixed, inherited };
  const text = describeValue(value);
  switch (field.kind) {
    case 'text':
      return <TextField {...common} value={text} onCommit={onChange} />;
    case 'longText':
      return (
        <LongTextField
          {...{ label, inherited }}
          value={mixed ? '' : text}
          placeholder={mixed ? 'Mixed' : undefined}
          onCommit={onChange}
        />
      );
    case 'integer':
    case 'decimal':
      return (
        <NumberField
          {...common}
          min={field.min}
          max={field.max}
          integer={field.kind === 'integer'}
          value={typeof value === 'number' ? value : undefined}
          placeholder={text}
          onCommit={onChange}
        />
      );
    case 'boolean':
      return (
        <Checkbox {...{ label, inherited }} hideLabel checked={mixed ? 'mixed' : value === true} onChange={onChange} />
      );
    case 'colour': {
      const isColour = value !== null && suitsField(value, { ...field, isList: false }, context.enums);
      // An imported colour may have an opacity, which the control cannot show and must not drop.
      return (
        <ColourField
          {...common}
          value={isColour ? text.slice(0, 7) : '#ffffff'}
          onCommit={(colour) => onChange(colour + (isColour ? text.slice(7) : ''))}
        />
      );
    }
    case 'enum': {
      const options = context.enums.get(field.enum ?? '')?.map((one) => ({ value: one, label: one })) ?? [];
      return (
        <Select
          {...{ label, inherited, options }}
          value={mixed ? undefined : text}
          placeholder={mixed ? 'Mixed' : text || 'None'}
          onChange={onChange}
        />
      );
    }
    case 'point': {
      const point = isPoint(value) ? value : undefined;
      return (
        <>
          {(['x', 'y'] as const).map((axis) => (
            <NumberField
              key={axis}
              {...common}
              label={`${label} ${axis}`}
              prefix={axis.toUpperCase()}
              step={1}
              value={point?.[axis]}
              onCommit={(part) => onChange({ ...(point ?? ORIGIN), [axis]: part })}
            />
          ))}
          <PickButton context={context} field={field} take={onChange} />
        </>
      );
    }
    default:
      return <ChosenValue {...props} />;
  }
}

function firstItemOf(field: FieldDefinition, enums: Enums): SingleValue {
  if (field.kind === 'point') return ORIGIN;
  if (field.kind === 'colour') return '#ffffff';
  const [plain = enums.get(field.enum ?? '')?.[0] ?? ''] = singleValuesOf(
    defaultOf({ name: field.name, kind: field.kind, min: field.min, max: field.max }),
  );
  return plain;
}

/** The controls for one field's value, whatever its kind. */
export function ValueEditor(props: EditorProps<FieldValue>): ReactNode {
  const { context, field, label, value, mixed, onChange } = props;
  if (!field.isList) return <SingleValueEditor {...props} value={isList(value) ? describeValue(value) : value} />;
  const items = mixed ? [] : singleValuesOf(value);
  const append = (item: SingleValue): void => onChange([...items, item]);
  const add = (): void =>
    CHOSEN_KINDS.includes(field.kind) ? choose(context, field, append) : append(firstItemOf(field, context.enums));
  return (
    <div className="value-list">
      {items.map((item, index) => (
        <div key={index} className="property-value">
          <SingleValueEditor
            {...props}
            label={`${label} ${index + 1}`}
            value={item}
            onChange={(next) => onChange(items.toSpliced(index, 1, ...singleValuesOf(next)))}
          />
          <IconButton
            icon={X}
            label={`Remove ${label} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="property-value">
        <Button variant="ghost" icon={Plus} aria-label={`Add to ${label}`} onClick={add}>
          {mixed ? 'Mixed: replace' : 'Add'}
        </Button>
        <PickButton context={context} field={field} take={append} />
      </div>
    </div>
  );
}

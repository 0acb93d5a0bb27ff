import './PropertyGrid.css';
import { ChevronDown, ChevronRight, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Diagnostic, JsonPath } from '#shared/core/diagnostics';
import { classes } from '../classes';
import { IconButton } from '../controls/IconButton';
import { SeverityIcon } from '../feedback/SeverityIcon';
import { Tooltip } from '../menus/Tooltip';
import { showsPath, type Property, type PropertyChange, type PropertySection } from './properties';
import { PropertyEditor } from './PropertyEditor';

export type { Property, PropertySection } from './properties';

interface Reveal {
  readonly path?: JsonPath;
}

interface Shared<T> {
  /** Edited together. */
  items: readonly T[];
  onChange: PropertyChange<T>;
  /** Where the item is within its member: `['Regions', 1]`. */
  path?: JsonPath;
  /** The member's diagnostics; each row shows those for its `property`. */
  diagnostics?: readonly Diagnostic[];
  /** Each new object opens, shows and focuses the row for its path, once. A diagnostic will do. */
  reveal?: Reveal;
}

/** Remembered, so that a row that mounts later does not take the focus for an old request. */
const answered = new WeakSet<Reveal>();

function isRevealed<T>(field: Property<T>, { reveal, path = [] }: Shared<T>): boolean {
  return reveal !== undefined && !answered.has(reveal) && showsPath(field, path, reveal.path);
}

function Row<T>({ field, ...shared }: Shared<T> & { field: Property<T> }): ReactNode {
  const { items, onChange, path = [], diagnostics = [] } = shared;
  const { label, help, kind, reset } = field;
  const element = useRef<HTMLDivElement>(null);
  const inherited = items.every((item) => field.inherited?.(item));
  const isOverridden = reset !== undefined && !inherited;
  const problems = diagnostics.filter((diagnostic) => showsPath(field, path, diagnostic.path));
  const isWide = field.kind === 'custom' && field.wide;
  const control = (): HTMLElement | null | undefined =>
    element.current?.querySelector<HTMLElement>('.property-value :is(input, button)');

  useEffect(() => {
    if (!shared.reveal || !isRevealed(field, shared)) return;
    answered.add(shared.reveal);
    element.current?.scrollIntoView({ block: 'nearest' });
    control()?.focus();
  });

  return (
    <div
      ref={element}
      className={classes('property', `property-kind-${kind}`, isWide && 'property-wide')}
      data-property={field.property}
    >
      {!isWide && (
        <div className={classes('property-label', isOverridden && 'property-overridden')}>
          <Tooltip text={help}>
            <span onClick={() => (kind === 'bool' ? control()?.click() : control()?.focus())}>{label}</span>
          </Tooltip>
          {isOverridden && (
            <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => onChange(`Reset ${label}`, reset)} />
          )}
        </div>
      )}
      <div className="property-value">
        <PropertyEditor field={field} items={items} inherited={inherited} onChange={onChange} />
      </div>
      {problems.map(({ severity, message, remedy }, index) => (
        <p key={index} className={`property-problem severity-${severity}`}>
          <SeverityIcon severity={severity} />
          {remedy ? `${message} ${remedy}` : message}
        </p>
      ))}
    </div>
  );
}

function Section<T>({ section, ...shared }: Shared<T> & { section: PropertySection<T> }): ReactNode {
  const { items, path = [], diagnostics = [] } = shared;
  const [isOpen, setOpen] = useState(!section.collapsed);
  const fields = section.fields.filter(({ when }) => !when || items.every((item) => when(item)));
  if (!isOpen && fields.some((field) => isRevealed(field, shared))) setOpen(true);
  if (fields.length === 0) return null;
  const hiddenProblem = isOpen
    ? undefined
    : diagnostics.find((diagnostic) => fields.some((field) => showsPath(field, path, diagnostic.path)));

  return (
    <div className="property-section" role="group" aria-label={section.title && `${section.title} section`}>
      {section.title && (
        <button type="button" className="property-header" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? <ChevronDown /> : <ChevronRight />}
          <span className="truncate">{section.title}</span>
          {hiddenProblem && <SeverityIcon severity={hiddenProblem.severity} />}
        </button>
      )}
      {/* A user's field may be called as a built-in row is, which is of another kind. */}
      {isOpen && fields.map((field) => <Row key={`${field.kind} ${field.label}`} field={field} {...shared} />)}
    </div>
  );
}

/** Edits one item, or several together, as its descriptors say. It scrolls within its pane. */
export function PropertyGrid<T>(props: Shared<T> & { sections: readonly PropertySection<T>[] }): ReactNode {
  const { sections, ...shared } = props;
  if (shared.items.length === 0) return null;
  return (
    <div className="property-grid">
      {sections.map((section, index) => (
        <Section key={section.title ?? index} section={section} {...shared} />
      ))}
    </div>
  );
}

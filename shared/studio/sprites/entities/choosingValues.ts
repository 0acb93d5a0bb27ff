// Values that are chosen, from a list or on the canvas, and never typed.

import type { StoreApi } from 'zustand/vanilla';
import type { Found } from '#shared/content/dependencies';
import type { Location } from '#shared/core/location';
import { isBlank } from '#shared/core/text';
import type { Entity } from '#shared/entities/entity';
import {
  singleValuesOf,
  withValue,
  type FieldDefinition,
  type FieldValues,
  type SingleValue,
} from '#shared/entities/fields';
import { referenceTo } from '#shared/entities/projectEntities';
import { describeValue, valueOf } from '#shared/entities/values';
import { ZERO_GUID } from '#shared/formats/common';
import { formatOf, type FormatId } from '#shared/formats/document';
import type { StudioDocument } from '../../documents/document';
import { homeFolderOf } from '../../documents/projectFiles';
import { hasTab, showDocument } from '../../documents/workspace';
import { startFolderOf } from '../../project/locate';
import { placeOfDocument, shortPlace } from '../../project/places';
import type { PickerItem } from '../../prompts';
import type { Studio } from '../../studio';
import type { IconName } from '../../view/icons';
import { entityItem } from './findingEntities';
import { entitiesAround } from './projectTypes';

export function mayPointAt({ target }: FieldDefinition, { data }: Entity): boolean {
  return target === undefined || data?.type === target;
}

/** A list gains the value, and any other field is set to it. */
export function withChosen(values: FieldValues | undefined, field: FieldDefinition, value: SingleValue): FieldValues {
  return withValue(values, field.name, field.isList ? [...singleValuesOf(valueOf(field, values)), value] : value);
}

async function membersOf<F extends FormatId>(studio: Studio, format: F): Promise<Found<F>[]> {
  const found: Found<F>[] = [];
  for (const location of (await studio.catalogue.places()).filter((place) => formatOf(place) === format)) {
    const definitions = await studio.library.load(format, location).catch(() => undefined);
    for (const member of definitions?.members ?? []) found.push({ member, location });
  }
  return found;
}

async function choicesOf(
  host: StudioDocument,
  field: FieldDefinition,
  except: ReadonlySet<string>,
): Promise<PickerItem<SingleValue>[]> {
  const { studio } = host;
  const item = (value: SingleValue, icon: IconName, location: Location): PickerItem<SingleValue> => ({
    value,
    icon,
    text: describeValue(value),
    detail: shortPlace(studio, location),
  });
  if (field.kind === 'animation')
    return (await studio.catalogue.load()).gani.map(({ member, location }) =>
      item({ animation: member.key }, 'Film', location),
    );
  if (field.kind === 'sound') {
    // A path cannot name an entry of an archive.
    const sets = (await membersOf(studio, 'gsnd')).filter(({ location }) => !location.entry);
    return sets.flatMap(({ member, location }) =>
      member.resources.map(({ key }) => item({ sound: key, file: location.path }, 'Volume2', location)),
    );
  }
  if (field.kind === 'scene') {
    const project = await studio.index.around(placeOfDocument(host), { trustsWatching: true });
    return [...project.members()].flatMap(({ document, member }) =>
      document.format === 'gscn' ? item({ scene: member.identity }, 'Map', document.location) : [],
    );
  }
  const isOffered = (entity: Entity): boolean =>
    entity.id !== ZERO_GUID &&
    !except.has(entity.id) &&
    (entity.data !== undefined || !isBlank(entity.nickname)) &&
    mayPointAt(field, entity);
  return (await entitiesAround(studio, homeFolderOf(host)))
    .filter(isOffered)
    .map((found) => entityItem(found, referenceTo(found.entity)));
}

/** Asks for a file, a scene, an animation, a sound or an entity. `except` are the Ids of entities not to offer. */
export async function chooseValue(
  host: StudioDocument,
  field: FieldDefinition,
  except: ReadonlySet<string> = new Set(),
): Promise<SingleValue | undefined> {
  const { prompts } = host.studio;
  if (field.kind === 'file') {
    const [file] = await prompts.chooseFiles({
      title: `Choose the file for ${field.name}`,
      defaultPath: startFolderOf(host),
    });
    return file === undefined ? undefined : { file };
  }
  const items = await choicesOf(host, field, except);
  if (items.length > 0) return prompts.pickFrom(`Choose the ${field.target ?? field.kind} for ${field.name}`, items);
  return void prompts.notify({ message: `The project has no ${field.target ?? field.kind} to choose yet.` });
}

/** A field that waits for a click: on an entity in any scene, or for a point on any spot. */
export interface PendingPick {
  readonly host: StudioDocument;
  readonly field: FieldDefinition;
  take(value: SingleValue): void;
}

export class CanvasPicking {
  readonly store: StoreApi<{ pending?: PendingPick }>;
  private dismissNotice: (() => void) | undefined;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore({});
    studio.workspace.store.subscribe(() => this.pending && !hasTab(this.pending.host) && this.cancel());
  }

  get pending(): PendingPick | undefined {
    return this.store.getState().pending;
  }

  start(pending: PendingPick): void {
    const { name, kind, target = 'entity' } = pending.field;
    const message =
      kind === 'point'
        ? `Click the point for ${name}.`
        : `Click the ${target} for ${name}, in this scene or in another tab.`;
    this.cancel();
    this.dismissNotice = this.studio.prompts.notify({
      message,
      actions: [{ label: 'Cancel', run: () => this.cancel() }],
    });
    this.store.setState({ pending });
  }

  finish(value: SingleValue): void {
    const { pending } = this;
    if (!pending) return;
    this.cancel();
    showDocument(pending.host);
    pending.take(value);
  }

  cancel(): void {
    this.dismissNotice?.();
    if (this.pending) this.store.setState({ pending: undefined });
  }
}

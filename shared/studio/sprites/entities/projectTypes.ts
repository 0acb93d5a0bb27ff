// The project's types, as an editor reads and changes them.
import type { DefinitionLocator } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { refusal, type Plan } from '#shared/content/plans/plan';
import { loadProjectFile, type ProjectFile } from '#shared/content/projectFile';
import { baseFolderOf, sameLocation, type Location } from '#shared/core/location';
import type { Migration } from '#shared/editing/entities/migration';
import { addType, draftOf, type DraftSubject, type TypesDraft } from '#shared/editing/entities/typeDraft';
import type { UnsavedContent } from '#shared/editing/entities/typesPlan';
import { loadProjectEntities, ProjectEntities } from '#shared/entities/projectEntities';
import {
  NO_TYPES,
  typesIn,
  withTypes,
  type EntityType,
  type FieldHolder,
  type ProjectTypes,
} from '#shared/entities/types';
import { unlessInConflict } from '#shared/merge/referees';
import { mergeProjectData } from '#shared/merge/sections';
import { choicesFor } from '../../documents/catalogue';
import type { DefinitionDocument } from '../../documents/definitionDocument';
import type { StudioDocument } from '../../documents/document';
import { isDefinitionDocument } from '../../documents/documentTypes';
import { editProjectFile, homeFolderOf, requireHomeFolder, trackedProjectFile } from '../../documents/projectFiles';
import { applyToProject } from '../../project/applying';
import { openDefinitions, planLoader } from '../../project/openContent';
import { placeOfDocument } from '../../project/places';
import { reviewPlan } from '../../project/reviewing';
import type { Form } from '../../prompts';
import { createSignal } from '../../state/signal';
import type { Studio } from '../../studio';

export interface TypesRequest {
  /** Of the editor that asks. Its palettes give a type its picture. */
  readonly document: StudioDocument;
  readonly draft: TypesDraft;
  readonly subject: DraftSubject;
}

export const TYPES_FORM: Form<TypesRequest, TypesDraft> = { id: 'entities.types' };

/** Tells what editors have in hand of a change that has been made. */
export class TypeChanges {
  readonly made = createSignal<Migration>();
}

/** None until the project file has been read. */
export function typesOf(document: StudioDocument): ProjectTypes {
  const { file } = trackedProjectFile(document).getState();
  return file ? typesIn(file) : NO_TYPES;
}

/** Where the paths in a document's sidecar start. Those of an untitled one are absolute. */
export function sidecarFolderOf({ location }: StudioDocument): string {
  return location ? baseFolderOf(location) : '';
}

/** With unsaved edits. */
export async function entitiesAround(studio: Studio, folder: string | undefined): Promise<ProjectEntities> {
  if (folder === undefined) return new ProjectEntities([], []);
  const root = baseFolderOf(await studio.library.placeOfProjectFile(folder));
  return loadProjectEntities(new Finder(studio.library), root);
}

/** Loads the pictures of types into a document's art, so that they can be shown and get their sources. */
export async function offerArtOfTypes(document: DefinitionDocument, types: Iterable<EntityType>): Promise<void> {
  const { studio, content, location } = document;
  for (const { frame, animationKey } of types) {
    for (const [kind, name] of [
      ['gts', frame?.tilesheet],
      ['gani', animationKey],
    ] as const) {
      if (name === undefined || content.locate(kind, name)) continue;
      const found = choicesFor(kind, (await studio.catalogue.load())[kind], content.art.dependencies, location).find(
        (choice) => choice.name === name,
      );
      if (found) content.offer(kind, name, found.location);
    }
  }
}

async function unsavedContentOf(studio: Studio, file: Location): Promise<UnsavedContent[]> {
  const unsaved: UnsavedContent[] = [];
  for (const document of openDefinitions(studio).filter(({ hasEdits }) => hasEdits)) {
    const folder = homeFolderOf(document);
    if (folder === undefined || !sameLocation(await studio.library.placeOfProjectFile(folder), file)) continue;
    unsaved.push({
      location: placeOfDocument(document),
      content: document.committed,
      saved: document.state.stored?.value,
    });
  }
  return unsaved;
}

/** A change that reaches no entity and no value is a step of the editor. Any other is one of the whole project. */
async function applyMigration(host: StudioDocument, base: ProjectFile, migration: Migration): Promise<boolean> {
  const { studio } = host;
  const { planTypeChange } = await import('#shared/editing/entities/typesPlan');
  const { gts, gani } = await studio.catalogue.load();
  const locate: DefinitionLocator = (kind, name) =>
    (isDefinitionDocument(host) ? host.content.locate(kind, name) : undefined) ??
    (kind === 'gts'
      ? gts.find(({ member }) => member.name === name)
      : kind === 'gani'
        ? gani.find(({ member }) => member.key === name)
        : undefined
    )?.location;
  async function make(): Promise<Plan> {
    const loader = planLoader(studio);
    const file = await loadProjectFile(loader, baseFolderOf(base.location));
    const data = unlessInConflict((referee) =>
      mergeProjectData(studio.sections, [base.data, withTypes(base, migration.after), file.data], referee),
    );
    if (!data)
      throw refusal('conflict', 'Another program has changed the same type meanwhile.', 'Try again.', file.location);
    const isFileUnsaved = studio.workspace.find(file.location)?.hasEdits ?? false;
    return planTypeChange(loader, migration, {
      file,
      data,
      isFileUnsaved,
      locate,
      unsaved: await unsavedContentOf(studio, file.location),
    });
  }
  const plan = await reviewPlan(studio, make, 'Change', ({ warnings }) => warnings.length === 0);
  const [own] = plan?.projectFiles ?? [];
  if (!plan || !own) return false;
  if (plan.documents.length > 0) await applyToProject(studio, plan);
  else await editProjectFile(host, plan.title, () => own.after);
  studio.part(TypeChanges).made.emit(migration);
  return true;
}

/** Opens the dialog on what `start` makes of the types. Resolves to the draft, if it was applied. */
export async function editTypes(
  host: StudioDocument,
  start: (draft: TypesDraft) => Omit<TypesRequest, 'document'>,
): Promise<TypesDraft | undefined> {
  const { studio } = host;
  studio.prompts.commitTyping();
  const file = await studio.library.loadProjectFile(requireHomeFolder(homeFolderOf(host)));
  const before = typesIn(file);
  const draft = await studio.prompts.ask(TYPES_FORM, { document: host, ...start(draftOf(before)) });
  if (!draft) return undefined;
  const { Migration } = await import('#shared/editing/entities/migration');
  return (await applyMigration(host, file, new Migration(before, draft))) ? draft : undefined;
}

/** Resolves to the name of the new type. */
export async function createType(host: StudioDocument): Promise<string | undefined> {
  const draft = await editTypes(host, (old) => ({
    draft: addType(old),
    subject: { kind: 'type', index: old.types.length },
  }));
  return draft?.types.find(({ was }) => was === undefined)?.name;
}

/** Without a name, it starts on the first. */
export function editType(host: StudioDocument, name?: string): Promise<unknown> {
  return editTypes(host, (draft) => {
    const index = Math.max(
      0,
      draft.types.findIndex((type) => type.name === name),
    );
    return { draft, subject: draft.types.length > 0 ? { kind: 'type', index } : { kind: 'holder', holder: 'scene' } };
  });
}

export function editHolderFields(host: StudioDocument, holder: FieldHolder): Promise<unknown> {
  return editTypes(host, (draft) => ({ draft, subject: { kind: 'holder', holder } }));
}

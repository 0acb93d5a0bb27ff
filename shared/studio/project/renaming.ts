// Every rename of a member or of a part of one. None goes through without its users, unless the user says so.
import type { Plan } from '#shared/content/plans/plan';
import { planRename } from '#shared/content/plans/rename';
import type { Project } from '#shared/content/project/project';
import { describeTarget, findUses, memberTarget, type Use } from '#shared/content/project/queries';
import { partsOf } from '#shared/content/project/summary';
import {
  currentNameOf,
  meansByName,
  renamingRewrite,
  type RenameTarget,
  type Renaming,
} from '#shared/content/renaming';
import { rewriteContent } from '#shared/content/rewrite';
import type { Content } from '#shared/content/sidecar';
import { sameLocation } from '#shared/core/location';
import { isBlank } from '#shared/core/text';
import { renameMember } from '#shared/editing/members';
import { identitiesOf } from '#shared/formats/document';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { attachSpriteSets, spriteDocumentsOf } from '../documents/spriteSets';
import type { Form } from '../prompts';
import type { Studio } from '../studio';
import { applyToProject } from './applying';
import { planLoader } from './openContent';
import { placeOfDocument, shortPlace } from './places';
import { reviewPlan } from './reviewing';
import type { Part } from './targets';

export interface RenameRequest {
  readonly project: Project;
  readonly target: RenameTarget;
}

export const RENAME_FORM: Form<RenameRequest, Plan> = { id: 'project.rename' };

export const GAME_CODE_NOTE = 'Names inside game code are not changed.';

export async function renameEverywhere(studio: Studio, target: RenameTarget): Promise<void> {
  studio.prompts.commitTyping();
  const project = await studio.index.holding(target.location);
  const plan = await studio.prompts.ask(RENAME_FORM, { project, target });
  if (plan) await applyToProject(studio, plan, { note: GAME_CODE_NOTE });
}

/** What a renaming makes of the target's document, and of each sprite set that belongs to it. */
export function renamedContents(
  document: DefinitionDocument,
  renaming: Renaming,
): [DefinitionDocument, (content: Content) => Content][] {
  const { target, name } = renaming;
  const { sections } = document.studio;
  const isMeant = meansByName(target, identitiesOf(document.value.definitions));
  return [document, ...spriteDocumentsOf(document)].map((each) => {
    const keys = identitiesOf(each.value.definitions);
    // A sprite set that is named after its scene stays so.
    const takesName = each === document || (target.kind === 'scene' && !keys.includes(name));
    const rewrite = renamingRewrite(renaming, takesName, isMeant);
    return [each, (content) => rewriteContent(content, rewrite, { sections, from: each.location })];
  });
}

/** One step of the document, which Undo takes back with what it did to the sprites. */
function renameHere(document: DefinitionDocument, renaming: Renaming, label: string): void {
  const options = { from: document, serial: document.studio.history.nextSerial() };
  for (const [each, update] of renamedContents(document, renaming)) {
    each.commit();
    each.edit(label, update, each === document ? { ...options, renaming } : options);
  }
}

async function askAboutUsers(
  studio: Studio,
  { target, name }: Renaming,
  users: readonly Use[],
): Promise<'here' | 'everywhere' | undefined> {
  const files = [...new Set(users.map(({ location }) => shortPlace(studio, location)))];
  const listed = files.slice(0, 5).join(', ') + (files.length > 5 ? ` and ${files.length - 5} more` : '');
  const verb = name === '' ? 'Remove' : 'Rename';
  const choice = await studio.prompts.askChoice({
    title: `The ${describeTarget(target)} is in use`,
    message: `It is used in ${listed}. ${verb} Everywhere changes and saves ${files.length > 1 ? 'those files' : 'that file'} too. A change here alone breaks ${files.length > 1 ? 'them' : 'it'}.`,
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'here', label: 'Only Here' },
      { id: 'everywhere', label: `${verb} Everywhere`, variant: 'primary' },
    ],
  });
  return choice === 'cancel' ? undefined : choice;
}

/** Renames the active member or a part of it. An empty name removes a collision profile or group. */
export function renameWithUsers(
  document: DefinitionDocument,
  label: string,
  part: Part | undefined,
  name: string,
): Promise<void> {
  const { studio, location, memberIndex } = document;
  const member = memberTarget(document.format, placeOfDocument(document), document.identity);
  if (!member) return Promise.resolve(document.edit(label, (content) => renameMember(content, memberIndex, name)));
  const target = { ...member, ...part } as RenameTarget;
  const renaming = { target, name };
  if (name === currentNameOf(target)) return Promise.resolve();
  // Nothing else can use a document that has no file yet.
  if (!location) return Promise.resolve(renameHere(document, renaming, label));

  return document.prepareEdit(async () => {
    await attachSpriteSets(document);
    const project = await studio.index.around(location, { trustsWatching: true });
    const own = [document, ...spriteDocumentsOf(document)].map(placeOfDocument);
    const users = findUses(project, target).filter((use) => !own.some((place) => sameLocation(place, use.location)));
    const reach = users.length > 0 ? await askAboutUsers(studio, renaming, users) : 'here';
    if (reach === 'here') renameHere(document, renaming, label);
    if (reach !== 'everywhere') return;
    const make = async (): Promise<Plan> =>
      planRename(await studio.index.around(location), planLoader(studio), target, name);
    const plan = await reviewPlan(studio, make, name === '' ? 'Remove' : 'Rename', isRoutine);
    if (plan) await applyToProject(studio, plan, { note: GAME_CODE_NOTE });
  });
}

/** Whether a plan has no warning beyond those that every rename has. */
export function isRoutine({ warnings }: Plan): boolean {
  return warnings.every(({ code }) => code === 'game-code' || code === 'unsaved');
}

/** Content cannot name a part whose name is blank or repeated, so such a one is renamed by itself. */
export function isNameable(document: DefinitionDocument, { kind, part }: Part): boolean {
  const alike = partsOf(document.member).filter((one) => one.kind === kind && one.name === part);
  return !isBlank(part) && alike.length === 1;
}

import type { PlanStep } from '#shared/content/plans/plan';
import {
  describeTarget,
  findUses,
  holds,
  lockedArchives,
  memberTarget,
  usesFromOutside,
  type Target,
  type Use,
} from '#shared/content/project/queries';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { spriteDocumentsOf } from '../documents/spriteSets';
import type { Form } from '../prompts';
import type { Studio } from '../studio';
import { placeOfDocument } from './places';
import type { Part } from './targets';
import { groupUses } from './wording';

export interface UsesRequest {
  readonly title: string;
  readonly message: string;
  /** One for each file that uses something. */
  readonly lines: readonly PlanStep[];
  /** The caption of the button that goes on. */
  readonly confirm: string;
}

export const USES_FORM: Form<UsesRequest, true> = { id: 'project.uses' };

export interface RemovalOptions {
  /** Whether a use goes with what is removed, so that there is no need to ask about it. */
  readonly goesToo?: (use: Use) => boolean;
  /** The files whose sprites are removed along with it. The question names them. */
  readonly spriteFiles?: readonly Location[];
}

export function liesIn(files: readonly Location[]): (use: Use) => boolean {
  return ({ location }) => files.some((file) => sameLocation(file, location));
}

/** Lists what uses these things, and resolves to whether to go on; to undefined, with no question, if nothing does. */
export async function askDespiteUses(
  studio: Studio,
  targets: readonly Target[],
  confirm: string,
  { goesToo, spriteFiles = [] }: RemovalOptions = {},
): Promise<boolean | undefined> {
  const [first] = targets;
  if (!first) return undefined;
  const project = await studio.index.around(first.location);
  const uses = usesFromOutside(project, targets).filter((use) => !goesToo?.(use) && !liesIn(spriteFiles)(use));

  // One line a file, or a file of many members would push the others out of sight.
  const byFile = new Map<string, PlanStep>();
  for (const { use, description } of groupUses(project, uses)) {
    const key = locationKey(use.location);
    const parts = [byFile.get(key)?.description, `${use.member}: ${description}`];
    byFile.set(key, { location: use.location, description: parts.filter(Boolean).join('; ') });
  }
  const isRemoved = (file: Location): boolean =>
    targets.some((one) => one.kind === 'file' && holds(one.location, file));
  const waiting = studio.workspace.state.documents.filter((document) => document.pendingFiles.some(isRemoved));
  const lines = [
    ...byFile.values(),
    ...waiting.map((document) => ({
      location: placeOfDocument(document),
      description: 'takes it in when it is saved',
    })),
  ];
  if (lines.length + spriteFiles.length === 0) return undefined;

  const locked = lockedArchives(project).map(fileNameOf);
  const subject =
    targets.length > 1
      ? `Some of these ${targets.length} items are`
      : `${first.kind === 'file' ? '' : 'The '}${describeTarget(first)} is`;
  const unsearched = locked.length > 0 ? ` What is locked was not searched: ${locked.join(', ')}.` : '';
  const message =
    [
      lines.length > 0 && `${countOf(lines.length, 'file')} would be left with broken references.`,
      spriteFiles.length > 0 && 'Its sprites and entities are removed with it.',
    ]
      .filter(Boolean)
      .join(' ') + unsearched;
  lines.push(...spriteFiles.map((location) => ({ location, description: 'loses the sprites of the scene' })));
  return (await studio.prompts.ask(USES_FORM, { title: `${subject} in use`, message, lines, confirm })) ?? false;
}

/** Ask before removing the active member, or parts of it. There is no question unless something uses them. */
export async function confirmRemoval(document: DefinitionDocument, parts?: readonly Part[]): Promise<boolean> {
  const member = memberTarget(document.format, placeOfDocument(document), document.identity);
  const targets = member ? (parts?.map((part): Target => ({ ...member, ...part })) ?? [member]) : [];
  const sets = spriteDocumentsOf(document);
  const holdsSprite = liesIn(sets.map(placeOfDocument));
  const isEmptied = ({ location, member: key }: Use): boolean =>
    sets
      .find((one) => sameLocation(placeOfDocument(one), location))
      ?.value.definitions.members.find((set) => set.key === key)
      ?.sprites.every(({ sceneId }) => sceneId === document.identity) ?? false;
  // The sprites of a layer or a scene go with it. A field of another scene's entity stays, and may lie in the same file.
  const goesToo = (use: Use): boolean =>
    holdsSprite(use) && (parts ? parts[0]?.kind === 'layer' : !use.item || isEmptied(use));
  return (await askDespiteUses(document.studio, targets, 'Remove Anyway', { goesToo })) ?? true;
}

export async function isInUse(studio: Studio, target: Target): Promise<boolean> {
  return findUses(await studio.index.around(target.location), target).length > 0;
}

import type { PlanStep } from '#shared/content/plans/plan';
import {
  describeTarget,
  findUses,
  holds,
  lockedArchives,
  memberTarget,
  usesFromOutside,
  type Target,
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

/** Lists what uses these things, and resolves to whether to go on; to undefined, with no question, if nothing does. */
export async function askDespiteUses(
  studio: Studio,
  targets: readonly Target[],
  confirm: string,
  except: readonly Location[] = [],
): Promise<boolean | undefined> {
  const [first] = targets;
  if (!first) return undefined;
  const project = await studio.index.around(first.location);
  const uses = usesFromOutside(project, targets).filter(
    ({ location }) => !except.some((one) => sameLocation(one, location)),
  );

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
  if (lines.length === 0) return undefined;

  const locked = lockedArchives(project).map(fileNameOf);
  const subject =
    targets.length > 1
      ? `Some of these ${targets.length} items are`
      : `${first.kind === 'file' ? '' : 'The '}${describeTarget(first)} is`;
  const unsearched = locked.length > 0 ? ` What is locked was not searched: ${locked.join(', ')}.` : '';
  const message = `${countOf(lines.length, 'file')} would be left with broken references.${unsearched}`;
  return (await studio.prompts.ask(USES_FORM, { title: `${subject} in use`, message, lines, confirm })) ?? false;
}

/** Ask before removing the active member, or parts of it. There is no question unless something uses them. */
export async function confirmRemoval(document: DefinitionDocument, parts?: readonly Part[]): Promise<boolean> {
  const member = memberTarget(document.format, placeOfDocument(document), document.identity);
  const targets = member ? (parts?.map((part): Target => ({ ...member, ...part })) ?? [member]) : [];
  // A layer's sprites go with it.
  const sprites = parts?.[0]?.kind === 'layer' ? spriteDocumentsOf(document).map(placeOfDocument) : [];
  return (await askDespiteUses(document.studio, targets, 'Remove Anyway', sprites)) ?? true;
}

export async function isInUse(studio: Studio, target: Target): Promise<boolean> {
  return findUses(await studio.index.around(target.location), target).length > 0;
}

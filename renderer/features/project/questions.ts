// What the References pane is asked, and its answers as rows.

import { createStore } from 'zustand';
import { memo } from '#shared/content/locator';
import type { Project } from '#shared/content/project/project';
import { dependenciesOf, findUnused, findUses, type Target, type Use } from '#shared/content/project/queries';
import { locationKey, nameOf } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import { isDefinitionDocument } from '#renderer/documents/definitionDocument';
import type { StudioDocument } from '#renderer/documents/document';
import { windowPaneRequested } from '#renderer/documents/features';
import { fileRevealRequested, targetIn } from '#renderer/documents/references';
import { goTo, shortPlace } from './places';
import { groupUses, targetName, targetNoun, type UseGroup } from './wording';

export interface Question {
  readonly kind: 'uses' | 'dependencies' | 'unused';
  readonly target?: Target;
  readonly isDeep: boolean;
}

export interface Row {
  readonly name: string;
  readonly description: string;
  readonly place: string;
  readonly isMissing?: boolean;
  /** What its menu acts on. */
  readonly target?: Target;
  readonly children?: readonly Row[];
  show(): unknown;
}

export interface Answer {
  readonly rows: readonly Row[];
  readonly summary: string;
  /** Said where there are no rows. */
  readonly empty: string;
}

export const REFERENCES_PANE = 'references';

export const question = createStore<Question>(() => ({ kind: 'uses', isDeep: false }));

export function ask(kind: Question['kind'], target?: Target): void {
  question.setState({ kind, target });
  windowPaneRequested.emit(REFERENCES_PANE);
}

export function activeTarget(document: StudioDocument | undefined): Target | undefined {
  const location = document?.location;
  return (isDefinitionDocument(document) ? targetIn(document) : undefined) ?? (location && { kind: 'file', location });
}

const showUse = (use: Use) => (): Promise<void> => goTo(use.location, use);

function targetRow(project: Project, target: Target): Row {
  const { location } = target;
  function show(): unknown {
    // Opening a picture would start a new tilesheet.
    if (target.kind === 'file') return fileRevealRequested.emit(location);
    const parts = project.documentAt(location)?.members.find(({ identity }) => identity === target.name)?.parts ?? [];
    const path =
      'part' in target ? [target.kind === 'layer' ? 'Layers' : 'Regions', parts.indexOf(target.part)] : undefined;
    return goTo(location, { member: target.name, path });
  }
  return { name: targetName(target), description: targetNoun(target), place: shortPlace(location), target, show };
}

/** One for each file. Where it has several uses, they are its children. */
function fileRows(groups: readonly UseGroup[]): Row[] {
  const files = new Map<string, UseGroup[]>();
  for (const group of groups) memo(files, locationKey(group.use.location), () => []).push(group);
  return [...files.values()].flatMap((all): Row[] => {
    const [first] = all;
    if (!first) return [];
    const { use, description } = first;
    const file = { name: shortPlace(use.location), show: showUse(use) };
    if (all.length === 1) return [{ ...file, description, place: use.member }];
    const children = all.map((one) => ({
      name: one.use.member,
      description: one.description,
      place: '',
      show: showUse(one.use),
    }));
    return [{ ...file, description: `in ${countOf(all.length, 'place')}`, place: '', children }];
  });
}

/** Undefined where the question needs a target and has none. */
export function answerTo(project: Project, { kind, target, isDeep }: Question): Answer | undefined {
  if (kind === 'unused') {
    const rows = findUnused(project).map((unused) => targetRow(project, unused));
    const summary = rows.length === 0 ? '' : `No content uses ${countOf(rows.length, 'thing')}, though game code might`;
    return { rows, summary, empty: 'Every picture, sound, tilesheet, region and animation is used' };
  }
  if (!target) return undefined;
  if (kind === 'dependencies') {
    const rows = dependenciesOf(project, target.location, { deep: isDeep }).map(
      ({ use, wanted, target: found }): Row =>
        found
          ? targetRow(project, found)
          : {
              name: wanted,
              description: 'Missing, or defined more than once',
              place: shortPlace(use.location),
              isMissing: true,
              show: showUse(use),
            },
    );
    const name = nameOf(target.location);
    return { rows, summary: `${name} needs ${countOf(rows.length, 'thing')}`, empty: `${name} needs no other file` };
  }
  const rows = fileRows(groupUses(project, findUses(project, target)));
  const summary = rows.length === 0 ? '' : `Used in ${countOf(rows.length, 'file')}`;
  return { rows, summary, empty: `No content uses ${targetName(target)}` };
}

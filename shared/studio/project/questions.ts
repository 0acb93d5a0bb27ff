// What the References pane is asked, and its answers as rows.

import { createStore } from 'zustand/vanilla';
import type { Project } from '#shared/content/project/project';
import { dependenciesOf, findUnused, findUses, type Target, type Use } from '#shared/content/project/queries';
import type { PartName } from '#shared/content/project/summary';
import { locationKey, nameOf } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { countOf } from '#shared/core/text';
import type { PartKind } from '#shared/formats/references/visitor';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { goTo } from '../documents/opening';
import type { Studio } from '../studio';
import { shortPlace } from './places';
import { targetIn } from './targets';
import { groupUses, targetName, targetNoun, type UseGroup } from './wording';

export interface Question {
  readonly kind: 'uses' | 'dependencies' | 'unused';
  readonly target?: Target;
  readonly isDeep: boolean;
}

export interface AnswerRow {
  readonly name: string;
  readonly description: string;
  readonly place: string;
  readonly isMissing?: boolean;
  /** What its menu acts on. */
  readonly target?: Target;
  readonly children?: readonly AnswerRow[];
  show(): unknown;
}

export interface Answer {
  readonly rows: readonly AnswerRow[];
  readonly summary: string;
  /** Said where there are no rows. */
  readonly empty: string;
}

export const REFERENCES_PANE = 'references';

/** What the pane was last asked. */
export class AskedQuestion {
  readonly store = createStore<Question>(() => ({ kind: 'uses', isDeep: false }));
}

export function showReferences(studio: Studio, kind: Question['kind'], target?: Target): void {
  studio.part(AskedQuestion).store.setState({ kind, target });
  studio.layouts.showWindowPane(REFERENCES_PANE);
}

export function activeTarget(document: StudioDocument | undefined): Target | undefined {
  const location = document?.location;
  return (isDefinitionDocument(document) ? targetIn(document) : undefined) ?? (location && { kind: 'file', location });
}

function showUse(studio: Studio, use: Use): () => Promise<void> {
  return () => goTo(studio, use.location, use);
}

const PART_LISTS = { region: 'Regions', layer: 'Layers', profile: 'CollisionProfiles', group: 'CollisionGroups' };

function targetRow(studio: Studio, project: Project, target: Target): AnswerRow {
  const { location } = target;
  function show(): unknown {
    // Opening a picture would start a new tilesheet.
    if (target.kind === 'file') return studio.workspace.fileRevealed.emit(location);
    const parts = project.definitionAt(location, target.name)?.member.parts ?? [];
    const isIt = ({ kind, name }: PartName): boolean =>
      'part' in target && name === target.part && kind === target.kind;
    const list = target.kind in PART_LISTS ? PART_LISTS[target.kind as PartKind] : undefined;
    const path = list === undefined ? undefined : [list, parts.findIndex(isIt)];
    return goTo(studio, location, { member: target.name, path });
  }
  return {
    name: targetName(target),
    description: targetNoun(target),
    place: shortPlace(studio, location),
    target,
    show,
  };
}

/** One for each file. Where it has several uses, they are its children. */
function fileRows(studio: Studio, groups: readonly UseGroup[]): AnswerRow[] {
  const files = new Map<string, UseGroup[]>();
  for (const group of groups) memo(files, locationKey(group.use.location), () => []).push(group);
  return [...files.values()].flatMap((all): AnswerRow[] => {
    const [first] = all;
    if (!first) return [];
    const { use, description } = first;
    const file = { name: shortPlace(studio, use.location), show: showUse(studio, use) };
    if (all.length === 1) return [{ ...file, description, place: use.member }];
    const children = all.map((one) => ({
      name: one.use.member,
      description: one.description,
      place: '',
      show: showUse(studio, one.use),
    }));
    return [{ ...file, description: `in ${countOf(all.length, 'place')}`, place: '', children }];
  });
}

/** Undefined where the question needs a target and has none. */
export function answerTo(studio: Studio, project: Project, { kind, target, isDeep }: Question): Answer | undefined {
  if (kind === 'unused') {
    const rows = findUnused(project).map((unused) => targetRow(studio, project, unused));
    const summary = rows.length === 0 ? '' : `No content uses ${countOf(rows.length, 'thing')}, though game code might`;
    return { rows, summary, empty: 'Every picture, sound, tilesheet, region and animation is used' };
  }
  if (!target) return undefined;
  if (kind === 'dependencies') {
    const rows = dependenciesOf(project, target.location, { deep: isDeep }).map(
      ({ use, wanted, target: found }): AnswerRow =>
        found
          ? targetRow(studio, project, found)
          : {
              name: wanted,
              description: 'Missing, or defined more than once',
              place: shortPlace(studio, use.location),
              isMissing: true,
              show: showUse(studio, use),
            },
    );
    const name = nameOf(target.location);
    return { rows, summary: `${name} needs ${countOf(rows.length, 'thing')}`, empty: `${name} needs no other file` };
  }
  const rows = fileRows(studio, groupUses(project, findUses(project, target)));
  const summary = rows.length === 0 ? '' : `Used in ${countOf(rows.length, 'file')}`;
  return { rows, summary, empty: `No content uses ${targetName(target)}` };
}

// Undo from one editor runs through its document and through what that editor did to its companions, in order.
// A change to the whole project takes its place in that order, and is only ever undone as a whole.

import type { Step } from '#shared/editing/history';
import type { CommandContext } from '../commands/command';
import type { StepNote, StudioDocument } from '../documents/document';
import { companionsOf } from '../documents/workspace';
import type { Studio } from '../studio';
import type { ProjectStep } from './projectHistory';

interface Candidate {
  readonly document: StudioDocument;
  readonly step: Step<unknown, StepNote>;
}

/** What belongs to a host, as its sprites do, is the host's to undo whichever other editor changed it. */
function concerns(host: StudioDocument, document: StudioDocument, { origin, serial }: StepNote): boolean {
  const isOwn = origin !== document.id && companionsOf(host, { besideOnly: true }).includes(document);
  return isOwn || origin === host.id || host.studio.history.isProjectSerial(serial);
}

function candidates(
  host: StudioDocument,
  stepOf: (document: StudioDocument) => Candidate['step'] | undefined,
): Candidate[] {
  // An action that another editor has made in both is taken back whole too.
  const ownSerial = stepOf(host)?.note.serial;
  const isReached = (document: StudioDocument, note: StepNote): boolean =>
    concerns(host, document, note) || (note.serial > 0 && note.serial === ownSerial);
  return [host, ...companionsOf(host)].flatMap((document) => {
    const step = stepOf(document);
    return step && (document === host || isReached(document, step.note)) ? [{ document, step }] : [];
  });
}

function stepsToUndo(host: StudioDocument): Candidate[] {
  const all = candidates(host, ({ state: { history } }) => (history.past.length > 0 ? history.present : undefined));
  const latest = Math.max(...all.map(({ step }) => step.note.serial));
  return all.filter(({ step }) => step.note.serial === latest);
}

const undoneAt = ({ step }: Candidate): number => step.note.undoneAt ?? 0;

function stepsToRedo(host: StudioDocument): Candidate[] {
  // A new edit in either document ends the redo of both.
  const done = stepsToUndo(host)[0]?.step.note.serial ?? 0;
  const all = candidates(host, ({ state }) => state.history.future[0]).filter(({ step }) => step.note.serial >= done);
  const [last] = all.toSorted((a, b) => undoneAt(b) - undoneAt(a));
  return all.filter(({ step }) => step.note.serial === last?.step.note.serial);
}

/** The project's step if that comes next, or else the documents' own. */
type Next = { readonly project: ProjectStep } | { readonly own: readonly Candidate[] };

function nextUndo({ studio: { history }, document: host }: CommandContext): Next {
  const own = host ? stepsToUndo(host) : [];
  const serial = own[0]?.step.note.serial;
  const project = history.state.done.at(-1);
  if (serial !== undefined && history.isProjectSerial(serial)) return project ? { project } : { own: [] };
  return project && history.isLatestAction(project) && !(project.isUnasked && host) ? { project } : { own };
}

function nextRedo({ studio: { history }, document: host }: CommandContext): Next {
  const { undone } = history.state;
  const project = undone.at(-1);
  const all = host ? stepsToRedo(host) : [];
  if (project && undone.some(({ serial }) => serial === all[0]?.step.note.serial)) return { project };
  // Its other halves are gone if a later change to the project has ended its redo.
  const own = all.filter(({ step }) => !history.isProjectSerial(step.note.serial));
  const isLast = own.every((one) => undoneAt(one) < (project?.undoneAt ?? 0));
  return project && isLast && history.isLatestAction(project) ? { project } : { own };
}

function labelOf({ studio }: CommandContext, next: Next): string | undefined {
  return studio.history.state.running ?? ('project' in next ? next.project.label : next.own[0]?.step.label);
}

/** The name of the step that Undo would take back, if there is one. */
export function undoLabel(context: CommandContext): string | undefined {
  return labelOf(context, nextUndo(context));
}

export function redoLabel(context: CommandContext): string | undefined {
  return labelOf(context, nextRedo(context));
}

/** While the project is being changed, the last request waits for the end of that. */
function waits(studio: Studio, request: () => void): boolean {
  const isRunning = studio.history.state.running !== undefined;
  if (isRunning) studio.history.store.setState({ afterwards: request });
  return isRunning;
}

/** In the middle of a gesture, this only cancels the gesture. Without a document it reaches the project's steps alone. */
export function undo(context: CommandContext): void {
  const { studio, document: host } = context;
  const busy = host ? [host, ...companionsOf(host)].filter((document) => document.inGesture) : [];
  if (busy.length > 0) return busy.forEach((document) => document.cancel());
  if (waits(studio, () => undo(context))) return;
  const next = nextUndo(context);
  if ('project' in next) studio.history.reverseStep('done');
  else next.own.forEach(({ document }) => document.travel(-1));
}

export function redo(context: CommandContext): void {
  const { studio } = context;
  if (waits(studio, () => redo(context))) return;
  const next = nextRedo(context);
  if ('project' in next) studio.history.reverseStep('undone');
  else next.own.forEach(({ document }) => document.travel(1));
}

/** Undoes (negative) or redoes several steps of an editor's timeline. It ends at one that changes the whole project. */
export function travelTo(host: StudioDocument, distance: number): void {
  const { studio } = host;
  for (let count = 0; count < Math.abs(distance) && studio.history.state.running === undefined; count++) {
    const steps = (distance < 0 ? stepsToUndo : stepsToRedo)(host);
    if (steps.some(({ step }) => host.studio.history.isProjectSerial(step.note.serial)))
      return (distance < 0 ? undo : redo)({ studio, document: host });
    for (const { document } of steps) document.travel(Math.sign(distance));
  }
}

export interface TimelineStep {
  readonly label: string;
  readonly isDone: boolean;
  /** Whether it gave the value that is on disk. */
  readonly isSaved: boolean;
}

/** All that Undo and Redo can reach from an editor, oldest first. */
export function timelineOf(host: StudioDocument): TimelineStep[] {
  const done = stepsToUndo(host)[0]?.step.note.serial ?? 0;
  const bySerial = new Map<number, TimelineStep>();
  for (const document of [...companionsOf(host), host]) {
    const { history, stored } = document.state;
    [...history.past, history.present, ...history.future].forEach(({ label, value, note }, index) => {
      const isDone = index <= history.past.length;
      if (document !== host && (index === 0 || !concerns(host, document, note))) return;
      if (!isDone && note.serial < done) return;
      bySerial.set(index === 0 ? -1 : note.serial, {
        label,
        isDone,
        isSaved: document === host && value === stored?.value,
      });
    });
  }
  return [...bySerial].sort(([a], [b]) => a - b).map(([, step]) => step);
}

// What becomes of one planned file, given what is there and what the last import gave.
import { decodeSidecar, NO_SIDECAR, readSidecarBytes, type Content } from '../../content/sidecar';
import { excerpt } from '../../core/json/tree';
import type { Location } from '../../core/location';
import { sameValue } from '../../core/sameValue';
import { countOf } from '../../core/text';
import { isWallLayer } from '../../editing/walls/wallLayers';
import { decodeDefinitions, encodeToBytes } from '../../formats/codec';
import type { Scene } from '../../formats/gscn/model';
import { digest } from '../../core/digest';
import type { DestinationState } from '../replacing';
import { withoutPrints } from './framePrints';
import { looksAlike } from './likeness';
import { mergeEdits } from './mergeEdits';
import type { OutputFolder } from './outputFolder';
import { isLevel, type PlannedOutput } from './plannedOutputs';

export interface Outcome {
  readonly output: PlannedOutput;
  readonly state: DestinationState;
  /** What a definition file and its sidecar are to hold. */
  readonly content?: Content;
  /** Those that are there, where they stay as they are. */
  readonly keepsDefinitions?: boolean;
  /** For the state `different`: what replacing it loses. */
  readonly loss?: string;
}

const UNKNOWN = 'No import is known to have made this file as it is, so replacing it could lose work.';
const OTHER_PARTS = 'Other parts of the source were imported with this file, and may need it as it is.';

/** As it would be read from its file, so that only real edits tell it from what is there. */
function asRead({ definitions, sidecar }: Content, location: Location): Content {
  return {
    sidecar,
    definitions: decodeDefinitions(definitions.format, encodeToBytes(definitions, location), location).definitions,
  };
}

/** Wall layers are derived again afterwards, so their tiles are nobody's edit. */
function withWallsOf(ours: Content, content: Content): Content {
  if (content.definitions.format !== 'gscn') return content;
  const own = ours.definitions.members as readonly Scene[];
  const members = (content.definitions.members as readonly Scene[]).map((scene) => {
    const layers = scene.layers.map((layer) => {
      const other = own.find(({ id }) => id === scene.id)?.layers.find(({ id }) => id === layer.id);
      const fits = other?.columns === layer.columns && other.rows === layer.rows;
      return fits && isWallLayer({ scene, sidecar: content.sidecar }, layer.id)
        ? { ...layer, tiles: other.tiles }
        : layer;
    });
    return { ...scene, layers };
  });
  return { ...content, definitions: { ...content.definitions, members } };
}

function conflictLoss(conflicts: readonly string[]): string {
  const places = conflicts
    .slice(0, 3)
    .map((place) => excerpt(place))
    .join(', ');
  const more = conflicts.length > 3 ? ` and ${countOf(conflicts.length - 3, 'other place')}` : '';
  return `Both this file and its source have changed at ${places}${more}. Replacing takes the source's there, and keeps the other edits.`;
}

async function definitionsOutcome(
  folder: OutputFolder,
  output: PlannedOutput,
  planned: Content,
  isOtherSelection: boolean,
): Promise<Outcome> {
  const location = folder.at(output.name);
  const definitions = await folder.definitionsOf(output.name);
  const sidecarBytes = await readSidecarBytes(folder.reader, location);
  const sidecar = sidecarBytes ? withoutPrints(decodeSidecar(sidecarBytes, location)) : NO_SIDECAR;
  const withOwnSidecar = { ...planned, sidecar: mergeEdits(NO_SIDECAR, sidecar, planned.sidecar).merged };
  if (!definitions) return { output, state: 'different', content: withOwnSidecar, loss: UNKNOWN };
  const ours = { definitions, sidecar };
  const theirs = asRead(planned, location);
  if (sameValue(ours, theirs)) return { output, state: 'same', content: ours, keepsDefinitions: true };
  if (folder.recorded.get(output.name)?.digest === output.digest)
    return { output, state: 'kept', content: ours, keepsDefinitions: true };

  const recorded = folder.baseOf(output.name);
  if (!recorded) {
    const isKept =
      sameValue(definitions, theirs.definitions) ||
      (output.claim && !isLevel(output) && looksAlike(theirs.definitions, definitions));
    if (!isKept) return { output, state: 'different', content: withOwnSidecar, loss: UNKNOWN };
    const content = { definitions, sidecar: mergeEdits(NO_SIDECAR, planned.sidecar, sidecar).merged };
    return { output, state: sameValue(content.sidecar, sidecar) ? 'kept' : 'merged', content, keepsDefinitions: true };
  }
  const base = asRead(recorded, location);
  if (isOtherSelection)
    return { output, state: 'different', content: mergeEdits(base, ours, theirs).merged, loss: OTHER_PARTS };
  const { merged, conflicts } = mergeEdits(withWallsOf(ours, base), ours, withWallsOf(ours, theirs));
  const keepsDefinitions = sameValue(merged.definitions, definitions);
  const { losses = [], ...writable } = merged.definitions;
  const content = { ...merged, definitions: writable };
  const loss = conflicts.length > 0 ? conflictLoss(conflicts) : keepsDefinitions ? undefined : losses[0]?.message;
  const isUnchanged = keepsDefinitions && sameValue(merged.sidecar, sidecar);
  const state = loss ? 'different' : isUnchanged ? 'kept' : sameValue(base, ours) ? 'updated' : 'merged';
  return { output, state, content, keepsDefinitions, loss };
}

export async function outcomeOf(folder: OutputFolder, output: PlannedOutput, isThere: boolean): Promise<Outcome> {
  const { content, file, name, selection } = output;
  if (!isThere) return { output, state: 'new', content };
  const recorded = folder.recorded.get(name);
  const isOtherSelection = selection !== undefined && selection !== recorded?.selection && !isLevel(output);
  if (content) return definitionsOutcome(folder, output, content, isOtherSelection);
  const there = digest(await folder.reader.read(file));
  if (there === output.digest) return { output, state: 'same' };
  if (recorded?.digest === output.digest) return { output, state: 'kept' };
  if (recorded?.digest === there && !isOtherSelection) return { output, state: 'updated' };
  const loss = !recorded
    ? UNKNOWN
    : recorded.digest === there
      ? OTHER_PARTS
      : 'Both this file and its source have changed. Replacing loses the edits made here.';
  return { output, state: 'different', loss };
}

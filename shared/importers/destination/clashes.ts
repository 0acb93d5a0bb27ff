// Finds the planned names that belong to something else in the output folder.
import { NO_SIDECAR, readSidecar } from '../../content/sidecar';
import type { Definitions, FormatId } from '../../formats/document';
import { fileReferences } from '../../formats/references';
import { linksIn } from '../aseprite/link';
import { digest } from '../../core/digest';
import { orAbsent } from '../../core/orAbsent';
import { nameKey, originKey, type Claim, type OutputNames } from '../common/outputNames';
import { looksAlike } from './likeness';
import type { OutputFolder } from './outputFolder';
import { isLevel, type PlannedOutput } from './plannedOutputs';

/** A tilesheet that follows an Aseprite file says so itself. */
async function isLinkedAlike(folder: OutputFolder, { name, content }: PlannedOutput): Promise<boolean> {
  const [own] = linksIn(content?.sidecar ?? NO_SIDECAR).values();
  if (!own) return false;
  const { sidecar } = await readSidecar(folder.reader, folder.at(name));
  return [...linksIn(sidecar).values()].some(({ sourcePath }) => sourcePath === own.sourcePath);
}

/** For a file that is there, and that no earlier import of this origin has named. */
async function isSameThing(folder: OutputFolder, output: PlannedOutput): Promise<boolean> {
  const { name, content, file } = output;
  const recorded = folder.recorded.get(name);
  if (recorded?.digest === output.digest) return true;
  if (recorded) {
    // Its source may have moved, and changed too.
    const base = folder.ownersOf('file', name).every(({ path }) => folder.gone.has(path))
      ? folder.baseOf(name)
      : undefined;
    return isLevel(output) && !!content && !!base && looksAlike(content.definitions, base.definitions);
  }
  // A folder in the way is reported later.
  if (!content) return (await orAbsent(async () => digest(await folder.reader.read(file)) === output.digest)) ?? true;
  const there = await folder.definitionsOf(name);
  // What cannot be read may be this very map, damaged. The user is asked.
  if (!there) return isLevel(output);
  return looksAlike(content.definitions, there) || isLinkedAlike(folder, output);
}

async function clashes(
  folder: OutputFolder,
  names: OutputNames,
  output: PlannedOutput,
  claim: Claim,
): Promise<boolean> {
  const { name } = output;
  const there = folder.present.get(nameKey('file', name));
  if (there === undefined) return false;
  if (!claim.isRemembered) return there !== name || !(await isSameThing(folder, output));
  // What another source shares must not change under it.
  const own = new Set(names.originsOf(claim).map(originKey));
  return (
    folder.recorded.get(name)?.digest !== output.digest &&
    folder.ownersOf('file', name).some((origin) => !own.has(originKey(origin)))
  );
}

function usesAny<F extends FormatId>({ format, members }: Definitions<F>, paths: ReadonlySet<string>): boolean {
  return members.some((member) => fileReferences(format, member).some(({ location }) => paths.has(location.path)));
}

/** Tells whether any name was refused, so that the plan must be made again. */
export async function refuseClashes(
  folder: OutputFolder,
  names: OutputNames,
  outputs: readonly PlannedOutput[],
): Promise<boolean> {
  const refused = [...names.intruders];
  const paths = new Set<string>();
  let isArtSettled = true;
  for (const output of outputs) {
    const { name, claim, content, memberClaims } = output;
    // A map can be compared only once its art has its names.
    if (isLevel(output) && !isArtSettled) break;
    if (!claim) continue;
    const follows =
      !claim.isRemembered &&
      content &&
      folder.present.has(nameKey('file', name)) &&
      usesAny(content.definitions, paths) &&
      !(await isLinkedAlike(folder, output));
    const isRefused = follows || (await clashes(folder, names, output, claim));
    if (isRefused) {
      refused.push(claim);
      paths.add(output.file.path);
    }
    for (const member of memberClaims) {
      const home = folder.present.get(nameKey(member.space, member.name));
      const isTaken = isRefused ? home === name : home !== undefined && home !== name && !member.isRemembered;
      if (isTaken) refused.push(member);
    }
    if (!isLevel(output)) isArtSettled = refused.length === 0;
  }
  return folder.refuse(refused);
}

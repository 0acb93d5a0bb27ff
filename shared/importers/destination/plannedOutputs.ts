import { isProjectFile } from '../../content/projectFile';
import { decodeSidecar, isSidecar, NO_SIDECAR, sidecarLocation, type Content } from '../../content/sidecar';
import { relativePath } from '../../core/paths';
import type { FormatId } from '../../formats/document';
import { digest } from '../../core/digest';
import { nameKey, type Claim, type OutputNames } from '../common/outputNames';
import { plannedBytes } from '../output';
import type { ImportPlan, PlannedFile } from '../plan';
import { identitiesOf } from './outputFolder';
import { snapshotText } from './snapshot';

/** A planned file with its sidecar, and what the record is to say of it. */
export interface PlannedOutput {
  /** From the output folder. */
  readonly name: string;
  readonly file: PlannedFile;
  /** Of a definition file. */
  readonly content?: Content;
  /** Absent for a file that must keep its name. */
  readonly claim?: Claim;
  readonly memberClaims: readonly Claim[];
  readonly digest: string;
  readonly selection?: string;
  /** Of its content. */
  readonly snapshotText?: string;
}

/** Each comes after what it may use. */
const ORDER: readonly (FormatId | undefined)[] = [undefined, 'gsnd', 'gts', 'gani', 'gscn', 'gspr'];

/** Without the project file. `only` holds the chosen parts of a single source. */
export function outputsOf(
  { files }: ImportPlan,
  { claims }: OutputNames,
  folder: string,
  only?: readonly string[],
): PlannedOutput[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const outputs = files
    .filter((file) => !isSidecar(file) && !isProjectFile(file))
    .map((file): PlannedOutput => {
      const name = relativePath(folder, file.path);
      const claim = claims.get(nameKey('file', name));
      // A copied picture is the same whatever is chosen.
      const selection = only && file.kind !== 'bytes' ? digest(...only.toSorted()) : undefined;
      if (file.kind !== 'definitions') {
        const bytes = plannedBytes(file);
        return {
          name,
          claim,
          selection,
          file: { kind: 'bytes', path: file.path, bytes },
          memberClaims: [],
          digest: digest(bytes),
        };
      }
      const { definitions } = file;
      const sidecar = byPath.get(sidecarLocation(file).path);
      const content = { definitions, sidecar: sidecar ? decodeSidecar(plannedBytes(sidecar), file) : NO_SIDECAR };
      const memberClaims = identitiesOf(definitions).flatMap(
        (identity) => claims.get(nameKey(definitions.format, identity)) ?? [],
      );
      const text = snapshotText(content, folder);
      return { name, claim, selection, file, content, memberClaims, digest: digest(text), snapshotText: text };
    });
  const rank = ({ content }: PlannedOutput): number => ORDER.indexOf(content?.definitions.format);
  return outputs.sort((a, b) => rank(a) - rank(b));
}

export function isLevel({ content }: PlannedOutput): boolean {
  return content?.definitions.format === 'gscn' || content?.definitions.format === 'gspr';
}

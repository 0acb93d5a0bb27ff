// The sidecar's memory changes only with something that the user has asked for. In between, this machine keeps a note of
// its own, which learns of repainted and added frames, and of sheets that have no sidecar yet.
import { z } from 'zod';
import type { Found } from '../content/dependencies';
import { refusal } from '../content/plans/plan';
import { ContentError, diagnosticOf } from '../core/diagnostics';
import { locationKey, type Location } from '../core/location';
import type { ContentReader } from '../core/reader';
import { sameValue } from '../core/sameValue';
import { digest } from '../core/digest';
import type { PictureQuestion, PictureVerdict } from './comparePicture';
import { memorySchema, slicingOf, type SheetMemory } from './memory';
import { needsRemap } from './rearrangement';

export interface LookingPorts {
  readonly reader: Pick<ContentReader, 'read' | 'stat'>;
  readNote(key: string): Promise<string | undefined>;
  writeNote(key: string, text: string): Promise<void>;
  judge(
    picture: { readonly location: Location; readonly bytes: Uint8Array },
    question: PictureQuestion,
  ): Promise<PictureVerdict>;
}

const noteSchema = z.object({
  version: z.literal(1),
  memory: memorySchema,
  /** Of the tilesheet's file. */
  sheetVersion: z.string().optional(),
  /** The digest of a picture whose frames were found to have moved since `memory`. */
  upsetBy: z.string().optional(),
});

export type SheetNote = z.infer<typeof noteSchema>;

export interface SheetToLookAt extends Found<'gts'> {
  readonly picture: Location;
  /** Its sidecar's. */
  readonly shared: SheetMemory | undefined;
}

export interface SheetLook extends PictureVerdict {
  /** Of the picture's file. */
  readonly digest: string;
  /** Whether there was anything to compare it with. */
  readonly wasKnown: boolean;
  readonly note?: SheetNote;
}

/** A note adds to one memory of the sidecar. So it no longer counts once a remap, perhaps a teammate's, has replaced that. */
export function basisOf(shared: SheetMemory | undefined): string {
  return shared?.picture ?? '';
}

export function keepNote(ports: LookingPorts, sheet: SheetToLookAt, note: SheetNote): Promise<void> {
  // Only a convenience, so a full disk is no reason to disturb anyone.
  return ports.writeNote(keyOf(sheet), JSON.stringify(note)).catch(() => undefined);
}

function keyOf({ member, picture, shared }: SheetToLookAt): string {
  return digest(locationKey(picture), member.name, basisOf(shared));
}

/** `carried` is the note that the sheet had before it or its picture got another name. */
export async function lookAtSheet(ports: LookingPorts, sheet: SheetToLookAt, carried?: SheetNote): Promise<SheetLook> {
  const { member, location, picture, shared } = sheet;
  const bytes = await ports.reader.read(picture);
  const own = digest(bytes);
  const isCurrent = (memory: SheetMemory | undefined): boolean =>
    memory?.picture === own && memory.slicing === slicingOf(member);
  if (isCurrent(shared)) return { digest: own, wasKnown: true, memory: shared };

  const stored = await ports
    .readNote(keyOf(sheet))
    .then((text) => noteSchema.parse(JSON.parse(text ?? '')))
    .catch(() => undefined);
  const sheetVersion = (await ports.reader.stat(location).catch(() => undefined))?.version;
  const last = stored ?? carried;
  // Whatever has replaced both the sheet and its picture, as an import does, has seen to their users too.
  const counts =
    last && (!stored || last.sheetVersion === sheetVersion || [last.upsetBy, last.memory.picture].includes(own));
  const local = counts ? last.memory : undefined;
  const memories = [local, shared].filter((memory) => memory !== undefined);
  const verdict = isCurrent(local)
    ? { memory: local }
    : await ports.judge({ location: picture, bytes }, { sheet: member, digest: own, memories });

  const isUpsetNow = 'rearrangement' in verdict && verdict.rearrangement && needsRemap(verdict.rearrangement);
  const memory = isUpsetNow ? local : verdict.memory;
  const note = memory && { version: 1 as const, memory, sheetVersion, ...(isUpsetNow && { upsetBy: own }) };
  if (note && !sameValue(note, stored)) await keepNote(ports, sheet, note);
  return { ...verdict, digest: own, wasKnown: memories.length > 0, note };
}

/** Compares the picture with an older one. A remap that has been made from that one is not repeated. */
export async function lookSincePicture(ports: LookingPorts, sheet: SheetToLookAt, older: Location): Promise<SheetLook> {
  async function judge(
    location: Location,
    memories: readonly SheetMemory[],
  ): Promise<PictureVerdict & { digest: string }> {
    const bytes = await ports.reader.read(location);
    const question = { sheet: sheet.member, digest: digest(bytes), memories };
    const verdict = await ports.judge({ location, bytes }, question).catch((error: unknown) => {
      throw new ContentError(diagnosticOf(error, location));
    });
    return { ...verdict, digest: question.digest };
  }
  const { memory, digest: old } = await judge(older, []);
  if (!memory)
    throw refusal(
      'blank-picture',
      `No frame of "${sheet.member.name}" shows anything in this picture.`,
      'Give the picture as it was before the change.',
      older,
    );
  if (sheet.shared?.remappedFrom === old) return lookAtSheet(ports, sheet);
  return { ...(await judge(sheet.picture, [memory])), wasKnown: true };
}

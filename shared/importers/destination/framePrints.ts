// An imported sheet remembers its frames, as any other does. The prints go with the picture: they are nobody's edit, so
// they are left out when a file is compared with its source, and put in afterwards.
import type { Sidecar } from '../../content/sidecar';
import type { Tilesheet } from '../../formats/gts/model';
import { decodePng } from '../../pictures/png';
import { isPng } from '../../pictures/pngChunks';
import { canRemember, memoryIn, withMemory, type SheetMemory } from '../../remap/memory';
import { rememberSheet } from '../../remap/remembering';
import { digest } from '../../core/digest';
import { orAbsent } from '../../core/orAbsent';
import type { Outcome } from './outcome';

export function withoutPrints(sidecar: Sidecar): Sidecar {
  return [...sidecar.keys()].reduce((result, name) => withMemory(result, name, undefined), sidecar);
}

async function memoryOf(sheet: Tilesheet, { output: { file } }: Outcome): Promise<SheetMemory | undefined> {
  if (file.kind !== 'bytes' || !isPng(file.bytes) || !canRemember(sheet)) return undefined;
  const pixels = await orAbsent(() => decodePng(file.bytes));
  return pixels && rememberSheet(sheet, { pixels, digest: digest(file.bytes) });
}

/**
 * `stored` is the sidecar that is there, and `pictures` are the import's, by path. The imported scenes agree with a picture
 * that the import writes, so older prints would have them moved a second time.
 */
export async function withPrints(
  outcome: Outcome,
  stored: Sidecar,
  pictures: ReadonlyMap<string, Outcome>,
): Promise<Outcome> {
  const { content, state } = outcome;
  if (content?.definitions.format !== 'gts') return outcome;
  let sidecar = [...stored].reduce((all, [name, own]) => withMemory(all, name, memoryIn(own)), content.sidecar);
  for (const sheet of content.definitions.members as readonly Tilesheet[]) {
    const picture = pictures.get(sheet.image.filePath ?? '');
    const isFresh = picture && (state === 'new' || (picture.state !== 'same' && picture.state !== 'kept'));
    if (isFresh) sidecar = withMemory(sidecar, sheet.name, await memoryOf(sheet, picture));
  }
  return { ...outcome, content: { ...content, sidecar } };
}

import { resolveMember } from '#shared/content/resolve';
import type { Location } from '#shared/core/location';
import { pictureSize } from '#shared/pictures/pictureSize';
import { decodePng } from '#shared/pictures/png';
import { isPng } from '#shared/pictures/pngChunks';
import type { LookingPorts, SheetToLookAt } from '#shared/remap/looking';
import { canRemember, memoryIn } from '#shared/remap/memory';
import { isDefinitionDocument } from '../documents/documentTypes';
import { documentAt, isUntitled } from '../project/places';
import type { Studio } from '../studio';

/** A picture up to this size takes less time than a worker does to start. */
const MOST_PIXELS_AT_HAND = 512 * 512;

export function portsOf({ host }: Studio): LookingPorts {
  return {
    // The host is not asked about the place of a document that has no file.
    reader: {
      read: (location) => host.reader.read(location),
      stat: (location) => (isUntitled(location) ? Promise.resolve(undefined) : host.reader.stat(location)),
    },
    readNote: (key) => host.readFrameNote(key),
    writeNote: (key, text) => host.writeFrameNote(key, text),
    async judge({ location, bytes }, question) {
      const { width = 0, height = 0 } = pictureSize(bytes) ?? {};
      if (!isPng(bytes)) return host.jobs.judgePicture(await host.loadPixels(host.reader, location), question);
      if (width * height > MOST_PIXELS_AT_HAND) return host.jobs.judgePicture(bytes, question);
      return (await import('#shared/remap/comparePicture')).judgePicture(decodePng(bytes), question);
    },
  };
}

/** With unsaved edits. Those without a picture, or with too many frames to remember, are left out. */
export async function sheetsAt(studio: Studio, location: Location): Promise<SheetToLookAt[]> {
  const { library } = studio;
  const open = documentAt(studio, location);
  const { definitions, sidecar } = isDefinitionDocument(open, 'gts')
    ? open.committed
    : { definitions: await library.load('gts', location), sidecar: (await library.loadSidecar(location)).sidecar };
  const sheets: SheetToLookAt[] = [];
  for (const member of definitions.members.filter(canRemember)) {
    const { tilesheets } = await resolveMember(library, 'gts', member, isUntitled(location) ? undefined : location);
    const picture = tilesheets.get(member.name)?.picture;
    if (picture && !picture.entry)
      sheets.push({ member, location, picture, shared: memoryIn(sidecar.get(member.name)) });
  }
  return sheets;
}

import { ContentError } from '../core/diagnostics';
import { formatOf, FORMATS } from '../formats/document';
import { pictureSize } from '../pictures/pictureSize';
import { asepriteImporter } from './aseprite';
import { refuseLfsPointer } from './common/sourceFiles';
import { gameMakerImporter } from './gamemaker';
import { ldtkImporter } from './ldtk';
import type { Importer, ImportHost, ImportSource } from './plan';
import { stateImporter } from './state';
import { tiledImporter } from './tiled';

/** The first that recognises a file takes it. */
const IMPORTERS: readonly Importer[] = [
  asepriteImporter,
  gameMakerImporter,
  stateImporter,
  ldtkImporter,
  tiledImporter,
];

export interface OpenedImport {
  readonly importer: Importer;
  readonly source: ImportSource;
}

function refusal({ path, bytes }: ImportSource): { message: string; remedy: string } {
  const format = formatOf({ path });
  const titles = IMPORTERS.map(({ title }) => title).join(', ');
  if (bytes.length === 0) return { message: 'The file is empty.', remedy: 'Save it again from its own program.' };
  if (format) return { message: `This is a ${FORMATS[format].noun} file already.`, remedy: 'Open it instead.' };
  if (pictureSize(bytes)) {
    return { message: 'This is a plain picture, which needs no import.', remedy: 'Make a tilesheet of it instead.' };
  }
  return { message: 'The content is not of a kind that can be imported.', remedy: `Choose a file of: ${titles}.` };
}

/** Reads a file and tells its kind by its content. Throws a `ContentError` if no importer takes it. */
export async function openImport(host: ImportHost, path: string): Promise<OpenedImport> {
  const source = { ...host, path, bytes: await host.reader.read({ path }) };
  refuseLfsPointer(source);
  const importer = IMPORTERS.find((one) => one.recognises(source.bytes));
  if (!importer) throw new ContentError({ code: 'unknown-format', ...refusal(source), location: { path } });
  return { importer, source };
}

import { FORMAT_IDS, type FormatId } from '#shared/formats/document';
import type { DefinitionDocument } from './definitionDocument';
import type { StudioDocument } from './document';

export function isDefinitionDocument<F extends FormatId = FormatId>(
  document: StudioDocument | undefined,
  format?: F,
): document is DefinitionDocument<F> {
  return (format ? [format] : FORMAT_IDS).some((id) => id === document?.kind.id);
}

/** For `createEditor`, which is only ever given documents of its own kind. */
export function asDefinitionDocument<F extends FormatId>(document: StudioDocument, format: F): DefinitionDocument<F> {
  if (isDefinitionDocument(document, format)) return document;
  throw new Error(`${document.name} is no .${format} document.`);
}

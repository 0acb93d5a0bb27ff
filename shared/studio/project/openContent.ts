import type { DefinitionLoader } from '#shared/content/dependencies';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { Studio } from '../studio';
import { documentAt } from './places';

export function openDefinitions(studio: Studio): DefinitionDocument[] {
  return studio.workspace.state.documents.filter((document) => isDefinitionDocument(document));
}

/** Open documents as they are, and the disk as it is this moment: a plan must not trust what the library remembers. */
export function planLoader(studio: Studio): DefinitionLoader {
  return {
    reader: studio.host.reader,
    async load(format, location) {
      const open = documentAt(studio, location);
      return (isDefinitionDocument(open, format) ? open.committed : await studio.host.decode(format, location))
        .definitions;
    },
  };
}

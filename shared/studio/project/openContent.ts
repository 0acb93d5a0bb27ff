import type { DefinitionLoader } from '#shared/content/dependencies';
import { readProjectData } from '#shared/content/projectFile';
import { readSidecar } from '#shared/content/sidecar';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import { isProjectDocument } from '../documents/projectDocument';
import { unsavedSetAt } from '../documents/spriteSets';
import type { Studio } from '../studio';
import { documentAt } from './places';

export function openDefinitions(studio: Studio): DefinitionDocument[] {
  return studio.workspace.state.documents.filter((document) => isDefinitionDocument(document));
}

/** Open documents as they are, and the disk as it is this moment: a plan must not trust what the library remembers. */
export function planLoader(studio: Studio): DefinitionLoader {
  return {
    reader: studio.host.reader,
    unsavedSpriteSets: () => studio.library.unsavedSpriteSets(),
    async loadSidecar(location) {
      const open = documentAt(studio, location) ?? unsavedSetAt(studio, location)?.document;
      return isDefinitionDocument(open)
        ? { sidecar: open.committed.sidecar, notices: [] }
        : readSidecar(studio.host.reader, location);
    },
    async loadProjectFile(folder) {
      const location = await studio.library.placeOfProjectFile(folder);
      const open = studio.workspace.find(location);
      return {
        location,
        data: isProjectDocument(open) ? open.committed : await readProjectData(studio.host.reader, location),
      };
    },
    async load(format, location) {
      const open = documentAt(studio, location);
      return (isDefinitionDocument(open, format) ? open.committed : await studio.host.decode(format, location))
        .definitions;
    },
  };
}

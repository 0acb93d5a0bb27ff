import { useMemo } from 'react';
import type { Found } from '#shared/content/dependencies';
import { nameOf } from '#shared/core/location';
import { compareNames } from '#shared/core/text';
import { FORMATS } from '#shared/formats/document';
import { useCatalogue } from '#renderer/documents/catalogue';
import { useArt } from '#renderer/documents/contentTracker';
import type { DefinitionDocument } from '#renderer/documents/definitionDocument';
import { folderOf } from '#shared/core/paths';

export interface Choice<F extends 'gts' | 'gani'> extends Found<F> {
  readonly name: string;
  readonly fileName: string;
}

/**
 * The tilesheets or animations that a document can use, by name. Content knows them by name alone, so of two with
 * one name this gives the one that the document has loaded, or else the one in its own folder.
 */
export function useChoices<F extends 'gts' | 'gani'>(document: DefinitionDocument, format: F): readonly Choice<F>[] {
  const catalogue = useCatalogue(format);
  const { tilesheets, animations } = useArt(document).dependencies;
  const folder = document.location && folderOf(document.location.path);
  return useMemo(() => {
    const offered = catalogue as readonly Found<F>[];
    const loaded = [...(format === 'gts' ? tilesheets : animations).values()] as Found<F>[];
    const near = offered.filter(({ location }) => folderOf(location.path) === folder && !location.entry);
    const choices = new Map<string, Choice<F>>();
    for (const found of [...loaded, ...near, ...offered]) {
      const name = FORMATS[format].identity(found.member);
      if (name !== '' && !choices.has(name)) choices.set(name, { ...found, name, fileName: nameOf(found.location) });
    }
    return [...choices.values()].sort((a, b) => compareNames(a.name, b.name));
  }, [catalogue, format, tilesheets, animations, folder]);
}

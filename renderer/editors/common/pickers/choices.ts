import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Found } from '#shared/content/dependencies';
import { choicesFor } from '#shared/studio/documents/catalogue';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { useArt } from '#renderer/studio/hooks';

export type Choice<F extends 'gts' | 'gani'> = Found<F> & { readonly name: string };

/** What a document's pickers offer. It is kept current for as long as the component is mounted. */
export function useChoices<F extends 'gts' | 'gani'>(document: DefinitionDocument, format: F): readonly Choice<F>[] {
  const { studio, location } = document;
  useEffect(() => studio.catalogue.follow(), [studio]);
  const offered = useStore(studio.catalogue.store, (all) => all[format]) as readonly Found<F>[];
  const { dependencies } = useArt(document);
  return useMemo(() => choicesFor(format, offered, dependencies, location), [format, offered, dependencies, location]);
}

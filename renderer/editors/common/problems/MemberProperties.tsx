import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { sameLocation } from '#shared/core/location';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { PropertyGrid } from '#renderer/ui/properties/PropertyGrid';

type MemberPropertiesProps<T> = Omit<ComponentProps<typeof PropertyGrid<T>>, 'diagnostics' | 'reveal'> & {
  document: DefinitionDocument;
};

/** A property grid for part of the active member: it shows that part's problems, and goes to a revealed field. */
export function MemberProperties<T>({ document, ...grid }: MemberPropertiesProps<T>): ReactNode {
  const all = useStore(document.content.store, ({ diagnostics }) => diagnostics);
  const identity = useStore(document.store, () => document.identity);
  const reveal = useStore(document.studio.workspace.revealedPlace, (request) =>
    request.documentId === document.id ? request.place : undefined,
  );
  const diagnostics = useMemo(
    () =>
      all.filter(
        ({ member, location }) =>
          (member ?? '') === identity && (!location || sameLocation(location, document.location)),
      ),
    [all, identity, document],
  );
  return <PropertyGrid {...grid} diagnostics={diagnostics} reveal={reveal} />;
}

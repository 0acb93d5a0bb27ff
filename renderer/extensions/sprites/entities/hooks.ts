import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { ProjectEntities } from '#shared/entities/projectEntities';
import { NO_TYPES, typesIn, type ProjectTypes } from '#shared/entities/types';
import type { StudioDocument } from '#shared/studio/documents/document';
import { homeFolderOf, trackedProjectFile } from '#shared/studio/documents/projectFiles';
import { entitiesAround } from '#shared/studio/sprites/entities/projectTypes';

export function useTypes(document: StudioDocument): ProjectTypes {
  return useStore(trackedProjectFile(document), ({ file }) => (file ? typesIn(file) : NO_TYPES));
}

/** Undefined until they have been read. */
export function useProjectEntities(document: StudioDocument): ProjectEntities | undefined {
  const [entities, setEntities] = useState<ProjectEntities>();
  useEffect(() => {
    const { studio } = document;
    const refresh = studio.tasks.coalesced(async () =>
      setEntities(await entitiesAround(studio, homeFolderOf(document))),
    );
    refresh();
    return studio.library.changed.subscribe(refresh);
  }, [document]);
  return entities;
}

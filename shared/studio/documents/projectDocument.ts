// The project file as a document. It can be open before it exists, and is then made by the first save of an edit.
import { z } from 'zod';
import {
  encodeProjectData,
  isProjectFile,
  NO_PROJECT_DATA,
  readProjectData,
  withProjectItem,
  type ProjectData,
  type ProjectSection,
} from '#shared/content/projectFile';
import { sameValue } from '#shared/core/sameValue';
import { unlessInConflict } from '#shared/merge/referees';
import { mergeProjectData } from '#shared/merge/sections';
import {
  RELOAD_LABEL,
  StudioDocument,
  UNKNOWN_VERSION,
  type DocumentKind,
  type EditOptions,
  type Stored,
} from './document';

/** Stands for the version of a file that is not there. */
export const ABSENT_VERSION = 'absent';

export class ProjectDocument extends StudioDocument<ProjectData> {
  /** A file that this document made goes again when all its edits are taken back. */
  readonly madeItsFile = this.state.stored?.version === ABSENT_VERSION;

  override mergeWith(onDisk: Stored<ProjectData>): boolean {
    const { committed, state, studio } = this;
    const base = state.stored?.version === UNKNOWN_VERSION ? undefined : state.stored?.value;
    const merged =
      base &&
      !this.inGesture &&
      unlessInConflict((referee) => mergeProjectData(studio.sections, [base, committed, onDisk.value], referee));
    if (!merged) return false;
    if (!sameValue(merged, committed)) this.pushStep(RELOAD_LABEL, merged, state.selection);
    this.markStored(onDisk);
    return true;
  }

  /** Takes note of what the file holds, and counts as saved if that is its value. */
  markStored(onDisk: Stored<ProjectData>): void {
    const value = sameValue(onDisk.value, this.committed) ? this.committed : onDisk.value;
    this.store.setState({ stored: { ...onDisk, value }, outside: undefined });
  }

  /** Sets or, with `undefined`, removes one item. */
  editItem<Item>(
    label: string,
    section: ProjectSection<Item>,
    key: string,
    item: Item | undefined,
    options?: EditOptions,
  ): void {
    this.edit(label, (data) => withProjectItem(data, section, key, item), options);
  }
}

/** As `FileChange.expected` wants it. */
export function expectedVersionOf({ version }: Stored<ProjectData>): string | null {
  return version === ABSENT_VERSION ? null : version;
}

export const PROJECT_KIND: DocumentKind<ProjectData> = {
  id: 'json',
  noun: 'project file',
  backup: { store: (data) => data, restore: (stored) => z.record(z.string(), z.unknown()).safeParse(stored).data },
  hasFixedPlace: true,
  opens: isProjectFile,
  async read({ host: { reader } }, location) {
    const version = (await reader.stat(location))?.version ?? ABSENT_VERSION;
    return { value: await readProjectData(reader, location), version };
  },
  async write(document, value, location, over) {
    const { host } = document.studio;
    const expected = over && expectedVersionOf(over);
    const isUnneeded = over && isProjectDocument(document) && document.madeItsFile && sameValue(value, NO_PROJECT_DATA);
    if (!isUnneeded)
      return { value, version: (await host.write(location, [encodeProjectData(value)], expected)).version };
    if (expected) await host.apply([{ kind: 'delete', location, expected }]);
    return { value, version: ABSENT_VERSION };
  },
  create: (studio, start) => new ProjectDocument(studio, PROJECT_KIND, start),
};

export function isProjectDocument(document: StudioDocument | undefined): document is ProjectDocument {
  return document instanceof ProjectDocument;
}

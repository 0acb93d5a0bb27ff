// What is known of each importer without loading it. Dialogs and access checks need this at launch.

export interface ImporterKind {
  readonly id: string;
  /** As in "Import from Tiled". */
  readonly title: string;
  /** Of the files that it opens, with their dots. They are for dialogs and menus: a file's kind is told by its content. */
  readonly extensions: readonly string[];
  /** Of further files of its own kinds, which it reads when an opened file refers to them. */
  readonly referencedExtensions?: readonly string[];
  /** Of the maps and projects that the import of a folder looks for. Tilesets and the like come with those. */
  readonly wholeExtensions?: readonly string[];
}

export const TILED: ImporterKind = {
  id: 'tiled',
  title: 'Tiled',
  extensions: ['.tmx', '.tsx', '.tmj', '.tsj', '.world', '.tiled-project', '.json', '.xml'],
  referencedExtensions: ['.tx', '.tj', '.svg'],
  wholeExtensions: ['.tmx', '.tmj', '.world', '.tiled-project', '.json', '.xml'],
};
export const LDTK: ImporterKind = {
  id: 'ldtk',
  title: 'LDtk',
  extensions: ['.ldtk', '.ldtkl', '.json'],
  wholeExtensions: ['.ldtk', '.json'],
};
export const ASEPRITE: ImporterKind = { id: 'aseprite', title: 'Aseprite', extensions: ['.ase', '.aseprite', '.json'] };
export const GAMEMAKER: ImporterKind = {
  id: 'gamemaker',
  title: 'GameMaker',
  extensions: ['.yyp', '.yy'],
  wholeExtensions: ['.yyp'],
};
export const ENGINE_STATE: ImporterKind = { id: 'state', title: 'EngineState', extensions: ['.json', '.gz'] };

export const IMPORTER_KINDS: readonly ImporterKind[] = [TILED, LDTK, ASEPRITE, GAMEMAKER, ENGINE_STATE];

/** Each once: those that the user can choose to import. */
export function openedExtensions(kinds: readonly ImporterKind[] = IMPORTER_KINDS): string[] {
  return [...new Set(kinds.flatMap(({ extensions }) => extensions))];
}

/** Each once: those that an import may read, apart from pictures, sounds and the engine's own files. */
export function readExtensions(kinds: readonly ImporterKind[] = IMPORTER_KINDS): string[] {
  return [
    ...new Set(kinds.flatMap(({ extensions, referencedExtensions = [] }) => [...extensions, ...referencedExtensions])),
  ];
}

import type { Diagnostic } from '../core/diagnostics';
import type { Location } from '../core/location';
import type { ContentReader } from '../core/reader';
import { sameCaseless } from '../core/text';
import type { Definitions, FormatId, Members } from '../formats/document';
import type { ProjectFile } from './projectFile';
import type { Sidecar } from './sidecar';

/** Gives decoded definitions. The studio's loader answers with an open document's unsaved value. */
export interface DefinitionLoader {
  readonly reader: ContentReader;
  /** Rejects with a `ContentError` where the content is missing or unreadable. */
  load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>>;
  /** Both are absent where only saved files count. Ask through `loadSidecar` and `loadProjectFile`. */
  loadSidecar?(location: Location): Promise<{ sidecar: Sidecar; notices: readonly Diagnostic[] }>;
  loadProjectFile?(folder: string): Promise<ProjectFile>;
  /** The sprite sets that have no file yet, each where saving its scene will put it. */
  unsavedSpriteSets?(): Found<'gspr'>[];
}

export interface Found<F extends FormatId> {
  readonly member: Members[F];
  readonly location: Location;
}

export interface FoundTilesheet extends Found<'gts'> {
  /** Where its picture really is; absent if there is none to be found. */
  readonly picture?: Location;
}

/** The formats whose members other content names. */
export type NamedFormat = 'gts' | 'gani' | 'gscn';

/** A source that a member lacks, or has wrong, and the one definition that can be meant. */
export interface RecoveredSource {
  readonly kind: NamedFormat;
  readonly selector: string;
  readonly location: Location;
}

/** The tilesheets and animations that some content needs, directly or through its animations. */
export interface Dependencies {
  /** By `Name`. */
  readonly tilesheets: ReadonlyMap<string, FoundTilesheet>;
  /** By `Key`, spelled as its definition spells it. */
  readonly animations: ReadonlyMap<string, Found<'gani'>>;
  /** By `ID`; only a sprite set has any. */
  readonly scenes?: ReadonlyMap<string, Found<'gscn'>>;
  /** Of a scene: its project file, which holds its rules. */
  readonly project?: ProjectFile;
  /** For `withRecoveredSources`. */
  readonly recovered?: readonly RecoveredSource[];
  /** Under the `locationKey` of a reference: where its file really is, or `undefined` if it is nowhere. */
  readonly files?: ReadonlyMap<string, Location | undefined>;
  /** What could not be found or read, and what was found only by a fallback. */
  readonly diagnostics: readonly Diagnostic[];
  /** Every file and folder that was consulted or missed: a change to one may change the result. */
  readonly consulted: readonly string[];
}

export const NO_DEPENDENCIES: Dependencies = {
  tilesheets: new Map(),
  animations: new Map(),
  diagnostics: [],
  consulted: [],
};

/** The animation that a key names: the one spelled exactly so, or else the first that differs only in case. */
export function findAnimation<T>(animations: ReadonlyMap<string, T>, key: string): T | undefined {
  const exact = animations.get(key);
  if (exact !== undefined) return exact;
  for (const [other, animation] of animations) if (sameCaseless(other, key)) return animation;
  return undefined;
}

/** Where a name is defined, as far as that is known. */
export type DefinitionLocator = (kind: NamedFormat, name: string) => Location | undefined;

export function locatorOf({ tilesheets, animations, scenes }: Dependencies): DefinitionLocator {
  return (kind, name) =>
    (kind === 'gani' ? findAnimation(animations, name) : (kind === 'gts' ? tilesheets : scenes)?.get(name))?.location;
}

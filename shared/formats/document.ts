import type { Diagnostic } from '../core/diagnostics';
import { assetTypeOf, type AssetType, type Location } from '../core/location';
import type { KeptComment } from '../core/stored';
import type { Animation } from './gani/model';
import type { Scene } from './gscn/model';
import type { SoundSet } from './gsnd/model';
import type { SpriteSet } from './gspr/model';
import type { Tilesheet } from './gts/model';

export interface Members {
  gts: Tilesheet;
  gani: Animation;
  gscn: Scene;
  gspr: SpriteSet;
  gsnd: SoundSet;
}

/** Also the file extension, without its dot. */
export type FormatId = keyof Members;

/** The whole of one file or archive entry. */
export interface Definitions<F extends FormatId = FormatId> {
  readonly format: F;
  readonly members: readonly Members[F][];
  /** Kept from the file; `\n` where absent. */
  readonly lineEnd?: '\n' | '\r\n';
  /** Those outside every member, such as a licence at the top. A member keeps its own in `extra`. */
  readonly comments?: readonly KeptComment[];
  /** What the file holds and this value does not. It cannot be encoded until `acceptLosses` has cleared them. */
  readonly losses?: readonly Diagnostic[];
}

/** For after the user has agreed to drop what `losses` lists. */
export function acceptLosses<F extends FormatId>(definitions: Definitions<F>): Definitions<F> {
  const { losses, ...accepted } = definitions;
  return losses ? accepted : definitions;
}

interface FormatInfo<F extends FormatId> {
  readonly assetType: AssetType;
  /** What one member is called, in a sentence. */
  readonly noun: string;
  readonly identity: (member: Members[F]) => string;
  readonly withIdentity: (member: Members[F], identity: string) => Members[F];
}

export const FORMATS: { readonly [F in FormatId]: FormatInfo<F> } = {
  gts: {
    assetType: 'TilesheetDefinition',
    noun: 'tilesheet',
    identity: ({ name }) => name,
    withIdentity: (member, name) => ({ ...member, name }),
  },
  gani: {
    assetType: 'AnimationDefinition',
    noun: 'animation',
    identity: ({ key }) => key,
    withIdentity: (member, key) => ({ ...member, key }),
  },
  gscn: {
    assetType: 'SceneDefinition',
    noun: 'scene',
    identity: ({ id }) => id,
    withIdentity: (member, id) => ({ ...member, id }),
  },
  gspr: {
    assetType: 'SpriteDefinition',
    noun: 'sprite set',
    identity: ({ key }) => key,
    withIdentity: (member, key) => ({ ...member, key }),
  },
  gsnd: {
    assetType: 'AudioDefinition',
    noun: 'sound set',
    identity: ({ key }) => key,
    withIdentity: (member, key) => ({ ...member, key }),
  },
};

export const FORMAT_IDS = Object.keys(FORMATS) as readonly FormatId[];

/** Nothing inside a file says what it is: only its extension or entry type does. */
export function formatOf(location: Location): FormatId | undefined {
  const type = assetTypeOf(location);
  return FORMAT_IDS.find((format) => FORMATS[format].assetType === type);
}

export function isFormat<F extends FormatId>(definitions: Definitions, format: F): definitions is Definitions<F> {
  return definitions.format === format;
}

export function identitiesOf<F extends FormatId>({ format, members }: Definitions<F>): string[] {
  return members.map(FORMATS[format].identity);
}

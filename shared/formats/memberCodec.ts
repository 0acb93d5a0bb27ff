import { propertyOf, type JsonNode, type JsonObject } from '../core/json/tree';
import { FORMATS, type FormatId, type Members } from './document';
import { ANIMATION } from './gani/schema';
import { SCENE } from './gscn/schema';
import { SOUND_SET } from './gsnd/schema';
import { SPRITE_SET } from './gspr/schema';
import { TILESHEET } from './gts/schema';
import { ValuePlace, type CodecJob } from './schema/place';
import type { RecordValue } from './schema/record';

const SCHEMAS: { readonly [F in FormatId]: RecordValue<Members[F]> } = {
  gts: TILESHEET,
  gani: ANIMATION,
  gscn: SCENE,
  gspr: SPRITE_SET,
  gsnd: SOUND_SET,
};

/** The property that holds a member's identity. */
export const IDENTITY_NAMES = { gts: 'Name', gani: 'Key', gscn: 'ID', gspr: 'Key', gsnd: 'Key' } as const;

export function readMember<F extends FormatId>(format: F, node: JsonNode, job: CodecJob): Members[F] {
  const identity = propertyOf(node, IDENTITY_NAMES[format]);
  return SCHEMAS[format].read(node, new ValuePlace(job, identity?.kind === 'string' ? identity.value : undefined));
}

export function writeMember<F extends FormatId>(format: F, member: Members[F], job: CodecJob): JsonObject {
  return SCHEMAS[format].write(member, new ValuePlace(job, FORMATS[format].identity(member)));
}

import { excerpt, jsonArray, jsonObject, propertyOf, type JsonNode } from '../core/json/tree';
import { nameOf, type Location } from '../core/location';
import { stemOf } from '../core/paths';
import { unknownPropertiesOf, type KeptComment } from '../core/stored';
import { isBlank, sameCaseless } from '../core/text';
import { FORMATS, FORMAT_IDS, type Definitions, type FormatId, type Members } from './document';
import { IDENTITY_NAMES, readMember, writeMember } from './memberCodec';
import { commentsOf, placeComments, takeComments, withComments } from './schema/comments';
import { ValuePlace, type CodecJob } from './schema/place';

const ENVELOPE = 'Definitions';
const UNNAMED: Partial<Record<FormatId, string>> = { gspr: 'sprite', gsnd: 'audio', gscn: 'scene' };

/** The identity that a sole member without one takes from its file, in the formats where it does. */
function identityFromFile(format: FormatId, location: Location | undefined): string | undefined {
  const stem = location && stemOf(nameOf(location));
  return UNNAMED[format] && (isBlank(stem) ? UNNAMED[format] : stem);
}

/** The list that only a member of each format has. */
const MARKS = { gts: 'Regions', gani: 'Frames', gscn: 'Layers', gspr: 'Sprites', gsnd: 'Resources' } as const;

/** The engine goes by the extension alone, and would load a misnamed file as an empty member. */
function checkFormat(format: FormatId, node: JsonNode, job: CodecJob, isEnveloped: boolean): void {
  const other = !propertyOf(node, MARKS[format]) && FORMAT_IDS.find((id) => propertyOf(node, MARKS[id]));
  if (!other) return;
  const message = `This has ${MARKS[other]} and no ${MARKS[format]}, so it looks like the content of a .${other} file.`;
  const isUnreadable = isEnveloped && !propertyOf(node, IDENTITY_NAMES[format]);
  new ValuePlace(job)[isUnreadable ? 'fail' : 'warn'](
    node,
    'wrong-format',
    message,
    `If it is, rename it to .${other}.`,
  );
}

function checkIdentities<F extends FormatId>(
  format: F,
  members: readonly Members[F][],
  job: CodecJob,
  nodes: readonly JsonNode[] = [],
): void {
  const { noun, identity: identityOf } = FORMATS[format];
  const name = IDENTITY_NAMES[format];
  const seen = new Set<string>();
  members.map(identityOf).forEach((identity, index) => {
    const place = new ValuePlace(job, identity.trim() && identity).into(name);
    const at = propertyOf(nodes[index], name) ?? nodes[index];
    if (isBlank(identity)) {
      const which = members.length > 1 ? `${noun} at position ${index + 1}` : noun;
      place.fail(at, 'blank-identity', `The ${which} has no ${name}.`, 'Give it one.');
    }
    if (seen.has(identity)) {
      place.fail(
        at,
        'duplicate-identity',
        `Two ${noun}s have the ${name} ${excerpt(identity)}.`,
        'Rename one of them.',
      );
    }
    seen.add(identity);
  });
}

/** The members of a file in either form: `{"Definitions": […]}`, or the older bare member. */
export function readEnvelope<F extends FormatId>(
  format: F,
  root: JsonNode,
  job: CodecJob,
): { members: Members[F][]; comments: KeptComment[] } {
  const { noun, identity, withIdentity } = FORMATS[format];
  const fail = (at: JsonNode, message: string, remedy: string): never =>
    new ValuePlace(job).fail(at, 'bad-envelope', message, remedy);
  const shape = `Write { "${ENVELOPE}": [ { … } ] }, with one object for each ${noun}.`;
  if (root.kind !== 'object') return fail(root, 'The file does not hold a JSON object.', shape);

  const definitions = propertyOf(root, ENVELOPE);
  if (!definitions) {
    checkFormat(format, root, job, false);
    const bare = readMember(format, root, job);
    const comments = takeComments(root, job);
    const isOutside = ({ path, side }: KeptComment): boolean => path.length === 0 && side !== 'closing';
    const member = withComments(
      bare,
      comments.filter((comment) => !isOutside(comment)),
    );
    // A scene stays without one: the engine makes up an ID each time it loads it.
    const fallback = format === 'gscn' ? undefined : identityFromFile(format, job.location);
    const named = fallback && isBlank(identity(member)) ? withIdentity(member, fallback) : member;
    return { members: [named], comments: comments.filter(isOutside) };
  }
  for (const [name, value] of root.properties) {
    if (value === definitions) continue;
    fail(value, `The engine allows nothing beside ${ENVELOPE}, but ${excerpt(name)} is there.`, 'Remove it.');
  }

  const { items } = definitions.kind === 'array' ? definitions : fail(definitions, `${ENVELOPE} is not a list.`, shape);
  const members = items.map((item) => {
    if (item.kind !== 'object') fail(item, `An item of ${ENVELOPE} is not an object.`, shape);
    if (propertyOf(item, ENVELOPE)) fail(item, `An item of ${ENVELOPE} has ${ENVELOPE} of its own.`, shape);
    checkFormat(format, item, job, true);
    return withComments(readMember(format, item, job), takeComments(item, job));
  });
  checkIdentities(format, members, job, items);
  return { members, comments: takeComments(root, job) };
}

export function writeEnvelope<F extends FormatId>(
  { format, members, comments = [] }: Definitions<F>,
  job: CodecJob,
): JsonNode {
  const { identity, withIdentity } = FORMATS[format];
  const fallback = members.length === 1 ? identityFromFile(format, job.location) : undefined;
  const named = members.map((member) =>
    fallback && isBlank(identity(member)) ? withIdentity(member, fallback) : member,
  );
  checkIdentities(format, named, job);
  const items = named.map((member) => {
    if (unknownPropertiesOf(member).some(([name]) => sameCaseless(name, ENVELOPE))) {
      const message = `A member cannot have a property called ${ENVELOPE}.`;
      new ValuePlace(job, identity(member)).fail(undefined, 'unwritable', message, 'Remove it.');
    }
    const node = writeMember(format, member, job);
    placeComments(node, commentsOf(member), job);
    return node;
  });
  const root = jsonObject([[ENVELOPE, jsonArray(items)]]);
  placeComments(root, comments, job);
  return root;
}

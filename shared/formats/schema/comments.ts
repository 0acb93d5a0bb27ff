// Comments between a tree and the model. A member or an item of a list keeps those around and inside it, so that they
// move when it does, and outlive a change to any of its values.

import type { JsonPath } from '../../core/diagnostics';
import { addComment, type JsonComments } from '../../core/json/comments';
import { propertyOf, type JsonNode } from '../../core/json/tree';
import type { Extensible, KeptComment } from '../../core/stored';
import type { CodecJob } from './place';

type Step = JsonPath[number];

/** A name in a list is found again by its text, since names are added and removed around it. */
function* childrenOf(node: JsonNode): Generator<readonly [Step, JsonNode]> {
  if (node.kind === 'object') yield* node.properties;
  if (node.kind !== 'array') return;
  const seen = new Set<string>();
  for (const [index, item] of node.items.entries()) {
    yield [item.kind === 'string' && !seen.has(item.value) ? item.value : index, item];
    if (item.kind === 'string') seen.add(item.value);
  }
}

/** Removes and returns the comments at and below `node` that nothing further in has taken. */
export function takeComments(node: JsonNode, { comments }: CodecJob): KeptComment[] {
  const taken: KeptComment[] = [];
  function visit(from: JsonComments, value: JsonNode, path: JsonPath): void {
    for (const comment of from.get(value) ?? []) taken.push({ ...comment, path });
    from.delete(value);
    if (from.size > 0) for (const [step, child] of childrenOf(value)) visit(from, child, [...path, step]);
  }
  if (comments?.size) visit(comments, node, []);
  return taken;
}

export function withComments<T extends Extensible>(record: T, comments: readonly KeptComment[]): T {
  return comments.length > 0 ? { ...record, extra: [...(record.extra ?? []), ...comments] } : record;
}

export function commentsOf({ extra }: Extensible): KeptComment[] {
  return extra?.filter((kept) => 'side' in kept) ?? [];
}

/** Puts comments back at and below `node`. One whose value is no longer written goes last in what held that value. */
export function placeComments(node: JsonNode, kept: readonly KeptComment[], { comments, streamed }: CodecJob): void {
  if (!comments || kept.length === 0) return;
  const children = new Map<JsonNode, Map<Step, JsonNode>>();
  function childAt(parent: JsonNode, step: Step): JsonNode | undefined {
    // A list that was read as `{"$values": […]}` is written plain.
    if (parent.kind === 'array' && step === '$values') return parent;
    if (!children.has(parent)) children.set(parent, new Map(childrenOf(parent)));
    return children.get(parent)?.get(step) ?? propertyOf(parent, String(step));
  }
  for (const { path, side, text } of kept) {
    let owner = node;
    const isFound = path.every((step) => {
      const child = childAt(owner, step);
      owner = child ?? owner;
      return child !== undefined;
    });
    const canHold = owner.kind === 'object' || (owner.kind === 'array' && !streamed?.has(owner));
    const wanted = isFound ? side : 'closing';
    addComment(comments, owner, { side: wanted === 'closing' && !canHold ? 'before' : wanted, text });
  }
}

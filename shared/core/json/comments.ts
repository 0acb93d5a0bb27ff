import type { JsonNode } from './tree';

/** On lines above a value or its name; after it on its line; or last inside its brackets. */
export type CommentSide = 'before' | 'after' | 'closing';

export interface JsonComment {
  readonly side: CommentSide;
  /** With its marks, and `\n` for line ends. */
  readonly text: string;
}

/** The comments of a tree, by the value that each belongs to. */
export type JsonComments = Map<JsonNode, JsonComment[]>;

export function addComment(comments: JsonComments, node: JsonNode, comment: JsonComment): void {
  const earlier = comments.get(node);
  if (earlier) earlier.push(comment);
  else comments.set(node, [comment]);
}

interface WaitingComment {
  readonly text: string;
  readonly lastLine: number;
  /** The value that ended on the line where it starts. */
  readonly follows?: JsonNode;
  readonly isBeforeComma: boolean;
}

/** Gives each comment to the value that it precedes. One that ends a value's line stays with that value. */
export class CommentCollector {
  readonly comments: JsonComments = new Map();
  readonly waiting: WaitingComment[] = [];

  /** At a name, a value or a closing bracket on `line`. What precedes a name waits on for its value. */
  settle(line: number, owner?: JsonNode, side: CommentSide = 'before'): void {
    for (const { text, lastLine, follows, isBeforeComma } of this.waiting.splice(0)) {
      if (follows && (isBeforeComma || lastLine < line)) addComment(this.comments, follows, { side: 'after', text });
      else if (owner) addComment(this.comments, owner, { side, text });
      else this.waiting.push({ text, lastLine, isBeforeComma });
    }
  }
}

// A ZIP records encryption only in its entries. So an archive without any ends its comment with a salted hash of the
// password, or it would be written unencrypted when it next gets an entry. The engine ignores comments.
import { randomBytes, scryptSync } from 'node:crypto';

const MARK = /Gondwana Studio password 1 ([0-9a-f]{32}) ([0-9a-f]{32})$/;

const textOf = (comment: Uint8Array | undefined): string => Buffer.from(comment ?? []).toString('latin1');
const hashOf = (password: string, salt: string): string => scryptSync(password, salt, 16).toString('hex');

export function hasPasswordMark(comment: Uint8Array | undefined): boolean {
  return MARK.test(textOf(comment));
}

export function matchesPasswordMark(comment: Uint8Array | undefined, password: string): boolean {
  const [, salt, hash] = MARK.exec(textOf(comment)) ?? [];
  return salt !== undefined && hashOf(password, salt) === hash;
}

/** Without a password it takes the mark away. */
export function withPasswordMark(comment: Uint8Array | undefined, password: string | undefined): Uint8Array {
  const salt = randomBytes(16).toString('hex');
  const mark = password === undefined ? '' : `Gondwana Studio password 1 ${salt} ${hashOf(password, salt)}`;
  return new Uint8Array(Buffer.from(textOf(comment).replace(MARK, '') + mark, 'latin1'));
}

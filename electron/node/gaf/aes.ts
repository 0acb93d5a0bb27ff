// WinZip's AES-256 for content that is held whole, on Node's own ciphers. It is several times quicker than zip.js's.
import { createCipheriv, createHmac, pbkdf2, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';

export const AES_256_STRENGTH = 3 as const;
export const AES_TAG_BYTES = 10;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const VERIFIER_BYTES = 2;
const BLOCK_BYTES = 16;
const ROUNDS = 1000;

interface Keys {
  readonly cipherKey: Buffer;
  readonly tagKey: Buffer;
  readonly verifier: Buffer;
}

async function deriveKeys(password: string, salt: Uint8Array): Promise<Keys> {
  const keys = await promisify(pbkdf2)(password, salt, ROUNDS, 2 * KEY_BYTES + VERIFIER_BYTES, 'sha1');
  return {
    cipherKey: keys.subarray(0, KEY_BYTES),
    tagKey: keys.subarray(KEY_BYTES, 2 * KEY_BYTES),
    verifier: keys.subarray(2 * KEY_BYTES),
  };
}

/** Encrypts and decrypts alike. The counter is little-endian and starts at 1, so Node's counter mode does not fit. */
function applyKeyStream(bytes: Uint8Array, { cipherKey }: Keys): Buffer {
  const counters = Buffer.alloc(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
  for (let at = 0; at < counters.length; at += BLOCK_BYTES) counters.writeUInt32LE(at / BLOCK_BYTES + 1, at);
  const stream = createCipheriv('aes-256-ecb', cipherKey, null).update(counters);
  for (let at = 0; at < bytes.length; at++) stream[at] = (stream[at] ?? 0) ^ (bytes[at] ?? 0);
  return stream.subarray(0, bytes.length);
}

function tagOf(encrypted: Uint8Array, { tagKey }: Keys): Buffer {
  return createHmac('sha1', tagKey).update(encrypted).digest().subarray(0, AES_TAG_BYTES);
}

export async function encryptAes(plain: Uint8Array, password: string): Promise<Buffer> {
  const salt = randomBytes(SALT_BYTES);
  const keys = await deriveKeys(password, salt);
  const encrypted = applyKeyStream(plain, keys);
  return Buffer.concat([salt, keys.verifier, encrypted, tagOf(encrypted, keys)]);
}

/** Undefined if the password is wrong or the content has been altered. */
export async function decryptAes(stored: Uint8Array, password: string): Promise<Buffer | undefined> {
  const start = SALT_BYTES + VERIFIER_BYTES;
  const keys = await deriveKeys(password, stored.subarray(0, SALT_BYTES));
  const encrypted = stored.subarray(start, -AES_TAG_BYTES);
  const isSound =
    keys.verifier.equals(stored.subarray(SALT_BYTES, start)) &&
    tagOf(encrypted, keys).equals(stored.subarray(-AES_TAG_BYTES));
  return isSound ? applyKeyStream(encrypted, keys) : undefined;
}

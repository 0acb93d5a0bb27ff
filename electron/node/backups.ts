// A backup file is the length of its header, the header as JSON, and the value in V8's serialisation.
import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from 'node:crypto';
import { mkdir, open, readdir, readFile, rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { Deserializer, Serializer } from 'node:v8';
import pLimit from 'p-limit';
import { z } from 'zod';
import { ContentError } from '#shared/core/diagnostics';
import { locationSchema } from '#shared/ipc/values';
import { writeAtomically } from './atomicWrite';
import { statsAt } from './disk';
import { explaining } from './fileErrors';
import { PASSWORD_REQUIRED, WRONG_PASSWORD } from './gaf/failures';

const VERSION = 1;
const EXTENSION = '.backup';
const LENGTH_BYTES = 4;
const LONGEST_HEADER = 1024 * 1024;
const CIPHER = 'aes-256-gcm';

const headerSchema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  savedAt: z.number(),
  location: locationSchema.optional(),
  /** Whether the location could be written when the backup was made. */
  isWritable: z.boolean(),
  seal: z.object({ salt: z.hex(), nonce: z.hex(), tag: z.hex() }).optional(),
});
type Header = z.output<typeof headerSchema>;
type BackupSubject = Pick<Header, 'id' | 'location' | 'isWritable'>;
/** Gives nothing for a file that needs no password, and throws for an archive that is locked. */
type PasswordOf = (path: string) => Promise<string | undefined>;
type Seal = NonNullable<Header['seal']>;

const deriveKey = (password: string, salt: string): Promise<Buffer> =>
  promisify<string, string, number, Buffer>(scrypt)(password, salt, 32);

async function encrypt(plain: Buffer, password: string): Promise<{ body: Buffer; seal: Seal }> {
  const salt = randomBytes(16).toString('hex');
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, await deriveKey(password, salt), nonce);
  const body = Buffer.concat([cipher.update(plain), cipher.final()]);
  return { body, seal: { salt, nonce: nonce.toString('hex'), tag: cipher.getAuthTag().toString('hex') } };
}

async function decrypt(body: Buffer, { salt, nonce, tag }: Seal, password: string): Promise<Buffer> {
  const decipher = createDecipheriv(CIPHER, await deriveKey(password, salt), Buffer.from(nonce, 'hex'));
  decipher.setAuthTag(Buffer.from(tag, 'hex'));
  return Buffer.concat([decipher.update(body), decipher.final()]);
}

// Not `v8.serialize`, which brings typed arrays back as views of one buffer that holds the whole file.
function serialize(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

function deserialize(bytes: Buffer): unknown {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}

function parseHeader(bytes: Buffer): { header: Header; end: number } {
  const end = LENGTH_BYTES + bytes.readUInt32LE();
  return { header: headerSchema.parse(JSON.parse(bytes.toString('utf8', LENGTH_BYTES, end))), end };
}

async function readHeader(path: string): Promise<Header> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(LONGEST_HEADER));
    return parseHeader(buffer.subarray(0, bytesRead)).header;
  } finally {
    await file.close();
  }
}

/** Calls take effect in the order in which they are made, so a removal is never undone by an earlier write. */
export class BackupFiles {
  private readonly enqueue = pLimit(1);

  constructor(
    private readonly folder: string,
    private readonly passwordOf: PasswordOf,
  ) {}

  put(subject: BackupSubject, value: unknown): Promise<void> {
    return this.enqueue(() => this.write({ ...subject, savedAt: Date.now() }, serialize(value)));
  }

  /** Oldest first. One that is damaged, or from a later version, is left on disk but not listed. */
  list(): Promise<Header[]> {
    return this.enqueue(() => this.headers());
  }

  get(id: string): Promise<unknown> {
    return this.enqueue(async () => {
      try {
        return deserialize(await this.read(id, this.passwordOf));
      } catch (error) {
        if (error instanceof ContentError) throw error;
        throw new ContentError({
          code: 'bad-backup',
          location: { path: this.pathOf(id) },
          message: 'This backup is missing or damaged, or its archive had another password when it was made.',
          remedy: 'Open the saved file instead.',
        });
      }
    });
  }

  /** Puts the backups of an archive's entries under the password that it has now. */
  followPassword(path: string, oldPassword: string | undefined): Promise<void> {
    return this.enqueue(async () => {
      for (const header of await this.headers()) {
        if (header.location?.path !== path) continue;
        // One that was made since the change has the new password already.
        const plain = await this.read(header.id, async () => oldPassword).catch(() => undefined);
        if (plain) await this.write(header, plain);
      }
    });
  }

  /** For an archive that is gone: only the backups of its entries can still tell whether a password is its own. */
  checkPassword(path: string, password: string): Promise<void> {
    return this.enqueue(async () => {
      for (const { id, location, seal } of await this.headers()) {
        if (seal && location?.path === path && (await this.read(id, async () => password).catch(() => false))) return;
      }
      throw new ContentError({ ...WRONG_PASSWORD, location: { path } });
    });
  }

  remove(id: string): Promise<void> {
    return this.enqueue(() => rm(this.pathOf(id), { force: true }));
  }

  flush(): Promise<void> {
    return this.enqueue(() => undefined);
  }

  private async headers(): Promise<Header[]> {
    const headers: Header[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const header = name.endsWith(EXTENSION) && (await readHeader(`${this.folder}/${name}`).catch(() => undefined));
      if (header) headers.push(header);
    }
    return headers.sort((a, b) => a.savedAt - b.savedAt);
  }

  private async read(id: string, passwordOf: PasswordOf): Promise<Buffer> {
    const bytes = await readFile(this.pathOf(id));
    const { header, end } = parseHeader(bytes);
    const body = bytes.subarray(end);
    if (!header.seal || !header.location) return body;
    const { path } = header.location;
    const password = await passwordOf(path);
    if (password === undefined && !(await statsAt(path)))
      throw new ContentError({ ...PASSWORD_REQUIRED, location: { path } });
    return decrypt(body, header.seal, password ?? '');
  }

  private async write(subject: BackupSubject & { savedAt: number }, plain: Buffer): Promise<void> {
    const password = subject.location && (await this.passwordOf(subject.location.path));
    const { body, seal } = password ? await encrypt(plain, password) : { body: plain, seal: undefined };
    const header = Buffer.from(JSON.stringify({ ...subject, version: VERSION, seal }));
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32LE(header.length);
    await explaining({ path: this.folder }, 'write', () => mkdir(this.folder, { recursive: true, mode: 0o700 }));
    await writeAtomically(this.pathOf(subject.id), [length, header, body]);
  }

  private pathOf(id: string): string {
    return `${this.folder}/${createHash('sha256').update(id).digest('hex').slice(0, 32)}${EXTENSION}`;
  }
}

import { ContentError, type Failure } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';

type Action = 'read' | 'write';

const DISK_FULL: Failure = {
  code: 'io',
  message: 'The disk is full.',
  remedy: 'Free some space, or save to another disk.',
};
const NO_PERMISSION: Failure = {
  code: 'denied',
  message: 'You have no permission to write here.',
  remedy: 'Change the permissions of the file and its folder, or save somewhere else.',
};
const UNREADABLE: Failure = {
  code: 'denied',
  message: 'You have no permission to read this.',
  remedy: 'Change its permissions.',
};
const MISSING: Failure = {
  code: 'not-found',
  message: 'The file does not exist.',
  remedy: 'Check its name and folder.',
};

/** By the system's error code. */
const FAILURES: Readonly<Record<string, Failure>> = {
  ENOSPC: DISK_FULL,
  EDQUOT: { ...DISK_FULL, message: 'Your share of the disk is full.' },
  EFBIG: { ...DISK_FULL, message: 'The file is too big for this disk.', remedy: 'Save to another disk.' },
  EACCES: NO_PERMISSION,
  EPERM: { ...NO_PERMISSION, message: 'You have no permission to write here, or another program has locked the file.' },
  EROFS: { code: 'denied', message: 'The disk is read-only.', remedy: 'Save somewhere else.' },
  EBUSY: { code: 'io', message: 'Another program is using the file.', remedy: 'Close it there and try again.' },
  EISDIR: { code: 'io', message: 'This is a folder, not a file.', remedy: 'Give the name of a file.' },
  ENOTDIR: { code: 'io', message: 'Part of this path is a file, not a folder.', remedy: 'Choose another folder.' },
  ENOENT: {
    code: 'io',
    message: 'Its folder is not there.',
    remedy: 'Check that the disk is connected, or save somewhere else.',
  },
  ELOOP: { code: 'io', message: 'Its symbolic links lead round in a circle.', remedy: 'Mend or remove the link.' },
  ENAMETOOLONG: { code: 'io', message: 'The name is too long for this disk.', remedy: 'Choose a shorter one.' },
  EINVAL: { code: 'io', message: 'This disk does not allow the name.', remedy: 'Choose another one.' },
  EMFILE: { code: 'io', message: 'Too many files are open.', remedy: 'Close some programs and try again.' },
  EIO: {
    code: 'io',
    message: 'The disk reported a fault.',
    remedy: 'Check the disk and its connection, or use another.',
  },
};
const READ_FAILURES: Readonly<Record<string, Failure>> = {
  EACCES: UNREADABLE,
  EPERM: UNREADABLE,
  ENOENT: MISSING,
  ENOTDIR: MISSING,
};

/** Such as `ENOENT`; undefined for an error that is not the system's. */
export function systemCodeOf(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' && /^(?:E[A-Z]+|UNKNOWN)$/.test(code) ? code : undefined;
}

/** The failure that a system error code stands for, in plain words. */
export function fileError(systemCode: string, location: Location, action: Action): ContentError {
  const known = (action === 'read' ? READ_FAILURES[systemCode] : undefined) ?? FAILURES[systemCode];
  const message = `The system could not ${action} the file (${systemCode}).`;
  return new ContentError({ ...(known ?? { code: 'io', message, remedy: 'Check the disk and try again.' }), location });
}

/** Puts a system error into plain words, and leaves any other as it is. */
export function explained(error: unknown, location: Location, action: Action): unknown {
  const code = systemCodeOf(error);
  return code ? fileError(code, location, action) : error;
}

export async function explaining<T>(location: Location, action: Action, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    throw explained(error, location, action);
  }
}

/** The version of a place where nothing is, for a deletion, whose `expected` cannot be `null`. */
export const ABSENT = 'absent';

/** `expected` is the version that must be there, `null` for nothing, or undefined if anything will do. */
export function checkExpected(
  location: Location,
  actual: string | undefined,
  expected: string | null | undefined,
): void {
  if (expected === undefined || (expected ?? ABSENT) === (actual ?? ABSENT)) return;
  const [message, remedy] =
    (expected ?? ABSENT) === ABSENT
      ? ['Something of this name already exists.', 'Choose another name, or replace it.']
      : actual === undefined
        ? ['It has been deleted or moved since it was read.', 'Save it again, or save it somewhere else.']
        : ['It has been changed elsewhere since it was read.', 'Reload it, overwrite it, or save under another name.'];
  throw new ContentError({ code: 'conflict', message, remedy, location });
}

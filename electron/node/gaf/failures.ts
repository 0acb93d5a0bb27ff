import type { Failure } from '#shared/core/diagnostics';

export const PASSWORD_REQUIRED: Failure = {
  code: 'password-required',
  message: 'The archive is protected by a password.',
  remedy: 'Enter its password.',
};
export const PASSWORD_GONE: Failure = {
  code: 'password-unknown',
  message: 'The archive was encrypted. It is gone or damaged now, and its password was never given.',
  remedy: 'Restore the archive, set a password for the new one, or save somewhere else.',
};
export const WRONG_PASSWORD: Failure = {
  code: 'wrong-password',
  message: 'The password is wrong.',
  remedy: 'Check it and try again.',
};
export const TOO_LARGE: Failure = {
  code: 'too-large',
  message: 'The archive’s contents come to more than 4 GiB, which is the limit.',
  remedy: 'Split them among several archives.',
};

export function damaged(message: string): Failure {
  return { code: 'bad-archive', message, remedy: 'Restore the archive from a copy, or pack it again.' };
}

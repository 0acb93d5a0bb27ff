import type { Diagnostic } from '#shared/core/diagnostics';
import type { CallName, CheckedArgsOf, ResultOf } from '#shared/ipc/contract';
import type { Access } from '../node/access';
import type { BackupFiles } from '../node/backups';
import type { ContentStore } from '../node/contentStore';
import type { SettingsFile } from '../node/settingsFile';
import type { Client } from './client';
import type { Shell } from './shell';

export interface Services extends Shell {
  readonly store: ContentStore;
  /** Of changes that a dead process left half made. */
  readonly recovery: Promise<Diagnostic[]>;
  readonly access: Access;
  readonly backups: BackupFiles;
  /** The page's. */
  readonly settings: SettingsFile;
}

export type Handlers = {
  readonly [Name in CallName]: (
    client: Client,
    ...args: CheckedArgsOf<Name>
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

// The one entry for calls from pages. It checks the caller and the arguments against the contract.
import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { attempt } from '#shared/core/attempt';
import { listOf } from '#shared/core/boundedList';
import { ContentError } from '#shared/core/diagnostics';
import { CALL_CHANNEL, DROP_CHANNEL } from '#shared/ipc/bridge';
import { CALLS, type CallName, type WindowKind } from '#shared/ipc/contract';
import { pathSchema } from '#shared/ipc/values';
import { itemsAt } from '../node/fileOperations';
import type { Client } from './client';
import { contentHandlers } from './handlers/content';
import { fileHandlers } from './handlers/files';
import { gameHandlers } from './handlers/game';
import { profileHandlers } from './handlers/profile';
import { windowHandlers } from './handlers/window';
import type { Handlers, Services } from './services';

function checked<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new ContentError({
    code: 'bad-call',
    message: `${name} was given bad arguments. ${z.prettifyError(parsed.error)}`,
  });
}

export function serveCalls(services: Services): void {
  const handlers: Handlers = {
    ...contentHandlers(services),
    ...fileHandlers(services),
    ...gameHandlers(services),
    ...profileHandlers(services),
    ...windowHandlers(services),
  };

  function callerOf(event: IpcMainInvokeEvent, name: string, allowed: readonly WindowKind[]): Client {
    const client = services.windows.clientOf(event.sender);
    if (client && event.senderFrame?.parent === null && allowed.includes(client.kind)) return client;
    throw new ContentError({ code: 'denied', message: `This window may not call ${name}.` });
  }

  ipcMain.handle(CALL_CHANNEL, (event, name: CallName, args: unknown) =>
    attempt(async () => {
      const client = callerOf(event, name, Object.hasOwn(CALLS, name) ? CALLS[name].windows : []);
      // No page may read a project that is half changed.
      await services.recovery;
      const handler = handlers[name] as (client: Client, ...args: unknown[]) => unknown;
      return handler(client, ...checked<unknown[]>(name, CALLS[name].args, args));
    }),
  );

  ipcMain.handle(DROP_CHANNEL, (event, paths: unknown) =>
    attempt(async () => {
      callerOf(event, 'grantDropped', ['studio']);
      const items = await itemsAt(checked('grantDropped', listOf(pathSchema), paths));
      services.access.grant(items);
      return items;
    }),
  );
}

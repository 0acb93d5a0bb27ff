// Run as a program, this renames a tilesheet everywhere and kills itself at the given change to the disk.
import fs from 'node:fs/promises';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { planRename } from '#shared/content/plans/rename';
import { readProject } from '#shared/content/project/referenceIndex';
import { SECTIONS } from '#test/support/content';

const [root, journalFolder, call, ending] = process.argv.slice(2);
const store = new ContentStore({ journalFolder });
const target = { kind: 'tilesheet', location: { path: `${root}/t.gts` }, name: 't' } as const;
const plan = await planRename(await readProject(store, root, SECTIONS), createLoader(store), target, 'land');
const real = fs[call];
fs[call] = (...args) => {
  if (args.some((path) => String(path).endsWith(ending))) process.kill(process.pid, 'SIGKILL');
  return real(...args);
};
await store.apply(plan.changes);

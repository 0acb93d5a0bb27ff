import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { applyPlan } from '#shared/content/plans/plan';
import { readProject } from '#shared/content/project/referenceIndex';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { parseJson } from '#shared/core/json/parser';
import { plainValueOf } from '#shared/core/json/tree';
import { encodeToBytes } from '#shared/formats/codec';
import { validateLocation } from '#shared/validation/validateLocation';
import { at as inGame, SECTIONS, textOf } from '#test/support/content';
import { temporaryFolder } from '#test/support/temporary';

/** A project in a real folder, for plans that are to be applied. Names are those of `at`. */
export async function onDisk(files: Record<string, unknown> = {}) {
  const folder = temporaryFolder();
  const root = `${folder}/game`;
  mkdirSync(root);
  const store = new ContentStore({ journalFolder: `${folder}/journal` });
  const at = (name: string) => ({
    ...inGame(name),
    path: `${root}/${name.split('#')[0]}`.replace(/\/game\/\.\.|\/\.$/, ''),
  });
  const write = (location, bytes) => ({ kind: 'write' as const, location, bytes: [Buffer.from(bytes)] });
  await store.apply(Object.entries(files).map(([name, content]) => write(at(name), textOf(content))));
  const loader = createLoader(store);
  return {
    root,
    store,
    loader,
    at,
    project: () => readProject(store, root, SECTIONS),
    apply: (plan) => applyPlan(plan, store, (changes) => store.apply(changes)),
    applyImport: ({ files: planned }) =>
      store.apply(
        planned.map(({ path, bytes, definitions }) => write({ path }, bytes ?? encodeToBytes(definitions, { path }))),
      ),
    text: async (name) => new TextDecoder().decode(await store.read(at(name))),
    member: async (name) => plainValueOf(parseJson(await store.read(at(name))).root).Definitions[0],
    problems: async (name = '.') =>
      (await validateLocation(store, at(name))).diagnostics
        .filter(({ severity }) => severity !== 'note')
        .map(formatDiagnostic),
    /** The bytes of every file. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(root, { recursive: true, encoding: 'utf8' })
          .filter((name) => statSync(`${root}/${name}`).isFile())
          .map((name) => [name.replaceAll('\\', '/'), readFileSync(`${root}/${name}`, 'latin1')]),
      ),
  };
}

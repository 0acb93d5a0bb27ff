import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { normalizePath } from '#shared/core/paths';
import { generateCSharp } from '#shared/exporters/csharp';
import { writeProject } from './support/bigProject';
import { atMost } from './support/rows';
import { timed } from './support/timing';

export default async () => {
  const root = normalizePath(realpathSync(mkdtempSync(join(tmpdir(), 'gondwana-csharp-'))));
  try {
    writeProject(root);
    const loader = createLoader(new ContentStore());
    const generate = (folder: string) =>
      timed(() => generateCSharp(loader, folder, { output: `${root}/Content.g.cs` }));
    const first = await generate(root);
    return [
      atMost('Generate C# for 2,000 files with 200 scenes', first, 10_000),
      atMost('The same again, as after a save', await generate(root), 3000),
      atMost('Again for 100 files with 10 scenes', await generate(`${root}/part0`), 200),
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
};

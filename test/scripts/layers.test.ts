import { fileURLToPath } from 'node:url';
import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import layers from '../../scripts/lint-layers.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const config = {
  files: ['**/*.ts'],
  plugins: { project: { rules: { layers } } },
  rules: { 'project/layers': 'error' },
};

it.each([
  ['shared/core/a.ts', 'zod', true],
  ['shared/core/a.ts', 'node:fs', false],
  ['shared/core/a.ts', 'react', false],
  ['shared/core/a.ts', '../../renderer/ui/List', false],
  ['electron/node/a.ts', 'electron', false],
  ['electron/cli/a.ts', '#electron/main/index', false],
  ['electron/main/a.ts', '#electron/node/disk', true],
  ['renderer/viewer/a.ts', '#renderer/canvas/ScenePainter', true],
  ['renderer/viewer/a.ts', '#shared/studio/storage/saving', false],
  ['shared/content/a.ts', '../formats/codec', true],
  ['shared/formats/a.ts', '../content/walk', false],
  ['shared/editing/a.ts', '../studio/studio', false],
  ['shared/studio/project/a.ts', '../terrain', false],
  ['shared/studio/terrain/a.ts', '../scene/sceneEditor', true],
  ['shared/studio/terrain/a.ts', 'zustand', false],
  ['shared/newFolder/a.ts', '../core/text', false],
  ['renderer/editors/gts/a.ts', '../common/FramePicker', true],
  ['renderer/editors/gts/a.ts', '../gani/index', false],
  ['renderer/editors/gts/a.ts', 'fs', false],
  ['renderer/workbench/a.ts', '#renderer/editors/gts', true],
])('%s importing %s: allowed is %s', (file, name, isAllowed) => {
  const messages = new Linter({ cwd: root }).verify(`import '${name}';`, config, root + file);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['project/layers']);
});

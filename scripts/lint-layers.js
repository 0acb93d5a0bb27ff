// An ESLint rule that keeps imports pointing the way docs/architecture.md describes.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');

/** Each may import those before it. */
const SHARED =
  'core grid formats pictures content runtime entities world drawing editing merge validation remap importers exporters ipc'
    .split(' ')
    .map((name) => `shared/${name}`);
const PLAIN = ['node', 'electron', 'ui', 'state'];

/** What every extension builds on. It knows none of them. */
const STUDIO_CORE = 'state view commands documents history storage project'.split(' ');
const STUDIO_BASE = [
  ...SHARED,
  ...[...STUDIO_CORE, 'studio', 'host', 'prompts', 'extension'].map((name) => `shared/studio/${name}`),
];

/** The viewer shares a few small things with the studio, and none of its editing. */
const VIEWER_BASE = [
  ...SHARED,
  ...['view', 'host', 'prompts', 'commands/keys', 'commands/command'].map((name) => `shared/studio/${name}`),
];
const RENDERER_BASE = ['renderer/platform', 'renderer/ui', 'renderer/canvas'];
const EDITOR_BASE = ['shared', ...RENDERER_BASE, 'renderer/studio', 'renderer/editors/common'];

const folder = (pattern) => new RegExp(`^${pattern}(?=/)`);

/** A file belongs to the first layer that matches. It may import that layer and those in `uses`. */
const LAYERS = [
  ...SHARED.map((name, index) => ({ folder: folder(name), uses: SHARED.slice(0, index), bans: PLAIN })),
  { folder: folder(`shared/studio/(${STUDIO_CORE.join('|')})`), uses: STUDIO_BASE, bans: ['node', 'electron', 'ui'] },
  {
    folder: folder('shared/studio/[^/]+'),
    uses: [...STUDIO_BASE, 'shared/studio/scene'],
    bans: ['node', 'electron', 'ui'],
  },
  { folder: folder('shared/studio'), uses: SHARED, bans: ['node', 'electron', 'ui'] },
  // A new folder must be given its place above.
  { folder: folder('shared/[^/]+'), uses: [], bans: PLAIN },
  { folder: folder('electron/node'), uses: SHARED, bans: ['electron', 'ui', 'state'] },
  { folder: folder('electron/cli'), uses: ['shared', 'electron/node'], bans: ['electron', 'ui', 'state'] },
  { folder: folder('electron/main'), uses: [...SHARED, 'electron/node'], bans: ['ui', 'state'] },
  { folder: folder('electron/preload'), uses: ['shared/ipc'], bans: ['node', 'ui', 'state'] },
  { folder: folder('renderer/platform'), uses: ['shared'] },
  { folder: folder('renderer/ui'), uses: VIEWER_BASE },
  { folder: folder('renderer/(canvas|viewer)'), uses: [...VIEWER_BASE, ...RENDERER_BASE] },
  { folder: folder('renderer/studio'), uses: ['shared', ...RENDERER_BASE] },
  { folder: folder('renderer/(editors|extensions)/[^/]+'), uses: EDITOR_BASE },
  { folder: folder('renderer/workbench'), uses: [...EDITOR_BASE, 'renderer/editors', 'renderer/extensions'] },
];

function packageKind(name) {
  if (isBuiltin(name)) return 'node';
  if (/^electron(\/|$)/.test(name)) return 'electron';
  if (name === 'zustand/vanilla') return 'state';
  return /^(react|react-dom|zustand|konva|rc-dock|radix-ui|lucide-react)(\/|$)/.test(name) ? 'ui' : 'library';
}

const projectPath = (path) => relative(root, path).replaceAll('\\', '/');

export default {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = projectPath(context.filename);
    const layer = LAYERS.find(({ folder }) => folder.test(file));
    if (!layer) return {};
    const own = layer.folder.exec(file)[0];
    const { uses, bans = ['node', 'electron'] } = layer;

    function isAllowed(name) {
      if (!/^[.#]/.test(name)) return !bans.includes(packageKind(name));
      const target = name.startsWith('#') ? name.slice(1) : projectPath(resolve(dirname(context.filename), name));
      return [own, 'resources', ...uses].some((folder) => `${target}/`.startsWith(`${folder}/`));
    }

    function check({ source }) {
      if (typeof source?.value !== 'string' || isAllowed(source.value)) return;
      context.report({ node: source, message: `${own} must not import ${source.value}.` });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

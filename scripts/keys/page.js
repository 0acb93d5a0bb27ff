// The text of docs/keys.md. Vite bundles this for scripts/keys.js.
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { commandSections } from '#shared/studio/commands/commandTable';
import { describeShortcut } from '#shared/studio/commands/keys';
import { sceneToolsOf } from '#shared/studio/scene';
import { Studio } from '#shared/studio/studio';
import { COMMANDS as VIEWER_COMMANDS } from '#renderer/viewer/commands';
import { WINDOW_EXTENSION } from '#renderer/workbench/windowExtension';

const extensions = [...BUILT_IN_EXTENSIONS, WINDOW_EXTENSION];
// Listing commands asks nothing of the host or the user.
const studio = new Studio({ host: { onFilesChanged() {} }, prompts: {}, extensions });
const TOOLS = sceneToolsOf(extensions);
const ANY_TILE_TOOL = ['Any tile tool', 'Right-click: pick · right-drag: capture a stamp'];

const INTRODUCTION = `# Keys

<!-- Made by "npm run keys" from the command tables and scripts/keys/page.js. -->

These are the defaults. Help > Keyboard Shortcuts changes them, and gives keys to commands that have none; the command
palette lists those too. On macOS read Cmd for Ctrl (except with Tab) and Option for Alt. An editor's keys work while
its tab is active, and win over the general ones.`;

const CANVAS_GESTURES = [
  ['Wheel, or two fingers', 'Scroll; with Shift, sideways'],
  ['Ctrl+wheel, or pinch', 'Zoom at the pointer'],
  ['Middle-drag, or Space and drag', 'Pan'],
  ['Esc during a drag', 'Cancel it'],
];

const VIEWER_MOVES = [
  ['`W` `A` `S` `D`, arrows', 'Move; with Shift, three times as fast'],
  ['Drag', 'Move'],
  ['Wheel', 'Zoom at the pointer'],
];

const code = (shortcut) => {
  const text = describeShortcut(shortcut, false).replace('|', '\\|');
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
};

const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

function commandTable(commands) {
  const rows = commands
    .filter(({ keys = [] }) => keys.length > 0)
    .map(({ keys, title }) => [keys.map(code).join(' or '), title.replace(/…$/, '')]);
  return rows.length > 0 ? table(['Key', 'Command'], rows) : undefined;
}

/** Each tool's own hint, in the order of the tools' commands. */
function toolTable(commands) {
  const rows = commands.flatMap(({ id }) => {
    const tool = TOOLS.find((each) => id === `scene.tool.${each.id}`);
    return tool ? [[tool.title, tool.hint]] : [];
  });
  return rows.length > 0 ? table(['Tool', 'Pointer'], [...rows, ANY_TILE_TOOL]) : undefined;
}

export function keysPage() {
  const sections = commandSections(studio).flatMap(({ title, commands }) => {
    const tables = [commandTable(commands), toolTable(commands)].filter(Boolean);
    return tables.length > 0 ? [`## ${title}`, ...tables] : [];
  });
  const viewerKeys = Object.values(VIEWER_COMMANDS).map(({ keys, title }) => [code(keys[0]), title]);
  return [
    INTRODUCTION,
    "## On any editor's canvas",
    table(['Gesture', 'Does'], CANVAS_GESTURES),
    ...sections,
    '## Scene Viewer',
    'These cannot be changed. The [viewer](viewer.md) page says more about each.',
    table(['Key', 'Does'], [...VIEWER_MOVES, ...viewerKeys]),
  ].join('\n\n');
}

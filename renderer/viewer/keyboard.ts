import type { Point } from '#shared/core/geometry';
import { shortcutOf } from '#shared/studio/commands/keys';
import { COMMANDS } from './commands';
import type { Stage } from './stage';
import { useViewer } from './state';

const [UP, LEFT, DOWN, RIGHT] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];
const DIRECTIONS = new Map<string, Point>(
  Object.entries({
    W: UP,
    A: LEFT,
    S: DOWN,
    D: RIGHT,
    ArrowUp: UP,
    ArrowLeft: LEFT,
    ArrowDown: DOWN,
    ArrowRight: RIGHT,
  }),
);

/** Fields, menus, lists and dialogs have their own use for every key. */
function isTaken(event: KeyboardEvent): boolean {
  const inPopup =
    event.target instanceof Element && event.target.closest('input, [role=menu],  [role=listbox], [role=dialog]');
  return event.defaultPrevented || Boolean(inPopup);
}

/** The viewer's one key handler, for the life of the page. */
export function listenToKeys(stage: Stage): void {
  // By position, because Shift can change what a key types between its press and its release.
  const held = new Map<string, Point>();

  function steer(fast: boolean): void {
    const directions = new Set(held.values());
    const along = (forward: Point, back: Point): number =>
      Number(directions.has(forward)) - Number(directions.has(back));
    stage.steer({ direction: { x: along(RIGHT, LEFT), y: along(DOWN, UP) }, fast });
  }

  window.addEventListener('keydown', (event) => {
    if (isTaken(event)) return;
    // No shortcut here has Ctrl or Cmd, so the system makes no difference.
    const shortcut = shortcutOf(event, false)?.replace(/^Shift\+/, '') ?? '';
    const { isWalking, walkSettings } = useViewer.getState();
    const isJump = shortcut === 'Space' && isWalking && walkSettings.isPlatformer;
    const direction = isJump ? UP : DIRECTIONS.get(shortcut);
    const command = Object.values(COMMANDS).find(({ keys }) => keys?.includes(shortcut));
    if (direction) held.set(event.code, direction);
    // macOS sends no release for a key that is let go while Cmd is down.
    if (event.metaKey) held.clear();
    steer(event.shiftKey);
    if (direction ?? command) event.preventDefault();
    if (command && !(command.ignoresRepeat && event.repeat)) command.run(stage);
  });
  window.addEventListener('keyup', (event) => {
    held.delete(event.code);
    steer(event.shiftKey);
  });
  window.addEventListener('blur', () => {
    held.clear();
    steer(false);
  });
}

import { Copy, Play } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { GAME_COMMANDS } from '#shared/studio/game';
import { GameRunner, type GameRun } from '#shared/studio/game/gameRunner';
import './game.css';

function statusOf({ isRunning, ending }: GameRun): ReactNode {
  if (isRunning) return 'Running';
  if (typeof ending !== 'object') return 'Stopped';
  if (ending.code === 0) return 'Ended';
  return (
    <>
      <SeverityIcon severity="error" /> Ended with code {ending.code}
    </>
  );
}

/** It follows the end of the text, unless the user has scrolled up. */
function Output({ runner }: { runner: GameRunner }): ReactNode {
  const text = useStore(runner.output);
  const element = useRef<HTMLPreElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (text === '') isAtEnd.current = true;
    if (isAtEnd.current) element.current?.scrollTo({ top: element.current.scrollHeight });
  }, [text]);
  return (
    <pre
      ref={element}
      className="game-output"
      role="log"
      aria-label="Output of the game"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (isAtEnd.current = scrollTop + clientHeight >= scrollHeight - 4)
      }
    >
      {text}
    </pre>
  );
}

export function GamePane(): ReactNode {
  const studio = useStudio();
  const runner = studio.part(GameRunner);
  const run = useStore(runner.store);
  const context = { studio };
  if (run.command === undefined) {
    return (
      <EmptyState
        icon={Play}
        title="The game has not been run"
        action={<CommandButton command={GAME_COMMANDS.run} context={context} caption />}
      >
        Run Game saves your work, starts your game, and shows here what it prints.
      </EmptyState>
    );
  }
  return (
    <>
      <Toolbar label="Game">
        <CommandButton
          command={GAME_COMMANDS.run}
          context={context}
          caption={run.isRunning ? 'Restart' : 'Run'}
          variant="ghost"
        />
        <CommandButton command={GAME_COMMANDS.stop} context={context} caption="Stop" variant="ghost" />
        <ToolbarSeparator />
        <code className="game-command muted truncate" title={run.command}>
          {run.command}
        </code>
        <CommandButton command={GAME_COMMANDS.runWith} context={context} />
        <ToolbarSpacer />
        <span className="game-status" aria-live="polite">
          {statusOf(run)}
        </span>
        <IconButton
          icon={Copy}
          label="Copy Output"
          onClick={() => studio.tasks.run(() => host.writeClipboard(runner.output.getState()))}
        />
      </Toolbar>
      <Output runner={runner} />
    </>
  );
}

import { Command as CommandIcon, Globe, ListChecks, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { useStudio } from '#renderer/studio/context';
import { useActiveDocument, useFolderListing } from '#renderer/studio/hooks';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { fileNameOf } from '#shared/core/paths';
import { runCommand } from '#shared/studio/commands/command';
import { GAME_COMMANDS } from '#shared/studio/game';
import { SHOW_WORLD } from '#shared/studio/world/commands';
import { SHOW_COMMANDS } from './windowExtension';

const NEWS_MS = 4000;
const NO_STATUS = createStore(() => '');

function EditorStatus(): ReactNode {
  const document = useActiveDocument();
  const status = (document && document.editor.status) ?? NO_STATUS;
  const [element, setElement] = useState<HTMLElement | null>(null);
  // Written directly: it follows the pointer, and pointer moves never render.
  useEffect(() => {
    const show = (): void => element?.replaceChildren(status.getState());
    show();
    return status.subscribe(show);
  }, [element, status]);
  return <span ref={setElement} className="status-text truncate" data-testid="editor-status" />;
}

const news = createStore(() => '');

export function StatusBar(): ReactNode {
  const studio = useStudio();
  const { folder } = useFolderListing();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return studio.workspace.documentSaved.subscribe(({ name }) => {
      news.setState(`Saved ${name}`);
      clearTimeout(timer);
      timer = setTimeout(() => news.setState(''), NEWS_MS);
    });
  }, [studio]);
  return (
    <footer className="status-bar">
      <span className="status-project truncate" title={folder}>
        {folder === undefined ? 'No folder open' : fileNameOf(folder)}
      </span>
      <EditorStatus />
      <span aria-live="polite">{useStore(news)}</span>
      {folder !== undefined && (
        <button
          type="button"
          // With the focus here, the Space that pans a scene would restart the game.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => runCommand(GAME_COMMANDS.run, { studio })}
        >
          <Play /> Run Game
        </button>
      )}
      {folder !== undefined && (
        <button type="button" onClick={() => runCommand(SHOW_WORLD, { studio })}>
          <Globe /> World
        </button>
      )}
      <button type="button" onClick={() => studio.layouts.toggleWindowPane('problems')}>
        <ListChecks /> Problems
      </button>
      <button type="button" onClick={() => runCommand(SHOW_COMMANDS, { studio })}>
        <CommandIcon /> Commands <span className="muted">{shortcutLabel(studio, SHOW_COMMANDS)}</span>
      </button>
    </footer>
  );
}

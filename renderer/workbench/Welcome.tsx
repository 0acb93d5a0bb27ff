import { Folder, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { fileNameOf, folderOf } from '#shared/core/paths';
import type { PathItem } from '#shared/ipc/values';
import { runCommand, shortcutLabel, type Command } from '#renderer/documents/commands';
import { runReporting } from '#renderer/documents/failures';
import { useProject } from '#renderer/documents/project';
import { host } from '#renderer/platform/host';
import logo from '../../resources/icon-256.png';
import { SHOW_COMMANDS, SHOW_SHORTCUTS } from './commandTable';
import { iconOf } from './explorer/FileIcon';
import { FEATURES } from './featureList';
import { FILE_COMMANDS, NEW_COMMANDS, openItems } from './fileCommands';
import './Welcome.css';

const MOST_RECENT = 8;

const BLURBS: Readonly<Record<string, string>> = {
  'file.new.gts': 'Slice a picture into frames',
  'file.new.gani': 'Pick frames and time them',
  'file.new.gscn': 'Paint a level, layer by layer',
  'help.sample': 'Explore a small island game',
};

interface LinkProps {
  icon?: LucideIcon;
  text: string;
  detail?: string;
  onClick(): void;
}

function Link({ icon: Icon, text, detail, onClick }: LinkProps): ReactNode {
  return (
    <button type="button" className="welcome-link" onClick={onClick}>
      {Icon && <Icon />}
      <span className="welcome-link-text truncate">{text}</span>
      <span className="welcome-link-detail truncate">{detail}</span>
    </button>
  );
}

function commandLink(command: Command<undefined>): ReactNode {
  const { id, icon, title } = command;
  const detail = BLURBS[id] ?? shortcutLabel(command);
  return <Link key={id} icon={icon} text={title} detail={detail} onClick={() => runCommand(command, undefined)} />;
}

export function Welcome(): ReactNode {
  const [recent, setRecent] = useState<readonly PathItem[]>([]);
  const { folder } = useProject();
  useEffect(() => runReporting(async () => setRecent((await host.listRecent()).slice(0, MOST_RECENT))), [folder]);
  const importing = FEATURES.flatMap(({ commands = [] }) => commands).filter(({ id }) => id === 'file.import');
  return (
    <div className="welcome">
      <div className="welcome-page">
        <header>
          <img src={logo} alt="" width={64} height={64} />
          <div>
            <h1>Gondwana Studio</h1>
            <p>Tilesheets, animations and scenes for the Gondwana engine. Drop a picture anywhere to begin.</p>
          </div>
        </header>
        <div className="welcome-cards">
          {[...NEW_COMMANDS.filter(({ id }) => id in BLURBS), FILE_COMMANDS.openSample].map(commandLink)}
        </div>
        <section>
          <h2>Start</h2>
          {[FILE_COMMANDS.openFolder, FILE_COMMANDS.openFile, ...importing, SHOW_COMMANDS, SHOW_SHORTCUTS].map(
            commandLink,
          )}
        </section>
        <section>
          <h2>Recent</h2>
          {recent.map((item) => (
            <Link
              key={item.path}
              icon={item.kind === 'folder' ? Folder : iconOf({ path: item.path })}
              text={fileNameOf(item.path)}
              detail={folderOf(item.path)}
              onClick={() => runReporting(() => openItems([item]))}
            />
          ))}
          {recent.length === 0 && <p className="muted">The files and folders that you open are listed here.</p>}
        </section>
      </div>
    </div>
  );
}

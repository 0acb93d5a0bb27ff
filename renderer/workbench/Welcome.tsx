import './Welcome.css';
import { useEffect, useState, type ReactNode } from 'react';
import { fileNameOf, folderOf } from '#shared/core/paths';
import type { PathItem } from '#shared/core/reader';
import { runCommand, type Command } from '#shared/studio/commands/command';
import { newFileCommands } from '#shared/studio/commands/commandTable';
import { FILE_COMMANDS } from '#shared/studio/commands/fileCommands';
import { iconOf, openItems } from '#shared/studio/documents/opening';
import { IMPORT_COMMAND } from '#shared/studio/importing';
import type { Studio } from '#shared/studio/studio';
import type { IconName } from '#shared/studio/view/icons';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import { useFolderListing } from '#renderer/studio/hooks';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { Icon } from '#renderer/ui/theme/icons';
import logo from '../../resources/icon-256.png';
import { SHOW_COMMANDS, SHOW_SHORTCUTS } from './windowExtension';

const MOST_RECENT = 8;

const BLURBS: Readonly<Record<string, string>> = {
  'file.new.gts': 'Slice a picture into frames',
  'file.new.gani': 'Pick frames and time them',
  'file.new.gscn': 'Paint a level, layer by layer',
  'help.sample': 'Explore a small island game',
};

interface LinkProps {
  icon?: IconName;
  text: string;
  detail?: string;
  onClick(): void;
}

function Link({ icon, text, detail, onClick }: LinkProps): ReactNode {
  return (
    <button type="button" className="welcome-link" onClick={onClick}>
      {icon && <Icon name={icon} />}
      <span className="welcome-link-text truncate">{text}</span>
      <span className="welcome-link-detail truncate">{detail}</span>
    </button>
  );
}

function commandLink(studio: Studio, command: Command): ReactNode {
  const { id, icon, title } = command;
  const detail = BLURBS[id] ?? shortcutLabel(studio, command);
  return <Link key={id} icon={icon} text={title} detail={detail} onClick={() => runCommand(command, { studio })} />;
}

export function Welcome(): ReactNode {
  const studio = useStudio();
  const [recent, setRecent] = useState<readonly PathItem[]>([]);
  const { folder } = useFolderListing();
  useEffect(
    () => studio.tasks.run(async () => setRecent((await host.listRecent()).slice(0, MOST_RECENT))),
    [studio, folder],
  );
  const links = (commands: readonly Command[]): ReactNode => commands.map((command) => commandLink(studio, command));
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
          {links([...newFileCommands(studio).filter(({ id }) => id in BLURBS), FILE_COMMANDS.openSample])}
        </div>
        <section>
          <h2>Start</h2>
          {links([FILE_COMMANDS.openFolder, FILE_COMMANDS.openFile, IMPORT_COMMAND, SHOW_COMMANDS, SHOW_SHORTCUTS])}
        </section>
        <section>
          <h2>Recent</h2>
          {recent.map((item) => (
            <Link
              key={item.path}
              icon={item.kind === 'folder' ? 'Folder' : iconOf(studio, { path: item.path })}
              text={fileNameOf(item.path)}
              detail={folderOf(item.path)}
              onClick={() => studio.tasks.run(() => openItems(studio, [item]))}
            />
          ))}
          {recent.length === 0 && <p className="muted">The files and folders that you open are listed here.</p>}
        </section>
      </div>
    </div>
  );
}

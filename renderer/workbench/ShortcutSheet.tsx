import './ShortcutSheet.css';
import { RotateCcw, X } from 'lucide-react';
import { Fragment, useState, type KeyboardEvent, type ReactNode } from 'react';
import { KEY_BINDINGS, keysOf, type Command } from '#shared/studio/commands/command';
import type { CommandSection } from '#shared/studio/commands/commandTable';
import { describeShortcut, shortcutOf } from '#shared/studio/commands/keys';
import type { Studio } from '#shared/studio/studio';
import { useStudio } from '#renderer/studio/context';
import { useSetting } from '#renderer/studio/hooks';
import { IS_MAC } from '#renderer/studio/shortcuts';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Kbd } from '#renderer/ui/controls/Kbd';
import { Dialog, showDialog } from '#renderer/ui/dialogs/dialogs';
import { SearchField } from '#renderer/ui/fields/SearchField';

const RECORDING = 'Press a key…';

type Listed = Pick<Command, 'id' | 'title' | 'keys'>;

/** Gives a command a key, taking it from the `rivals` that had it. Returns those. */
function bind(studio: Studio, command: Listed, shortcut: string, rivals: readonly Listed[]): Listed[] {
  const losers = rivals.filter((other) => other.id !== command.id && keysOf(studio, other).includes(shortcut));
  const taken = losers.map((other) => [other.id, keysOf(studio, other).filter((key) => key !== shortcut)] as const);
  studio.settings.set(KEY_BINDINGS, {
    ...studio.settings.get(KEY_BINDINGS),
    ...Object.fromEntries(taken),
    [command.id]: [shortcut],
  });
  return losers;
}

function putFirst<T>(items: readonly T[], isFirst: (item: T) => boolean): T[] {
  return [...items.filter(isFirst), ...items.filter((item) => !isFirst(item))];
}

function Row({ command, onPress }: { command: Listed; onPress(shortcut: string): void }): ReactNode {
  const studio = useStudio();
  const bindings = useSetting(KEY_BINDINGS);
  const [isRecording, setRecording] = useState(false);
  const keys = keysOf(studio, command);
  const shown = keys.map((key) => describeShortcut(key, IS_MAC));
  const { [command.id]: own, ...others } = bindings;

  function record(event: KeyboardEvent): void {
    const shortcut = isRecording ? shortcutOf(event, IS_MAC) : undefined;
    if (shortcut === undefined || shortcut === 'Tab') return;
    event.preventDefault();
    setRecording(false);
    if (shortcut !== 'Escape') onPress(shortcut);
  }

  return (
    <li className="shortcut">
      <span className="truncate">{command.title}</span>
      <button
        type="button"
        className="shortcut-keys"
        aria-label={`Change the key of ${command.title}: ${isRecording ? RECORDING : shown.join(' ') || 'None'}`}
        onClick={() => setRecording(true)}
        onBlur={() => setRecording(false)}
        onKeyDown={record}
      >
        {isRecording
          ? RECORDING
          : shown.map((key) => (
              <Fragment key={key}>
                {' '}
                <Kbd>{key}</Kbd>
              </Fragment>
            ))}
        {!isRecording && keys.length === 0 && <span className="muted">None</span>}
      </button>
      {own ? (
        <IconButton
          icon={RotateCcw}
          label={`Reset the key of ${command.title}`}
          onClick={() => studio.settings.set(KEY_BINDINGS, others)}
        />
      ) : (
        <IconButton
          icon={X}
          label={`Remove the key of ${command.title}`}
          disabled={keys.length === 0}
          onClick={() => studio.settings.set(KEY_BINDINGS, { ...bindings, [command.id]: [] })}
        />
      )}
    </li>
  );
}

interface SheetProps {
  sections: readonly CommandSection[];
  /** The title of the section to show first. */
  first: string | undefined;
  close(): void;
}

function ShortcutSheet({ sections, first, close }: SheetProps): ReactNode {
  const studio = useStudio();
  const [search, setSearch] = useState('');
  const [news, setNews] = useState('Click a key to change it.');
  const matches = (command: Listed): boolean =>
    [command.title, ...keysOf(studio, command)].some((text) =>
      text.toLowerCase().includes(search.trim().toLowerCase()),
    );

  function press(section: CommandSection, command: Listed, shortcut: string): void {
    // Two editors may share a key, since only one is active at a time.
    const overlapping = sections.filter(
      (other) => other === section || other === sections[0] || section === sections[0],
    );
    const losers = bind(
      studio,
      command,
      shortcut,
      overlapping.flatMap(({ commands }) => commands),
    );
    const lost = losers.length > 0 ? `, and no longer ${losers.map(({ title }) => title).join(' or ')}` : '';
    setNews(`${describeShortcut(shortcut, IS_MAC)} is now ${command.title}${lost}.`);
  }

  const actions = (
    <>
      <Button onClick={() => studio.settings.set(KEY_BINDINGS, {})}>Reset All</Button>
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Keyboard shortcuts" width={620} actions={actions}>
      <SearchField label="Search commands and keys" value={search} onChange={setSearch} />
      <div className="shortcuts">
        {putFirst(sections, ({ title }) => title === first).map((section) => {
          // By the keys that commands come with, so that a row stays put while its key is changed.
          const shown = putFirst(section.commands.filter(matches), ({ keys }) => Boolean(keys?.length));
          if (shown.length === 0) return null;
          return (
            <section key={section.title}>
              <h3>{section.title}</h3>
              <ul>
                {shown.map((command) => (
                  <Row key={command.id} command={command} onPress={(shortcut) => press(section, command, shortcut)} />
                ))}
              </ul>
            </section>
          );
        })}
      </div>
      <span className="muted" aria-live="polite">
        {news}
      </span>
    </Dialog>
  );
}

export async function showShortcuts(sections: readonly CommandSection[], first?: string): Promise<void> {
  await showDialog((close) => <ShortcutSheet sections={sections} first={first} close={() => close()} />);
}

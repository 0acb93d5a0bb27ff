import { countOf, isBlank } from '#shared/core/text';
import { removeEach } from '#shared/editing/lists';
import { soundAtUri, withSoundAt } from '#shared/editing/sounds';
import { soundLocation } from '#shared/formats/gsnd/model';
import type { Command } from '../commands/command';
import { chooseAsset } from '../documents/chooseAsset';
import { redirectLostFile, startFolderOf } from '../project/locate';
import { withPasswords } from '../storage/passwords';
import { showPane } from '../view/layouts';
import { addChosen } from './adding';
import type { SoundEditor } from './soundEditor';

const ADD = { name: 'Edit', group: 'sounds', submenu: 'Add Sounds' } as const;
const EDIT = { name: 'Edit', group: 'sounds' } as const;
const LISTEN = { name: 'View', group: 'playback' } as const;

const hasSelection = ({ selected }: SoundEditor): boolean => selected.length > 0;
const hasOne = ({ selected }: SoundEditor): boolean => selected.length === 1;

function canPlay({ player }: SoundEditor): boolean {
  const { location, problem } = player.store.getState();
  return location !== undefined && !problem;
}

async function addUri(editor: SoundEditor): Promise<void> {
  const uri = await editor.studio.prompts.askText({
    title: 'Add a sound by its URI',
    message: 'The game fetches it. The studio never does.',
    label: 'URI',
    confirm: 'Add',
    validate: (text) => (isBlank(text) ? 'Enter an address, such as assets/theme.mp3.' : undefined),
  });
  if (uri !== undefined) editor.add('Add sound', [soundAtUri(uri.trim())]);
}

async function locate(editor: SoundEditor): Promise<void> {
  const { selected, sound, document } = editor;
  const title = `Locate the sound "${sound?.key}"`;
  const location = await withPasswords(editor.studio, () =>
    chooseAsset(editor.studio, 'Audio', title, startFolderOf(document)),
  );
  const lost = editor.player.store.getState().problem?.code === 'not-found' && sound && soundLocation(sound);
  if (location && lost) await redirectLostFile(document, 'Locate sound', lost, location);
  else if (location) editor.editSelected('Locate sound', (old) => withSoundAt(old, location), selected.slice(0, 1));
}

function duplicate(editor: SoundEditor): void {
  const { selected, document } = editor;
  const sounds = selected.flatMap((index) => document.member.resources[index] ?? []);
  editor.add(`Duplicate ${countOf(sounds.length, 'sound')}`, sounds, (selected.at(-1) ?? 0) + 1);
}

function remove({ selected, document, selection }: SoundEditor): void {
  document.editMember(`Remove ${countOf(selected.length, 'sound')}`, (set) => ({
    ...set,
    resources: removeEach(set.resources, selected),
  }));
  selection.set({ indexes: [Math.max(0, Math.min(selected[0] ?? 0, document.member.resources.length - 1))] });
}

export const SOUND_COMMANDS = {
  addFiles: {
    id: 'gsnd.addFiles',
    title: 'Add Sound Files…',
    icon: 'FilePlus',
    menu: ADD,
    run: (editor) => addChosen(editor, 'files'),
  },
  addEntries: {
    id: 'gsnd.addEntries',
    title: 'Add Sounds from an Archive…',
    icon: 'PackagePlus',
    menu: ADD,
    run: (editor) => addChosen(editor, 'archive'),
  },
  addUri: { id: 'gsnd.addUri', title: 'Add Sound by URI…', icon: 'Link', menu: ADD, run: addUri },
  duplicate: {
    id: 'gsnd.duplicate',
    title: 'Duplicate Sounds',
    icon: 'CopyPlus',
    keys: ['Ctrl+D'],
    menu: EDIT,
    enabled: hasSelection,
    run: duplicate,
  },
  rename: {
    id: 'gsnd.rename',
    title: 'Rename Sound',
    icon: 'Pencil',
    keys: ['F2'],
    menu: EDIT,
    enabled: hasOne,
    run({ document, selected, renameRequested }) {
      showPane(document, 'sounds');
      renameRequested.emit(selected[0] ?? 0);
    },
  },
  locate: {
    id: 'gsnd.locate',
    title: 'Locate Sound…',
    icon: 'FolderSearch',
    menu: EDIT,
    enabled: hasSelection,
    run: locate,
  },
  remove: {
    id: 'gsnd.remove',
    title: 'Remove Sounds',
    icon: 'Trash2',
    keys: ['Delete'],
    menu: EDIT,
    enabled: hasSelection,
    run: remove,
  },
  loop: {
    id: 'gsnd.loop',
    title: 'Loop',
    icon: 'Repeat',
    keys: ['L'],
    menu: EDIT,
    enabled: hasSelection,
    checked: ({ sound }) => sound?.isLooping ?? false,
    run(editor) {
      const isLooping = !editor.sound?.isLooping;
      editor.editSelected('Set loop', (sound) => ({ ...sound, isLooping }));
    },
  },
  play: {
    id: 'gsnd.play',
    title: 'Play or Pause',
    icon: 'Play',
    keys: ['Enter', 'Space'],
    menu: LISTEN,
    enabled: canPlay,
    run: ({ player }) => player.toggle(),
  },
  stop: {
    id: 'gsnd.stop',
    title: 'Stop',
    icon: 'Square',
    keys: ['Escape'],
    menu: LISTEN,
    enabled: canPlay,
    run: ({ player }) => player.stop(),
  },
} satisfies Record<string, Command<SoundEditor>>;

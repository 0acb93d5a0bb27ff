// The commands that every editor has.
import { closeDocuments } from '../documents/closing';
import { redo, redoLabel, undo, undoLabel } from '../history/undo';
import { save, saveAs } from '../storage/saving';
import { needingDocument, type Command } from './command';

const SAVING = { name: 'File', group: 'save' } as const;
const HISTORY = { name: 'Edit', group: 'history' } as const;

export const DOCUMENT_COMMANDS = {
  save: needingDocument(
    { id: 'file.save', title: 'Save', icon: 'Save', keys: ['Ctrl+S'], whileTyping: true, menu: SAVING },
    (document) => save(document),
  ),
  saveAs: needingDocument(
    { id: 'file.saveAs', title: 'Save As…', keys: ['Ctrl+Shift+S'], whileTyping: true, menu: SAVING },
    (document) => saveAs(document),
  ),
  close: needingDocument(
    {
      id: 'file.close',
      title: 'Close Tab',
      keys: ['Ctrl+W'],
      whileTyping: true,
      menu: { name: 'File', group: 'close' },
    },
    (document) => closeDocuments(document.studio, [document]),
  ),
  // These two also work with no editor, for a change to the whole project.
  undo: {
    id: 'edit.undo',
    title: 'Undo',
    icon: 'Undo2',
    keys: ['Ctrl+Z'],
    menu: HISTORY,
    label: (context) => `Undo ${undoLabel(context) ?? ''}`.trim(),
    enabled: (context) => context.document?.inGesture === true || undoLabel(context) !== undefined,
    run: (context) => undo(context),
  },
  redo: {
    id: 'edit.redo',
    title: 'Redo',
    icon: 'Redo2',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    menu: HISTORY,
    label: (context) => `Redo ${redoLabel(context) ?? ''}`.trim(),
    enabled: (context) => redoLabel(context) !== undefined,
    run: (context) => redo(context),
  },
} satisfies Record<string, Command>;

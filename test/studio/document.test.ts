import { beforeEach, describe, expect, it } from 'vitest';
import { StudioDocument } from '#shared/studio/documents/document';
import { selectionOf } from '#shared/studio/documents/selection';
import { addCompanion, hasUnsavedWork, isOpen, showDocument } from '#shared/studio/documents/workspace';
import { redo, redoLabel, undo, undoLabel } from '#shared/studio/history/undo';
import { createStudio, type Studio } from '#shared/studio/studio';
import { MemoryDisk } from '#test/support/studio/memoryDisk';
import { scriptedPrompts } from '#test/support/studio/scriptedPrompts';
import { emptyProfile, testHost } from '#test/support/studio/testHost';

let studio: Studio;
beforeEach(async () => {
  const { host } = testHost(new MemoryDisk(), emptyProfile());
  const { prompts } = scriptedPrompts('/', () => undefined);
  studio = await createStudio({ host, prompts, extensions: [] });
});

function open() {
  const value = { items: [] };
  return new StudioDocument(
    studio,
    { id: 'list' },
    { value, location: { path: '/a.gscn' }, stored: { value, version: '1' } },
  );
}

const add = (document, item, options) =>
  document.edit(`Add ${item}`, ({ items }) => ({ items: [...items, item] }), options);

describe('a document', () => {
  it('is clean again once undo reaches the saved value', () => {
    const document = open();
    add(document, 'a');
    document.store.setState({ stored: { value: document.value, version: '2' } });
    add(document, 'b');
    const dirtiness = [0, -1, -1, 1].map((distance) => (document.travel(distance), document.isDirty));
    expect(dirtiness).toEqual([true, false, true, false]);
  });

  it('makes no step of an edit that changes nothing', () => {
    const document = open();
    document.edit('Copy', ({ items }) => ({ items: [...items] }));
    expect([undoLabel({ studio, document }), document.isDirty]).toEqual([undefined, false]);
  });

  it('makes one step of a gesture, and none of a cancelled one', () => {
    const document = open();
    for (const end of ['commit', 'cancel']) {
      document.begin();
      add(document, `${end} 1`);
      add(document, `${end} 2`);
      document[end]();
    }
    expect(document.value.items).toEqual(['commit 1', 'commit 2']);
    expect(document.state.history.past).toHaveLength(1);
  });

  it('tells commands of the end of a gesture that changed nothing', () => {
    const document = open();
    const heard = [];
    document.begin();
    const stop = studio.stateChanged.subscribe(() => heard.push(document.inGesture));
    document.commit();
    stop();
    expect(heard).toEqual([false]);
  });

  it('restores the selection with undo and redo, which never dirties', () => {
    const document = open();
    const selection = selectionOf(document, { item: 'none' });
    selection.set({ item: 'before' });
    expect(document.isDirty).toBe(false);
    add(document, 'a');
    selection.set({ item: 'a' });
    undo({ studio, document });
    expect(selection.get().item).toBe('before');
    redo({ studio, document });
    expect(selection.get().item).toBe('a');
  });

  it('keeps unsaved work one undo behind a reload', () => {
    const document = open();
    add(document, 'mine');
    document.reload({ value: { items: ['theirs'] }, version: '2' });
    expect([document.value.items, document.isDirty]).toEqual([['theirs'], false]);
    undo({ studio, document });
    expect([document.value.items, document.isDirty]).toEqual([['mine'], true]);
  });
});

describe('a companion', () => {
  function pair() {
    const [scene, sprites] = [open(), open()];
    showDocument(scene);
    addCompanion(scene, sprites);
    return [scene, sprites];
  }

  it('is undone from its host in the order of the edits', () => {
    const [scene, sprites] = pair();
    add(scene, 1);
    add(sprites, 2, { from: scene });
    add(scene, 3);
    const labels = (label, move) =>
      [1, 2, 3].map(() => [label({ studio, document: scene }), move({ studio, document: scene })][0]);
    expect(labels(undoLabel, undo)).toEqual(['Add 3', 'Add 2', 'Add 1']);
    expect(hasUnsavedWork(scene)).toBe(false);
    expect(labels(redoLabel, redo)).toEqual(['Add 1', 'Add 2', 'Add 3']);
  });

  it('shares a step with its host under one serial', () => {
    const [scene, sprites] = pair();
    const options = { from: scene, serial: studio.history.nextSerial() };
    add(scene, 1, options);
    add(sprites, 2, options);
    undo({ studio, document: scene });
    expect([scene.value.items, sprites.value.items]).toEqual([[], []]);
    redo({ studio, document: scene });
    expect([scene.value.items, sprites.value.items]).toEqual([[1], [2]]);
  });

  it('loses its redo to a new edit of the host', () => {
    const [scene, sprites] = pair();
    add(sprites, 1, { from: scene });
    undo({ studio, document: scene });
    add(scene, 2);
    expect(redoLabel({ studio, document: scene })).toBeUndefined();
  });

  it('keeps the edits of its own tab to itself, and stays open while either needs it', () => {
    const [scene, sprites] = pair();
    showDocument(sprites);
    add(sprites, 1);
    expect([undoLabel({ studio, document: scene }), hasUnsavedWork(scene)]).toEqual([undefined, false]);
    studio.workspace.discardTabs([sprites]);
    expect([isOpen(sprites), hasUnsavedWork(scene)]).toEqual([true, true]);
    studio.workspace.discardTabs([scene]);
    expect(isOpen(sprites)).toBe(false);
  });
});

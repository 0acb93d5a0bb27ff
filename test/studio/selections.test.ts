import { describe, expect, it } from 'vitest';
import { setIdentity } from '#shared/editing/scene/selectionEdits';
import { EMPTY_SCENE } from '#shared/formats/gscn/model';
import { identityAt } from '#shared/grid/tileGrid';
import { createDefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { showDocument } from '#shared/studio/documents/workspace';
import { layerOf, pictureOf } from '#test/shared/editing/scene/support';
import { picture, sheet } from '#test/support/content';
import { testStudio } from '#test/support/studio';

async function open(picture: string) {
  const user = await testStudio();
  const layer = layerOf(picture);
  const document = createDefinitionDocument(user.studio, 'gscn', [{ ...EMPTY_SCENE, id: 's', layers: [layer] }]);
  await user.act(() => showDocument(document));
  await user.press('R');
  return { user, document, layer, shown: () => pictureOf(user.editor.layer!) };
}

describe('a selection floats until it is dropped', () => {
  it('over all that the arrow keys take it across, as one step', async () => {
    const { user, document, shown } = await open('abcde');
    await user.drag([[0, 0]]);
    await user.keys('ArrowRight', 'ArrowRight', 'ArrowRight');
    expect([shown(), document.state.history.past.length]).toEqual(['.bcae', 1]);
    await user.keys('Escape', 'Ctrl+Z');
    expect(shown()).toBe('abcde');
  });

  it('through a rotation that does not fit, and back', async () => {
    const { user, document, shown } = await open('abcde fghij');
    await user.keys('Ctrl+A', 'Z', 'Shift+Z', 'Escape');
    expect([shown(), document.state.history.past, user.notices]).toEqual(['abcde fghij', [], []]);
  });

  it('past the edge and back', async () => {
    const { user, shown } = await open('abc..');
    await user.drag([
      [0, 0],
      [2, 0],
    ]);
    await user.drag([
      [0, 0],
      [4, 0],
    ]);
    expect(shown()).toBe('....a');
    await user.press('M');
    await user.drag([
      [4, 0],
      [1, 0],
    ]);
    expect([shown(), user.notices]).toEqual(['.abc.', []]);
  });

  it('and then says what fell outside', async () => {
    const { user } = await open('abc');
    await user.keys('Ctrl+A', 'ArrowRight', 'ArrowRight');
    expect(user.notices).toEqual([]);
    await user.press('Escape');
    expect(user.notices).toMatchObject([{ message: '2 tiles fell outside the layer. Undo brings them back.' }]);
  });

  it('or until it is saved, which leaves the saved state one Undo away', async () => {
    const { user, document } = await open('ab..');
    await user.drag([[0, 0]]);
    await user.press('ArrowRight');
    await user.press('Ctrl+S', 's.gscn');
    await user.keys('ArrowRight', 'Ctrl+Z');
    expect(document.isDirty).toBe(false);
  });
});

describe('a tile’s nickname and Id', () => {
  const door = { id: '0f8fad5b-d9cb-469f-a165-70867728950e', nickname: 'door' };

  async function withDoor() {
    const { user } = await open('a...');
    user.editor.editLayer('Name', (layer) => setIdentity(layer, { x: 0, y: 0 }, door));
    await user.drag([[0, 0]]);
    return { user, identities: () => [0, 1, 2, 3].map((x) => identityAt(user.editor.layer!.tiles, x, 0)) };
  }

  it('go with Cut and the first Paste', async () => {
    const { user, identities } = await withDoor();
    await user.keys('Ctrl+X', 'Ctrl+V');
    await user.drag([[2, 0]]);
    await user.drag([[3, 0]]);
    expect(identities()).toEqual([undefined, undefined, door, undefined]);
  });

  it('come back with Paste in Place', async () => {
    const { user, identities } = await withDoor();
    await user.keys('Ctrl+X', 'Ctrl+Shift+V');
    expect(identities()).toEqual([door, undefined, undefined, undefined]);
  });

  it('stay with the original of a copy', async () => {
    const { user, identities } = await withDoor();
    await user.keys('Ctrl+C', 'Ctrl+V');
    await user.drag([[2, 0]]);
    expect(identities()).toEqual([door, undefined, undefined, undefined]);
  });
});

it('Prune Overrides removes only those that the active region lists', async () => {
  const [region] = sheet('t').Regions;
  const Regions = ['one', 'two'].map((Name) => ({
    ...region,
    Name,
    Frames: [{ XTile: 9, CollisionType: 'Blocking' }],
  }));
  const user = await testStudio({
    files: { 'a.png': picture(), 't.gts': { ...sheet('t'), Regions } },
    open: ['t.gts'],
  });
  await user.run('gts.pruneOverrides');
  expect(user.editor.sheet.regions.map(({ frames }) => frames.length)).toEqual([0, 1]);
});

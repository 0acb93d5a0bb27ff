import { describe, expect, it } from 'vitest';
import { encodeProjectData } from '#shared/content/projectFile';
import { overlaps } from '#shared/core/geometry';
import { commandForKey } from '#shared/studio/commands/commandTable';
import type { ProjectEditor } from '#shared/studio/documents/projectEditor';
import { moveInto, trashFiles } from '#shared/studio/project/fileOperations';
import { renameEverywhere } from '#shared/studio/project/renaming';
import { followNeighbours } from '#shared/studio/world/neighbours';
import { worldOf, type WorldEditor } from '#shared/studio/world/worldEditor';
import { placesIn, withScenesPlaced } from '#shared/world/layout';
import type { MapScene } from '#shared/world/worldMap';
import { scene } from '#test/support/content';
import { BACK, GAME } from '#test/support/entities';
import { renameTo, testStudio, type TestStudio } from '#test/support/studio';
import { dragPoints } from '#test/support/studio/pointer';

const FILE = 'gondwana-studio.json';
const room = (id: string) =>
  scene(id, [], { Layers: [{ ID: 'ground', Columns: 10, Rows: 5, TileWidth: 16, TileHeight: 16 }] });
const place = (id: string, x: number, y: number, file = `${id}.gscn`) => ({ scene: id, file, x, y });
const ROOMS = { 'a.gscn': room('a'), 'b.gscn': room('b'), 'c.gscn': room('c') };
const ARRANGED = {
  ...ROOMS,
  [FILE]: encodeProjectData({ world: [place('a', 0, 0), place('b', 160, 0), place('c', 800, 48)] }),
};

async function showWorld(user: TestStudio) {
  await user.press('Shift+W');
  return worldOf(user.studio.workspace.active!.editor as ProjectEditor);
}

const cornersOf = ({ map }: WorldEditor) =>
  Object.fromEntries(map.scenes.map(({ id, rect }) => [id, [rect.x, rect.y]]));

describe('the world map', () => {
  it('shows every scene apart from the others, and makes no file for that', async () => {
    const user = await testStudio({ files: ROOMS });
    const before = await user.files();
    const { map } = await showWorld(user);
    expect(map.scenes.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
    expect(
      map.scenes.filter((one) => map.scenes.some((other) => other !== one && overlaps(one.rect, other.rect))),
    ).toEqual([]);
    await user.press('Ctrl+S');
    expect(await user.files()).toEqual(before);
  });

  it('lays a dragged scene flush against another, in one step that moves no other scene', async () => {
    const user = await testStudio({ files: ROOMS });
    const world = await showWorld(user);
    const before = cornersOf(world);
    const [x, y] = before.b;
    await user.act(() =>
      dragPoints(world, [
        { x: x + 5, y: y + 5 },
        { x: 90, y: 90 },
        { x: -152, y: 9 },
      ]),
    );
    expect(cornersOf(world)).toEqual({ ...before, b: [-160, 0] });
    await user.keys('Shift+ArrowUp', 'Ctrl+S');
    expect((await user.json(FILE)).world).toEqual([
      place('a', 0, 0),
      place('b', -160, -16),
      place('c', before.c[0], before.c[1]),
    ]);
    await user.keys('Ctrl+Z', 'Ctrl+Z');
    expect(cornersOf(world)).toEqual(before);
  });

  it('goes from scene to scene by keys, and opens one', async () => {
    const user = await testStudio({ files: ARRANGED, open: ['a.gscn'] });
    await showWorld(user);
    await user.keys('ArrowRight', 'ArrowRight', 'Enter');
    expect(user.document.name).toBe('c.gscn');
  });

  it('keeps a place through a rename and a move, here or in another program', async () => {
    const user = await testStudio({ files: { ...ARRANGED, 'far/note.txt': '' } });
    const target = { kind: 'scene', location: user.at('b.gscn'), name: 'b' } as const;
    await user.act(() => renameEverywhere(user.studio, target), renameTo(user, 'barn'));
    await user.act(() => moveInto(user.studio, [user.at('b.gscn')], '/game/far'), 'apply');
    expect((await user.json(FILE)).world[1]).toEqual(place('barn', 160, 0, 'far/b.gscn'));
    await user.write({ 'a.gscn': room('attic'), 'c.gscn': undefined, 'far/cellar.gscn': room('c') });
    expect(cornersOf(await showWorld(user))).toEqual({ attic: [0, 0], barn: [160, 0], c: [800, 48] });
  });

  it('keeps no scene in use, and drops the place of a deleted one but not of an unreadable one', async () => {
    const user = await testStudio({ files: ARRANGED });
    await user.act(() => trashFiles(user.studio, [user.at('b.gscn')]), 'Move to Trash');
    expect(user.asked.map(({ kind }) => kind)).toEqual(['askChoice']);
    await user.write({ 'c.gscn': '{' });
    await showWorld(user);
    await user.keys('Ctrl+A', 'Shift+ArrowRight', 'Ctrl+S');
    expect((await user.json(FILE)).world).toEqual([place('a', 16, 0), place('c', 800, 48)]);
  });

  it.each([
    ['with a project file', { sample: true, open: ['cottage.gscn'] }, ['ground', 'objects', 'actors']],
    ['without one', { files: ROOMS, open: ['a.gscn'] }, ['ground']],
  ])('makes an empty neighbour with the same layers, and one Undo takes it back: %s', async (_, options, layers) => {
    const user = await testStudio(options);
    const before = await user.files();
    const world = await showWorld(user);
    const { rect } = world.current!;
    await user.press('Ctrl+ArrowUp', 'loft');
    expect([world.current?.id, world.current?.rect]).toEqual(['loft', { ...rect, y: rect.y - rect.height }]);
    const { Layers } = await user.member('loft.gscn');
    expect(Layers.map(({ ID, Tiles }) => [ID, Tiles])).toEqual(layers.map((id) => [id, []]));
    expect([await user.validate(), user.unsaved]).toEqual([[], []]);
    expect(commandForKey(user.studio, 'Ctrl+ArrowDown')).toBeUndefined();
    await user.press('Ctrl+Z');
    expect([await user.files(), user.unsaved]).toEqual([before, []]);
  });

  it('draws references between scenes, and marks those that lead nowhere', async () => {
    const user = await testStudio({ files: GAME });
    const world = await showWorld(user);
    const links = () => world.store.getState().links.map(({ description, isBroken }) => [description, isBroken]);
    await user.act(() => world.follow());
    expect(links()).toEqual([
      ['In hall, target of Door leads to yard.', false],
      ['In yard, target of Door leads to hall.', false],
    ]);
    const hall = await user.text('hall.gspr');
    await user.write({ 'hall.gspr': hall.replace(BACK, BACK.replace('2', '9')) });
    expect(links()).toEqual([['In yard, target of Door leads to an entity that hall no longer has.', true]]);
    await user.write({ 'hall.gscn': undefined });
    expect(links()).toEqual([['In yard, target of Door leads to the scene "hall", which is missing.', true]]);
  });
});

it('the scene editor has the scenes that touch its own around it, until they are switched off', async () => {
  const user = await testStudio({ files: ARRANGED, open: ['b.gscn'] });
  let shown: readonly MapScene[] = [];
  await user.act(() => followNeighbours(user.editor, (scenes) => (shown = scenes)));
  expect(shown.map(({ id, rect }) => [id, rect])).toEqual([['a', { x: -160, y: 0, width: 160, height: 80 }]]);
  await user.press('Shift+B');
  expect(shown).toEqual([]);
});

it('an import keeps its arrangement, clear of the scenes that the world has', () => {
  const location = { path: `/game/${FILE}` };
  const imported = [place('x', -32, 0, '/game/new/x.gscn'), place('y', 96, 16, '/game/new/y.gscn')];
  expect(placesIn({ location, data: withScenesPlaced({ location, data: {} }, imported) })).toEqual(imported);
  const data = withScenesPlaced({ location, data: { world: [place('a', 100, 0)] } }, imported);
  expect(placesIn({ location, data }).map(({ x }) => x)).toEqual([100, 4196, 4324]);
  expect(withScenesPlaced({ location, data }, imported)).toEqual(data);
});

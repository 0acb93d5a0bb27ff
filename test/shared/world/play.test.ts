import { describe, expect, it } from 'vitest';
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import { resolveScene } from '#shared/content/resolveScene';
import type { Location } from '#shared/core/location';
import { loadGameplay, type ListedEntity } from '#shared/entities/listing';
import { DEFAULT_SPRITE } from '#shared/formats/gspr/model';
import { DEFAULT_WALK, Walker } from '#shared/runtime/walker';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { checksOf, sectionsOf } from '#shared/studio/extension';
import { startScene } from '#shared/validation/sceneLoading';
import { validateLocation } from '#shared/validation/validateLocation';
import { findSceneById } from '#shared/world/findSceneById';
import type { SceneReference } from '#shared/world/links';
import { arrivalAmong, destinationOf, spawnAmong, ZoneWatch } from '#shared/world/zones';
import { scene, textOf } from '#test/support/content';
import { SAMPLE_FILES } from '#test/support/studio';

const readerOf = (files: object) =>
  new MemoryReader(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [`/game/${name}`, textOf(content)])),
  );

/** The walk test as the viewer runs it, without a window. */
async function play(files: object, start: string) {
  const loader = createLoader(readerOf(files));
  async function enter(location: Location, to?: SceneReference) {
    const resolved = await resolveScene(loader, location, to?.scene);
    const { entities } = await loadGameplay(new Finder(loader), { member: resolved.scene, location });
    const sheets = Array.from(resolved.dependencies.tilesheets.values(), ({ member }) => member);
    const walker = new Walker(startScene(resolved, location, 'specified'), sheets, DEFAULT_WALK);
    walker.placeAt(arrivalAmong(entities, to)!);
    return { id: resolved.scene.id, location, walker, zones: new ZoneWatch(entities, walker.body) };
  }
  let now = await enter({ path: `/game/${start}` });
  /** Holds a direction until a door takes the walker, or for that many pixels. */
  return async (x: number, y: number, pixels = 400) => {
    for (let left = pixels; left > 0; left--) {
      now.walker.update(1 / 96, { direction: { x, y }, fast: false });
      const door = now.zones.update();
      if (!door) continue;
      const to = destinationOf(door)!;
      now = await enter(await findSceneById(loader, now.location, to.scene), to);
      break;
    }
    return { scene: now.id, zones: Object.fromEntries(now.zones.inside.map(({ name, fields }) => [name, fields])) };
  };
}

it('the sample is walked from its spawn point past its sign, through all four doors, to its chest', async () => {
  const go = await play(SAMPLE_FILES, 'island.gscn');
  expect(await go(0, -1)).toMatchObject({ scene: 'cottage', zones: { 'cottage exit': {} } });
  expect(await go(0, -1, 30)).toEqual({ scene: 'cottage', zones: {} });
  expect(await go(0, 1)).toMatchObject({ scene: 'island', zones: { 'cottage door': {} } });
  await go(0, 1, 34);
  expect((await go(-1, 0, 60)).zones).toEqual({ signpost: { text: 'The store has the yellow roof.' } });
  await go(1, 0, 11);
  await go(0, 1, 32);
  await go(1, 0, 96);
  expect((await go(0, -1)).scene).toBe('store');
  expect((await go(0, -1)).zones).toMatchObject({ strongbox: { item: 'Coin', count: 25 } });
  expect(await go(0, 1)).toMatchObject({ scene: 'island', zones: { 'store door': {} } });
});

it('the sample has nothing for strict validation to say', async () => {
  const options = { sections: sectionsOf(BUILT_IN_EXTENSIONS), checks: checksOf(BUILT_IN_EXTENSIONS) };
  expect((await validateLocation(readerOf(SAMPLE_FILES), { path: '/game' }, options)).diagnostics).toEqual([]);
});

describe('an entity', () => {
  const entity = (type: string, more = {}) =>
    ({ scene: 'here', type, fields: {}, sprite: DEFAULT_SPRITE, ...more }) as ListedEntity;

  it('is the spawn point by its type or name, and an enemy’s is not', () => {
    const [enemy, player] = [entity('EnemySpawn'), entity('Marker', { name: 'Player Start' })];
    expect([spawnAmong([enemy, player]), spawnAmong([enemy])]).toEqual([player, undefined]);
  });

  it('is a door if it names another scene, but not for naming a gate in its own', () => {
    const [far, near] = [{ scene: 'there' }, { entity: 'x', scene: 'here' }];
    const leads = (type: string, to: unknown) => destinationOf(entity(type, { fields: { to } }));
    expect([leads('Exit', far), leads('Portal', near), leads('Lever', near), leads('Lever', [far])]).toEqual([
      far,
      near,
      undefined,
      undefined,
    ]);
  });
});

it('a door finds its scene anywhere in the project, the nearest first', async () => {
  const loader = createLoader(
    readerOf({
      'gondwana-studio.json': '{"version":1}',
      'a/one.gscn': scene('cave', []),
      'b/two.gscn': scene('cave', []),
      'b/start.gscn': scene('start', []),
    }),
  );
  const find = (from: string, id: string) => findSceneById(loader, { path: `/game/${from}` }, id);
  expect(await find('b/start.gscn', 'cave')).toEqual({ path: '/game/b/two.gscn' });
  expect(await find('a/one.gscn', 'start')).toEqual({ path: '/game/b/start.gscn' });
  await expect(find('a/one.gscn', 'gone')).rejects.toThrow('The scene "gone" is not in the project.');
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { readProjectFile } from '#shared/content/projectFile';
import { resolveScene } from '#shared/content/resolveScene';
import { readSidecar } from '#shared/content/sidecar';
import { stemOf } from '#shared/core/paths';
import { storedEntities } from '#shared/entities/entity';
import { loadGameplay } from '#shared/entities/listing';
import { DEFAULT_WALK, Walker } from '#shared/runtime/walker';
import { startScene } from '#shared/validation/sceneLoading';
import { placesIn } from '#shared/world/layout';
import { importFrom } from '#test/shared/importers/importing';
import { corpusPath, hasCorpus } from '#test/support/corpus';
async function importGame(path) {
  const { output, plan, said } = await importFrom(new ContentStore(), corpusPath(`games/${path}`));
  expect(said('error')).toEqual([]);
  const finder = new Finder(createLoader(output));
  const scenes = plan.files.filter(({ definitions }) => definitions?.format === 'gscn');
  const counts = {};
  for (const { path: file, definitions } of scenes) {
    const [member] = definitions.members;
    const { entities } = await loadGameplay(finder, { member, location: { path: file } });
    const { sidecar } = await readSidecar(output, { path: file.replace(/gscn$/, 'gspr') });
    const entered = [...storedEntities(sidecar.get(member.id)).values()].flatMap(({ fields = {} }) =>
      Object.values(fields),
    );
    counts[member.id] = {
      objects: entities.filter(({ type }) => type).length,
      values: entered.filter((value) => value !== null).length,
    };
  }
  return { counts, places: placesIn(await readProjectFile(output, '/out')) };
}

describe.skipIf(!hasCorpus)('whole games', { timeout: 120_000 }, () => {
  test('a Tiled game keeps every object and value, and its world', async () => {
    const { games } = JSON.parse(readFileSync(corpusPath('games/expected.json'), 'utf8'));
    const expected = Object.entries(games)
      .filter(([path]) => path.endsWith('.tmx'))
      .map(([path, { objects, values }]) => [stemOf(path), { objects, values }]);
    const { counts, places } = await importGame('tuxemon');
    expect(counts).toEqual(Object.fromEntries(expected));
    expect(places).toHaveLength(17);
  });

  test('its walls stop the walk test', async () => {
    const { output } = await importFrom(new ContentStore(), corpusPath('games/tuxemon/maps/taba_house1.tmx'));
    const location = { path: '/out/taba_house1.gscn' };
    const resolved = await resolveScene(createLoader(output), location);
    const sheets = Array.from(resolved.dependencies.tilesheets.values(), ({ member }) => member);
    const { body } = new Walker(startScene(resolved, location, 'specified'), sheets, DEFAULT_WALK);
    body.placeAt({ x: 120, y: 56 });
    for (let step = 0; step < 40; step++) body.moveBy({ x: 0, y: -1 });
    // The back wall of the room is a rectangle that ends there.
    expect(body.box.y).toBe(32);
  });

  test('an LDtk game keeps every object and value, and its world', async () => {
    const { counts, places } = await importGame('fort-loop/res/world/world.ldtk');
    const total = (which) => Object.values(counts).reduce((sum, count) => sum + count[which], 0);
    expect([total('objects'), total('values'), places.length]).toEqual([224, 402, 14]);
  });
});

import { describe, expect, it, vi } from 'vitest';
import { dependenciesOf, describeTarget, findUnused, findUses } from '#shared/content/project/queries';
import { readProject, ReferenceIndex } from '#shared/content/project/referenceIndex';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { formatJsonPath } from '#shared/core/diagnostics';
import { validateLocation } from '#shared/validation/validateLocation';
import {
  animation,
  at,
  codes,
  frame,
  game,
  ganiSource,
  gtsSource,
  picture,
  scene,
  SECTIONS,
  sheet,
  shown,
  sprite,
  sprites,
} from '#test/support/content';

const png = picture();
const files = {
  'one/t.gts': { ...sheet('terrain'), Regions: [...sheet('').Regions, ...sheet('', '', 'spare').Regions] },
  'one/a.png': png,
  'one/s.gscn': scene('s', [
    { Frame: frame('terrain') },
    { Frame: frame('terrain', 1) },
    { Frame: frame('terrain', 1) },
    { AnimationKey: 'WAVE' },
  ]),
  'one/w.gani': [animation('wave', 'terrain'), animation('idle', 'terrain', { NextCycleKey: 'idle' })],
  'one/p.gspr': sprites('p', [sprite('s')]),
  'two/t.gts': sheet('terrain', 'A.PNG'),
  'two/a.png': png,
  'two/b.png': png,
  'two/p.gaf#z.gscn': scene('z', [{ Frame: frame('terrain') }]),
  'two/far.gani': animation('far', 'terrain', gtsSource('terrain', '../one/t.gts')),
  'Game.csproj': '',
  'bin/t.gts': sheet('terrain'),
};
const terrain = (folder) => ({ kind: 'tilesheet', location: at(`${folder}/t.gts`), name: 'terrain' }) as const;
const places = (project, target) =>
  findUses(project, target).map(({ location, path }) => `${shown(location)} ${formatJsonPath(path)}`);
const indexed = (more = {}) => readProject(game({ ...files, ...more }).reader, '/game', SECTIONS);

const definedIn = (project, format) =>
  [...project.members()]
    .filter(({ document }) => document.format === format && project.contains(document.location))
    .map(({ document, member }) => ({ name: member.identity, location: document.location }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

describe('the reference index', () => {
  it('gives a use to the definition that it resolves to', async () => {
    const project = await indexed();
    expect(places(project, terrain('two'))).toEqual(['two/p.gaf#z.gscn Layers[0].Tiles']);
    expect(new Set(findUses(project, terrain('one')).map(({ location }) => shown(location)))).toEqual(
      new Set(['one/s.gscn', 'one/w.gani', 'two/far.gani']),
    );
    expect(definedIn(project, 'gts').map(({ location }) => shown(location))).toEqual(['one/t.gts', 'two/t.gts']);
  });

  it('finds the uses of a frame, region, animation, layer and picture', async () => {
    const project = await indexed();
    expect(findUses(project, { ...terrain('one'), kind: 'frame', part: 'DEFAULT', xTile: 1, yTile: 0 })).toMatchObject([
      { member: 's', cell: { x: 1, y: 0 }, count: 2 },
    ]);
    expect(places(project, { ...terrain('one'), kind: 'region', part: 'spare' })).toEqual([]);
    expect(places(project, { kind: 'animation', location: at('one/w.gani'), name: 'wave' })).toEqual([
      'one/s.gscn Layers[0].Tiles',
    ]);
    expect(places(project, { kind: 'layer', location: at('one/s.gscn'), name: 's', part: 'ground' })).toEqual([
      'one/p.gspr Sprites[0].SceneId',
    ]);
    expect(places(project, { kind: 'file', location: at('two/a.png') })).toEqual(['two/t.gts Image']);
    expect(places(project, { kind: 'file', location: at('one') })).toEqual([
      'two/far.gani TilesheetSources[0]',
      'two/far.gani Frames[0]',
    ]);
  });

  it('lists what a file needs, and what nothing uses', async () => {
    const project = await indexed({
      'x.gscn': scene('x', [{ AnimationKey: 'far' }, { AnimationKey: 'none' }], ganiSource('far', 'two/far.gani')),
    });
    const needs = (options?) =>
      dependenciesOf(project, at('x.gscn'), options).map(
        ({ wanted, target }) => `${wanted} ${shown(target?.location)}`,
      );
    expect(needs()).toEqual(['far two/far.gani', 'none undefined']);
    expect(needs({ deep: true }).slice(2)).toEqual(['terrain one/t.gts', 'a.png one/a.png']);
    expect(findUnused(project).map(describeTarget).sort()).toEqual([
      'animation "idle"',
      'b.png',
      'region "spare" of "terrain"',
    ]);
  });

  it('passes over bin and obj only beside a .NET project', async () => {
    expect(definedIn(await indexed({ 'one/obj/t.gts': sheet('things') }), 'gts').map(({ name }) => name)).toEqual([
      'terrain',
      'terrain',
      'things',
    ]);
  });

  it('follows a source out of the root', async () => {
    const project = await indexed({
      'o.gani': animation('o', 'terrain', gtsSource('terrain', '../lib/t.gts')),
      '/lib/t.gts': sheet('terrain'),
    });
    expect(dependenciesOf(project, at('o.gani'))[0].target.location.path).toBe('/lib/t.gts');
    expect(definedIn(project, 'gts')).toHaveLength(2);
  });

  it('reads again only what changed, and takes unsaved edits over the file', async () => {
    const { reader, loader, put } = game(files);
    const index = new ReferenceIndex(reader, '/game', { sections: SECTIONS });
    await index.refresh();
    const stream = vi.spyOn(reader, 'stream');
    put('two/n.gani', animation('n', 'terrain'));
    reader.delete(at('two/p.gaf#z.gscn'));
    const project = await index.refresh(['/game/two', '/game/bin/t.gts']);
    expect(stream).toHaveBeenCalledTimes(1);
    expect(places(project, terrain('two'))).toEqual(['two/n.gani Frames[0]']);

    const { members } = await loader.load('gani', at('two/n.gani'));
    expect(
      places(
        await index.setUnsaved(at('two/n.gani'), {
          definitions: { format: 'gani', members: [{ ...members[0], frames: [] }] },
          sidecar: NO_SIDECAR,
        }),
        terrain('two'),
      ),
    ).toEqual([]);
    expect(places(await index.setUnsaved(at('two/n.gani'), undefined), terrain('two'))).toHaveLength(1);
    expect(structuredClone(project.content)).toEqual(project.content);
  });
});

describe('validateLocation', () => {
  const { reader } = game({
    'bad.gts': '{ "Name": ',
    'small.gts': sheet('small', 'small.png'),
    'small.png': picture(16, 16),
    'text.gts': sheet('text', 'text.png'),
    'text.png': 'words',
    'p.gaf#a.gani': animation('a', 'nowhere', { ThrottleTime: -1 }),
  });
  const check = async (name, options?) => (await validateLocation(reader, at(name), options)).diagnostics;

  it('covers a folder with its archives, and goes on past an unreadable file', async () => {
    const found = await check('/game');
    expect(found.map(({ location }) => shown(location))).toEqual([
      'bad.gts',
      'p.gaf#a.gani',
      'p.gaf#a.gani',
      'small.gts',
      'text.gts',
    ]);
    expect(codes(found).slice(2)).toEqual(['missing-tilesheet', 'region-outside-picture', 'bad-picture']);
  });

  it('takes an archive or an entry, with or without references', async () => {
    expect(await check('p.gaf')).toHaveLength(2);
    expect(await check('p.gaf#a.gani', { references: false })).toMatchObject([{ path: ['ThrottleTime'] }]);
  });

  it('reports what is missing or no definition', async () => {
    expect(codes([...(await check('gone.gts')), ...(await check('text.png'))])).toEqual([
      'not-found',
      'unknown-format',
    ]);
  });
});

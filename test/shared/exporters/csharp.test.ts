// That the code compiles and plays is for `npm run test:csharp` to show, since that needs the .NET SDK.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encodeProjectData } from '#shared/content/projectFile';
import { generateCSharp } from '#shared/exporters/csharp';
import { identifiersOf } from '#shared/exporters/csharp/identifiers';
import { stringLiteral } from '#shared/exporters/csharp/syntax';
import { animation, at, frame, game, picture, scene, sheet, shown, sprite, sprites } from '#test/support/content';
import { BACK, FRONT, GAME, sidecarText, TYPES } from '#test/support/entities';

const ART = { 'a.png': picture(), 't.gts': sheet('t'), 'unused.gts': sheet('unused') };
const generate = (files, options = {}, root = '/game') =>
  generateCSharp(game(files).loader, root, { output: '/Content.g.cs', ...options });
const named = (...texts) => Object.fromEntries(identifiersOf(texts, { text: (text) => text, reserved: ['All'] }));
const classOf = (text, name) => new RegExp(`class ${name} [^]*?\\n    }`).exec(text)[0];

describe('names in C#', () => {
  it('are the words of the text, capitalised', () => {
    expect(
      Object.values(named('hero.walk-left', 'class', '2 fast', 'привет мир', '日本', 'all', 'to string')).sort(),
    ).toEqual(['HeroWalkLeft', 'Class', '_2Fast', 'ПриветМир', '日本', 'All_', 'ToString_'].sort());
  });

  it('never pass from one text to another when a rival appears', () => {
    expect(named('walk')).toEqual({ walk: 'Walk' });
    const two = named('walk', 'Walk');
    expect(two).toEqual({
      walk: expect.stringMatching(/^Walk_[\dA-F]{6}$/),
      Walk: expect.stringMatching(/^Walk_[\dA-F]{6}$/),
    });
    expect(named('walk!', 'Walk', 'walk')).toMatchObject(two);
  });

  it('are distinct identifiers, and their literals hold the text on one line', () => {
    const anyText = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'aA_1 "\\\n\u2028', '\ud800') }),
    );
    const check = (texts) => {
      const identifiers = [...identifiersOf(texts, { text: (text) => text }).values()];
      expect(new Set(identifiers).size).toBe(texts.length);
      for (const identifier of identifiers) expect(identifier).toMatch(/^[\p{L}\p{Nl}_][\p{L}\p{Nl}\p{Nd}\p{M}_]*$/u);
      for (const text of texts) {
        expect(JSON.parse(stringLiteral(text))).toBe(text);
        expect(stringLiteral(text)).not.toMatch(/[\n\r\u0085\u2028\u2029\p{Cs}]/u);
      }
    };
    fc.assert(fc.property(fc.uniqueArray(anyText), check), { seed: 1, numRuns: 100 });
  });
});

describe('generated C#', () => {
  const FILES = {
    ...ART,
    'in.gani': animation('in', 't', { NextCycleKey: 'out' }),
    'out.gani': [animation('out', 't'), animation('spare', 'unused')],
    'pond.gscn': scene('pond', [{ AnimationKey: 'in', Nickname: 'well' }]),
    'all.gspr': sprites('all', [sprite('pond', { Nickname: 'hero' }), sprite('hill', { Nickname: 'goat' })]),
    'hill.gscn': scene('hill'),
  };

  it('lists for a scene just what it needs, and has its names as members', async () => {
    const pond = classOf((await generate(FILES)).text, 'PondLevel');
    expect(pond).toContain('tilesheets: [SheetFiles.T],');
    expect(pond).toContain('animations: [AnimationFiles.In, AnimationFiles.Out],');
    expect(pond.match(/public \w+ \w+ => level.*/g)).toEqual([
      'public SceneLayer Ground => level.FindLayer("ground");',
      'public Sprite Hero => level.FindSprite("hero");',
      'public SceneLayerTile Well => level.FindTile("ground", 0, 0);',
    ]);
  });

  it('is the same wherever the project lies, and in whatever order its files are listed', async () => {
    const moved = Object.fromEntries(
      Object.entries(FILES)
        .reverse()
        .map(([name, content]) => [`/far/away/game/${name}`, content]),
    );
    const there = await generate(moved, { output: '/far/away/Content.g.cs' }, '/far/away/game');
    expect(there.text).toBe((await generate(FILES)).text);
  });

  it('takes no notice of a packed copy of the content', async () => {
    const anonymous = { ...FILES, 'all.gspr': sprites('all', [sprite('pond')]) };
    const packed = Object.fromEntries(
      Object.entries(anonymous).map(([name, content]) => [`game.gaf#${name}`, content]),
    );
    expect(await generate({ ...anonymous, ...packed })).toEqual(await generate(anonymous));
  });

  it.each([
    [{}, { output: '/Content.g.cs' }, 'new(Path.GetFullPath("game"'],
    [{}, { output: '/game/Content.g.cs' }, 'new(Path.GetFullPath("game"'],
    [{ 'My.csproj': '' }, { output: '/game/code/Content.g.cs' }, 'new(Path.GetFullPath("."'],
    [
      {},
      { output: '/src/Content.g.cs', archive: '/src/packs/all.gaf' },
      'Source.OfArchive(Path.GetFullPath("packs/all.gaf"',
    ],
  ])('looks beside the program for what the build copies: %j %j', async (more, options, source) => {
    expect((await generate({ ...ART, ...more }, options)).text).toContain(`source = ${source}`);
  });

  it('tells of what it leaves out, and of keys that the engine takes for one', async () => {
    const { problems, sceneCount } = await generate({
      ...ART,
      'a.gani': animation('walk', 't'),
      'b.gani': animation('Walk', 't'),
      'cut.gsnd': '{',
      'draft.gscn': scene('draft', [{ Frame: frame('gone') }]),
      'pond.gscn': scene('pond', [{ AnimationKey: 'walk' }, { AnimationKey: 'Walk' }]),
    });
    expect(sceneCount).toBe(1);
    expect(problems.map(({ severity, location }) => `${severity} ${shown(location)}`)).toEqual([
      'error cut.gsnd',
      'error draft.gscn',
      'warning pond.gscn',
    ]);
  });
});

describe('entities in generated C#', () => {
  const withTypes = (more) => ({ ...GAME, 'gondwana-studio.json': encodeProjectData({ ...TYPES, ...more }) });
  const withDoor = (fields) => ({
    ...GAME,
    'hall.gspr.studio.json': sidecarText('hall', { entities: [{ id: BACK, type: 'Door', shape: 'box', fields }] }),
  });

  it('are records, with their values and defaults as arguments', async () => {
    const { text, problems } = await generate(GAME);
    expect(problems).toEqual([]);
    expect(text.replace(/\s+/g, ' ')).toContain(
      'record Door( EntityRef<Entities.Door> Target, Enums.Key? Key, int Toll) : Entity;',
    );
    expect(text).toContain(
      `new Entities.Door(Target: new(Scenes.Yard, new("${FRONT}")), Key: Enums.Key.Iron, Toll: 0).At("${BACK}"`,
    );
    expect(text).toContain('Script: "lever.txt"');
    expect(
      [classOf(text, 'YardLevel'), classOf(text, 'HallLevel')].map((own) => own.includes('Entities.Lever Lever')),
    ).toEqual([true, false]);
  });

  it('are listed under the plural of their type', async () => {
    const names = ['Box', 'Enemy', 'Key', 'Stairs', 'Boss', 'Sprite', '扉'];
    const entityTypes = Object.fromEntries(
      names.map((name) => [name, { colour: '#ffffff', shape: 'box', fields: [] }]),
    );
    const { text } = await generate(withTypes({ entityTypes }));
    expect(text.match(/\S+(?= => EntitiesOf)/g)).toEqual([
      'Bosses',
      'Boxes',
      'Enemies',
      'Keys',
      'Sprites_',
      'Stairs',
      '扉',
    ]);
  });

  it.each([
    [{}, 'is required but empty', 'Target: default!'],
    [{ target: { entity: FRONT, scene: 'gone' } }, 'names a scene that does not load', 'Target: default!'],
    [{ target: { entity: FRONT, scene: 'yard' }, key: 'tin' }, 'a value of another kind', 'Key: null'],
  ])('give no value, and a warning, for %j', async (fields, cause, code) => {
    const { text, problems } = await generate(withDoor(fields));
    expect(problems).toMatchObject([
      { severity: 'warning', location: at('hall.gspr'), message: expect.stringContaining(cause) },
    ]);
    expect(text).toContain(code);
  });

  it('are never lost silently to a sidecar that cannot be read', async () => {
    const { problems } = await generate({ ...GAME, 'hall.gspr.studio.json': '{' });
    expect(problems).toMatchObject([{ severity: 'error', location: at('hall.gspr.studio.json') }]);
  });
});

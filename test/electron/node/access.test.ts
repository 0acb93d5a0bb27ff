import { describe, expect, test } from 'vitest';
import { Access } from '#electron/node/access';
import { SettingsFile } from '#electron/node/settingsFile';
import { pathSchema } from '#shared/ipc/values';
import { temporaryFolder } from '#test/support/temporary';

const folder = (path) => ({ path, kind: 'folder' as const });
const file = (path) => ({ path, kind: 'file' as const });
const entry = (path) => ({ path, entry: { type: 'SceneDefinition' as const, name: 'a.gscn' } });

function accessTo(items, isCaseless = false) {
  const access = new Access({ get: () => undefined, set: () => {} }, isCaseless);
  access.grant(items);
  return access;
}

const writable = (access, paths) => paths.filter((path) => access.mayWrite({ path }));

describe('writing', () => {
  test('an opened folder covers all below it, and nothing beside it', () => {
    const access = accessTo([folder('/game')]);
    const paths = ['/game', '/game/a/b/c.txt', '/game-2/a.gts', '/a.gts', '/Game/a.gts', '/game/../a.gts'];
    expect(
      writable(
        access,
        paths.map((path) => pathSchema.parse(path)),
      ),
    ).toEqual(['/game', '/game/a/b/c.txt']);
    expect(access.mayWrite(entry('/game/game.gaf'))).toBe(true);
    expect(() => access.checkWrite({ path: '/a.gts' })).toThrow(/\/a\.gts: The studio writes only/);
  });

  test('a project file above the opened folder is covered once it has been read, and a first one beside an opened file', () => {
    const access = accessTo([folder('/game/levels'), file('/other/a.gscn')]);
    const paths = [
      '/game/gondwana-studio.json',
      '/gondwana-studio.json',
      '/other/gondwana-studio.json',
      '/game/a.json',
    ];
    expect(writable(access, paths)).toEqual(['/other/gondwana-studio.json']);
    for (const path of [paths[0], paths[3]]) access.follow({ path });
    expect(writable(access, paths)).toEqual([paths[0], paths[2]]);
  });

  test('letter case is ignored only on systems that ignore it', () => {
    expect(accessTo([folder('C:/Game')], true).mayWrite({ path: 'C:/GAME/a.gts' })).toBe(true);
  });

  test('an opened file brings its sidecar, and no neighbour', () => {
    const paths = ['/a/t.gts', '/a/t.gts.studio.json', '/a/u.gts', '/a/u.gts.studio.json', '/a/t.gts/x', '/a'];
    expect(writable(accessTo([file('/a/t.gts')]), paths)).toEqual(['/a/t.gts', '/a/t.gts.studio.json']);
  });

  test.each(['/a/x.gscn', '/a/x.png'])('%s brings the definitions beside it', (opened) => {
    const paths = ['/a/x.gspr', '/a/y.gts', '/a/y.gts.studio.json', '/a/y.png', '/a/y.sh', '/a/b/y.gts', '/a/y.zip'];
    expect(writable(accessTo([file(opened)]), paths)).toEqual(paths.slice(0, 3));
  });

  test('a GameMaker project brings its sprites folder', () => {
    const paths = ['/g/sprites/hero/hero.yy', '/g/scripts/a.gml'];
    expect(writable(accessTo([file('/g/Game.yyp')]), paths)).toEqual([paths[0]]);
  });

  test('a definition that was read may be saved, but no other kind of file', () => {
    const access = accessTo([]);
    const paths = ['/tiles/a.gts', '/tiles/a.png', '/tiles/a.json', '/tiles/a.zip'];
    expect(writable(access, paths)).toEqual([]);
    for (const path of paths) access.follow({ path });
    expect(writable(access, [...paths, '/tiles/a.gts.studio.json', '/tiles/b.gts'])).toEqual([
      '/tiles/a.gts',
      '/tiles/a.gts.studio.json',
    ]);
  });

  test('reading from an archive lets its entries be saved, but not the file be replaced', () => {
    const access = accessTo([]);
    expect(access.mayWrite(entry('/x/game.gaf'))).toBe(false);
    access.follow(entry('/x/game.gaf'));
    expect(access.mayWrite(entry('/x/game.gaf'))).toBe(true);
    expect(access.mayWrite({ path: '/x/game.gaf' })).toBe(false);
  });
});

describe('reading', () => {
  test('outside opened folders, only known types are read', () => {
    const access = accessTo([folder('/game')]);
    for (const extension of 'gts PNG wav gaf tmx tsx tx tmj tsj json xml ldtk ldtkl ase aseprite yy yyp'.split(' ')) {
      expect(access.mayRead(`/else/a.${extension}`), extension).toBe(true);
    }
    for (const path of ['/else/a.txt', '/else/key', '/else/.png']) expect(access.mayRead(path), path).toBe(false);
    expect(access.mayRead('/game/notes.txt')).toBe(true);
  });

  test('a network path is visited only on a share where the user has opened something', () => {
    const access = accessTo([folder('//studio/art/game')]);
    expect(access.mayRead('//STUDIO/art/tiles/a.gts')).toBe(true);
    for (const path of ['//studio/other/a.gts', '\\\\elsewhere\\art\\a.gts', '\\\\?\\UNC\\elsewhere\\art\\a.gts']) {
      expect(() => access.checkVisit(pathSchema.parse(path)), path).toThrow('network path');
      expect(access.mayRead(pathSchema.parse(path))).toBe(false);
    }
  });

  test.each(['a.gts', 'file:///a.gts', '/a\0.gts'])('%j is no path', (path) => {
    expect(pathSchema.safeParse(path).success).toBe(false);
  });
});

describe('after a restart', () => {
  async function restarted(work) {
    const path = `${temporaryFolder()}/state.json`;
    const state = new SettingsFile(path);
    work(new Access(state));
    await state.flush();
    return new Access({ get: (key, schema) => new SettingsFile(path).get(key, schema), set: () => {} });
  }

  test('what was opened is still writable, and what was only read is not', async () => {
    const access = await restarted((access) => {
      access.grant([folder('/game'), file('/a/x.gscn')]);
      access.follow({ path: '/tiles/a.gts' });
    });
    expect(writable(access, ['/game/a.gts', '/a/x.gspr', '/tiles/a.gts'])).toEqual(['/game/a.gts', '/a/x.gspr']);
  });

  test('many files push out neither a folder nor a recent item', async () => {
    const access = await restarted((access) => {
      access.grant([folder('/game'), file('/a/recent.gts'), file('/a/old.gts')]);
      access.addRecent(file('/a/recent.gts'));
      access.grant(Array.from({ length: 1500 }, (_, index) => file(`/many/${index}.gts`)));
    });
    expect(writable(access, ['/game/a', '/a/recent.gts', '/a/old.gts'])).toEqual(['/game/a', '/a/recent.gts']);
  });

  test('recent items are newest first, without repeats, and grant nothing new', async () => {
    const access = await restarted((access) => {
      access.grant([folder('/game')]);
      for (const name of ['a', 'b', 'c', 'a']) access.addRecent(file(`/game/${name}`));
      access.addRecent(folder('/home'));
    });
    expect(access.recent).toEqual([file('/game/a'), file('/game/c'), file('/game/b')]);
    expect(access.mayWrite({ path: '/home/a' })).toBe(false);
  });
});

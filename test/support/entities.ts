// A small game with two linked doors, as its files hold it.
import { Finder } from '#shared/content/finder';
import { encodeProjectData } from '#shared/content/projectFile';
import { loadGameplay } from '#shared/entities/listing';
import { savedContent } from '#shared/studio/storage/definitionStorage';
import { scene, sprite, sprites } from './content';
import type { TestStudio } from './studio';

export const FRONT = '11111111-1111-4111-8111-111111111111';
export const BACK = '22222222-2222-4222-8222-222222222222';
export const LEVER = '33333333-3333-4333-8333-333333333333';

export const TYPES = {
  entityTypes: {
    Door: {
      colour: '#ffb020',
      shape: 'box',
      collision: 'Trigger',
      fields: [
        { name: 'target', kind: 'entity', target: 'Door', isRequired: true },
        { name: 'key', kind: 'enum', enum: 'Key', default: 'iron' },
        { name: 'toll', kind: 'integer', min: 0, max: 9 },
      ],
    },
    Lever: {
      colour: '#3fc1ff',
      shape: 'point',
      limit: { count: 1, per: 'scene' },
      fields: [
        { name: 'opens', kind: 'entity', isList: true },
        { name: 'script', kind: 'file' },
      ],
    },
  },
  enums: { Key: ['iron', 'gold'] },
  fields: {
    cell: [{ name: 'depth', kind: 'integer' }],
    layer: [{ name: 'note', kind: 'text' }],
    scene: [{ name: 'start', kind: 'entity' }],
  },
};

export const sidecarText = (identity: string, sections: object) =>
  `${JSON.stringify({ version: 1, members: [{ identity, ...sections }] }, null, 2)}\n`;

function level(id: string, entities: { id: string }[], sections?: object) {
  const placed = entities.map((entity, index) => sprite(id, { Id: entity.id, Position: { X: 2 * index, Y: 1 } }));
  return {
    [`${id}.gscn`]: scene(id, []),
    ...(sections && { [`${id}.gscn.studio.json`]: sidecarText(id, sections) }),
    [`${id}.gspr`]: sprites(id, placed, { SceneSources: [{ SceneId: id, GscnPath: `${id}.gscn` }] }),
    [`${id}.gspr.studio.json`]: sidecarText(id, { entities }),
  };
}

const door = (id: string, fields: object) => ({ id, type: 'Door', shape: 'box', fields });
const lever = {
  id: LEVER,
  type: 'Lever',
  shape: 'point',
  fields: { opens: [{ entity: FRONT, scene: 'yard' }], script: { file: 'lever.txt' } },
};

export const GAME = {
  'gondwana-studio.json': encodeProjectData(TYPES),
  'lever.txt': 'pull',
  ...level('yard', [door(FRONT, { target: { entity: BACK, scene: 'hall' }, key: 'gold', toll: 3 }), lever], {
    sceneFields: { start: { entity: LEVER, scene: 'yard' } },
  }),
  ...level('hall', [door(BACK, { target: { entity: FRONT, scene: 'yard' } })]),
};

/** What a scene carries, as it is saved or with `library` as it is open. */
export async function gameplayOf(user: TestStudio, name: string, { isSaved = true, member = 0 } = {}) {
  const loader = isSaved ? savedContent(user.studio) : user.studio.library;
  const location = user.at(name);
  return loadGameplay(new Finder(loader), { member: (await loader.load('gscn', location)).members[member], location });
}

// What a random user says to each question. A new form needs its answer here.
import { targetsAt } from '#shared/content/project/queries';
import { extensionOf } from '#shared/core/paths';
import { DEFAULT_LOOK } from '#shared/editing/scene/backgrounds';
import { EMPTY_LAYER } from '#shared/formats/gscn/model';
import { COORDINATE_SYSTEMS } from '#shared/grid/projections/geometry';
import { previewImport, writeImport } from '#shared/studio/importing/importFile';
import { isRenamable } from '#shared/studio/project/targets';
import { layersAlike } from '#shared/studio/scene/layerEdits';
import { renameTo, type TestStudio } from '#test/support/studio';
import type { Answerer } from '#test/support/studio/scriptedPrompts';
import type { Chance } from './chance';
import { editDraft } from './entityActions';

function extensionIn({ filters }) {
  return `.${filters[0].extensions[0].replace('.', '')}`;
}

export function randomAnswerer(chance: Chance, current: () => TestStudio): Answerer {
  const { below, oneIn, oneOf, name } = chance;
  const listing = () => current().studio.folder.listing;
  const folder = () => (oneIn(2) ? current().root : oneOf([...listing().folders, `${current().root}/more`]));

  const answers: Record<string, (question) => unknown> = {
    askChoice: ({ choices }) => (oneIn(2) ? choices.at(-1) : oneOf(choices)).label,
    askText: ({ validate, initial = '', password }) =>
      password
        ? 'sesame'
        : [name() + extensionOf(initial), `name${below(99)}`, `${1 + below(500)} ms`].find((text) => !validate?.(text)),
    askNewPassword: () => 'sesame',
    chooseOne: ({ names }) => oneOf(names),
    chooseSeveral: ({ names }) => names.filter(() => oneIn(2)),
    pickFrom: ({ items }) => oneOf<{ text: string }>(items)?.text,
    chooseFiles({ filters }) {
      const wanted = filters?.[0].extensions.map((one: string) => one.replace('.', ''));
      return oneOf(listing().files.filter((path) => wanted?.includes(extensionOf(path).slice(1)) ?? true));
    },
    chooseFolder({ title }) {
      if (title.startsWith('Open')) return current().root;
      return /into$/.test(title) ? `/elsewhere/${name()}` : oneOf([current().root, ...listing().folders]);
    },
    chooseSavePath(options) {
      const present = listing().files.filter((path) => extensionOf(path) === extensionIn(options));
      return (oneIn(6) && oneOf(present)) || `${folder()}/${name()}${extensionIn(options)}`;
    },

    'project.review': () => 'apply',
    'remap.follow': ({ rearrangement }) => (oneIn(4) ? 'keep' : rearrangement),
    'project.uses': () => oneIn(3) || undefined,
    'project.rename': ({ project, target }) => {
      const parts = targetsAt(project, target.location).filter(isRenamable);
      return renameTo(current(), name())({ project, target: oneOf(parts) ?? target });
    },
    'project.pack': () => ({ password: oneIn(4) ? 'sesame' : undefined }),
    'project.exportState': ({ initial }) => (oneIn(3) ? undefined : { ...initial, name: `${name()}.json` }),
    async 'file.import'({ paths }) {
      const planned = await previewImport(current().studio, paths, `${current().root}/${name()}`, {});
      await writeImport(current().studio, planned, false);
      return planned;
    },
    'game.csharp': ({ initial }) => ({
      ...initial,
      namespace: oneIn(2) ? 'My.Game' : undefined,
      keepCurrent: !oneIn(4),
    }),
    'scene.new': ({ sheets, templates }) =>
      templates.length > 0 && oneIn(4)
        ? { template: oneOf(templates) }
        : {
            layer: {
              ...EMPTY_LAYER,
              id: 'ground',
              columns: 12,
              rows: 9,
              coordinateSystemType: oneOf(COORDINATE_SYSTEMS),
            },
            sheet: oneOf(sheets),
          },
    'scene.resize': ({ editor, layer }) => ({
      indexes: oneIn(2) ? layersAlike(editor.scene, layer) : [editor.layerIndex],
      resize: {
        width: Math.max(1, layer.columns + below(9) - 4),
        height: Math.max(1, layer.rows + below(9) - 4),
        anchor: { x: below(3) / 2, y: below(3) / 2 },
      },
    }),
    'entities.types': (request) => editDraft(request, chance),
    'terrain.adjust': ({ item }) => ({ ...item.terrain, name: name() }),
    'scene.background': ({ maySlice }) =>
      maySlice && oneIn(2) ? 'slice' : { ...DEFAULT_LOOK, parallax: below(5) / 4 },
    'gts.nameAnimations': ({ initial }) => ({ ...initial, character: name(), along: oneOf(['row', 'column']) }),
    'gts.animateBlock': ({ initial }) => ({ ...initial, name: name() }),
    'gani.renameTogether': () => ({ find: '', replacement: name() }),
    'atlas.pack': ({ initial, otherwise }) => (otherwise && oneIn(3) ? 'otherwise' : { ...initial, name: name() }),
    'gani.scale': () => (1 + below(8)) / 4,
    'gani.export': ({ initial }) => ({ ...initial, format: oneOf(['gif', 'png']) }),
  };

  return ({ kind, question }) => {
    if (!answers[kind]) throw new Error(`The random user has no answer for ${kind}.`);
    return oneIn(12) ? undefined : answers[kind](question);
  };
}

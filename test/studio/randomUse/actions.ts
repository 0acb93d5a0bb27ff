// All that a random user can do at a given moment.
import { maskOfRect } from '#shared/grid/selectionMask';
import { ScenePrefabs } from '#shared/studio/prefabs/scenePrefabs';
import { partsOf } from '#shared/content/project/summary';
import { sidecarOwner } from '#shared/content/sidecar';
import { entryKey } from '#shared/core/entryNames';
import { union, type Rect } from '#shared/core/geometry';
import { extensionOf, relativePath } from '#shared/core/paths';
import { insertFrames } from '#shared/editing/animation/frames';
import { framesOf } from '#shared/editing/frameBlock';
import { allProfiles } from '#shared/formats/gscn/collision';
import type { Layer } from '#shared/formats/gscn/model';
import { hasFrame, regionGrid } from '#shared/formats/gts/slicing';
import { projectionOf } from '#shared/grid/projections';
import { AnimationEditor } from '#shared/studio/animation/animationEditor';
import { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { commandSections, currentCommands } from '#shared/studio/commands/commandTable';
import { choicesFor } from '#shared/studio/documents/catalogue';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import type { StudioDocument } from '#shared/studio/documents/document';
import { isDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { editorFor, openLocation } from '#shared/studio/documents/opening';
import { isProjectDocument } from '#shared/studio/documents/projectDocument';
import type { ProjectEditor } from '#shared/studio/documents/projectEditor';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { chooseWhereToMove, createFolder, renameFile, trashFiles } from '#shared/studio/project/fileOperations';
import { fixProblems } from '#shared/studio/project/fixing';
import { missingContentOf } from '#shared/studio/project/missingContent';
import { sceneToolsOf } from '#shared/studio/scene';
import { askCollisionName, removeCollisionName } from '#shared/studio/scene/collisionNames';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { keepOwnVersion, takeDiskVersion } from '#shared/studio/storage/outsideChanges';
import type { Studio } from '#shared/studio/studio';
import { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { TOOLS } from '#shared/studio/tilesheet/tools';
import { worldOf } from '#shared/studio/world/worldEditor';
import { SAMPLE_FILES, type TestStudio } from '#test/support/studio';
import { dragPoints, pointerAt } from '#test/support/studio/pointer';
import type { Chance } from './chance';
import { entityActions } from './entityActions';
import { FAULTY_FILES } from './extras';

export interface Action {
  readonly id: string;
  /** How often it is chosen, against a command's 1. */
  readonly weight?: number;
  run(): unknown;
}

/** What Undo does not take back: it closes, copies, exports or deletes, or comes from outside. */
export const LASTING =
  /^(outside|restart|trash|folder|file\.(new|saveAs|close|import|open)|help|fileAction\.(?!rename)|project\.(pack|unpack|export)|gani\.(export|reuse)|scene\.layer\.addBackground|gamemaker|game\.|archive\.|gts\.(newAnimation|animationPer)|links\.update)/;

const HEAVIER: Record<string, number> = {
  'scene.prefab.make': 6,
  'scene.prefab.choose': 4,
  'scene.prefab.update': 3,
  'edit.undo': 15,
  'edit.redo': 8,
  'file.save': 8,
  'file.saveAs': 4,
  'project.rename': 4,
  'definition.rename': 4,
};

function dragAction(id: string, editor, { below, oneIn }: Chance, area: () => Rect): Action {
  function run() {
    const { x, y, width, height } = area();
    const start = { x: x + below(width), y: y + below(height) };
    const points = Array.from({ length: below(3) }, () => ({
      x: start.x + below(160) - 80,
      y: start.y + below(160) - 80,
    }));
    dragPoints(editor, [start, ...points], {
      button: oneIn(12) ? 'right' : 'left',
      shift: oneIn(6),
      ctrl: oneIn(8),
      alt: oneIn(12),
    });
  }
  return { id, weight: 30, run };
}

function layerArea(layer?: Layer) {
  if (!layer) return { x: 0, y: 0, width: 99, height: 99 };
  return union(projectionOf(layer).box(0, 0), projectionOf(layer).box(layer.columns - 1, layer.rows - 1));
}

/** As a click in a palette: it offers the tilesheet or animation to the document. */
async function pickArt(document: DefinitionDocument, { below, oneIn, oneOf }: Chance) {
  const { gts, gani } = await document.studio.catalogue.load();
  const { dependencies } = document.content.art;
  const played = oneIn(3) && oneOf(choicesFor('gani', gani, dependencies, document.location));
  const sheet = oneOf(choicesFor('gts', gts, dependencies, document.location));
  if (played && document.format !== 'gani') {
    document.content.offer('gani', played.name, played.location);
    return { animation: played.member };
  }
  const region = sheet && oneOf(sheet.member.regions.filter((one) => hasFrame(one, 0, 0)));
  if (!region) return {};
  document.content.offer('gts', sheet.name, sheet.location);
  const { columns, rows } = regionGrid(region);
  const [x, y] = [below(columns), below(rows)];
  const cells = { x, y, width: 1 + below(Math.min(3, columns - x)), height: 1 + below(Math.min(3, rows - y)) };
  return { block: { tilesheet: sheet.name, regionName: region.name, cells } };
}

function sceneActions(editor: SceneEditor, chance: Chance): Action[] {
  const { below, oneOf, name } = chance;
  const { document, scene, parts } = editor;
  const profiles = partsOf(scene).filter(({ kind }) => kind !== 'layer');
  const collisionName = () => {
    const part = oneOf(profiles);
    return [part?.kind === 'group' ? 'Group' : 'Profile', part?.name] as const;
  };
  return [
    ...parts.tools.map((tool) => {
      const drag = dragAction(`tool.${tool.id}`, editor, chance, () => layerArea(editor.layer));
      return { ...drag, weight: tool === editor.state.tool ? 30 : 3, run: () => (editor.chooseTool(tool), drag.run()) };
    }),
    ...entityActions(editor, chance),
    { id: 'pick', weight: 15, run: async () => editor.chooseBrush(await pickArt(document, chance)) },
    {
      id: 'layers.select',
      weight: 8,
      run() {
        editor.chooseLayers([...scene.layers.keys()].filter(() => below(4) > 0));
        const { columns = 1, rows = 1 } = editor.layer ?? {};
        editor.select(maskOfRect({ x: below(columns), y: below(rows), width: 1 + below(6), height: 1 + below(6) }));
      },
    },
    {
      id: 'instance.select',
      weight: 6,
      run() {
        const laid = oneOf(editor.attachment(ScenePrefabs).instances);
        if (laid) editor.select(laid.cells);
      },
    },
    { id: 'layer.rename', weight: 3, run: () => renameLayer(editor, below(scene.layers.length), name()) },
    { id: 'collision.add', weight: 3, run: () => askCollisionName(editor, oneOf(['Group', 'Profile'] as const)) },
    { id: 'collision.rename', weight: 3, run: () => askCollisionName(editor, ...collisionName()) },
    {
      id: 'collision.remove',
      weight: 2,
      run: () => profiles.length > 0 && removeCollisionName(editor, ...collisionName()),
    },
    {
      id: 'collision.use',
      weight: 4,
      run() {
        const collisionProfile = oneOf(allProfiles(scene)).name;
        const { board } = spritesOf(editor);
        editor.set({ collisionProfile });
        board.update('Set Profile', board.selected, (sprite) => ({
          ...sprite,
          collisionProfileName: collisionProfile,
        }));
      },
    },
  ];
}

function editorActions({ editor }: StudioDocument, chance: Chance): Action[] {
  const { below, oneOf, name } = chance;
  if (editor instanceof SceneEditor) return sceneActions(editor, chance);
  if (editor instanceof SheetEditor) {
    const { length } = editor.sheet.regions;
    return [
      ...Object.keys(TOOLS).map((tool) => {
        const drag = dragAction(`sheetTool.${tool}`, editor, chance, () => editor.bounds);
        return { ...drag, weight: 10, run: () => (editor.view.setState({ tool }), drag.run()) };
      }),
      { id: 'region.rename', weight: 4, run: () => length > 0 && editor.renameRegion(below(length), name()) },
    ];
  }
  if (editor instanceof SpriteSetEditor) {
    async function pick(from: SpriteSetEditor) {
      const { block, animation } = await pickArt(from.document, chance);
      if (animation ?? block) from.choosePicture(animation ? { animation } : { frame: framesOf(block!)[0] });
    }
    return [
      dragAction('spriteSet.drag', editor, chance, () => layerArea(editor.layer)),
      { id: 'pick', weight: 10, run: () => pick(editor) },
    ];
  }
  if (editor instanceof AnimationEditor) {
    async function pick(into: AnimationEditor) {
      const { block } = await pickArt(into.document, chance);
      if (block) into.editFrames('Add frames', (now) => insertFrames(now, into.insertionPoint, framesOf(block)));
    }
    return [
      {
        id: 'animations.select',
        weight: 5,
        run: () => editor.choose([...editor.document.value.definitions.members.keys()].filter(() => chance.oneIn(2))),
      },
      {
        id: 'hitbox.drag',
        weight: 5,
        run() {
          editor.options.setState({ collision: true });
          editor.hitbox.press(pointerAt({ x: below(16) - 8, y: -below(16) }));
          editor.hitbox.release(pointerAt({ x: below(16) - 8, y: -below(16) }, { shift: chance.oneIn(3) }));
        },
      },
      { id: 'frames.select', weight: 10, run: () => editor.select([below(editor.animation.frames.length)]) },
      { id: 'pick', weight: 6, run: () => pick(editor) },
    ];
  }
  if (isProjectDocument(editor.document)) {
    const world = worldOf(editor as ProjectEditor);
    return [dragAction('world.drag', world, chance, () => oneOf(world.map.scenes)?.rect ?? layerArea())];
  }
  if (!(editor instanceof ArchiveEditor)) return [];
  const keys = editor.document.edited.entries.map(entryKey);
  return [{ id: 'entries.select', weight: 20, run: () => editor.selection.set({ keys: [oneOf(keys)] }) }];
}

function outsideActions(user: TestStudio, { below, oneOf }: Chance): Action[] {
  const change = (id: string, files: () => Record<string, unknown>): Action => ({
    id: `outside.${id}`,
    weight: 2,
    run: () => user.put(files()),
  });
  const original = () => oneOf(Object.keys(SAMPLE_FILES).filter((name) => !name.endsWith('.wav')));
  const busy = () => {
    const name = relativePath(user.root, user.studio.workspace.active?.location?.path ?? '');
    return below(2) && name in SAMPLE_FILES ? name : original();
  };
  const withName = (content: (name: string) => unknown) => () => {
    const name = busy();
    return { [name]: content(name) };
  };
  return [
    change(
      'restore',
      withName((name) => SAMPLE_FILES[name]),
    ),
    change(
      'delete',
      withName(() => undefined),
    ),
    change(
      'halfWrite',
      withName((name) => SAMPLE_FILES[name].slice(0, 200)),
    ),
    change('faults', () => FAULTY_FILES),
    { id: 'restart', weight: 3, run: () => {} },
  ];
}

export function actionsNow(user: TestStudio, chance: Chance): Action[] {
  const { studio, root } = user;
  const { below, oneIn, oneOf, name } = chance;
  if (studio.folder.path === undefined) return [{ id: 'folder.open', run: () => studio.folder.open(root) }];
  const { files, folders } = studio.folder.listing;
  const document = studio.workspace.active;
  const item = { path: oneOf([...folders, ...files].filter((path) => !sidecarOwner(path))) };
  const isFolder = folders.includes(item.path);
  const documents = files.filter((path) => editorFor(studio, { path }));
  const ofKind = oneOf(studio.editors).kind;
  const opened = oneOf(documents.filter((path) => oneIn(9) || ofKind.opens({ path }))) ?? oneOf(documents);

  return [
    ...currentCommands(studio).flatMap((command) =>
      command.enabled() ? { id: command.id, weight: HEAVIER[command.id], run: command.run } : [],
    ),
    ...studio.extensions
      .flatMap(({ fileActions = [] }) => fileActions)
      .filter((action) => action.isOffered(studio, item, isFolder))
      .map((action) => ({ id: `fileAction.${action.id}`, run: () => action.run(studio, item) })),
    ...(document ? editorActions(document, chance) : []),
    ...outsideActions(user, chance),
    { id: 'open', weight: 25, run: () => openLocation(studio, { path: opened }) },
    { id: 'rename', weight: 3, run: () => renameFile(studio, item, name() + (isFolder ? '' : extensionOf(item.path))) },
    { id: 'move', weight: 3, run: () => chooseWhereToMove(studio, [item]) },
    { id: 'duplicate', weight: 3, run: () => duplicateFile(studio, item) },
    { id: 'trash', weight: 2, run: () => trashFiles(studio, [item]) },
    { id: 'folder.create', run: () => createFolder(studio, root) },
    ...(isDefinitionDocument(document)
      ? [
          {
            id: 'member',
            weight: 5,
            run: () => document.selectMember(below(document.value.definitions.members.length)),
          },
          {
            id: 'fix',
            weight: 4,
            run: () =>
              fixProblems(
                studio,
                document.content.store.getState().diagnostics.filter(() => oneIn(2)),
                document,
              ),
          },
          { id: 'locate', weight: 3, run: async () => (await missingContentOf(document))[0]?.resolve() },
        ]
      : []),
    ...(document?.state.outside?.kind === 'changed'
      ? [{ id: 'outside.settle', weight: 20, run: () => (oneIn(2) ? keepOwnVersion : takeDiskVersion)(document) }]
      : []),
  ];
}

/** Every command, tool and file action that is registered. */
export function registeredActions(studio: Studio) {
  return [
    ...commandSections(studio).flatMap(({ commands }) => commands.map(({ id }) => id)),
    ...sceneToolsOf(studio.extensions).map(({ id }) => `tool.${id}`),
    ...Object.keys(TOOLS).map((id) => `sheetTool.${id}`),
    ...studio.extensions.flatMap(({ fileActions = [] }) => fileActions.map(({ id }) => `fileAction.${id}`)),
  ];
}

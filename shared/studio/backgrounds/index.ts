// Whole pictures behind a scene.
import { hasArea, type Size } from '#shared/core/geometry';
import { assetTypeOf, nameOf, type Location } from '#shared/core/location';
import { createArt, type Art } from '#shared/drawing/art';
import { withBackground, type BackgroundLook } from '#shared/editing/scene/backgrounds';
import { DEFAULT_REGION } from '#shared/formats/common';
import type { Scene } from '#shared/formats/gscn/model';
import type { Command } from '../commands/command';
import { chooseAsset } from '../documents/chooseAsset';
import { isDefinitionDocument } from '../documents/documentTypes';
import { openLocation } from '../documents/opening';
import type { Extension } from '../extension';
import { startFolderOf } from '../project/locate';
import { shortPlace } from '../project/places';
import type { Form } from '../prompts';
import { SceneEditor } from '../scene/sceneEditor';
import { frameInHand } from '../scene/squeezing';
import { withPasswords } from '../storage/passwords';
import { backgroundSheet } from './backgroundSheet';

export interface BackgroundRequest {
  readonly name: string;
  readonly size: Size;
  /** The scene's own art with the background's. */
  readonly art: Art;
  /** Set for a dropped picture, which may be a sheet of tiles after all. */
  readonly maySlice: boolean;
  readonly sceneWith: (look: BackgroundLook) => Scene;
}

export const BACKGROUND_FORM: Form<BackgroundRequest, BackgroundLook | 'slice'> = { id: 'scene.background' };

/** A dropped picture that spans no more cells than this either way is no background. */
const MOST_CELLS_OF_A_PROP = 4;
const LABEL = 'Add Background';

function addLayerOf(editor: SceneEditor, scene: Scene): void {
  editor.document.commit();
  editor.editScene(LABEL, scene);
  // Only the game view shows parallax and wrapping.
  editor.set({ isGameView: true });
}

async function addPicture(editor: SceneEditor, location: Location, isDropped: boolean): Promise<void> {
  const { studio, document, layer } = editor;
  const { memberIndex } = document;
  const picture = await studio.host.loadPicture(studio.library.reader, location);
  const size = { width: picture.width, height: picture.height };
  const cells = layer ? Math.max(size.width / layer.tileWidth, size.height / layer.tileHeight) : Infinity;
  if (isDropped && cells <= MOST_CELLS_OF_A_PROP) return openLocation(studio, location);

  const sheet = await backgroundSheet(document, location, size);
  const { name } = sheet.member;
  const { dependencies, pictures } = editor.art;
  const art = createArt(
    { ...dependencies, tilesheets: new Map([...dependencies.tilesheets, [name, sheet]]) },
    new Map([[name, picture], ...pictures]),
  );
  const sceneWith = (look: BackgroundLook): Scene => withBackground(editor.scene, name, sheet.frame, size, look);
  const look = await studio.prompts.ask(BACKGROUND_FORM, {
    name: nameOf(location),
    size,
    art,
    sceneWith,
    maySlice: isDropped,
  });
  if (look === 'slice') return openLocation(studio, location);
  if (!look || document.memberIndex !== memberIndex) return;

  if (sheet.changes.length > 0) {
    await studio.host.apply(sheet.changes);
    studio.files.changed.emit(sheet.changes.map((change) => change.location.path));
    const made = sheet.changes.map((change) => shortPlace(studio, change.location)).join(' and ');
    studio.prompts.notify({ message: `Made ${made} for the background.` });
  }
  document.content.offer('gts', name, sheet.location);
  addLayerOf(editor, sceneWith(look));
}

export function dropPictureOnScene(editor: SceneEditor, picture: Location): Promise<void> {
  return addPicture(editor, picture, true);
}

export const ADD_BACKGROUND: Command<SceneEditor> = {
  id: 'scene.layer.addBackground',
  title: 'Add Background…',
  icon: 'Image',
  menu: { name: 'Edit', group: 'layers', submenu: 'Layer' },
  run: (editor) =>
    withPasswords(editor.studio, async () => {
      const picture = await chooseAsset(
        editor.studio,
        'Image',
        'Choose the background picture',
        startFolderOf(editor.document),
      );
      if (picture) await addPicture(editor, picture, false);
    }),
};

export const BACKGROUND_OF_FRAME: Command<SceneEditor> = {
  id: 'scene.layer.backgroundOfFrame',
  title: 'Make a Background of the Frame in Hand…',
  menu: { name: 'Edit', group: 'layers', submenu: 'Layer' },
  enabled: (editor) => !editor.state.brush.animation && hasArea(frameInHand(editor)?.size ?? { width: 0, height: 0 }),
  async run(editor) {
    const held = frameInHand(editor);
    if (!held) return;
    const { frame, size } = held;
    const name = frame.regionName === DEFAULT_REGION ? frame.tilesheet : frame.regionName;
    const sceneWith = (look: BackgroundLook): Scene => withBackground(editor.scene, name, frame, size, look);
    const look = await editor.studio.prompts.ask(BACKGROUND_FORM, {
      name,
      size,
      art: editor.art,
      sceneWith,
      maySlice: false,
    });
    if (look && look !== 'slice') addLayerOf(editor, sceneWith(look));
  },
};

export const BACKGROUNDS_EXTENSION: Extension = {
  scene: { commands: [ADD_BACKGROUND, BACKGROUND_OF_FRAME] },
  fileActions: [
    {
      id: 'background',
      title: 'Add as Background…',
      icon: 'Image',
      isOffered: ({ workspace }, location, isFolder) =>
        !isFolder && assetTypeOf(location) === 'Image' && isDefinitionDocument(workspace.active, 'gscn'),
      run(studio, location) {
        const editor = studio.workspace.active?.editor;
        return editor instanceof SceneEditor && withPasswords(studio, () => addPicture(editor, location, false));
      },
    },
  ],
};

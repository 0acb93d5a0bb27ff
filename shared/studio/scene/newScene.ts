import { NO_DEPENDENCIES, type Found } from '#shared/content/dependencies';
import { NO_SIDECAR } from '#shared/content/sidecar';
import type { Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { blockOf } from '#shared/editing/frameBlock';
import { addWallLayer } from '#shared/editing/walls/wallLayers';
import { EMPTY_SCENE, type Layer } from '#shared/formats/gscn/model';
import type { Region } from '#shared/formats/gts/model';
import { regionGrid } from '#shared/formats/gts/slicing';
import { lastTilesheet } from '../documents/catalogue';
import { createDefinitionDocument, UNTITLED } from '../documents/definitionDocument';
import { showDocument } from '../documents/workspace';
import type { Form } from '../prompts';
import type { Studio } from '../studio';
import { raisePane } from '../view/layouts';
import { SceneEditor } from './sceneEditor';
import { createFromTemplate, templatesOf } from './templates';

type Sheet = Found<'gts'>;

interface NewScene {
  readonly layer: Layer;
  readonly sheet: Sheet | undefined;
}

export const NEW_SCENE_FORM: Form<
  { sheets: readonly Sheet[]; templates: readonly Location[] },
  NewScene | { readonly template: Location }
> = { id: 'scene.new' };

export function firstRegion(sheet: Sheet | undefined): Region | undefined {
  return sheet?.member.regions.find((region) => regionGrid(region).columns > 0);
}

export async function createScene(studio: Studio, folder: string | undefined): Promise<void> {
  const sheets = (await studio.catalogue.load()).gts.filter(({ member }) => member.name !== '');
  const result = await studio.prompts.ask(NEW_SCENE_FORM, { sheets, templates: templatesOf(studio) });
  if (!result) return;
  if ('template' in result) return createFromTemplate(studio, result.template, folder);
  const { layer, sheet } = result;
  const bare = { ...EMPTY_SCENE, id: UNTITLED, layers: [layer] };
  const { scene, sidecar } = addWallLayer({ scene: bare, sidecar: NO_SIDECAR, dependencies: NO_DEPENDENCIES }, layer);
  const options = { folder: folder ?? (sheet && folderOf(sheet.location.path)), scratch: true, sidecar };
  const document = createDefinitionDocument(studio, 'gscn', [scene], options);
  if (sheet) {
    studio.settings.set(lastTilesheet, sheet.member.name);
    document.content.offer('gts', sheet.member.name, sheet.location);
  }
  showDocument(document);
  raisePane(document, 'animations');
  const [editor, region] = [document.editor, firstRegion(sheet)];
  if (!sheet || !region || !(editor instanceof SceneEditor)) return;
  editor.chooseBrush({ block: blockOf({ tilesheet: sheet.member.name, regionName: region.name, xTile: 0, yTile: 0 }) });
}

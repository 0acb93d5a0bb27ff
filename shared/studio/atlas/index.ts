// Loose pictures, packed into one tilesheet that follows them.
import { assetTypeOf, type Location } from '#shared/core/location';
import { extensionOf, isInside } from '#shared/core/paths';
import { ATLAS_SECTION } from '#shared/importers/atlas/link';
import type { AtlasContent } from '#shared/importers/atlas/sequences';
import type { Extension } from '../extension';
import type { Form } from '../prompts';

export interface AtlasChoices {
  readonly name: string;
  /** By id: whether each sequence is an animation. */
  readonly decisions: ReadonlyMap<string, boolean>;
}

export interface AtlasRequest {
  readonly content: AtlasContent;
  readonly initial: AtlasChoices;
  /** Where the files will be written. */
  readonly folder: string | undefined;
  /** The caption of the button that opens the files as if there were no atlases. */
  readonly otherwise?: string;
  readonly nameProblem: (name: string) => string | undefined;
}

export const ATLAS_FORM: Form<AtlasRequest, AtlasChoices | 'otherwise'> = { id: 'atlas.pack' };

// Loaded when first needed, to keep it out of the launch.
const packing = (): Promise<typeof import('./packingPictures')> => import('./packingPictures');

const isPicture = ({ path }: Location): boolean => assetTypeOf({ path }) === 'Image';

export const ATLAS_EXTENSION: Extension = {
  sections: [ATLAS_SECTION],
  async takeFiles(studio, items) {
    const [first] = items;
    const isOneStill = items.length === 1 && first?.kind === 'file' && extensionOf(first.path) !== '.gif';
    if (isOneStill || !items.some((item) => item.kind === 'folder' || isPicture(item))) return false;
    return (await packing()).offerAtlas(studio, items);
  },
  commands: [
    {
      id: 'file.newAtlas',
      title: 'Pack Loose Pictures…',
      icon: 'Shapes',
      menu: { name: 'File', group: 'import' },
      async run({ studio }) {
        const path = await studio.prompts.chooseFolder({
          title: 'Choose the folder of pictures',
          defaultPath: studio.folder.path,
        });
        if (path !== undefined) await (await packing()).packPictures(studio, [{ path, kind: 'folder' }]);
      },
    },
  ],
  fileActions: [
    {
      id: 'atlas',
      title: 'Pack Pictures into a Tilesheet…',
      icon: 'Shapes',
      isOffered: ({ folder }, { path }, isFolder) =>
        isFolder &&
        path !== folder.path &&
        folder.listing.files.some((file) => isInside(path, file) && isPicture({ path: file })),
      run: async (studio, { path }) => (await packing()).packPictures(studio, [{ path, kind: 'folder' }]),
    },
  ],
};

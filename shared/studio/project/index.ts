import { targetsAt } from '#shared/content/project/queries';
import { NAMED_FORMATS } from '#shared/content/sources';
import { ARCHIVE_EXTENSIONS, isArchivePath, type Location } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import type { Command, CommandContext } from '../commands/command';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { Extension, FileAction } from '../extension';
import type { Form } from '../prompts';
import type { Studio } from '../studio';
import type { StateChoices, StateRequest } from './exportingState';
import { fixProblems } from './fixing';
import { Problems } from './problems';
import { activeTarget, REFERENCES_PANE, showReferences } from './questions';
import { renameEverywhere } from './renaming';
import { isRenamable } from './targets';

export const STATE_FORM: Form<StateRequest, StateChoices> = { id: 'project.exportState' };

// Loaded when first needed, to keep them out of the launch.
const packing = (): Promise<typeof import('./packing')> => import('./packing');

async function exportState(studio: Studio, only?: Location): Promise<void> {
  const root = studio.folder.path;
  if (root !== undefined) await (await import('./exportingState')).exportState(studio, root, only);
}

export async function unpackArchive(studio: Studio, path: string): Promise<void> {
  await (await packing()).unpack(studio, path);
}

const hasFolder = ({ studio }: CommandContext): boolean => studio.folder.path !== undefined;

const REFERENCES = { name: 'Tools', group: 'references' } as const;
const PACKING = { name: 'Tools', group: 'packing' } as const;

const COMMANDS: readonly Command[] = [
  {
    id: 'project.findUses',
    title: 'Find Uses',
    icon: 'Search',
    keys: ['Shift+F12'],
    menu: REFERENCES,
    enabled: ({ document }) => document?.location !== undefined,
    run: ({ studio, document }) => showReferences(studio, 'uses', activeTarget(document)),
  },
  {
    id: 'project.dependencies',
    title: 'Show Dependencies',
    icon: 'ListTree',
    menu: REFERENCES,
    enabled: ({ document }) => isDefinitionDocument(document) && document.location !== undefined,
    run: ({ studio, document }) => showReferences(studio, 'dependencies', activeTarget(document)),
  },
  {
    id: 'project.unused',
    title: 'Find Unused Content',
    icon: 'SearchX',
    menu: REFERENCES,
    enabled: hasFolder,
    run: ({ studio }) => showReferences(studio, 'unused'),
  },
  {
    id: 'project.rename',
    title: 'Rename Everywhere…',
    icon: 'PencilLine',
    keys: ['Shift+F2'],
    menu: REFERENCES,
    enabled: ({ document }) => isRenamable(activeTarget(document)),
    run({ studio, document }) {
      const target = activeTarget(document);
      return isRenamable(target) && renameEverywhere(studio, target);
    },
  },
  {
    id: 'project.fixAll',
    title: 'Fix All Problems',
    icon: 'WandSparkles',
    menu: REFERENCES,
    enabled: hasFolder,
    async run({ studio }) {
      studio.prompts.commitTyping();
      await fixProblems(
        studio,
        await studio.tasks.withProgress('Checking the project', () => studio.part(Problems).current()),
      );
    },
  },
  {
    id: 'project.packScene',
    title: 'Pack Scene…',
    icon: 'Package',
    menu: PACKING,
    enabled: ({ document }) => isDefinitionDocument(document, 'gscn') && document.location !== undefined,
    async run({ studio, document }) {
      if (isDefinitionDocument(document) && document.location)
        await (await packing()).packScene(studio, document.location, document.identity);
    },
  },
  {
    id: 'project.packFolder',
    title: 'Pack Folder…',
    icon: 'Package',
    menu: PACKING,
    async run({ studio }) {
      const folder = await studio.prompts.chooseFolder({
        title: 'Choose the folder to pack',
        defaultPath: studio.folder.path,
      });
      if (folder !== undefined) await (await packing()).packFolder(studio, folder);
    },
  },
  {
    id: 'project.unpack',
    title: 'Unpack…',
    icon: 'PackageOpen',
    menu: PACKING,
    async run({ studio, document }) {
      const open = document?.location?.path;
      const filters = [{ name: 'Gondwana archive', extensions: [...ARCHIVE_EXTENSIONS] }];
      const [path] =
        open !== undefined && isArchivePath(open)
          ? [open]
          : await studio.prompts.chooseFiles({
              title: 'Choose the archive to unpack',
              defaultPath: studio.folder.path,
              filters,
            });
      if (path !== undefined) await unpackArchive(studio, path);
    },
  },
  {
    id: 'project.exportState',
    title: 'Export EngineState…',
    icon: 'FileOutput',
    menu: { name: 'File', group: 'import' },
    enabled: hasFolder,
    run: ({ studio }) => exportState(studio),
  },
];

async function renameDefinitionIn(studio: Studio, location: Location): Promise<void> {
  const members = targetsAt(await studio.index.holding(location), location).filter((target) => !('part' in target));
  const names = members.map(({ name }) => name);
  const question = { title: 'Rename which definition?', label: 'Definition', names };
  const name = names.length > 1 ? await studio.prompts.chooseOne(question) : names[0];
  const target = members.find((member) => member.name === name);
  if (isRenamable(target)) await renameEverywhere(studio, target);
}

const isArchive = ({ path, entry }: Location): boolean => !entry && isArchivePath(path);

const FILE_ACTIONS: readonly FileAction[] = [
  {
    id: 'findUses',
    title: 'Find Uses',
    icon: 'Search',
    isOffered: ({ folder }, { path }) => path !== folder.path,
    run: (studio, location) => showReferences(studio, 'uses', { kind: 'file', location }),
  },
  {
    id: 'dependencies',
    title: 'Show Dependencies',
    icon: 'ListTree',
    isOffered: (_, location, isFolder) => !isFolder && formatOf(location) !== undefined,
    run: (studio, location) => showReferences(studio, 'dependencies', { kind: 'file', location }),
  },
  {
    id: 'renameDefinition',
    title: 'Rename Definition Everywhere…',
    icon: 'PencilLine',
    isOffered: (_, location, isFolder) => !isFolder && NAMED_FORMATS.some((format) => format === formatOf(location)),
    run: renameDefinitionIn,
  },
  {
    id: 'packScene',
    title: 'Pack Scene…',
    icon: 'Package',
    isOffered: (_, location, isFolder) => !isFolder && formatOf(location) === 'gscn',
    run: async (studio, location) => (await packing()).packScene(studio, location),
  },
  {
    id: 'packFolder',
    title: 'Pack Folder…',
    icon: 'Package',
    isOffered: (_, _location, isFolder) => isFolder,
    run: async (studio, { path }) => (await packing()).packFolder(studio, path),
  },
  {
    id: 'unpack',
    title: 'Unpack…',
    icon: 'PackageOpen',
    isOffered: (_, location, isFolder) => !isFolder && isArchive(location),
    run: (studio, { path }) => unpackArchive(studio, path),
  },
  {
    id: 'exportState',
    title: 'Export EngineState…',
    icon: 'FileOutput',
    isOffered: (_, location, isFolder) => isFolder || isArchive(location) || formatOf(location) === 'gscn',
    run: exportState,
  },
];

export const PROJECT_EXTENSION: Extension = {
  commands: COMMANDS,
  windowPanes: { [REFERENCES_PANE]: 'References' },
  fileActions: FILE_ACTIONS,
};

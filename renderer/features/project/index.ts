import { FileOutput, ListTree, Package, PackageOpen, PencilLine, Search, SearchX, type LucideIcon } from 'lucide-react';
import { findUses, targetsAt } from '#shared/content/project/queries';
import { ARCHIVE_EXTENSIONS, isArchivePath, type Location } from '#shared/core/location';
import { formatOf } from '#shared/formats/document';
import type { Command } from '#renderer/documents/commands';
import { isDefinitionDocument } from '#renderer/documents/definitionDocument';
import type { Editor } from '#renderer/documents/editors';
import { runReporting } from '#renderer/documents/failures';
import type { Feature } from '#renderer/documents/features';
import { projectFolder } from '#renderer/documents/project';
import { followClosings } from '#renderer/documents/projectHistory';
import { installReferenceTools, isRenamable } from '#renderer/documents/references';
import { host } from '#renderer/platform/host';
import type { MenuItem } from '#renderer/ui/Menu';
import { chooseOne } from './chooseOne';
import { moveEverywhere } from './moving';
import { projectAround, projectHolding } from './projectIndex';
import { REFERENCES_PANE, activeTarget, ask } from './questions';
import { ReferencesPane } from './ReferencesPane';
import { askDespiteUses } from './removing';
import { renameEverywhere } from './renaming';

// Loaded when first needed, to keep them out of the launch.
const packing = (): Promise<typeof import('./packing')> => import('./packing');
const exportState = async (root: string, only?: Location): Promise<void> =>
  (await import('./exportingState')).exportState(root, only);

const REFERENCES = { name: 'Tools', group: 'references' } as const;
const PACKING = { name: 'Tools', group: 'packing' } as const;

const hasFolder = (): boolean => projectFolder() !== undefined;

const COMMANDS: readonly Command<Editor | undefined>[] = [
  {
    id: 'project.findUses',
    title: 'Find Uses',
    icon: Search,
    keys: ['Shift+F12'],
    menu: REFERENCES,
    enabled: (editor) => editor?.document.location !== undefined,
    run: (editor) => ask('uses', activeTarget(editor?.document)),
  },
  {
    id: 'project.dependencies',
    title: 'Show Dependencies',
    icon: ListTree,
    menu: REFERENCES,
    enabled: (editor) => isDefinitionDocument(editor?.document) && editor.document.location !== undefined,
    run: (editor) => ask('dependencies', activeTarget(editor?.document)),
  },
  {
    id: 'project.unused',
    title: 'Find Unused Content',
    icon: SearchX,
    menu: REFERENCES,
    enabled: hasFolder,
    run: () => ask('unused'),
  },
  {
    id: 'project.rename',
    title: 'Rename Everywhere…',
    icon: PencilLine,
    keys: ['Shift+F2'],
    menu: REFERENCES,
    enabled: (editor) => isRenamable(activeTarget(editor?.document)),
    run(editor) {
      const target = activeTarget(editor?.document);
      return isRenamable(target) && renameEverywhere(target);
    },
  },
  {
    id: 'project.packScene',
    title: 'Pack Scene…',
    icon: Package,
    menu: PACKING,
    enabled: (editor) => isDefinitionDocument(editor?.document, 'gscn') && editor.document.location !== undefined,
    async run(editor) {
      const document = editor?.document;
      if (isDefinitionDocument(document) && document.location)
        await (await packing()).packScene(document.location, document.identity);
    },
  },
  {
    id: 'project.packFolder',
    title: 'Pack Folder…',
    icon: Package,
    menu: PACKING,
    async run() {
      const folder = await host.chooseFolder({ title: 'Choose the folder to pack', defaultPath: projectFolder() });
      if (folder !== undefined) await (await packing()).packFolder(folder);
    },
  },
  {
    id: 'project.unpack',
    title: 'Unpack…',
    icon: PackageOpen,
    menu: PACKING,
    async run(editor) {
      const open = editor?.document.location?.path;
      const filters = [{ name: 'Gondwana archive', extensions: [...ARCHIVE_EXTENSIONS] }];
      const [path] =
        open !== undefined && isArchivePath(open)
          ? [open]
          : await host.chooseFiles({ title: 'Choose the archive to unpack', defaultPath: projectFolder(), filters });
      if (path !== undefined) await (await packing()).unpack(path);
    },
  },
  {
    id: 'project.exportState',
    title: 'Export EngineState…',
    icon: FileOutput,
    menu: { name: 'File', group: 'import' },
    enabled: hasFolder,
    run: () => exportState(projectFolder() ?? ''),
  },
];

async function renameIn(location: Location): Promise<void> {
  const members = targetsAt(await projectHolding(location), location).filter((target) => !('part' in target));
  const names = members.map(({ name }) => name);
  const name = names.length > 1 ? await chooseOne('Rename which definition?', 'Definition', names) : names[0];
  const target = members.find((member) => member.name === name);
  if (isRenamable(target)) await renameEverywhere(target);
}

function fileActions(location: Location, isFolder: boolean): MenuItem[] {
  const item = (isOffered: unknown, label: string, icon: LucideIcon, run: () => unknown): MenuItem[] =>
    isOffered ? [{ label, icon, onSelect: () => runReporting(run) }] : [];
  const format = isFolder ? undefined : formatOf(location);
  const isArchive = !isFolder && !location.entry && isArchivePath(location.path);
  const root = projectFolder();
  const file = { kind: 'file', location } as const;
  return [
    ...item(location.path !== root, 'Find Uses', Search, () => ask('uses', file)),
    ...item(format, 'Show Dependencies', ListTree, () => ask('dependencies', file)),
    ...item(format && format !== 'gspr' && format !== 'gsnd', 'Rename Definition Everywhere…', PencilLine, () =>
      renameIn(location),
    ),
    ...item(format === 'gscn', 'Pack Scene…', Package, async () => (await packing()).packScene(location)),
    ...item(isFolder, 'Pack Folder…', Package, async () => (await packing()).packFolder(location.path)),
    ...item(isArchive, 'Unpack…', PackageOpen, async () => (await packing()).unpack(location.path)),
    ...item(
      isFolder || isArchive || format === 'gscn',
      'Export EngineState…',
      FileOutput,
      () => root !== undefined && exportState(root, location),
    ),
  ];
}

export const projectFeature: Feature = {
  commands: COMMANDS,
  panes: { [REFERENCES_PANE]: { title: 'References', Component: ReferencesPane } },
  fileActions,
  start() {
    followClosings();
    installReferenceTools({
      findUses: (target) => ask('uses', target),
      renameEverywhere,
      moveEverywhere,
      unpack: async (archive) => (await packing()).unpack(archive),
      async isInUse(target) {
        const project = await projectAround(target.location);
        return project !== undefined && findUses(project, target).length > 0;
      },
      confirmRemoval: async (targets, except) => (await askDespiteUses(targets, 'Remove Anyway', except)) ?? true,
    });
  },
};

import type { DefinitionLoader } from '../../content/dependencies';
import { refusal, warning } from '../../content/plans/plan';
import type { Diagnostic } from '../../core/diagnostics';
import { extensionOf, fileNameOf, folderOf, isInside, relativePath } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { countOf, foldCase } from '../../core/text';
import { Catalogue } from './catalogue';
import { fileTables, nameConstants } from './constants';
import { gatherGameContent } from './gameContent';
import { GameplayCode } from './gameplay';
import { withHeader } from './header';
import { namespaceProblem } from './identifiers';
import { levelClasses, sceneList } from './levels';
import type { GameContent } from './model';
import { ENTITY_SUPPORT } from './support/entities';
import { LEVEL_SUPPORT } from './support/level';
import { LOADING_SUPPORT } from './support/loading';
import { PLAYBACK_SUPPORT } from './support/playback';
import { SOURCE_SUPPORT } from './support/source';
import { TRIGGER_SUPPORT } from './support/triggers';
import { block, paragraphs, stringLiteral, summary } from './syntax';

export interface CSharpOptions {
  /** The file that the code is for. */
  readonly output: string;
  /** The global namespace where absent. */
  readonly namespace?: string;
  /** What the folder is packed into, if the game is to read that. It need not exist yet. */
  readonly archive?: string;
  /** Awaited now and then, to let a window draw. */
  readonly pace?: () => Promise<void> | undefined;
}

export interface GeneratedCSharp {
  readonly text: string;
  readonly sceneCount: number;
  /** What an error is about has been left out of the text. */
  readonly problems: readonly Diagnostic[];
}

const NAMESPACES =
  `System System.Collections.Generic System.ComponentModel System.Drawing System.IO System.Linq System.Numerics System.Runtime.CompilerServices
  Gondwana Gondwana.Assets Gondwana.Audio.GSND Gondwana.Drawing Gondwana.Drawing.Animation Gondwana.Drawing.Animation.GANI
  Gondwana.Drawing.Sprites Gondwana.Drawing.Sprites.GSPR Gondwana.Drawing.Tilesheets Gondwana.Physics.Collisions
  Gondwana.Scenes Gondwana.Scenes.GSCN`.split(/\s+/);

/** Where a build most likely copies the content to, from the folder of the program. */
async function deployedPath(reader: ContentReader, root: string, { output, archive }: CSharpOptions): Promise<string> {
  const isGameProject = (await reader.listFolder(root)).some(({ name }) => extensionOf(name) === '.csproj');
  const [base, path] = [isGameProject ? root : folderOf(output), archive ?? root];
  if (path === base && !isGameProject) return fileNameOf(path);
  return isInside(base, path) ? relativePath(base, path) : fileNameOf(path);
}

function defaultSource(deployed: string, isArchive: boolean): string[] {
  const path = `Path.GetFullPath(${stringLiteral(deployed || '.')}, AppContext.BaseDirectory)`;
  return [
    `private static Source source = ${isArchive ? `Source.OfArchive(${path}, null)` : `new(${path}, null, null)`};`,
  ];
}

/** The definitions that the game would look for in the archive in vain. */
async function notPacked(
  reader: ContentReader,
  root: string,
  content: GameContent,
  archive: string,
): Promise<Diagnostic[]> {
  const { scenes, tilesheets, animations, soundSets } = content;
  const places = [...scenes, ...tilesheets, ...animations, ...soundSets].map(({ location }) => location);
  const paths = [...places, ...scenes.flatMap(({ spriteFiles }) => spriteFiles)].flatMap(({ path, entry }) =>
    entry ? [] : path,
  );
  const entries = (await reader.stat({ path: archive })) && (await reader.listArchive(archive));
  const packed = entries && new Set(entries.map(({ name }) => foldCase(name)));
  const missing = [...new Set(paths)]
    .map((path) => ({ path, name: relativePath(root, path) }))
    .filter(({ path, name }) => !isInside(root, path) || (packed && !packed.has(foldCase(name))));
  if (!missing[0]) return [];
  const others = missing.length > 1 ? ` and ${countOf(missing.length - 1, 'other file')}` : '';
  const message = `The game will not find ${missing[0].name}${others} in the archive.`;
  return [
    warning(
      'not-packed',
      message,
      { path: archive },
      'Keep all content in the folder, and pack the whole folder again.',
    ),
  ];
}

function refuseBadOptions({ output, namespace = '' }: CSharpOptions): void {
  if (extensionOf(output) !== '.cs')
    throw refusal('bad-name', 'C# can be generated only into a .cs file.', 'Use a name that ends in .cs.', {
      path: output,
    });
  const problem = namespaceProblem(namespace);
  if (problem) throw refusal('bad-namespace', problem, 'Choose another namespace.', { path: output });
}

/** One C# file that loads the content under `root`. The same content gives the same text on every machine. */
export async function generateCSharp(
  loader: DefinitionLoader,
  root: string,
  options: CSharpOptions,
): Promise<GeneratedCSharp> {
  refuseBadOptions(options);
  const { reader } = loader;
  const { namespace, archive } = options;
  if ((await reader.stat({ path: root }))?.kind !== 'folder')
    throw refusal('not-found', 'There is no such folder.', 'Give the folder that holds the content.', { path: root });
  const content = await gatherGameContent(loader, root, options);
  const catalogue = new Catalogue(root, content);
  const gameplay = new GameplayCode(catalogue);
  const members = paragraphs([
    sceneList(catalogue),
    nameConstants(content),
    gameplay.declarations(),
    levelClasses(catalogue, gameplay),
    gameplay.values(),
    fileTables(catalogue),
    defaultSource(await deployedPath(reader, root, options), archive !== undefined),
    ['// The rest is the same for every game.'],
    ...[SOURCE_SUPPORT, LOADING_SUPPORT, PLAYBACK_SUPPORT, LEVEL_SUPPORT, TRIGGER_SUPPORT, ENTITY_SUPPORT].map((text) =>
      text.trim().split('\n'),
    ),
  ]);
  const lines = paragraphs([
    ['#nullable enable', '#pragma warning disable CS1591'],
    NAMESPACES.map((name) => `using ${name};`),
    namespace ? [`namespace ${namespace};`] : [],
    [summary("The game's content, by name."), ...block('public static partial class Content', members)],
  ]);
  return {
    text: withHeader(`${lines.join('\n')}\n`),
    sceneCount: content.scenes.length,
    problems: [
      ...content.problems,
      ...gameplay.records.problems,
      ...(archive === undefined ? [] : await notPacked(reader, root, content, archive)),
    ],
  };
}

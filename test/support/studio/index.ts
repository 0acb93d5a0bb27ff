// A whole studio without a window. Names such as `a.gts` are in its folder, and `b.gaf#a.gts` is an entry.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import type { FileChange } from '#shared/content/changeSet';
import { planRename } from '#shared/content/plans/rename';
import { walk } from '#shared/content/walk';
import type { Diagnostic } from '#shared/core/diagnostics';
import { parseJson } from '#shared/core/json/parser';
import { plainValueOf } from '#shared/core/json/tree';
import { assetTypeOf, isArchivePath, nameOf, type Location } from '#shared/core/location';
import { relativePath, resolvePath } from '#shared/core/paths';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { BUILT_IN_EXTENSIONS } from '#shared/studio/builtInExtensions';
import { commandForKey, currentCommands } from '#shared/studio/commands/commandTable';
import type { DefinitionDocument } from '#shared/studio/documents/definitionDocument';
import { openLocation } from '#shared/studio/documents/opening';
import type { Extension } from '#shared/studio/extension';
import { planLoader } from '#shared/studio/project/openContent';
import { Problems } from '#shared/studio/project/problems';
import type { Notice, Prompts } from '#shared/studio/prompts';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import type { SpriteSetEditor } from '#shared/studio/sprites/spriteSetEditor';
import { createStudio, type Studio } from '#shared/studio/studio';
import type { SheetEditor } from '#shared/studio/tilesheet/sheetEditor';
import { validateLocation } from '#shared/validation/validateLocation';
import { textOf } from '../content';
import { temporaryFolder } from '../temporary';
import { MemoryDisk } from './memoryDisk';
import { dragPoints, middleOfCell, type Cell, type Held } from './pointer';
import { scriptedPrompts, type Answerer, type Asked } from './scriptedPrompts';
import { emptyProfile, testHost } from './testHost';

const SAMPLE = fileURLToPath(new URL('../../../resources/sample', import.meta.url));

export const SAMPLE_FILES = Object.fromEntries(
  readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(`${SAMPLE}/${name}`).isFile())
    .map((name) => [name.replaceAll('\\', '/'), new Uint8Array(readFileSync(`${SAMPLE}/${name}`))]),
);

export interface TestStudioOptions {
  sample?: boolean;
  /** Text, bytes, one member or a list of members. */
  files?: Record<string, unknown>;
  open?: string[];
  /** Beside the built-in ones. */
  extensions?: Extension[];
  /** For what only the real store does: encryption, and the rule for outputs. */
  realDisk?: boolean;
  profile?: ReturnType<typeof emptyProfile>;
  /** Answers the questions that no step has an answer for. Without it, those fail the test. */
  answerer?: Answerer;
}

/** Each action resolves when all the work that it started has ended. Its further arguments answer its questions. */
export class TestStudio {
  studio!: Studio;
  readonly root: string;
  readonly disk: MemoryDisk | ContentStore;
  readonly profile;
  readonly asked: Asked[];
  readonly notices: Notice[];
  private machine!: ReturnType<typeof testHost>;
  private readonly prompts: Prompts;
  private answers: unknown[] = [];
  private readonly extensions: readonly Extension[];

  constructor({ realDisk, profile = emptyProfile(), answerer, extensions = [] }: TestStudioOptions) {
    this.extensions = [...BUILT_IN_EXTENSIONS, ...extensions];
    const scratch = realDisk ? temporaryFolder() : '';
    this.root = `${scratch}/game`;
    this.profile = profile;
    this.disk = realDisk
      ? new ContentStore({ journalFolder: `${scratch}/journal`, outputsFolder: `${scratch}/outputs` })
      : new MemoryDisk();
    const answer = (asked: Asked) => {
      if (this.answers.length === 0 && answerer) return answerer(asked);
      if (this.answers.length === 0)
        throw new Error(`Unexpected ${asked.kind}: ${asked.question.title ?? asked.question.plan?.title}`);
      const next = this.answers.shift();
      return typeof next === 'function' ? next(asked.question) : next;
    };
    ({ prompts: this.prompts, asked: this.asked, notices: this.notices } = scriptedPrompts(this.root, answer));
  }

  /** What the host was asked to show. */
  get seen() {
    return this.machine.seen;
  }

  get document() {
    return this.studio.workspace.active as DefinitionDocument;
  }

  get editor() {
    return this.document.editor as SceneEditor & SheetEditor & AnimationEditor & ArchiveEditor & SpriteSetEditor;
  }

  /** The names of the documents that have unsaved work. */
  get unsaved() {
    return this.studio.workspace.state.documents.flatMap(({ holdsWork, name }) => (holdsWork ? name : [])).sort();
  }

  /** Also after a crash: the old studio is simply dropped. */
  async start(...answers: unknown[]) {
    this.machine = testHost(this.disk, this.profile);
    this.studio = await createStudio({
      host: this.machine.host,
      prompts: this.prompts,
      extensions: this.extensions,
    });
    await this.act(() => this.studio.session.restore(), ...answers);
  }

  async act(work: () => unknown, ...answers: unknown[]) {
    this.answers = answers;
    this.studio.tasks.run(work);
    await this.settle();
    expect(this.answers, 'Answers that nothing asked for').toEqual([]);
  }

  async settle() {
    const { machine, studio } = this;
    for (let hasWaitedForCode = false; ;) {
      await machine.callsEnded();
      if (machine.nextTimer()) hasWaitedForCode = false;
      else if (studio.tasks.isIdle || hasWaitedForCode) break;
      else hasWaitedForCode = await vi.dynamicImportSettled().then(() => true);
    }
    const [fault] = machine.seen.faults.splice(0);
    if (fault) throw fault;
  }

  open(name: string, ...answers: unknown[]) {
    return this.act(() => openLocation(this.studio, this.at(name)), ...answers);
  }

  async run(id: string, ...answers: unknown[]) {
    const command = currentCommands(this.studio).find((one) => one.id === id);
    expect(command?.enabled(), `${id} is enabled`).toBe(true);
    await this.act(() => command!.run(), ...answers);
  }

  /** Spelled as in keys.ts: `Ctrl+Shift+S`. */
  async press(shortcut: string, ...answers: unknown[]) {
    const command = commandForKey(this.studio, shortcut);
    expect(command, `${shortcut} does something`).toBeDefined();
    await this.act(() => command!.run(), ...answers);
  }

  async keys(...shortcuts: string[]) {
    for (const shortcut of shortcuts) await this.press(shortcut);
  }

  /** Through cells of the active layer. */
  drag(cells: readonly Cell[], held?: Held) {
    const { editor } = this;
    return this.act(() =>
      dragPoints(
        editor,
        cells.map((cell) => middleOfCell(editor.layer!, cell)),
        held,
      ),
    );
  }

  /** Picks frames in the palette, from the tilesheet in a file. */
  async pick(file: string, [x, y]: Cell, [width, height]: Cell = [1, 1]) {
    const [{ name, regions }] = (await this.studio.library.load('gts', this.at(file))).members;
    await this.act(() => {
      this.document.content.offer('gts', name, this.at(file));
      this.editor.chooseBrush({
        block: { tilesheet: name, regionName: regions[0].name, cells: { x, y, width, height } },
      });
    });
  }

  at(name: string): Location {
    const [file, entry] = name.split('#');
    const path = resolvePath(this.root, file);
    return entry ? { path, entry: { type: assetTypeOf({ path: entry }), name: entry } } : { path };
  }

  /** As another program would. `undefined` deletes. */
  async write(files: Record<string, unknown>) {
    await this.put(files);
    await this.settle();
  }

  /** As `write`, without waiting for the studio to notice. */
  async put(files: Record<string, unknown>) {
    const changes = Object.entries(files).map(([name, content]): FileChange => {
      const location = this.at(name);
      if (content === undefined) return { kind: 'delete', location };
      const text = textOf(content);
      return { kind: 'write', location, bytes: [typeof text === 'string' ? new TextEncoder().encode(text) : text] };
    });
    await this.disk.apply(changes);
    this.machine?.tellOf(changes.map(({ location }) => location.path));
  }

  async text(name: string) {
    return new TextDecoder().decode(await this.disk.read(this.at(name)));
  }

  async json(name: string) {
    return plainValueOf(parseJson(await this.disk.read(this.at(name))).root) as ReturnType<typeof JSON.parse>;
  }

  /** The first one of a saved file. */
  async member(name: string) {
    return (await this.json(name)).Definitions[0];
  }

  /** The bytes of every file and archive entry, by name. */
  async files() {
    const { locations } = await walk(this.disk, this.root, { everything: true });
    const files: Record<string, string> = {};
    for (const { path, entry } of locations.filter(({ path, entry }) => entry ?? !isArchivePath(path))) {
      const name = relativePath(this.root, path) + (entry ? `#${entry.name}` : '');
      files[name] = Buffer.from(await this.disk.read({ path, entry })).toString('latin1');
    }
    return files;
  }

  /** The errors and warnings of the Problems pane, as `code file`. */
  async problems() {
    const problems = this.studio.part(Problems);
    const stop = problems.follow();
    await this.settle().finally(stop);
    return brief(problems.store.getState().diagnostics);
  }

  /** The same for the saved files, as the command line sees them. */
  async validate(name = '.') {
    return brief((await validateLocation(this.disk, this.at(name), this.studio)).diagnostics);
  }

  /** The errors that the user has been shown since the last call. Any that are left fail the test. */
  takeErrors() {
    const errors = this.notices.filter(({ severity }) => severity === 'error');
    for (const error of errors) this.notices.splice(this.notices.indexOf(error), 1);
    return errors.map(({ message }) => message);
  }
}

function brief(diagnostics: readonly Diagnostic[]) {
  return diagnostics.flatMap(({ severity, code, location }) =>
    severity === 'note' ? [] : `${code} ${location && nameOf(location)}`,
  );
}

export async function startStudio(options: TestStudioOptions) {
  const user = new TestStudio(options);
  await user.put({ ...(options.sample && SAMPLE_FILES), ...options.files });
  await user.start();
  await user.act(async () => {
    if (!(await user.disk.stat({ path: user.root }))) await user.studio.host.makeFolder(user.root);
    await user.studio.folder.open(user.root);
  });
  for (const name of options.open ?? []) await user.open(name);
  return user;
}

export async function testStudio(options: TestStudioOptions = {}) {
  const user = await startStudio(options);
  onTestFinished(() => expect(user.takeErrors()).toEqual([]));
  return user;
}

/** The answer that the Rename Everywhere dialog gives for a name. */
export const renameTo =
  ({ studio }: TestStudio, name: string) =>
  ({ project, target }) =>
    planRename(project, planLoader(studio), target, name);

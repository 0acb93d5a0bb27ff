// One run of random steps, each followed by the checks.
import { expect } from 'vitest';
import type { DefinitionLoader } from '#shared/content/dependencies';
import type { Plan } from '#shared/content/plans/plan';
import { projectFileIn } from '#shared/content/projectFile';
import { sidecarOwner } from '#shared/content/sidecar';
import { isWithin } from '#shared/content/walk';
import { formatDiagnostic, type Diagnostic } from '#shared/core/diagnostics';
import { extensionOf, fileNameOf, folderOf, stemOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { FOLLOWING_LABEL } from '#shared/studio/documents/derivedLayerKeeper';
import type { StudioDocument } from '#shared/studio/documents/document';
import { hasUnsavedWork } from '#shared/studio/documents/workspace';
import { redo, undo, undoLabel } from '#shared/studio/history/undo';
import { Problems } from '#shared/studio/project/problems';
import { savedContent } from '#shared/studio/storage/definitionStorage';
import { saveEach } from '#shared/studio/storage/saving';
import type { Studio } from '#shared/studio/studio';
import { startStudio, type TestStudio } from '#test/support/studio';
import type { DiskItem, MemoryDisk } from '#test/support/studio/memoryDisk';
import type { Asked } from '#test/support/studio/scriptedPrompts';
import { actionsNow, LASTING, type Action } from './actions';
import { randomAnswerer } from './answers';
import { seededChance, type Chance } from './chance';
import { EXTRA_FILES } from './extras';
import { actionOnRoute, actionsToward, routeToward } from './steering';
import { checkOpenContent, checkSavedContent } from './validity';

/** These move, copy or rename, and so must break nothing that the user did not agree to. */
const MUST_KEEP_VALID =
  /^(rename|move|duplicate|trash|restart|locate|collision|region|layer\.rename|definition\.(rename|duplicate|remove)|project\.|fileAction\.(?!import)|file\.save|.*\.(paste|duplicate))/;

function agreesToBreak({ kind, question }: Asked) {
  const warns = (plan: Plan) => plan.warnings.some(({ code }) => code !== 'game-code' && code !== 'unsaved');
  if (kind === 'project.review') return warns(question.plan);
  return (
    kind === 'project.uses' ||
    (kind === 'askChoice' && question.choices.some(({ label }) => /Only|Don’t|Anyway|Replace/.test(label)))
  );
}

function changedPaths(before: ReadonlyMap<string, DiskItem>, after: ReadonlyMap<string, DiskItem>) {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

export class RandomRun {
  readonly log: string[] = [];
  readonly taken = new Set<string>();
  private user!: TestStudio;
  private saved!: DefinitionLoader;
  private errors: readonly Diagnostic[] = [];
  private readonly chance: Chance;
  /** The files and folders that the user has been told of in this step. */
  private announced: string[] = [];
  /** By serial, what each change to the project has changed. */
  private readonly projectSteps = new Map<number, string[]>();
  /** Undo takes back what a save sets off, such as an update of walls, but not the save. */
  private savedNow: string[] = [];
  private isContentChanged = false;
  /** The rest of a route to a wanted command. */
  private route: string[] = [];

  /** It prefers the `wanted` actions, each once. A run that `isUndone` takes no lasting action, and ends by undoing all. */
  constructor(
    seed: number,
    private readonly wanted: Set<string>,
    private readonly isUndone: boolean,
  ) {
    this.chance = seededChance(seed);
  }

  private get disk() {
    return this.user.disk as MemoryDisk;
  }

  async run(steps: number) {
    const answerer = randomAnswerer(this.chance, () => this.user);
    this.user = await startStudio({
      sample: true,
      files: EXTRA_FILES,
      // No undo takes back the first save of a new document.
      answerer: async (asked) =>
        this.noteAnswer(asked, this.isUndone && asked.kind === 'chooseSavePath' ? undefined : await answerer(asked)),
    });
    this.saved = savedContent(this.user.studio);
    await this.watchStudio();
    const original = await this.user.files();
    for (let step = 0; step < steps; step++) await this.step(this.chooseAction());
    if (!this.isUndone) return;
    this.user.takeErrors();
    await this.undoEverything();
    expect(await this.differencesFrom(original)).toEqual([]);
  }

  private async differencesFrom(files: Record<string, string>) {
    const now = await this.user.files();
    return Object.keys({ ...files, ...now }).filter((name) => files[name] !== now[name]);
  }

  private async watchStudio() {
    const { workspace, library } = this.user.studio;
    workspace.documentSaved.subscribe(
      ({ location }) => (this.announced.push(location!.path), this.savedNow.push(location!.path)),
    );
    workspace.documentChanged.subscribe(() => (this.isContentChanged = true));
    library.changed.subscribe(() => (this.isContentChanged = true));
    await this.user.act(this.user.studio.part(Problems).follow);
  }

  private noteAnswer({ kind, question }: Asked, answer) {
    this.log.push(`  ${kind} ${question.title ?? ''}: ${typeof answer === 'object' ? (answer.title ?? '…') : answer}`);
    const plan: Plan | undefined = kind === 'project.rename' ? answer : question.plan;
    this.announced.push(
      ...(plan?.steps.map(({ location }) => location.path) ?? []),
      ...(plan?.moves.map(({ to }) => to.path) ?? []),
      ...(/^choose(Folder|SavePath)/.test(kind) && answer ? [answer] : []),
      ...(answer?.destinations?.map(({ file }) => file.path) ?? []),
      ...(answer?.record ? [answer.record.file.path] : []),
      ...(kind === 'project.exportState' && answer ? [`${answer.folder}/${answer.name}`] : []),
      ...(kind === 'game.csharp' && answer ? [projectFileIn(question.root).path] : []),
      ...(kind === 'chooseFiles' && answer?.endsWith('.yyp') ? [folderOf(answer)] : []),
    );
    return answer;
  }

  private chooseAction() {
    const { below, oneIn, oneOf } = this.chance;
    const actions = actionsNow(this.user, this.chance).filter(({ id }) => !this.isUndone || !LASTING.test(id));
    const fresh = actions.filter(({ id }) => this.wanted.has(id));
    if (fresh.length > 0) return oneOf(fresh);
    if (this.route.length === 0 && oneIn(3)) this.route = routeToward(this.chance, this.wanted);
    const next = this.route.shift();
    const onRoute = next === undefined ? undefined : actionOnRoute(this.user, next, actions);
    if (onRoute) return onRoute;
    const toward =
      this.wanted.size > 0 && !oneIn(5) && oneOf(actionsToward(this.user, this.chance, this.wanted, actions));
    if (toward) return toward;
    let left = below(actions.reduce((sum, { weight = 1 }) => sum + weight, 0));
    return actions.find(({ weight = 1 }) => (left -= weight) < 0)!;
  }

  private async step({ id, run }: Action) {
    const { user, disk } = this;
    this.log.push(`${id} (${user.studio.workspace.active?.name ?? 'no document'})`);
    this.wanted.delete(id);
    this.taken.add(id);
    const before = {
      items: disk.items,
      values: this.values(),
      steps: user.studio.history.state,
      serial: user.studio.history.nextSerial(),
    };
    const wasAmbiguous = user.studio
      .part(Problems)
      .store.getState()
      .diagnostics.some(({ code }) => ['viewer-differs', 'duplicate-name'].includes(code));
    // Problems sees neither a document that has no file, nor a broken file behind an open document.
    const hidFaults = user.studio.workspace.state.documents.some(({ location, state }) => !location || state.outside);
    this.announced = [];
    this.savedNow = [];
    this.isContentChanged = false;
    user.asked.length = user.notices.length = 0;

    if (id === 'restart') await this.restart();
    else await user.act(run);
    this.log.push(...user.notices.map(({ message }) => `  told: ${message}`));

    const changed = changedPaths(before.items, disk.items);
    if (!/^(outside|trash)/.test(id)) this.checkAnnounced(changed, before.steps);
    if (!this.isContentChanged && changed.length === 0) return;
    const wasValid = this.errors.length === 0 && !hidFaults && !wasAmbiguous;
    this.errors = await checkOpenContent(user);
    if (changed.length > 0) await checkSavedContent(user, this.saved, this.errors);
    if (wasValid && MUST_KEEP_VALID.test(id) && !user.asked.some(agreesToBreak))
      expect(this.errors.map(formatDiagnostic)).toEqual([]);
    user.takeErrors();
    if (!LASTING.test(id) && id !== 'open' && !id.startsWith('edit.')) await this.checkUndo(before);
  }

  private async restart() {
    const work = () =>
      new Map(
        this.user.studio.workspace.state.documents.flatMap((one) =>
          one.holdsWork && one.state.outside?.kind !== 'deleted' && !sameValue(one.committed, one.state.stored?.value)
            ? [[one.id, one.committed]]
            : [],
        ),
      );
    const before = work();
    await this.user.start();
    await this.watchStudio();
    const { documents } = this.user.studio.workspace.state;
    for (const [id, value] of before)
      expect(
        documents
          .find((one) => one.id === id)
          ?.state.history.past.map((step) => step.value)
          .concat(documents.find((one) => one.id === id)!.committed)
          .some((kept) => sameValue(kept, value)),
        'Unsaved work came back',
      ).toBe(true);
    this.projectSteps.clear();
    this.isContentChanged = true;
  }

  private values() {
    return new Map(this.user.studio.workspace.state.documents.map((document) => [document, document.committed]));
  }

  private checkAnnounced(changed: readonly string[], before: Studio['history']['state']) {
    const { history } = this.user.studio;
    const { done, undone } = history.state;
    const step = done.length < before.done.length ? undone.at(-1) : done === before.done ? undefined : done.at(-1);
    const told = this.user.notices.map(({ message }) => message).join('\n');
    // A change that needs no review is told of by name, with a button that takes it back.
    if (
      step &&
      !this.projectSteps.has(step.serial) &&
      !this.user.asked.some(({ kind }) => /review|rename/.test(kind))
    ) {
      if (told.includes(`Done: ${step.label}`)) this.announced.push(...changed);
    }
    // The user has asked for the generated code to follow every change.
    this.announced.push(...changed.filter((path) => extensionOf(path) === '.cs'));
    if (/Updated .* from/.test(told))
      this.announced.push(...changed.filter((path) => told.includes(`"${stemOf(sidecarOwner(path) ?? path)}"`)));
    const prefab = /^Made the prefab "(.*)"/m.exec(told)?.[1];
    if (prefab) this.announced.push(...changed.filter((path) => path.includes(`/prefabs/${prefab}`)));
    // The question before a scene is replaced lists its sprites.
    if (this.user.asked.some(({ kind }) => kind === 'project.uses'))
      this.announced.push(...this.announced.map((path) => path.replace(/\.gscn$/, '.gspr')));
    if (/^Made /m.test(told)) this.announced.push(...changed.filter((path) => told.includes(fileNameOf(path))));
    if (/Updated .* from/.test(told)) this.announced.push(...changed.filter((path) => /knight/.test(path)));
    const allowed = [...this.announced, ...(step ? (this.projectSteps.get(step.serial) ?? []) : [])];
    if (step) this.projectSteps.set(step.serial, [...allowed, ...changed]);
    expect(
      changed.filter((path) => !allowed.some((one) => isWithin(one, path) || one === sidecarOwner(path))),
      'Files that changed unannounced',
    ).toEqual([]);
  }

  /** One Undo takes back all that the step did, and Redo brings it back. */
  private async checkUndo(before: {
    items: Map<string, DiskItem>;
    values: Map<StudioDocument, unknown>;
    serial: number;
  }) {
    const { user, disk } = this;
    const { studio } = user;
    const after = { items: disk.items, values: this.values() };
    const isProjectStep = (studio.history.state.done.at(-1)?.serial ?? 0) > before.serial;
    const isEdit = [...before.values.keys()].some(({ state }) => state.history.present.note.serial > before.serial);
    if (!isProjectStep && (!isEdit || after.items !== before.items)) return;
    // Open scenes follow their tilesheets a moment later.
    const isFollowed = [...after.values.keys()].some(({ state }) => state.history.present.label === FOLLOWING_LABEL);

    for (const [move, { items, values }] of [
      [undo, before],
      [redo, after],
    ] as const) {
      this.log.push(`  then ${move.name}`);
      move({ studio, document: studio.workspace.active });
      if (isProjectStep || isFollowed) await user.settle();
      expect(user.takeErrors()).toEqual([]);
      expect(
        [...values].flatMap(([document, value]) => (sameValue(document.committed, value) ? [] : document.name)),
      ).toEqual([]);
      expect(
        changedPaths(items, disk.items).filter(
          (path) =>
            !this.savedNow.includes(sidecarOwner(path) ?? path) &&
            !sameValue(contentOf(items.get(path)), contentOf(disk.items.get(path))),
        ),
      ).toEqual([]);
    }
    await user.settle();
  }

  /** The latest step first, from the editor that made it. */
  private async undoEverything() {
    const { user } = this;
    const { studio } = user;
    for (let count = 0; count < 1000; count++) {
      const edits = studio.workspace.state.documents.flatMap(({ state: { history } }) =>
        history.past.length > 0 ? history.present.note : [],
      );
      const [latest] = edits.sort((a, b) => b.serial - a.serial);
      const project = studio.history.state.done.at(-1);
      if (!latest && !project) break;
      const isProjectNext = project && project.serial >= (latest?.serial ?? 0);
      const document = isProjectNext
        ? undefined
        : studio.workspace.state.documents.find(({ id }) => id === latest.origin);
      this.log.push(`undo ${undoLabel({ studio, document })} (${document?.name})`);
      undo({ studio, document });
      if (!isProjectNext) continue;
      await user.settle();
      // It is refused while a file still holds an edit that was saved and then undone.
      if (user.takeErrors().length === 0) continue;
      await this.saveAll();
      await user.act(() => undo({ studio }));
      expect(user.takeErrors()).toEqual([]);
    }
    await this.saveAll();
  }

  private saveAll() {
    const { tabs } = this.user.studio.workspace.state;
    return this.user.act(() => saveEach(tabs.filter((tab) => tab.location && hasUnsavedWork(tab))));
  }
}

function contentOf(item: DiskItem | undefined) {
  const text = ({ bytes }: { bytes: Uint8Array }) => Buffer.from(bytes).toString('latin1');
  return (
    item && ('bytes' in item ? text(item) : [...item.entries.values()].map((entry) => entry.name + text(entry)).sort())
  );
}

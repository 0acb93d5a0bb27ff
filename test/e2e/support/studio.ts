import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  _electron,
  chromium,
  expect,
  type ConsoleMessage,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { folderOf, normalizePath, resolvePath } from '#shared/core/paths';
import { electronEnvironment, findElectron, sandboxArguments } from '../../../scripts/setup/electron.js';
import { ensureDisplay } from '../../../scripts/setup/system.js';
import { fromRoot, root } from '../../../scripts/setup/project.js';
import { evaluateOnEventLoop, reachMenuItem, replaceNativeParts, type NativeRecord } from './native';

export interface RunOptions {
  /** Files and folders to open, relative to the project folder: `['.', 'island.gscn']`. None gives the welcome page. */
  open?: string[];
  /** Further arguments, such as `['--scene', 'island.gscn']`. The working folder is the project's. */
  args?: string[];
  /** Of the studio's content. A first launch has 1440×900, and a later one what the studio remembers. */
  size?: { width: number; height: number };
  scale?: number;
  /** What the system prefers, as the pages see it. With `native` they follow `host.setTheme`. Dark unless given. */
  theme?: 'dark' | 'light' | 'native';
}

export interface LaunchOptions extends RunOptions {
  /** Starts the project folder as a copy of resources/sample. */
  sample?: boolean;
  /** Written into the project folder first. */
  files?: Record<string, string | Uint8Array>;
}

/** The real app, with a profile and a project folder of its own. Relative paths start in the project folder. */
export class Studio {
  /** The first window: the studio, or the viewer after `--scene`. A relaunch replaces this and `app`. */
  page!: Page;
  app!: ElectronApplication;
  /** Holds the project, the profile and the trash, and has room for files outside the project. */
  readonly scratch = normalizePath(realpathSync(mkdtempSync(join(tmpdir(), 'gondwana-'))));
  readonly folder = `${this.scratch}/project`;
  readonly profile = `${this.scratch}/profile`;
  private errors: string[] = [];
  private readonly expectedErrors: RegExp[] = [];
  private exited: Promise<unknown> = Promise.resolve();
  private isRunning = false;
  private look: RunOptions = {};

  /** For a launch that several tests share, or a benchmark: call `dispose` at the end. */
  static async launch({ sample, files = {}, ...options }: LaunchOptions = {}) {
    await ensureDisplay();
    const studio = new Studio();
    mkdirSync(studio.folder);
    if (sample) cpSync(fromRoot('resources/sample'), studio.folder, { recursive: true });
    for (const [path, content] of Object.entries(files)) studio.write(path, content);
    try {
      await studio.start({ size: { width: 1440, height: 900 }, ...options });
    } catch (error) {
      await studio.dispose();
      throw error;
    }
    return studio;
  }

  path(path: string) {
    return resolvePath(this.folder, path);
  }

  read(path: string) {
    return readFileSync(this.path(path), 'utf8');
  }

  readJson(path: string) {
    return JSON.parse(this.read(path));
  }

  write(path: string, content: string | Uint8Array) {
    mkdirSync(folderOf(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), content);
  }

  /** Call before the dialog opens. No paths cancel it. Serves the folder dialog too. */
  async answerOpen(...paths: string[]) {
    const answer = paths.map((path) => this.path(path));
    await this.app.evaluate((_, answer) => nativeState.answers.open.push(answer), answer);
  }

  /** Call before the dialog opens. `null` cancels it. */
  async answerSave(path: string | null) {
    await this.app.evaluate((_, answer) => nativeState.answers.save.push(answer), path && this.path(path));
  }

  /** The label of the button to press in the next native message box. */
  async answerMessage(button: string) {
    await this.app.evaluate((_, answer) => nativeState.answers.message.push(answer), button);
  }

  /** What has been asked of the system since the launch. */
  native(): Promise<NativeRecord> {
    return this.app.evaluate(() => nativeState);
  }

  /** By labels, `('File', 'Save As')`, or by id. Undefined if there is no such item. */
  menuItem(...path: string[]) {
    return reachMenuItem(this.app, path, false);
  }

  /** Waits until the item is there and enabled. */
  async clickMenu(...path: string[]) {
    const click = async () => (await reachMenuItem(this.app, path, true))?.enabled;
    await expect.poll(click, `The menu item ${path.join(' > ')} is enabled`).toBe(true);
  }

  /** Drops real files, as from a file manager, on the middle of `target` or of the window. */
  async drop(paths: string[], target: Locator = this.page.locator('html')) {
    const box = (await target.boundingBox())!;
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths.map((path) => this.path(path)), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
        data,
      });
    }
    await session.detach();
  }

  /** The newest viewer window, once there is one. */
  viewer() {
    return this.pageNamed('viewer');
  }

  /** For a studio that opens after a viewer. */
  studioPage() {
    return this.pageNamed('studio');
  }

  async resize(width: number, height: number, page = this.page) {
    const window = await this.windowOf(page);
    await window.evaluate((window, [width, height]) => window.setContentSize(width!, height!), [width, height]);
    // At a fractional scale a size may be off by a pixel or two.
    await page.waitForFunction(
      ([w, h]) => Math.abs(innerWidth - w!) <= 2 && Math.abs(innerHeight - h!) <= 2,
      [width, height],
    );
  }

  /** Launches again on the same profile, which hands the arguments to the running studio and exits. */
  async launchSecond(args: string[], cwd = this.folder) {
    await promisify(execFile)(findElectron(), this.argumentsWith(args), { cwd, env: this.environment() });
  }

  /** As the window's close button does. The studio may prompt; `ended` waits for its end. */
  async requestClose() {
    await (await this.windowOf(this.page)).evaluate((window) => void setImmediate(() => window.close()));
  }

  async ended() {
    await this.exited;
  }

  /** Quits properly, and waits until the process has ended. */
  async quit() {
    await this.app.evaluate(({ app }) => void setTimeout(() => app.quit(), 10));
    await this.exited;
  }

  /** Ends every process of the app at once, with no chance to clean up. */
  async kill() {
    const pid = this.isRunning && this.app.process().pid;
    if (pid && process.platform === 'win32') await promisify(execFile)('taskkill', ['/pid', `${pid}`, '/T', '/F']);
    // Playwright starts the app as the leader of a process group.
    else if (pid) process.kill(-pid, 'SIGKILL');
    await this.exited;
  }

  /** Crashes the studio's renderer. Playwright never takes a crashed page back, so `page` comes from a new connection. */
  async crashPage() {
    // Nobody would answer for a route of the crashed page.
    await this.page.unrouteAll();
    const window = await this.windowOf(this.page);
    await window.evaluate(
      ({ webContents }) =>
        new Promise<void>((resolve) => {
          webContents.once('did-finish-load', () => resolve());
          process.kill(webContents.getOSProcessId(), 'SIGKILL');
        }),
    );
    const [port] = readFileSync(`${this.profile}/DevToolsActivePort`, 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    this.page = browser
      .contexts()
      .flatMap((context) => context.pages())
      .find((page) => page.url().endsWith('/studio.html'))!;
    await this.collectErrorsOf(this.page);
    return this.page;
  }

  /** Starts again on the same profile and project, after `quit` unless the app has ended or been killed. */
  async relaunch(options: RunOptions = {}) {
    if (this.isRunning) await this.quit();
    await this.start({ ...this.look, ...options });
    return this.page;
  }

  /** Lets console errors that match pass, where a test provokes them. */
  allowErrors(pattern: RegExp) {
    this.expectedErrors.push(pattern);
  }

  /** Fails if any window, or the main process, has logged an error or left one uncaught since the last call. */
  expectNoErrors() {
    const errors = this.errors.splice(0).filter((text) => !this.expectedErrors.some((pattern) => pattern.test(text)));
    expect([...new Set(errors)], 'Console errors').toEqual([]);
  }

  async dispose() {
    await this.kill();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
    this.expectNoErrors();
  }

  private async pageNamed(name: string) {
    const find = () => this.app.windows().findLast((page) => page.url().endsWith(`/${name}.html`));
    await expect.poll(() => find() !== undefined, { message: `A ${name} is open`, timeout: 60_000 }).toBe(true);
    await find()!.waitForLoadState();
    return find()!;
  }

  /** The studio's is found by address, since its page may belong to another connection. */
  private windowOf(page: Page) {
    if (!page.url().endsWith('/studio.html')) return this.app.browserWindow(page);
    return this.app.evaluateHandle(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().find(({ webContents }) => webContents.getURL().endsWith('/studio.html'))!,
    );
  }

  private argumentsWith(args: string[]) {
    return [...sandboxArguments, root, `--user-data-dir=${this.profile}`, ...args];
  }

  /** What a killed app leaves behind, its journal too, goes with the scratch folder. */
  private environment() {
    return electronEnvironment({ TMPDIR: this.scratch, XDG_STATE_HOME: `${this.scratch}/state` }) as Record<
      string,
      string
    >;
  }

  private async start({ open = [], args = [], size, scale = 1, theme = 'dark' }: RunOptions) {
    this.look = { scale, theme };
    this.app = await _electron.launch({
      executablePath: findElectron(),
      args: this.argumentsWith([`--force-device-scale-factor=${scale}`, ...args, ...open]),
      cwd: this.folder,
      env: this.environment(),
      colorScheme: theme === 'native' ? null : theme,
      timeout: 90_000,
    });
    evaluateOnEventLoop(this.app);
    this.isRunning = true;
    this.exited = once(this.app.process(), 'exit').then(() => (this.isRunning = false));
    this.app.on('console', this.noteMessage).on('window', (page) => this.collectErrorsOf(page));
    for (const page of this.app.windows()) void this.collectErrorsOf(page);
    await replaceNativeParts(this.app, `${this.scratch}/trash`);
    this.page = await this.app.firstWindow({ timeout: 90_000 });
    await this.page.waitForURL(/\.html$/);
    if (size && this.page.url().endsWith('/studio.html')) await this.resize(size.width, size.height);
  }

  private readonly noteMessage = (message: ConsoleMessage) => {
    if (message.type() === 'error') this.errors.push(message.text());
  };

  private async collectErrorsOf(page: Page) {
    const noteError = (error: Error) => void this.errors.push(error.stack || error.message);
    page.on('console', this.noteMessage).on('pageerror', noteError);
    // The page may have run before it was announced, and may close at any time.
    (await page.consoleMessages().catch(() => [])).forEach(this.noteMessage);
    (await page.pageErrors().catch(() => [])).forEach(noteError);
  }
}

import pLimit from 'p-limit';
import type { FileChange } from '#shared/content/changeSet';
import type { DefinitionLoader } from '#shared/content/dependencies';
import { encodeProjectData, readProjectData, readProjectFile, withProjectItem } from '#shared/content/projectFile';
import { bySeverity, ContentError, formatDiagnostic, isError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { fileNameOf, relativePath, resolvePath } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { generateCSharp, type GeneratedCSharp } from '#shared/exporters/csharp';
import { outputOf, stateOfOutput, type OutputState } from '#shared/exporters/csharp/header';
import type { Output } from '#shared/ipc/values';
import { hasUnsavedWork } from '../documents/workspace';
import { writeOutput } from '../project/outputs';
import { hasCode } from '../state/tasks';
import { savedContent } from '../storage/definitionStorage';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { CODE_FILE_DIALOG, codeSettingOf, CSHARP_FORM, CSHARP_SECTION, type CodeSetting } from './codeSetting';

const SLICE_MS = 10;

/** Writes generated C#, one run at a time. It reads saved files only, since those are what the game gets. */
export class CodeWriter {
  private readonly saved: DefinitionLoader;
  private readonly inTurn = pLimit(1);
  /** By project folder: the last warning, which is not given again after every save. */
  private readonly warnings = new Map<string, { message: string; dismiss(): void }>();

  constructor(private readonly studio: Studio) {
    this.saved = savedContent(studio);
  }

  /** Asks before it replaces a file that holds anything but generated code. Gives the number of scenes. */
  async writeAsking(root: string, setting: CodeSetting): Promise<number> {
    const { studio } = this;
    return this.inTurn(async () => {
      this.forgetWarning(root);
      const { code, state, changes, output } = await studio.tasks.withProgress('Generating C#', () =>
        withPasswords(studio, () => this.plan(root, setting)),
      );
      if (state !== 'current') await writeOutput(studio, 'Generating C#', changes, { output });
      this.warnOfProblems(root, setting, code);
      return code.sceneCount;
    });
  }

  /** Asks nothing. What stands in the way is told in a notice. */
  writeQuietly(root: string, setting: CodeSetting): Promise<void> {
    return this.inTurn(async () => {
      try {
        const { code, state, changes, output } = await this.plan(root, setting);
        if (state !== 'current') await this.studio.host.apply(changes, { output });
        this.warnOfProblems(root, setting, code);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        const cause = formatDiagnostic({ ...error.diagnostic, remedy: undefined });
        const retry = (): void => this.studio.tasks.run(() => askForCode(this.studio, root));
        this.warn(root, `${fileNameOf(setting.output)} was not brought up to date. ${cause}`, {
          label: 'Generate C#…',
          run: retry,
        });
      }
    });
  }

  private async plan(
    root: string,
    { output, namespace, archive }: CodeSetting,
  ): Promise<{ code: GeneratedCSharp; state: OutputState; changes: FileChange[]; output: Output }> {
    const path = resolvePath(root, output);
    let sliceStart = Date.now();
    const pace = (): Promise<void> | undefined =>
      Date.now() - sliceStart < SLICE_MS
        ? undefined
        : this.studio.tasks.pause().then(() => void (sliceStart = Date.now()));
    const code = await generateCSharp(this.saved, root, {
      output: path,
      namespace,
      archive: archive ? resolvePath(root, archive) : undefined,
      pace,
    });
    const state = await stateOfOutput(this.studio.host.reader, path, code.text);
    return { code, state, ...outputOf(path, code.text, state) };
  }

  private warnOfProblems(root: string, { output }: CodeSetting, { problems }: GeneratedCSharp): void {
    // A value that is still to be entered is normal while designing, and validation shows it.
    const [worst, ...others] = problems.filter(({ code }) => code !== 'no-value').toSorted(bySeverity);
    if (!worst) return this.forgetWarning(root);
    const effect = isError(worst) ? 'leaves out what does not load' : 'may not play as the studio does';
    const more = others.length > 0 ? ` And ${countOf(others.length, 'more problem')}.` : '';
    const cause = formatDiagnostic(worst).replaceAll(`${root}/`, '');
    this.warn(root, `${fileNameOf(output)} ${effect}. ${cause}${more}`, {
      label: 'Show Problems',
      run: () => this.studio.layouts.showWindowPane('problems'),
    });
  }

  private warn(root: string, message: string, action: { label: string; run(): void }): void {
    if (this.warnings.get(root)?.message === message) return;
    this.forgetWarning(root);
    this.warnings.set(root, {
      message,
      dismiss: this.studio.prompts.notify({ severity: 'warning', message, actions: [action] }),
    });
  }

  private forgetWarning(root: string): void {
    this.warnings.get(root)?.dismiss();
    this.warnings.delete(root);
  }
}

/** Into the saved file, so that unsaved edits of the project file stay unsaved. An open one takes the change in. */
async function saveSetting({ host, files }: Studio, location: Location, setting: CodeSetting): Promise<void> {
  const version = (await host.reader.stat(location))?.version ?? null;
  const data = await readProjectData(host.reader, location);
  if (sameValue(codeSettingOf({ location, data }), setting)) return;
  await host.write(location, [encodeProjectData(withProjectItem(data, CSHARP_SECTION, '', setting))], version);
  files.changed.emit([location.path]);
}

/** The studio may write outside the opened folders only where the user has chosen a file. */
async function writeWhereAllowed(
  studio: Studio,
  root: string,
  wanted: CodeSetting,
): Promise<{ setting: CodeSetting; sceneCount: number }> {
  const writer = studio.part(CodeWriter);
  const defaultPath = resolvePath(root, wanted.output);
  try {
    return { setting: wanted, sceneCount: await writer.writeAsking(root, wanted) };
  } catch (error) {
    if (!hasCode(error, 'denied') || error.diagnostic.location?.path !== defaultPath) throw error;
    const path = await studio.prompts.chooseSavePath({ ...CODE_FILE_DIALOG, defaultPath });
    if (path === undefined) throw error;
    const setting = { ...wanted, output: relativePath(root, path) };
    return { setting, sceneCount: await writer.writeAsking(root, setting) };
  }
}

/** Tools › Generate C#, for the project in `root`. */
export async function askForCode(studio: Studio, root: string): Promise<void> {
  studio.prompts.commitTyping();
  const file = await readProjectFile(studio.host.reader, root);
  const initial = codeSettingOf(file) ?? { output: 'Content.g.cs', keepCurrent: true };
  const answer = await studio.prompts.ask(CSHARP_FORM, { root, initial });
  if (!answer) return;
  const { setting, sceneCount } = await writeWhereAllowed(studio, root, answer);
  await saveSetting(studio, file.location, setting);
  const isUnsaved = studio.workspace.state.tabs.some(hasUnsavedWork);
  const reveal = (): void => studio.tasks.run(() => studio.host.reveal(resolvePath(root, setting.output)));
  studio.prompts.notify({
    severity: 'success',
    message: `${fileNameOf(setting.output)} loads ${countOf(sceneCount, 'scene')}${isUnsaved ? ', as last saved' : ''}.`,
    actions: [{ label: 'Reveal in File Manager', run: reveal }],
  });
}

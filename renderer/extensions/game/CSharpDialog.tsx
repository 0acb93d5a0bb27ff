import { useState, type ReactNode } from 'react';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { dialogActions } from '#renderer/ui/dialogs/chooseDialogs';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { TextField } from '#renderer/ui/fields/TextField';
import { isArchivePath } from '#shared/core/location';
import { extensionOf, relativePath, resolvePath } from '#shared/core/paths';
import { namespaceProblem } from '#shared/exporters/csharp/identifiers';
import { CODE_FILE_DIALOG, type CodeSetting, type CSHARP_FORM } from '#shared/studio/game/codeSetting';
import './game.css';

export function CSharpDialog({ root, initial, close }: FormProps<typeof CSHARP_FORM>): ReactNode {
  const studio = useStudio();
  const [setting, setSetting] = useState(initial);
  const change = (part: Partial<CodeSetting>): void => setSetting((old) => ({ ...old, ...part }));

  /** Choosing a file outside the opened folder is also what allows the studio to write it. */
  async function chooseOutput(): Promise<void> {
    const path = await host.chooseSavePath({ ...CODE_FILE_DIALOG, defaultPath: resolvePath(root, setting.output) });
    if (path !== undefined) change({ output: relativePath(root, path) });
  }

  return (
    <Dialog
      title="Generate C#"
      width={480}
      onSubmit={() => close(setting)}
      actions={dialogActions('Generate', () => close(), false)}
    >
      <div className="dialog-message">
        One file with which your game loads a level in a line:{' '}
        <code className="game-command">Content.Scenes.Name.Load()</code>
      </div>
      <Labelled label="File">
        <div className="game-file">
          <TextField
            label="File"
            value={setting.output}
            validate={(text) => (extensionOf(text) === '.cs' ? undefined : 'Use a name that ends in .cs.')}
            onCommit={(text) => change({ output: relativePath(root, resolvePath(root, text)) })}
          />
          <Button onClick={() => studio.tasks.run(chooseOutput)}>Choose…</Button>
        </div>
      </Labelled>
      <Labelled label="Namespace">
        <TextField
          label="Namespace"
          value={setting.namespace ?? ''}
          placeholder="None, so that all your code sees it"
          validate={namespaceProblem}
          onCommit={(text) => change({ namespace: text || undefined })}
        />
      </Labelled>
      <Labelled label="Archive that the game reads">
        <TextField
          label="Archive that the game reads"
          value={setting.archive ?? ''}
          placeholder="None: it reads the loose files"
          validate={(text) =>
            text === '' || isArchivePath(text) ? undefined : 'Use a name that ends in .gaf, .zip or .assets.'
          }
          onCommit={(text) => change({ archive: text || undefined })}
        />
      </Labelled>
      <Checkbox
        label="Keep it current on every save"
        checked={setting.keepCurrent ?? false}
        onChange={(keepCurrent) => change({ keepCurrent })}
      />
    </Dialog>
  );
}

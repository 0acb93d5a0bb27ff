import type { Prompts } from '#shared/studio/prompts';
import { host } from '#renderer/platform/host';
import { chooseOne, chooseSeveral } from '#renderer/ui/dialogs/chooseDialogs';
import { askChoice, askText, showDialog } from '#renderer/ui/dialogs/dialogs';
import { askNewPassword } from '#renderer/ui/dialogs/PasswordDialog';
import { pickFrom } from '#renderer/ui/dialogs/Picker';
import { showProgress, showToast } from '#renderer/ui/feedback/toasts';
import { commitActiveField } from '#renderer/ui/fields/fields';
import type { Views } from './views';

/** Questions as dialogs, and notices as toasts. */
export function windowPrompts({ forms }: Views): Prompts {
  return {
    notify: showToast,
    progress: showProgress,
    commitTyping: commitActiveField,
    askChoice,
    askText,
    askNewPassword,
    chooseOne,
    chooseSeveral,
    pickFrom,
    chooseFiles: host.chooseFiles,
    chooseFolder: host.chooseFolder,
    chooseSavePath: host.chooseSavePath,
    async ask(form, request) {
      const Dialog = await forms.find(({ id }) => id === form.id)?.load();
      if (!Dialog) throw new Error(`No view draws the form ${form.id}.`);
      return showDialog((close) => <Dialog {...{ ...request, close }} />);
    },
  };
}

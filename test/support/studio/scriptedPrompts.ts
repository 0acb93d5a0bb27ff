import { expect } from 'vitest';
import { resolvePath } from '#shared/core/paths';
import type { Notice, Prompts } from '#shared/studio/prompts';

export interface Asked {
  /** The method of `Prompts`, or the id of a form. */
  kind: string;
  question;
}

/** Gives the answer to a question, or undefined to dismiss it. */
export type Answerer = (asked: Asked) => unknown;

/** Paths may be relative to `root`, a choice is named by its label, and an item of a list by its text. */
export function scriptedPrompts(root: string, answer: Answerer) {
  const asked: Asked[] = [];
  const notices: Notice[] = [];
  const ask = async (kind: string, question) => {
    asked.push({ kind, question });
    return (await answer({ kind, question })) as never;
  };
  const absolute = (path?: string) => path && resolvePath(root, path);
  const among = <T>(items: readonly T[], nameOf: (item: T) => string, name?: string) => {
    if (name !== undefined) expect(items.map(nameOf)).toContain(name);
    return items.find((item) => nameOf(item) === name);
  };

  const prompts: Prompts = {
    notify: (notice) => (notices.push(notice), () => {}),
    progress: () => ({ update() {}, done() {} }),
    commitTyping() {},
    askChoice: async (question) => among(question.choices, ({ label }) => label, await ask('askChoice', question))?.id,
    async askText(question) {
      const text = await ask('askText', question);
      if (text !== undefined) expect(question.validate?.(text), `The answer "${text}"`).toBeUndefined();
      return text;
    },
    askNewPassword: (title) => ask('askNewPassword', { title }),
    chooseOne: (question) => ask('chooseOne', question),
    chooseSeveral: (question) => ask('chooseSeveral', question),
    async pickFrom(title, first, later) {
      const items = later ? [...first, ...(await later)] : first;
      return among(items, ({ text }) => text, await ask('pickFrom', { title, items }))?.value;
    },
    chooseFiles: async (options) => [(await ask('chooseFiles', options)) ?? []].flat().map((path) => absolute(path)!),
    chooseFolder: async (options) => absolute(await ask('chooseFolder', options)),
    chooseSavePath: async (options) => absolute(await ask('chooseSavePath', options)),
    ask: ({ id }, request) => ask(id, request),
  };
  return { prompts, asked, notices };
}

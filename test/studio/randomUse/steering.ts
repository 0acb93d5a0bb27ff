import { openLocation } from '#shared/studio/documents/opening';
import type { TestStudio } from '#test/support/studio';
import type { Action } from './actions';
import type { Chance } from './chance';

/** What may bring one of the wanted commands within reach: opening a file of its editor, or using that editor. */
export function actionsToward(
  user: TestStudio,
  { oneIn, oneOf }: Chance,
  wanted: ReadonlySet<string>,
  actions: Action[],
) {
  const { studio } = user;
  const editors = studio.editors.filter(({ commands }) => commands.some(({ id }) => wanted.has(id)));
  const active = editors.find(({ kind }) => kind === studio.workspace.active?.kind);
  if (active && !oneIn(8)) {
    const isOwn = (id: string) => active.commands.some((command) => command.id === id);
    return actions.filter(
      ({ id }) => /^(pick|tool|sheetTool|entity\.|\w+\.(select|drag)$)/.test(id) || (isOwn(id) && oneIn(8)),
    );
  }
  const { kind } = oneOf(editors) ?? oneOf(studio.editors);
  const files = studio.folder.listing.files.filter((path) => kind.opens({ path }));
  return [
    ...files.map((path) => ({ id: 'open', run: () => openLocation(studio, { path }) })),
    ...actions.filter(({ id }) => id === 'outside.faults'),
  ];
}

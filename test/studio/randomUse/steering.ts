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

/** For commands that chance seldom brings within reach: the files to open and the actions to take first. */
const ROUTES: [RegExp, string[]][] = [
  [/^scene\.paste/, ['/cottage.gscn', 'scene.tool.select', 'layers.select', 'scene.copy']],
  [/^scene\.prefab/, ['/cottage.gscn', 'layers.select', 'scene.prefab.make', 'tool.brush', 'instance.select']],
  [/^scene\.layer\.ungroup/, ['/cottage.gscn', 'layers.select', 'scene.layer.group']],
  [/^scene\.layer\.detach/, ['/cliffs.gscn', 'layers.select', 'layers.select', 'layers.select']],
  [/^scene\.layer\.removeStrays/, ['outside.faults', '/faulty/cut.gscn']],
  [/^game\.stop/, ['game.csharp', 'game.run']],
  [/^gani\.removeTogether/, ['/hero.gani', 'animations.select']],
  [/^gts\.pruneOverrides/, ['outside.faults', '/faulty/cut.gts']],
  [/^gts\.(accept|cancel)Grid/, ['/hero.gts', 'gts.detectGrid']],
];

export function routeToward({ oneOf }: Chance, wanted: ReadonlySet<string>) {
  return [...(oneOf(ROUTES.filter(([goal]) => [...wanted].some((id) => goal.test(id))))?.[1] ?? [])];
}

export function actionOnRoute({ studio, root }: TestStudio, step: string, actions: Action[]) {
  const path = root + step;
  return studio.folder.listing?.files.includes(path)
    ? { id: 'open', run: () => openLocation(studio, { path }) }
    : actions.find(({ id }) => id === step);
}

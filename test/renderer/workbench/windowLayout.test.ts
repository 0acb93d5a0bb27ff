import { expect, it } from 'vitest';
import { frontTab, layoutSchema, tabGroups, withIds, withOnly } from '#shared/studio/view/paneLayout';
import { DEFAULT_LAYOUT, withDocuments, withTabSplitOff, withWindowPane } from '#shared/studio/view/windowLayout';
import { fromDock, toDock } from '#renderer/editors/common/frame/dockLayout';
import { matchScore } from '#renderer/ui/dialogs/match';

const [a, b, c] = ['a', 'b', 'c'].map((id) => `document-${id}`);
const tabs = (layout) => tabGroups(layout).map((group) => group.tabs);
const fronts = (layout) => tabGroups(layout).map(frontTab);
const SIDE = ['project', 'history'];

it('shows the welcome page exactly while no document is open', () => {
  const one = withDocuments(DEFAULT_LAYOUT, [a], [a]);
  expect(tabs(one)).toEqual([SIDE, [a]]);
  expect(tabs(withDocuments(one, [], []))).toEqual([SIDE, ['welcome']]);
});

it('opens a document beside the one last used, and closes a split with its last tab', () => {
  const split = withTabSplitOff(withDocuments(DEFAULT_LAYOUT, [a, b], [b, a]), b);
  const three = withDocuments(split, [a, b, c], [c, b, a]);
  expect([tabs(three), fronts(three)]).toEqual([
    [SIDE, [a], [b, c]],
    ['project', a, c],
  ]);
  expect(fronts(withDocuments(three, [a, b], [a, b]))).toEqual(['project', a, b]);
  expect(tabs(withDocuments(three, [a], [a]))).toEqual([SIDE, [a]]);
});

it('shows the document last used in a group whose front tab is split off', () => {
  const split = withTabSplitOff(withDocuments(DEFAULT_LAYOUT, [a, b, c], [c, b, a]), c);
  expect(fronts(withDocuments(split, [a, b, c], [c, b, a]))).toEqual(['project', b, c]);
});

it('returns a closed pane to its place', () => {
  const bare = withOnly(DEFAULT_LAYOUT, ['welcome']);
  const reopened = ['history', 'problems', 'references', 'project'].reduce(withWindowPane, bare);
  expect(tabs(reopened)).toEqual([['history', 'project'], ['welcome'], ['problems', 'references']]);
});

it('survives the way through the dock and the settings', () => {
  const layout = withIds(withWindowPane(withDocuments(DEFAULT_LAYOUT, [a, b], [a, b]), 'problems'));
  const back = layoutSchema.parse(
    JSON.parse(JSON.stringify(fromDock(toDock(layout, 'x-', () => 'pane').dockbox, 'x-'))),
  );
  expect([tabs(back), fronts(back), back.id]).toEqual([tabs(layout), fronts(layout), layout.id]);
});

it('ranks a match at the start of a word above a scattered one', () => {
  const titles = ['Close Tab', 'Open the Sample', 'Save As…', 'Save', 'Undo'];
  const ranked = titles
    .filter((title) => matchScore('sa', title) > 0)
    .sort((x, y) => matchScore('sa', y) - matchScore('sa', x));
  expect(ranked).toEqual(['Save', 'Save As…', 'Open the Sample', 'Close Tab']);
});

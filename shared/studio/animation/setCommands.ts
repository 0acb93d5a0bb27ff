// Commands for the selected animations as a set.
import { refusal } from '#shared/content/plans/plan';
import { memberTarget } from '#shared/content/project/queries';
import { withoutSources, withSource } from '#shared/content/sources';
import { baseFolderOf } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import {
  changedKey,
  copiedAnimations,
  frameOnSheet,
  keyChangeProblem,
  keysOnSheet,
  type KeyChange,
} from '#shared/editing/animation/copies';
import { removeMember } from '#shared/editing/members';
import { identitiesOf } from '#shared/formats/document';
import type { Tilesheet } from '#shared/formats/gts/model';
import { findRegion, hasFrame } from '#shared/formats/gts/slicing';
import type { Command } from '../commands/command';
import { createDefinitionDocument } from '../documents/definitionDocument';
import { showDocument } from '../documents/workspace';
import { placeOfDocument, shortPlace } from '../project/places';
import { askDespiteUses } from '../project/removing';
import { renameSeveralWithUsers } from '../project/renamingSeveral';
import type { Form } from '../prompts';
import type { AnimationEditor } from './animationEditor';

type AnimationCommand = Command<AnimationEditor>;

const MENU = { name: 'Edit', group: 'frames', submenu: 'Animations' } as const;

export const RENAME_TOGETHER_FORM: Form<{ keys: readonly string[]; all: readonly string[] }, KeyChange> = {
  id: 'gani.renameTogether',
};

const areSeveral = ({ chosenIndexes }: AnimationEditor): boolean => chosenIndexes.length > 1;
const haveFrames = ({ chosen }: AnimationEditor): boolean => chosen.some(({ frames }) => frames.length > 0);

async function renameTogether({ studio, document, chosen }: AnimationEditor): Promise<void> {
  const [keys, all] = [chosen.map(({ key }) => key), identitiesOf(document.value.definitions)];
  const change = await studio.prompts.ask(RENAME_TOGETHER_FORM, { keys, all });
  if (!change) return;
  const problem = keyChangeProblem(keys, all, change);
  if (problem) throw refusal('bad-name', problem, 'Choose another name.', document.location);
  await renameSeveralWithUsers(
    document,
    `Rename ${keys.length} animations`,
    new Map(keys.map((key) => [key, changedKey(key, change)])),
  );
}

async function removeTogether({ studio, document, chosen }: AnimationEditor): Promise<void> {
  const targets = chosen.flatMap(({ key }) => memberTarget('gani', placeOfDocument(document), key) ?? []);
  if ((await askDespiteUses(studio, targets, 'Remove Anyway')) === false) return;
  // Looking for uses takes a moment, in which the list may have changed.
  const indexes = document.value.definitions.members.flatMap((member, index) => (chosen.includes(member) ? index : []));
  document.edit(`Remove ${indexes.length} animations`, (content) =>
    indexes.reduceRight((left, index) => removeMember(left, index), content),
  );
  document.select({ member: Math.max(0, (indexes[0] ?? 0) - 1) });
}

/** Of the selected animations if there are several, and otherwise of all in the file. The copies make a new file. */
async function reuse(editor: AnimationEditor): Promise<void> {
  const { studio, document } = editor;
  const originals = areSeveral(editor) ? editor.chosen : document.value.definitions.members;
  const frames = originals.flatMap((animation) => animation.frames);
  const old = frames[0]?.tilesheet ?? '';
  const { gts, gani } = await studio.catalogue.load();
  const lacking = (sheet: Tilesheet): number =>
    frames
      .map((frame) => frameOnSheet(sheet, frame))
      .filter(({ regionName, xTile, yTile }) => {
        const region = findRegion(sheet, regionName);
        return !region || !hasFrame(region, xTile, yTile);
      }).length;
  const items = gts
    .filter(({ member }) => member.name !== old && lacking(member) === 0)
    .map((value) => ({ value, text: value.member.name, detail: shortPlace(studio, value.location) }));
  if (items.length === 0) {
    const message =
      'No other tilesheet has all the columns and rows that these animations use. Make one from a picture that is laid out alike.';
    return void studio.prompts.notify({ message });
  }
  const sheet = await studio.prompts.pickFrom(
    `Reuse ${countOf(originals.length, 'animation')} on which tilesheet?`,
    items,
  );
  if (!sheet) return;
  const { member, location } = sheet;
  const keyOf = keysOnSheet(
    originals.map(({ key }) => key),
    old,
    member.name,
  );
  const taken = [...gani.map((one) => one.member.key), ...identitiesOf(document.value.definitions)];
  const [first, ...others] = copiedAnimations(originals, taken, keyOf, (frame) => frameOnSheet(member, frame)).map(
    (copy) => withSource('gani', withoutSources(copy), 'gts', member.name, location),
  );
  if (first)
    showDocument(
      createDefinitionDocument(studio, 'gani', [first, ...others], {
        folder: baseFolderOf(location),
        fileStem: member.name,
      }),
    );
}

export const SET_COMMANDS = {
  selectAll: {
    id: 'gani.selectAllAnimations',
    title: 'Select All Animations',
    keys: ['Ctrl+Shift+A'],
    menu: MENU,
    enabled: ({ document }) => document.value.definitions.members.length > 1,
    run: (editor) => editor.choose([...editor.document.value.definitions.members.keys()]),
  },
  rename: {
    id: 'gani.renameTogether',
    title: 'Rename Together…',
    icon: 'Pencil',
    menu: MENU,
    enabled: areSeveral,
    run: renameTogether,
  },
  remove: {
    id: 'gani.removeTogether',
    title: 'Remove Selected Animations',
    icon: 'Trash2',
    menu: MENU,
    // One always remains.
    enabled: (editor) =>
      areSeveral(editor) && editor.chosenIndexes.length < editor.document.value.definitions.members.length,
    run: removeTogether,
  },
  mirror: {
    id: 'gani.mirror',
    title: 'Make Mirrored Copy',
    icon: 'TrianglesCenterlineDashedVertical',
    keys: ['Shift+M'],
    menu: MENU,
    enabled: haveFrames,
    // Loaded when first needed, to keep the encoder out of the launch.
    run: async (editor) => (await import('./mirroring')).mirrorChosen(editor),
  },
  reuse: {
    id: 'gani.reuse',
    title: 'Reuse on Another Tilesheet…',
    icon: 'CopyPlus',
    menu: MENU,
    enabled: haveFrames,
    run: reuse,
  },
} satisfies Record<string, AnimationCommand>;

// Shows a rearrangement, and makes it one step of the project.
import { refusal, type Plan } from '#shared/content/plans/plan';
import type { Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import type { SheetName } from '#shared/remap/frameUses';
import { lookAtSheet, lookSincePicture, type SheetLook, type SheetToLookAt } from '#shared/remap/looking';
import { MOST_REMEMBERED_FRAMES } from '#shared/remap/memory';
import { planRemap, unmoved, type SheetRemap } from '#shared/remap/planRemap';
import { needsRemap } from '#shared/remap/rearrangement';
import { applyToProject } from '../project/applying';
import { planLoader } from '../project/openContent';
import { savedContent } from '../storage/definitionStorage';
import { checkAgainstDisk } from '../storage/outsideChanges';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { REMAP_FORM } from './form';
import { portsOf, sheetsAt } from './looking';

export interface FollowingOptions {
  /** Only the memory changes, and nothing is asked. */
  readonly keepsUsers?: boolean;
  /** The picture to compare with, in place of what is remembered. */
  readonly older?: Location;
}

interface Findings {
  readonly sheet: SheetToLookAt;
  readonly look: SheetLook;
}

async function find(studio: Studio, { location, name }: SheetName, older: Location | undefined): Promise<Findings> {
  const open = studio.workspace.find(location);
  if (open) await checkAgainstDisk(open);
  const sheet = (await sheetsAt(studio, location)).find(({ member }) => member.name === name);
  if (!sheet) {
    const remedy = `It needs a picture in a file of its own, and at most ${MOST_REMEMBERED_FRAMES.toLocaleString('en')} frames.`;
    throw refusal('no-frames-to-match', `The frames of "${name}" cannot be matched.`, remedy, location);
  }
  const ports = portsOf(studio);
  return { sheet, look: await (older ? lookSincePicture(ports, sheet, older) : lookAtSheet(ports, sheet)) };
}

export async function followMovedFrames(
  studio: Studio,
  named: SheetName,
  options: FollowingOptions = {},
): Promise<void> {
  const { keepsUsers, older } = options;
  const { prompts, tasks } = studio;
  prompts.commitTyping();
  const findNow = (): Promise<Findings> =>
    tasks.withProgress(`Matching the frames of "${named.name}"`, () => find(studio, named, older));
  const planFor = (remap: SheetRemap): Promise<Plan> =>
    tasks.withProgress('Working out the changes', () =>
      withPasswords(studio, async () =>
        planRemap(await studio.index.holding(named.location), planLoader(studio), [remap], savedContent(studio)),
      ),
    );

  for (let found = await findNow(); ;) {
    const { sheet, look } = found;
    const { rearrangement } = look;
    if (!rearrangement || !needsRemap(rearrangement))
      return void prompts.notify({ message: `No frame of "${named.name}" has moved.` });
    const plan = await planFor({ sheet, rearrangement });
    const request = {
      sheet,
      rearrangement,
      plan,
      picture: sheet.picture,
      project: await studio.index.holding(named.location),
    };
    const answer = keepsUsers ? 'keep' : await prompts.ask(REMAP_FORM, request);
    if (!answer) return;
    // The picture may have been saved again, or a teammate's remap may have come in, while the dialog was open.
    found = await findNow();
    if (!sameValue(found, { sheet, look })) continue;
    const final = await planFor({
      sheet,
      rearrangement: answer === 'keep' ? unmoved(sheet.member, look.memory) : answer,
    });
    const lost = final.warnings.filter(({ code }) => code === 'frame-lost').length;
    return applyToProject(studio, final, {
      note: lost > 0 ? `${countOf(lost, 'frame')} in use could not be found.` : '',
    });
  }
}

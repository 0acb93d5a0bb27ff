import { describeTarget, lockedArchives, usesFromOutside, type Target } from '#shared/content/project/queries';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { Button } from '#renderer/ui/Button';
import { Dialog, showDialog } from '#renderer/ui/dialogs';
import { LineList } from './PlanView';
import { projectAround } from './projectIndex';
import { groupUses } from './wording';

/** Lists what uses these things, and resolves to whether to go on; to undefined, with no question, if nothing does. */
export async function askDespiteUses(
  targets: readonly Target[],
  confirm: string,
  except: readonly Location[] = [],
): Promise<boolean | undefined> {
  const [first] = targets;
  const project = first && (await projectAround(first.location));
  const uses = project
    ? usesFromOutside(project, targets).filter(({ location }) => !except.some((one) => sameLocation(one, location)))
    : [];
  if (!first || !project || uses.length === 0) return undefined;
  // One line a file, or a file of many members would push the others out of sight.
  const byFile = new Map<string, { location: Location; description: string }>();
  for (const { use, description } of groupUses(project, uses)) {
    const key = locationKey(use.location);
    const parts = [byFile.get(key)?.description, `${use.member}: ${description}`];
    byFile.set(key, { location: use.location, description: parts.filter(Boolean).join('; ') });
  }
  const lines = [...byFile.values()];
  const locked = lockedArchives(project).map(fileNameOf);
  const subject =
    targets.length > 1
      ? `Some of these ${targets.length} items are`
      : `${first.kind === 'file' ? '' : 'The '}${describeTarget(first)} is`;
  const answer = await showDialog<boolean>((close) => (
    <Dialog
      title={`${subject} in use`}
      width={640}
      actions={
        <>
          <Button autoFocus onClick={() => close()}>
            Cancel
          </Button>
          <Button variant="danger" onClick={() => close(true)}>
            {confirm}
          </Button>
        </>
      }
    >
      <div className="dialog-message">
        {countOf(lines.length, 'file')} would be left with broken references.
        {locked.length > 0 && ` What is locked was not searched: ${locked.join(', ')}.`}
      </div>
      <LineList label="Uses" lines={lines} />
    </Dialog>
  ));
  return answer ?? false;
}

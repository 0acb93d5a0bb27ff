import { useEffect, useState, type ReactNode } from 'react';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { Select } from '#renderer/ui/controls/Select';
import { dialogActions } from '#renderer/ui/dialogs/chooseDialogs';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import type { Plan } from '#shared/content/plans/plan';
import { planRename, renameProblem } from '#shared/content/plans/rename';
import type { Project } from '#shared/content/project/project';
import { describeTarget, findUses, targetsAt } from '#shared/content/project/queries';
import { currentNameOf, type RenameTarget } from '#shared/content/renaming';
import { diagnosticOf } from '#shared/core/diagnostics';
import { locationKey } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { planLoader } from '#shared/studio/project/openContent';
import { isRoutine, type RENAME_FORM } from '#shared/studio/project/renaming';
import { targetLabel } from '#shared/studio/project/wording';
import { PlanView } from './PlanView';

/** After the last key. */
const DELAY_MS = 150;

function problemOf(project: Project, target: RenameTarget, name: string): string | undefined {
  try {
    return renameProblem(project, target, name);
  } catch (error) {
    return diagnosticOf(error).message;
  }
}

function UsesNote({ project, target }: { project: Project; target: RenameTarget }): ReactNode {
  const files = new Set(findUses(project, target).map(({ location }) => locationKey(location))).size;
  const uses = files === 0 ? 'No content uses it.' : `It is used in ${countOf(files, 'file')}.`;
  return <p className="muted">{uses} Type a new name to see every change.</p>;
}

export function RenameDialog({ project: first, target: initial, close }: FormProps<typeof RENAME_FORM>): ReactNode {
  const studio = useStudio();
  const [project, setProject] = useState(first);
  const [choices] = useState(() =>
    (targetsAt(first, initial.location) as RenameTarget[]).filter(({ name }) => name === initial.name),
  );
  const [target, setTarget] = useState(choices.find((choice) => sameValue(choice, initial)) ?? initial);
  const [name, setName] = useState(currentNameOf(initial));
  const [made, setMade] = useState<{ for: readonly unknown[]; plan?: Plan; failure?: string }>();
  const [isSubmitted, setSubmitted] = useState(false);
  const isUnchanged = name === currentNameOf(target);
  const problem = problemOf(project, target, name);
  const current = made?.for.every((part, index) => part === [project, target, name][index]) ? made : undefined;

  useEffect(() => {
    if (problem) return undefined;
    let isCurrent = true;
    const timer = setTimeout(() => {
      void planRename(project, planLoader(studio), target, name)
        .then(
          (plan) => ({ plan }),
          (error: unknown) => ({ failure: error instanceof Error ? error.message : String(error) }),
        )
        .then((result) => isCurrent && setMade({ for: [project, target, name], ...result }));
    }, DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [studio, project, target, name, problem]);

  // Enter may come before the plan does. It counts only if there is nothing unusual that has not been seen.
  const needsNoReading = current?.plan && isRoutine(current.plan);
  useEffect(() => {
    if (isSubmitted && needsNoReading) close(current?.plan);
  }, [isSubmitted, needsNoReading, current, close]);

  const refusal = isUnchanged ? undefined : (problem ?? current?.failure);
  const shown = problem ? undefined : made?.plan;
  return (
    <Dialog
      title="Rename Everywhere"
      width={720}
      onSubmit={() => (current?.plan ? close(current.plan) : setSubmitted(true))}
      actions={dialogActions('Rename', () => close(), isUnchanged || refusal !== undefined)}
    >
      <div className="dialog-columns">
        <Labelled label="What">
          <Select
            label="What to rename"
            value={target}
            placeholder={describeTarget(target)}
            options={choices.map((value) => ({ value, label: targetLabel(value) }))}
            onChange={(choice) => {
              setTarget(choice);
              setName(currentNameOf(choice));
              setSubmitted(false);
            }}
          />
        </Labelled>
        <Labelled label="New name">
          <span className="field">
            <input
              aria-label="New name"
              aria-invalid={refusal !== undefined}
              spellCheck={false}
              autoFocus
              value={name}
              onFocus={({ target: input }) => input.select()}
              onChange={({ target: input }) => {
                setName(input.value);
                setSubmitted(false);
              }}
            />
          </span>
        </Labelled>
      </div>
      <div className="plan-preview" aria-busy={!problem && !current}>
        {refusal ? (
          <p className="dialog-refusal" role="alert">
            {refusal}
          </p>
        ) : shown ? (
          <PlanView
            plan={shown}
            onUnlocked={() => studio.tasks.run(async () => setProject(await studio.index.holding(target.location)))}
          />
        ) : (
          <UsesNote project={project} target={target} />
        )}
      </div>
    </Dialog>
  );
}

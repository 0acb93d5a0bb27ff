import { FolderOpen } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { Banner } from '#renderer/ui/feedback/Banner';
import { ProgressBar } from '#renderer/ui/feedback/ProgressBar';
import { diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import { folderOf, resolvePath, stemOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import type { ImportOptions } from '#shared/importers/plan';
import { refusalToReplace, type PlannedImport } from '#shared/importers/replacing';
import { describeSources, previewImport, writeImport, type IMPORT_FORM } from '#shared/studio/importing/importFile';
import { CollisionChooser } from './CollisionChooser';
import { PartChooser } from './PartChooser';
import { PlanView } from './PlanView';
import './ImportDialog.css';

/** Lets a run of ticks settle before the work starts again. */
const DELAY_MS = 150;

interface Outcome {
  readonly planned?: PlannedImport;
  readonly problem?: string;
  readonly isCurrent: boolean;
  /** How far the conversion has come. */
  readonly fraction?: number;
}

function usePlan(paths: readonly string[], folder: string, options: ImportOptions): Outcome {
  const studio = useStudio();
  const request = useMemo(() => ({ paths, folder, options }), [paths, folder, options]);
  const [fraction, setFraction] = useState<number>();
  const [answer, setAnswer] = useState<Omit<Outcome, 'isCurrent'> & { request?: unknown }>({});
  useEffect(() => {
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      setFraction(undefined);
      const progress = { signal: abort.signal, onProgress: (done: number) => setFraction(done < 1 ? done : undefined) };
      const outcome = await previewImport(studio, request.paths, request.folder, request.options, progress).then(
        (planned) => ({ planned }),
        (error: unknown) => ({ problem: formatDiagnostic(diagnosticOf(error)) }),
      );
      if (!abort.signal.aborted) setAnswer({ ...outcome, request });
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [studio, request]);
  return { ...answer, fraction, isCurrent: answer.request === request };
}

export function ImportDialog({
  paths,
  recognised: { title, choices },
  close,
}: FormProps<typeof IMPORT_FORM>): ReactNode {
  const studio = useStudio();
  const { items = [], collisionLayers = [] } = choices;
  const project = studio.folder.path;
  const [first = ''] = paths;
  // Several files are named after their folder.
  const path = paths.length > 1 ? folderOf(first) : first;
  const [folder, setFolder] = useState(project === undefined ? undefined : resolvePath(project, stemOf(path)));
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set(items.map(({ id }) => id)));
  const [blocking, setBlocking] = useState<readonly string[]>();
  const [replaces, setReplaces] = useState(false);
  const [isWriting, setWriting] = useState(false);
  const [failure, setFailure] = useState<string>();
  const options = useMemo(
    () => ({ only: chosen.size < items.length ? [...chosen] : undefined, collisionLayers: blocking }),
    [chosen, items.length, blocking],
  );
  // Without a folder there is still a preview, of a place where nothing lies.
  const { planned, problem, isCurrent, fraction } = usePlan(
    paths,
    folder ?? resolvePath(folderOf(path), `${stemOf(path)} imported`),
    options,
  );
  const replaced = planned?.destinations.filter(({ state }) => state === 'different').length ?? 0;
  const refusal = planned && refusalToReplace(planned.destinations, planned.report);
  const obstacle = failure ?? problem ?? (refusal && `${refusal.message} ${refusal.remedy}`);
  const isReady =
    isCurrent && !isWriting && !refusal && (planned?.destinations.length ?? 0) > 0 && (replaced === 0 || replaces);

  async function chooseFolder(): Promise<void> {
    const choice = await host.chooseFolder({ title: 'Import into', defaultPath: project ?? folderOf(path) });
    if (choice === undefined) return;
    setFolder(choice);
    setReplaces(false);
  }

  async function write(): Promise<void> {
    if (folder === undefined) return chooseFolder();
    if (!planned || !isReady) return;
    setWriting(true);
    try {
      await writeImport(studio, planned, replaces);
      close(planned);
    } catch (error) {
      setFailure(`Nothing was written. ${formatDiagnostic(diagnosticOf(error))}`);
      setWriting(false);
      // What lies in the folder may be what went wrong, so it is looked at again.
      setChosen(new Set(chosen));
    }
  }

  const actions = (
    <>
      {replaced > 0 && !refusal && (
        <Checkbox label={`Replace ${countOf(replaced, 'existing file')}`} checked={replaces} onChange={setReplaces} />
      )}
      <Button disabled={isWriting} onClick={() => close()}>
        Cancel
      </Button>
      <Button type="submit" variant="primary" disabled={folder !== undefined && !isReady}>
        {folder === undefined ? 'Choose a Folder…' : 'Import'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Import ${describeSources(paths)} from ${title}`}
      width={1040}
      actions={actions}
      onSubmit={() => studio.tasks.run(write)}
      onClose={() => !isWriting && close()}
    >
      <div className="import-target">
        <span className="muted">Into</span>
        <Button icon={FolderOpen} title={folder} onClick={() => studio.tasks.run(chooseFolder)}>
          <span className="truncate">{folder ?? 'No folder chosen'}</span>
        </Button>
        {collisionLayers.length > 0 && (
          <>
            <span className="muted">Collision from</span>
            <CollisionChooser
              layers={collisionLayers}
              chosen={blocking ?? planned?.collisionLayers ?? []}
              onChange={setBlocking}
            />
          </>
        )}
        <span className="import-progress">
          {(!isCurrent || isWriting) && (
            <ProgressBar label={isWriting ? 'Writing' : 'Converting'} fraction={isWriting ? undefined : fraction} />
          )}
        </span>
      </div>
      {obstacle && <Banner severity="error">{obstacle}</Banner>}
      <div className="import-body" aria-busy={!isCurrent}>
        {items.length > 1 && <PartChooser items={items} chosen={chosen} onChange={setChosen} />}
        {planned ? <PlanView planned={planned} source={first} /> : <div className="import-plan" />}
      </div>
    </Dialog>
  );
}

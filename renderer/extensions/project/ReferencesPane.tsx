import './project.css';
import { FolderOpen, PencilLine, Search } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Project } from '#shared/content/project/project';
import { exists, lockedArchives, targetsAt, type Target } from '#shared/content/project/queries';
import { fileNameOf } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import {
  AskedQuestion,
  activeTarget,
  answerTo,
  type Answer,
  type Question,
  type AnswerRow,
} from '#shared/studio/project/questions';
import { renameEverywhere } from '#shared/studio/project/renaming';
import { isRenamable } from '#shared/studio/project/targets';
import { targetLabel } from '#shared/studio/project/wording';
import { unlockArchive } from '#shared/studio/storage/passwords';
import { targetItems } from '#renderer/editors/common/frame/referenceItems';
import { useStudio } from '#renderer/studio/context';
import { useActiveDocument, useFolderListing } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Select } from '#renderer/ui/controls/Select';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { Banner } from '#renderer/ui/feedback/Banner';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { ProgressBar } from '#renderer/ui/feedback/ProgressBar';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { List } from '#renderer/ui/lists/List';

const KINDS = [
  { value: 'uses', label: 'Uses' },
  { value: 'dependencies', label: 'Depends On' },
  { value: 'unused', label: 'Unused' },
] as const;

function Subject({ project, target }: { project: Project; target: Target }): ReactNode {
  const studio = useStudio();
  const { location } = target;
  const known: Target[] = [{ kind: 'file', location }, ...targetsAt(project, location)];
  const value = known.find((choice) => sameValue(choice, target)) ?? target;
  const options = (known.includes(value) ? known : [...known, value]).map((one) => ({
    value: one,
    label: targetLabel(one),
  }));
  return (
    <Select
      label="Uses of"
      className="references-subject"
      value={value}
      options={options}
      onChange={(choice) => studio.part(AskedQuestion).store.setState({ target: choice })}
    />
  );
}

/** A file with more uses than this starts closed, so that it does not push the other files out of sight. */
const MOST_OPEN = 3;

type Line = AnswerRow & { readonly key: string; readonly isChild?: boolean; readonly isOpen?: boolean };

function Rows({ answer: { rows, empty } }: { answer: Answer }): ReactNode {
  const studio = useStudio();
  const [selected, setSelected] = useState<string[]>([]);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const lines = useMemo(
    () =>
      rows.flatMap((row, index): Line[] => {
        const { children } = row;
        const isOpen = children && (toggled.get(row.name) ?? (children.length <= MOST_OPEN || rows.length === 1));
        const below = isOpen ? children.map((child, at) => ({ ...child, key: `${index} ${at}`, isChild: true })) : [];
        return [{ ...row, key: String(index), isOpen }, ...below];
      }),
    [rows, toggled],
  );
  const toggle = ({ name }: Line, isOpen: boolean): void => setToggled(new Map(toggled).set(name, isOpen));
  const choose = (line: Line): void => (line.children ? toggle(line, !line.isOpen) : studio.tasks.run(line.show));
  return (
    <List
      label="References"
      items={lines}
      rowHeight={24}
      getKey={({ key }) => key}
      getText={({ name }) => name}
      renderItem={({ name, description, place, isMissing, isChild }) => (
        <>
          <span className={classes('reference-name', isChild && 'reference-child')}>
            {isMissing && <SeverityIcon severity="error" />}
            <span className="truncate">{name}</span>
          </span>
          <span className="reference-description muted truncate">{description}</span>
          <span className="reference-place muted truncate">{place}</span>
        </>
      )}
      selected={selected}
      onSelect={setSelected}
      onClickItem={choose}
      onActivate={choose}
      menu={(row) => (row?.target ? targetItems(studio, row.target) : [])}
      tree={{ depth: ({ isChild }) => (isChild ? 1 : 0), expanded: ({ isOpen }) => isOpen, onToggle: toggle }}
      empty={<EmptyState title={empty}>Names and paths inside game code are not searched.</EmptyState>}
    />
  );
}

function Results({ project }: { project: Project }): ReactNode {
  const studio = useStudio();
  const asked: Question = useStore(studio.part(AskedQuestion).store);
  const active = useActiveDocument();
  const { kind, isDeep } = asked;
  // Until something is asked about, and once that is renamed or gone, the pane follows the active document.
  const target = useMemo(
    () => [asked.target, activeTarget(active)].find((one) => one && exists(project, one)),
    [project, asked.target, active],
  );
  const answer = useMemo(
    () => answerTo(studio, project, { kind, isDeep, target }),
    [studio, project, kind, isDeep, target],
  );
  const locked = useMemo(() => lockedArchives(project), [project]);
  return (
    <>
      <Toolbar label="References">
        <SegmentedControl
          label="Show"
          value={kind}
          options={KINDS}
          onChange={(chosen) => studio.part(AskedQuestion).store.setState({ kind: chosen })}
        />
        {kind === 'uses' && target && <Subject project={project} target={target} />}
        <span className="references-summary muted truncate" aria-live="polite">
          {answer?.summary}
        </span>
        <ToolbarSpacer />
        {kind === 'dependencies' && (
          <Checkbox
            label="Also indirectly"
            checked={isDeep}
            onChange={(checked) => studio.part(AskedQuestion).store.setState({ isDeep: checked })}
          />
        )}
        {kind === 'uses' && isRenamable(target) && (
          <Button
            icon={PencilLine}
            variant="ghost"
            onClick={() => studio.tasks.run(() => renameEverywhere(studio, target))}
          >
            Rename Everywhere…
          </Button>
        )}
      </Toolbar>
      {locked.map((path) => (
        <Banner
          key={path}
          severity="warning"
          actions={<Button onClick={() => studio.tasks.run(() => unlockArchive(studio, path))}>Unlock…</Button>}
        >
          {fileNameOf(path)} is locked, so its definitions are not searched.
        </Banner>
      ))}
      {answer ? (
        <div
          className="references-rows"
          onClickCapture={() => studio.part(AskedQuestion).store.setState({ target })}
          onKeyDownCapture={() => studio.part(AskedQuestion).store.setState({ target })}
        >
          <Rows key={`${kind} ${target && targetLabel(target)}`} answer={answer} />
        </div>
      ) : (
        <EmptyState icon={Search} title="Nothing is chosen">
          Open a file of this folder, or choose Find Uses from the menu of a file, region, frame or layer.
        </EmptyState>
      )}
    </>
  );
}

export function ReferencesPane(): ReactNode {
  const studio = useStudio();
  const { folder } = useFolderListing();
  const project = useStore(studio.index.store, (state) => state.project);
  const fraction = useStore(studio.index.store, (state) => (state.project ? 1 : state.fraction));
  useEffect(() => studio.index.start(), [studio, folder]);
  if (folder === undefined) {
    return (
      <EmptyState icon={FolderOpen} title="No folder is open">
        References are found among the files of a folder. Choose File › Open Folder.
      </EmptyState>
    );
  }
  if (project) return <Results project={project} />;
  return (
    <div className="references-progress">
      <span className="muted">Reading the project…</span>
      <ProgressBar label="Reading the project" fraction={fraction} />
    </div>
  );
}

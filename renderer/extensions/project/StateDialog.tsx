import { useState, type ReactNode } from 'react';
import { entryNameProblem } from '#shared/core/entryNames';
import { locationKey, type Location } from '#shared/core/location';
import { FORMAT_IDS, formatOf, type FormatId } from '#shared/formats/document';
import type { STATE_FORM } from '#shared/studio/project';
import type { StateChoices } from '#shared/studio/project/exportingState';
import { shortPlace } from '#shared/studio/project/places';
import { host } from '#renderer/platform/host';
import { useStudio } from '#renderer/studio/context';
import type { FormProps } from '#renderer/studio/views';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Labelled } from '#renderer/ui/controls/Labelled';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { dialogActions } from '#renderer/ui/dialogs/chooseDialogs';
import { Dialog } from '#renderer/ui/dialogs/dialogs';
import { TextField } from '#renderer/ui/fields/TextField';
import { List } from '#renderer/ui/lists/List';

const KINDS: Readonly<Record<FormatId, string>> = {
  gts: 'Tilesheets',
  gani: 'Animations',
  gscn: 'Scenes',
  gspr: 'Sprites',
  gsnd: 'Sounds',
};

const MODES = [
  { value: 'inline', label: 'Inline' },
  { value: 'separate', label: 'Separate Files' },
  { value: 'source', label: 'Existing Source' },
] as const;

interface ContentListProps {
  files: readonly Location[];
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

function ContentList({ files, chosen, onChange }: ContentListProps): ReactNode {
  const studio = useStudio();
  const [selected, setSelected] = useState<string[]>([]);
  function set(keys: readonly string[], isChosen: boolean): void {
    const changed = new Set(keys);
    onChange(new Set(isChosen ? [...chosen, ...keys] : [...chosen].filter((key) => !changed.has(key))));
  }
  const toggle = (file: Location): void => set([locationKey(file)], !chosen.has(locationKey(file)));
  return (
    <div className="labelled">
      <Checkbox
        label={`Content: ${chosen.size} of ${files.length} files`}
        checked={chosen.size === files.length || (chosen.size > 0 && 'mixed')}
        onChange={(checked) => set(files.map(locationKey), checked)}
      />
      <div className="line-list state-content">
        <List
          label="Content"
          items={files}
          getKey={locationKey}
          getText={(file) => shortPlace(studio, file)}
          renderLeading={(file) => (
            <Checkbox
              label={shortPlace(studio, file)}
              hideLabel
              checked={chosen.has(locationKey(file))}
              onChange={() => toggle(file)}
            />
          )}
          selected={selected}
          onSelect={setSelected}
          onClickItem={toggle}
          onActivate={toggle}
        />
      </div>
      <span>Whatever these need is exported too.</span>
    </div>
  );
}

export function StateDialog({ files, initial, hasEncrypted, close }: FormProps<typeof STATE_FORM>): ReactNode {
  const studio = useStudio();
  const [choices, setChoices] = useState(initial);
  const { chosen, modes, gzip, withPasswords, folder, name } = choices;
  const change = (part: Partial<StateChoices>): void => setChoices((old) => ({ ...old, ...part }));
  async function chooseFolder(): Promise<void> {
    const picked = await host.chooseFolder({ title: 'Export into', defaultPath: folder });
    if (picked !== undefined) change({ folder: picked });
  }
  const [sorted] = useState(() =>
    FORMAT_IDS.flatMap((format) => files.filter((file) => formatOf(file) === format)).sort(
      (a, b) => Number(chosen.has(locationKey(b))) - Number(chosen.has(locationKey(a))),
    ),
  );
  return (
    <Dialog
      title="Export EngineState"
      width={780}
      onSubmit={() => close(choices)}
      actions={dialogActions('Export', () => close(), chosen.size === 0)}
    >
      <div className="dialog-columns state-columns">
        <ContentList files={sorted} chosen={chosen} onChange={(keys) => change({ chosen: keys })} />
        <div className="state-options">
          {FORMAT_IDS.map((format) => (
            <div key={format} className="state-mode">
              <span>{KINDS[format]}</span>
              <SegmentedControl
                label={KINDS[format]}
                value={modes[format]}
                options={MODES}
                onChange={(mode) => change({ modes: { ...modes, [format]: mode } })}
              />
            </div>
          ))}
          <Labelled label="File name">
            <TextField
              label="File name"
              value={name}
              validate={(text) => (/[/\\]/.test(text) ? 'A name cannot hold a slash.' : entryNameProblem(text))}
              onCommit={(text) => change({ name: text })}
            />
          </Labelled>
          <Labelled label="Folder">
            <div className="state-folder">
              <span className="truncate" title={folder}>
                {folder}
              </span>
              <Button onClick={() => studio.tasks.run(chooseFolder)}>Choose…</Button>
            </div>
          </Labelled>
          <Checkbox label="Compress with gzip" checked={gzip} onChange={(checked) => change({ gzip: checked })} />
          {hasEncrypted && (
            <Checkbox
              label="Include archive passwords, in clear text"
              checked={withPasswords}
              onChange={(checked) => change({ withPasswords: checked })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

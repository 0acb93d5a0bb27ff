import { Pencil, Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProfileLabel } from '#renderer/canvas/ProfileLabel';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Select } from '#renderer/ui/controls/Select';
import { sameCaseless } from '#shared/core/text';
import { allGroups, allProfiles, listsGroup, profilesCollide } from '#shared/formats/gscn/collision';
import type { CollisionProfile, Scene } from '#shared/formats/gscn/model';
import { askCollisionName, removeCollisionName, type CollisionNameKind } from '#shared/studio/scene/collisionNames';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import * as edits from '#shared/editing/scene/collisionSettings';

interface Props {
  editor: SceneEditor;
}

function askName(editor: SceneEditor, kind: CollisionNameKind, old?: string): void {
  editor.studio.tasks.run(() => askCollisionName(editor, kind, old));
}

function OwnButtons({ editor, kind, name }: Props & { kind: CollisionNameKind; name: string }): ReactNode {
  const remove = (): void => editor.studio.tasks.run(() => removeCollisionName(editor, kind, name));
  return (
    <>
      <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => askName(editor, kind, name)} />
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
    </>
  );
}

function ProfileRow({ editor, profile }: Props & { profile: CollisionProfile }): ReactNode {
  const { name, collisionGroup, collidesWithAll } = profile;
  const groups = allGroups(editor.scene);
  const builtIn = edits.builtInProfile(name);
  const edit = (changed: Scene): void => editor.editScene('Change Collision Profile', changed);
  const set = (change: Partial<CollisionProfile>): void =>
    edit(edits.updateProfile(editor.scene, name, (old) => ({ ...old, ...change })));
  return (
    <tr>
      <th scope="row">
        <ProfileLabel scene={editor.scene} name={name} />
      </th>
      <td>
        <Select
          label={`Group of ${name}`}
          value={groups.find((group) => sameCaseless(group, collisionGroup))}
          placeholder={collisionGroup}
          options={groups.map((value) => ({ value, label: value }))}
          onChange={(group) => set({ collisionGroup: group })}
        />
      </td>
      {groups.map((group, index) => (
        <td key={index}>
          <Checkbox
            hideLabel
            label={`${name} lists ${group}`}
            checked={listsGroup(profile, group)}
            onChange={(lists) => edit(edits.setListsGroup(editor.scene, name, group, lists))}
          />
        </td>
      ))}
      <td>
        <Checkbox
          hideLabel
          label={`${name} lists all groups`}
          checked={collidesWithAll}
          onChange={(all) => set({ collidesWithAll: all })}
        />
      </td>
      <td className="scene-row-actions">
        {!builtIn && <OwnButtons {...{ editor, name }} kind="Profile" />}
        {builtIn && builtIn !== profile && (
          <IconButton
            icon={RotateCcw}
            label={`Reset ${name}`}
            onClick={() => edit(edits.updateProfile(editor.scene, name, () => builtIn))}
          />
        )}
      </td>
    </tr>
  );
}

function HitTable({ editor }: Props): ReactNode {
  const profiles = allProfiles(editor.scene);
  return (
    <table aria-label="Who hits whom">
      <thead>
        <tr>
          <td />
          {profiles.map(({ name }, index) => (
            <th key={index} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {profiles.map((a, row) => (
          <tr key={row}>
            <th scope="row">
              <ProfileLabel scene={editor.scene} name={a.name} />
            </th>
            {profiles.map((b, column) => (
              <td key={column}>
                <Checkbox
                  hideLabel
                  label={`${a.name} hits ${b.name}`}
                  checked={profilesCollide(a, b)}
                  onChange={(hits) =>
                    editor.editScene('Change Who Hits Whom', edits.setProfilesCollide(editor.scene, a, b, hits))
                  }
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Heading({ editor, kind }: Props & { kind: CollisionNameKind }): ReactNode {
  return (
    <header>
      <h3>{kind}s</h3>
      <Button icon={Plus} onClick={() => askName(editor, kind)}>
        Add {kind}…
      </Button>
    </header>
  );
}

export function CollisionPane({ editor }: Props): ReactNode {
  // Only these two, so that painting does not render the tables.
  useEditorValue(editor, () => editor.scene.collisionGroups);
  useEditorValue(editor, () => editor.scene.collisionProfiles);
  const groups = allGroups(editor.scene);
  return (
    <div className="scene-collision">
      <h3>Who hits whom</h3>
      <p className="muted">
        Two things collide only if each one's profile lists the other's group. A box here changes both.
      </p>
      <HitTable editor={editor} />

      <Heading editor={editor} kind="Profile" />
      <p className="muted">
        A tile or sprite has one profile, which puts it in a group and lists the groups that it can meet.
      </p>
      <table aria-label="Profiles">
        <thead>
          <tr>
            <td />
            {['In group', ...groups, 'All'].map((title, index) => (
              <th key={index} scope="col">
                {title}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {allProfiles(editor.scene).map((profile, index) => (
            <ProfileRow key={index} {...{ editor, profile }} />
          ))}
        </tbody>
      </table>

      <Heading editor={editor} kind="Group" />
      <ul className="scene-groups" aria-label="Groups">
        {groups.map((name, index) => (
          <li key={index}>
            {name || '(no name)'}
            {edits.isBuiltInGroup(name) ? (
              <span className="muted">built in</span>
            ) : (
              <OwnButtons {...{ editor, name }} kind="Group" />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

// Adding, renaming and removing a scene's own collision groups and profiles.
import { addGroup, addProfile, groupNameProblem, profileNameProblem } from '#shared/editing/scene/collisionSettings';
import { renameWithUsers } from '../project/renaming';
import type { SceneEditor } from './sceneEditor';

const KINDS = {
  Group: { part: 'group', problem: groupNameProblem, add: addGroup },
  Profile: { part: 'profile', problem: profileNameProblem, add: addProfile },
} as const;

export type CollisionNameKind = keyof typeof KINDS;

/** Adds one, or renames `old`. */
export async function askCollisionName(editor: SceneEditor, kind: CollisionNameKind, old?: string): Promise<void> {
  const { part, problem, add } = KINDS[kind];
  const verb = old === undefined ? 'Add' : 'Rename';
  const validate = (text: string): string | undefined => problem(editor.scene, text.trim(), old);
  const question = { title: `${verb} a collision ${part}`, label: 'Name', initial: old, confirm: verb, validate };
  const name = (await editor.studio.prompts.askText(question))?.trim();
  if (!name) return;
  const label = `${verb} Collision ${kind}`;
  if (old === undefined) editor.editScene(label, add(editor.scene, name));
  else await renameWithUsers(editor.document, label, { kind: part, part: old }, name);
}

/** A profile's tiles take their layer's profile, and its sprites and layers the default. A group's profiles join WorldStatic. */
export function removeCollisionName({ document }: SceneEditor, kind: CollisionNameKind, name: string): Promise<void> {
  return renameWithUsers(document, `Remove Collision ${kind}`, { kind: KINDS[kind].part, part: name }, '');
}

import type { Plan } from '#shared/content/plans/plan';
import type { Project } from '#shared/content/project/project';
import type { Location } from '#shared/core/location';
import type { SheetRemap } from '#shared/remap/planRemap';
import type { Rearrangement } from '#shared/remap/rearrangement';
import type { Form } from '../prompts';

export interface RemapRequest extends SheetRemap {
  readonly project: Project;
  /** Where the picture is. */
  readonly picture: Location;
  /** For the list of what changes. It is made again from the answer. */
  readonly plan: Plan;
}

/** The rearrangement with any places that the user has chosen, or `keep` if the users are right as they stand. */
export const REMAP_FORM: Form<RemapRequest, Rearrangement | 'keep'> = { id: 'remap.follow' };

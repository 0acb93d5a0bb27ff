import type { Plan } from '#shared/content/plans/plan';
import type { Diagnostic } from '#shared/core/diagnostics';
import type { Form } from '../prompts';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { documentAt } from './places';

export interface ReviewRequest {
  readonly plan: Plan;
  /** The caption of the confirming button. */
  readonly confirm: string;
}

/** `again` is the answer after an archive has been unlocked, which may change the plan. */
export const REVIEW_FORM: Form<ReviewRequest, 'apply' | 'again'> = { id: 'project.review' };

/** Without a `password`, an archive that is replaced passes its own on; `null` is none. */
export const PACK_FORM: Form<{ plan: Plan; isEncrypted: boolean }, { password?: string | null }> = {
  id: 'project.pack',
};

/** The index is also given documents that are clean, or have no file to be saved to. */
export function warningsOf(studio: Studio, { warnings }: Plan): Diagnostic[] {
  return warnings.filter(({ code, location }) => {
    const document = code === 'unsaved' && location ? documentAt(studio, location) : undefined;
    return !document || (document.isDirty && document.location !== undefined);
  });
}

/** Makes a plan and shows it, unless `isPlain` says that there is nothing to see. Undefined if it is turned down. */
export async function reviewPlan(
  studio: Studio,
  make: () => Promise<Plan>,
  confirm: string,
  isPlain: (plan: Plan) => boolean = () => false,
): Promise<Plan | undefined> {
  for (;;) {
    const plan = await studio.tasks.withProgress('Working out the changes', () => withPasswords(studio, make));
    if (isPlain(plan)) return plan;
    const answer = await studio.prompts.ask(REVIEW_FORM, { plan, confirm });
    if (answer !== 'again') return answer && plan;
  }
}

// Fix and Fix All. Each is one undo step: of an editor where that covers it, and otherwise of the project.
import { unsavedNote } from '#shared/content/plans/documents';
import { refusal, type Plan } from '#shared/content/plans/plan';
import type { Diagnostic } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import type { FixOptions } from '#shared/validation/fixedContent';
import { planFixes, titleOfFixes, workOutFixes, type Fixes } from '#shared/validation/fixing';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { spriteDocumentsOf, unsavedSetAt, unsavedSpritesOf } from '../documents/spriteSets';
import { showDocument } from '../documents/workspace';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import { applyToProject } from './applying';
import { openDefinitions, planLoader } from './openContent';
import { documentAt, placeOfDocument } from './places';
import { reviewPlan } from './reviewing';

/** Checks know a sprite set that has no file by the place where saving its scene will put it. */
function documentKnownAs(studio: Studio, location: Location): StudioDocument | undefined {
  return unsavedSetAt(studio, location)?.document ?? documentAt(studio, location);
}

/** The tab whose Undo and Save reach all of these documents. */
function editorOf(studio: Studio, documents: readonly (StudioDocument | undefined)[]): StudioDocument | undefined {
  return studio.workspace.state.recent.find((tab) =>
    documents.every((one) => one === tab || spriteDocumentsOf(tab).some((set) => set === one)),
  );
}

function fixInEditor(tab: StudioDocument, fixes: Fixes): void {
  const { studio } = tab;
  const options = { from: tab, serial: studio.history.nextSerial() };
  showDocument(tab);
  for (const fixed of fixes.documents) {
    const document = documentKnownAs(studio, fixed.location);
    if (!isDefinitionDocument(document)) continue;
    document.commit();
    document.edit(
      titleOfFixes(fixes),
      ({ definitions, sidecar }) => ({ definitions: fixed.definitions(definitions), sidecar: fixed.sidecar(sidecar) }),
      options,
    );
  }
}

async function fixInProject(studio: Studio, fixes: Fixes): Promise<void> {
  async function make(): Promise<Plan> {
    const plan = await planFixes(planLoader(studio), fixes, (location) => {
      const document = documentKnownAs(studio, location);
      return document && !document.location ? placeOfDocument(document) : location;
    });
    const unsaved = plan.documents.filter(({ from, file }) => file === 'written' && documentAt(studio, from)?.isDirty);
    return { ...plan, warnings: unsaved.map(({ from }) => unsavedNote(from)) };
  }
  const isPlain = ({ documents, warnings }: Plan): boolean => documents.length === 1 && warnings.length === 0;
  const plan = await reviewPlan(studio, make, 'Fix', isPlain);
  if (plan) await applyToProject(studio, plan);
}

/** Those without a `fix` are passed over. One without a location lies in `within`. */
export async function fixProblems(
  studio: Studio,
  diagnostics: readonly Diagnostic[],
  within?: StudioDocument,
): Promise<void> {
  studio.prompts.commitTyping();
  const placed = diagnostics.map((one) => ({ ...one, location: one.location ?? (within && placeOfDocument(within)) }));
  const values = new Map<StudioDocument, unknown>(openDefinitions(studio).map((one) => [one, one.committed]));
  const options: FixOptions = {
    checks: studio.checks,
    sections: studio.sections,

    unsavedSprites(location) {
      const scene = documentAt(studio, location);
      return scene ? unsavedSpritesOf(scene) : [];
    },
  };
  const fixes = await studio.tasks.withProgress('Working out the fixes', () =>
    withPasswords(studio, () => workOutFixes(planLoader(studio), placed, options)),
  );
  if (fixes.documents.length === 0)
    return void studio.prompts.notify({ message: 'There is nothing that can be fixed for you.' });

  const documents = fixes.documents.map(({ location }) => documentKnownAs(studio, location));
  const edited = documents.find((one) => one && (one.inGesture || one.committed !== values.get(one)));
  if (edited)
    throw refusal('edited-since', 'It was edited while the fix was being worked out.', 'Try again.', edited.location);
  const tab = editorOf(studio, documents);
  if (tab) fixInEditor(tab, fixes);
  else await fixInProject(studio, fixes);
}

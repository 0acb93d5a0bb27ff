// Notices when a tilesheet's collision changes, which concerns every scene that shows it.
import type { Content } from '#shared/content/sidecar';
import { memo, oncePerValue } from '#shared/core/memo';
import { sameValue } from '#shared/core/sameValue';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { isOpen } from '../documents/workspace';
import type { Studio } from '../studio';
import { updateUnsavedScenes } from './unsavedScenes';

/** Marking one frame after another gives one offer. */
const OFFER_DELAY_MS = 400;

// Loaded when first needed, to keep it out of the launch.
const sceneUpdates = (): Promise<typeof import('./sceneUpdates')> => import('./sceneUpdates');

const collisionTypesOf = oncePerValue(({ definitions }: Content<'gts'>) =>
  definitions.members.flatMap(({ regions }) =>
    regions.flatMap(({ collisionType, frames }) => [
      ...(collisionType === 'None' ? [] : [collisionType]),
      ...frames.flatMap((frame) => (frame.collisionType ? `${frame.xTile} ${frame.yTile} ${frame.collisionType}` : [])),
    ]),
  ),
);

function collisionOf({ definitions }: Content<'gts'>): unknown {
  return definitions.members.map(({ regions }) =>
    regions.map(({ name, overhang, collisionType, collisionAdjust, frames }) => [
      name,
      overhang,
      collisionType,
      collisionAdjust,
      frames,
    ]),
  );
}

class SheetWatcher {
  /** The values when older tiles were last looked for, and when the file was last read or written. */
  private offeredFor: Content<'gts'>;
  private stored: Content<'gts'> | undefined;
  private storedBefore: Content<'gts'> | undefined;
  private dismissOffer: (() => void) | undefined;
  private readonly offerSoon: () => void;

  constructor(private readonly document: DefinitionDocument<'gts'>) {
    this.offeredFor = document.committed;
    this.stored = document.state.stored?.value;
    this.offerSoon = document.studio.tasks.coalesced(() => this.offer(), OFFER_DELAY_MS);
  }

  changed(): void {
    const { committed, state } = this.document;
    if (state.stored?.value !== this.stored) [this.storedBefore, this.stored] = [this.stored, state.stored?.value];
    if (committed !== this.offeredFor) this.offerSoon();
  }

  async saved(): Promise<void> {
    const { stored, storedBefore: old } = this;
    const { studio, location } = this.document;
    this.storedBefore = undefined;
    if (!location || !old || !stored || sameValue(collisionOf(old), collisionOf(stored))) return;
    await updateUnsavedScenes(studio, location, old.definitions.members);
    await (await sceneUpdates()).updateSavedScenes(studio, location, old.definitions.members);
  }

  private async offer(): Promise<void> {
    const { document, offeredFor: old } = this;
    const { studio, location, committed } = document;
    this.offeredFor = committed;
    if (!location || !isOpen(document) || sameValue(collisionTypesOf(old), collisionTypesOf(committed))) return;
    const notice = await (await sceneUpdates()).offerForOlderTiles(studio, location, old.definitions.members);
    if (!notice) return;
    this.dismissOffer?.();
    this.dismissOffer = studio.prompts.notify(notice);
  }
}

export function watchSheets({ workspace, tasks }: Studio): void {
  const watchers = new WeakMap<StudioDocument, SheetWatcher>();
  workspace.documentChanged.subscribe((document) => {
    if (isDefinitionDocument(document, 'gts')) memo(watchers, document, () => new SheetWatcher(document)).changed();
  });
  workspace.documentSaved.subscribe((document) => tasks.run(() => watchers.get(document)?.saved()));
}

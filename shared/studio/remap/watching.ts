// Notices when the frames of a tilesheet have moved. It changes no file of the project.
import pLimit from 'p-limit';
import type { StoreApi } from 'zustand/vanilla';
import { unreadableWarnings } from '#shared/content/plans/documents';
import { withMovedOverrides } from '#shared/content/remapping';
import type { Content } from '#shared/content/sidecar';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { changed } from '#shared/formats/references/visitor';
import { digest } from '#shared/core/digest';
import { orAbsent } from '#shared/core/orAbsent';
import type { Pixels } from '#shared/pictures/pixels';
import { usesOfFrames, type SheetName } from '#shared/remap/frameUses';
import {
  basisOf,
  keepNote,
  lookAtSheet,
  type SheetLook,
  type SheetNote,
  type SheetToLookAt,
} from '#shared/remap/looking';
import { memoryIn, slicingOf, withMemory } from '#shared/remap/memory';
import { describeMoved, isUpset, needsRemap, type Rearrangement } from '#shared/remap/rearrangement';
import { rememberSheet } from '#shared/remap/remembering';
import { bringsInMovedFrame } from '#shared/remap/strayEdits';
import { mayChangeArt } from '../documents/catalogue';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { openDefinitions } from '../project/openContent';
import { documentAt, isUntitled, placeOfDocument } from '../project/places';
import { tilesheetFilesInReach } from '../project/sheetsInReach';
import type { Studio } from '../studio';
import { portsOf, sheetsAt } from './looking';

/** Long enough for version control to bring a picture and the files that go with it. */
const SETTLE_MS = 300;
/** An edit of a larger picture's grid would have to wait for its prints. */
const MOST_PIXELS_HELD = 2048 * 2048;

export interface UpsetSheet extends SheetName {
  readonly rearrangement: Rearrangement;
  /** Nothing used a moved frame when the move was noticed, so only the memory has to change. */
  readonly wasUnused: boolean;
}

interface Watched {
  /** All that the look depends on. */
  readonly key: string;
  readonly sheet: SheetToLookAt;
  /** Absent where the picture cannot be read. */
  readonly look?: SheetLook;
  readonly note?: SheetNote;
  readonly upset?: UpsetSheet;
  readonly pixels?: Pixels;
  readonly dismiss?: () => void;
}

function idOf({ location, name }: SheetName): string {
  return `${locationKey(location)}\0${name}`;
}

export class FrameWatcher {
  readonly store: StoreApi<{ readonly upset: readonly UpsetSheet[] }>;
  private watched = new Map<string, Watched>();
  private readonly inTurn = pLimit(1);
  private dismissRefusal: (() => void) | undefined;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore<{ readonly upset: readonly UpsetSheet[] }>({ upset: [] });
    const refresh = studio.tasks.coalescedAfterLaunch(() => this.lookAround(), SETTLE_MS);
    studio.folder.store.subscribe(refresh);
    studio.workspace.store.subscribe((now, before) => now.documents !== before.documents && refresh());
    studio.library.changed.subscribe((changed) => mayChangeArt(changed) && refresh());
    // The next look comes a moment later, and no edit may be turned down in between.
    studio.referencesChanged.subscribe(({ remapping }) => {
      if (!remapping) return;
      this.dismissRefusal?.();
      this.store.setState({ upset: this.store.getState().upset.filter((one) => idOf(one) !== idOf(remapping)) });
    });
  }

  /** Brings `store` up to date. */
  lookAround(): Promise<void> {
    return this.inTurn(async () => {
      const { studio } = this;
      const untitled = openDefinitions(studio).filter(({ format, location }) => format === 'gts' && !location);
      const places = [
        ...Array.from(tilesheetFilesInReach(studio), (path) => ({ path })),
        ...untitled.map(placeOfDocument),
      ];
      const watched = new Map<string, Watched>();
      for (const location of places) {
        // Problems tells of what cannot be read.
        for (const sheet of (await orAbsent(() => sheetsAt(studio, location))) ?? []) {
          const id = idOf({ location, name: sheet.member.name });
          watched.set(id, await this.look(sheet, this.watched.get(id) ?? this.beforeRenaming(sheet)));
        }
      }
      const kept = new Set(Array.from(watched.values(), ({ dismiss }) => dismiss));
      for (const { dismiss } of this.watched.values()) if (!kept.has(dismiss)) dismiss?.();
      this.watched = watched;
      const upset = [...watched.values()].flatMap((one) => one.upset ?? []);
      if (!sameValue(upset, this.store.getState().upset)) this.store.setState({ upset });
    });
  }

  /** Whether following a move would spoil this edit. If so, the user is told. */
  turnsDown(document: DefinitionDocument, content: Content): boolean {
    const { studio } = this;
    const upset = this.store.getState().upset.find(({ name, location, rearrangement }) => {
      const pending = { name, moves: rearrangement.moves, displaced: rearrangement.displaced };
      if (!bringsInMovedFrame(document.committed, content, pending, studio.sections)) return false;
      const meant = document.format === 'gts' ? placeOfDocument(document) : document.content.locate('gts', name);
      return !meant?.path || sameLocation(meant, location);
    });
    if (!upset) return false;
    this.dismissRefusal?.();
    this.dismissRefusal = this.tell(
      upset,
      `That edit was not made: it uses a frame that has moved in the picture of "${upset.name}". Settle the move first.`,
    );
    return true;
  }

  /** An edit of a tilesheet takes the memory of its frames along, to be undone and saved with it. */
  withCurrentMemory(document: DefinitionDocument<'gts'>, content: Content<'gts'>): Content<'gts'> {
    let { sidecar } = content;
    for (const member of content.definitions.members) {
      const { sheet, look, upset, pixels } =
        this.watched.get(idOf({ location: placeOfDocument(document), name: member.name })) ?? {};
      if (!sheet || !look || upset || !sameValue(member.image, sheet.member.image)) continue;
      const stored = memoryIn(sidecar.get(member.name));
      const isOfThisPicture = stored?.picture === look.digest;
      // Another program has just replaced the memory, and the picture has yet to be looked at again.
      if (!isOfThisPicture && basisOf(stored) !== basisOf(sheet.shared)) continue;
      const slicing = slicingOf(member);
      if (isOfThisPicture && stored.slicing === slicing) continue;
      const memory =
        look.memory?.slicing === slicing
          ? look.memory
          : pixels && rememberSheet(member, { pixels, digest: look.digest }, look.memory);
      if (memory) sidecar = withMemory(sidecar, member.name, memory);
    }
    return changed(content, { sidecar });
  }

  /** The same sheet under another name, or in another file. */
  private beforeRenaming({ member, location, picture }: SheetToLookAt): Watched | undefined {
    for (const one of this.watched.values()) {
      const { sheet } = one;
      const isRelated = sheet.member.name === member.name || sameLocation(sheet.location, location);
      if (isRelated && sameLocation(sheet.picture, picture) && slicingOf(sheet.member) === slicingOf(member))
        return one;
    }
    return undefined;
  }

  private async look(sheet: SheetToLookAt, last: Watched | undefined): Promise<Watched> {
    const { studio } = this;
    const { member, location, picture, shared } = sheet;
    const versionOf = async (place: Location): Promise<unknown> =>
      isUntitled(place) || (await orAbsent(() => studio.library.reader.stat(place)))?.version;
    const isOpen = documentAt(studio, location) !== undefined;
    const key = JSON.stringify([
      location,
      member.name,
      picture,
      await versionOf(picture),
      await versionOf(location),
      slicingOf(member),
      shared?.picture,
      shared?.slicing,
      isOpen,
    ]);
    if (last?.key === key) return last;

    const carried = last && basisOf(last.sheet.shared) === basisOf(shared) ? last.note : undefined;
    const look = await orAbsent(() => lookAtSheet(portsOf(studio), sheet, carried));
    await studio.tasks.pause();
    if (!look) return { key, sheet, note: carried, upset: last?.upset, dismiss: last?.dismiss };
    const { rearrangement, memory, note } = look;
    if (!rearrangement || !needsRemap(rearrangement) || isUntitled(location)) {
      return { key, sheet, look, note, pixels: isOpen ? await this.pixelsOf(sheet, look, last) : undefined };
    }

    const named = { location, name: member.name };
    const isTold = last?.upset !== undefined && last.look?.digest === look.digest;
    const wasUnused = isTold ? last.upset.wasUnused : await this.isUnused(sheet, rearrangement);
    if (wasUnused && !shared && memory && note) {
      // No other machine goes by the old places, so there is nothing to tell.
      const settled = { version: note.version, sheetVersion: note.sheetVersion, memory };
      await keepNote(portsOf(studio), sheet, settled);
      return { key, sheet, look: { ...look, rearrangement: undefined }, note: settled };
    }
    const upset = { ...named, rearrangement, wasUnused };
    return { key, sheet, look, note, upset, dismiss: isTold ? last.dismiss : this.tell(upset) };
  }

  /** Only those of the very picture that was looked at. */
  private async pixelsOf(
    { picture }: SheetToLookAt,
    look: SheetLook,
    last: Watched | undefined,
  ): Promise<Pixels | undefined> {
    if (last?.pixels && last.look?.digest === look.digest) return last.pixels;
    const { host } = this.studio;
    const { width = Infinity, height = 1 } = look.memory?.size ?? {};
    if (width * height > MOST_PIXELS_HELD) return undefined;
    return orAbsent(async () => {
      const pixels = await host.loadPixels(host.reader, picture);
      return digest(await host.reader.read(picture)) === look.digest ? pixels : undefined;
    });
  }

  private async isUnused({ member, location }: SheetToLookAt, rearrangement: Rearrangement): Promise<boolean> {
    if (rearrangement.shifted.length > 0 || withMovedOverrides(member, rearrangement) !== member) return false;
    const project = await orAbsent(() => this.studio.index.holding(location));
    if (!project || unreadableWarnings(project).length > 0) return false;
    return (
      usesOfFrames(project, { location, name: member.name }, (frame) => isUpset(frame, rearrangement)).length === 0
    );
  }

  private tell(upset: UpsetSheet, message = wordingOf(upset).message): () => void {
    const { studio } = this;
    const { action } = wordingOf(upset);
    const run = (): void => studio.tasks.run(() => settleSheet(studio, upset));
    return studio.prompts.notify({ severity: 'warning', message, actions: [{ label: action, run }] });
  }
}

export function wordingOf({ name, rearrangement, wasUnused }: UpsetSheet): { message: string; action: string } {
  const news = `The picture of "${name}" has been rearranged: ${describeMoved(rearrangement)} moved.`;
  return wasUnused
    ? { message: `${news} None was in use.`, action: 'Remember Their New Places' }
    : { message: `${news} Follow the move before you paint with it.`, action: 'Follow Moved Frames…' };
}

export async function settleSheet(studio: Studio, upset: UpsetSheet): Promise<void> {
  // Loaded when first needed, to keep it out of the launch.
  await (await import('./following')).followMovedFrames(studio, upset, { keepsUsers: upset.wasUnused });
}

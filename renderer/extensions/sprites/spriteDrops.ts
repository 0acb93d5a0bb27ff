import { holdsPick, takePick, type PalettePick } from '#renderer/editors/common/pickers/pickData';
import { findAnimation } from '#shared/content/dependencies';
import type { SpritePicture } from '#shared/editing/sprites/sprites';
import { placeSprite, spriteFor } from '#shared/studio/sprites/spritePlacing';
import type { SpritePointer } from '#shared/studio/sprites/spritePointer';
import type { ZoomPointer } from '#shared/studio/view/pointer';

/** Frames and animations that are dragged from a palette onto a canvas. */
export class SpriteDrops {
  private dragged: PalettePick | undefined;
  private readonly listeners = new AbortController();
  private stopWaiting: (() => void) | undefined;

  constructor(private readonly pointer: SpritePointer) {
    const { signal } = this.listeners;
    // What is being dragged can be read only as the drag starts and ends, and the ghost needs it in between.
    window.addEventListener(
      'dragstart',
      ({ dataTransfer }) => void (this.dragged = dataTransfer ? takePick(dataTransfer) : undefined),
      { signal },
    );
    for (const type of ['dragleave', 'dragend']) window.addEventListener(type, () => this.showGhost(), { signal });
  }

  accepts(at: ZoomPointer, data: DataTransfer): boolean {
    if (!holdsPick(data) || !this.pointer.board.host.layer) return false;
    this.showGhost(at);
    return true;
  }

  drop(at: ZoomPointer, data: DataTransfer): void {
    const pick = takePick(data);
    const { board } = this.pointer;
    const place = (): void => {
      const chosen = this.pictureOfPick(pick);
      if (!chosen) return;
      this.stopWaiting?.();
      const sprite = spriteFor(board, chosen, at);
      if (sprite) board.studio.tasks.run(() => placeSprite(board, sprite));
      board.setPlacing(false);
    };
    this.showGhost();
    this.stopWaiting?.();
    // An animation starts to load when it is picked up, so a quick drop may have to wait for it.
    this.stopWaiting = board.host.document.content.store.subscribe(place);
    place();
  }

  dispose(): void {
    this.listeners.abort();
    this.stopWaiting?.();
  }

  private pictureOfPick(pick: PalettePick | undefined): SpritePicture | undefined {
    if (!pick || 'frame' in pick) return pick;
    const found = findAnimation(this.pointer.board.host.art.dependencies.animations, pick.animationKey);
    return found && { animation: found.member };
  }

  private showGhost(at?: ZoomPointer): void {
    const chosen = at && this.pictureOfPick(this.dragged);
    this.pointer.ghost = chosen && spriteFor(this.pointer.board, chosen, at);
    this.pointer.viewport.invalidateOverlay();
  }
}

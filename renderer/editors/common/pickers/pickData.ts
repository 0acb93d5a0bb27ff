// What is dragged out of a palette, for dropping on a canvas.

import type { FrameRef } from '#shared/formats/common';

const TYPE = 'application/x-gondwana-pick';

export type PalettePick = { readonly frame: FrameRef } | { readonly animationKey: string };

export function putPick(data: DataTransfer, pick: PalettePick): void {
  data.setData(TYPE, JSON.stringify(pick));
  data.effectAllowed = 'copy';
}

/** During a drag only this can be told; the pick itself is there at the drop. */
export function holdsPick(data: DataTransfer): boolean {
  return data.types.includes(TYPE);
}

export function takePick(data: DataTransfer): PalettePick | undefined {
  return holdsPick(data) ? (JSON.parse(data.getData(TYPE)) as PalettePick) : undefined;
}

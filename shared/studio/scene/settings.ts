import { z } from 'zod';
import { defineSetting } from '../state/settings';

export const MAX_FRAME_SIDE = 8192;

const side = z.int().min(1).max(MAX_FRAME_SIDE);

/** How much of the world the game's camera shows. */
export const cameraFrame = defineSetting('sceneCameraFrame', z.object({ width: side, height: side }), {
  width: 480,
  height: 270,
});

export const STATE_MODES = ['inline', 'separate', 'source'] as const;

/** In the state file itself; in files beside it; or by pointing at the file or entry that it comes from. */
export type StateMode = (typeof STATE_MODES)[number];

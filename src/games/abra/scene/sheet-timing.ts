/** An exam's marks come up in this order, on the sheet and in the ear. */
export const MARK_PARTS = ['diploma', 'cats', 'feather', 'total'] as const;

/** Milliseconds from one part to the next, at normal speed. */
export const PART_MS = 420;

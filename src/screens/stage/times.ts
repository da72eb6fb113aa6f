/** A stage shows a match's results for at least this long, and in a cup goes on to the standings then. */
export const RESULTS_MS = 6000;

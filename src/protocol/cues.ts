// Beside moves, a stage puts up two things that its hands wait for. A cue names one of them.

/** The step's question, which follows the outcome of the step before. */
export const lessonCue = (step: number) => `lesson ${step}`;

/** The cup's standings, which follow that match's results. */
export const standingsCue = (matchNumber: number) => `standings ${matchNumber}`;

import { lessonCue, standingsCue } from '../../protocol/cues.ts';
import { stepOf } from '../../protocol/lesson.ts';
import type { Setup } from './entries.ts';

/** What a stage usually takes over the outcome or the results that come before a cue. */
export const CUE_MS = 6000;

/** What belongs on the stage now, if it is something that hands wait for. */
export function cueOf({ lesson, cup, isInLobby, matchNumber }: Setup): string | null {
  if (lesson) return lessonCue(stepOf(lesson));
  return !isInLobby && cup?.results.at(-1)?.matchNumber === matchNumber ? standingsCue(matchNumber) : null;
}

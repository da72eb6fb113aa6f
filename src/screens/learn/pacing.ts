import { useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../core/lists.ts';
import type { Moment, RoomLesson } from '../../core/room-lesson.ts';

// Only what follows a press is timed. A question waits for as long as it takes, and a hand for the stage's word.

/** Long enough for the last press to be seen, and for a double tap to pass. */
const PAUSE_MS = 500;
const SUSPENSE_MS = 1600;
const OUTCOME_MS = 4000;

/** Whether this has been the occasion for so long. Null is no occasion. */
export function useHasLasted(occasion: number | null, ms: number): boolean {
  const [lasted, setLasted] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(occasion), occasion === null ? 0 : ms);
    return () => clearTimeout(timer);
  }, [occasion]);
  return occasion !== null && lasted === occasion;
}

export function useMoment(lesson: RoomLesson, step: number, isAnswered: boolean): Moment {
  const isOut = useHasLasted(isAnswered ? step : null, itemAt(lesson.steps, step).isTense ? SUSPENSE_MS : PAUSE_MS);
  return { step, phase: isOut ? 'outcome' : isAnswered ? 'suspense' : 'asking' };
}

/** Follows the table's step, once it has shown the outcome of the one before. */
export function useSharedMoment(lesson: RoomLesson, tableStep: number): Moment {
  const [step, setStep] = useState(tableStep);
  const moment = useMoment(lesson, step, step < tableStep);
  const isRead = useHasLasted(moment.phase === 'outcome' ? step : null, OUTCOME_MS);
  useEffect(() => {
    if (isRead || tableStep < step) setStep(tableStep);
  }, [isRead, tableStep]);
  return moment;
}

import type { Played } from '../../../core/journey.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Time } from '../engine/cards.ts';
import { pointsForCat } from '../engine/options.ts';
import type { AbraEvent, AbraView, Mark, PastExam } from '../engine/types.ts';

export type AbraPlayed = Played<AbraView, AbraEvent>;

/** One exam of a finished match, from a seat. */
export interface Exam extends PastExam {
  readonly time: Time;
  readonly mark: Mark;
  /** How many cats scored. The mark has their points. */
  readonly cats: number;
  readonly hasPassed: boolean;
  readonly events: readonly AbraEvent[];
}

export function examsOf({ seat, view, events }: AbraPlayed): Exam[] {
  const deals = events.flatMap((event, index) => (event.type === 'dealt' ? [{ index, time: event.time }] : []));
  return view.history.map((exam, number) => {
    const mark = itemAt(exam.marks, seat);
    const { index, time } = itemAt(deals, number);
    const [cats, hasPassed] = [mark.cats / pointsForCat(view.options), mark.total > 0];
    return { ...exam, time, mark, cats, hasPassed, events: events.slice(index, deals[number + 1]?.index) };
  });
}

import { useMemo } from 'preact/hooks';
import type { Circumstances, Review } from '../../app/review/review-match.ts';
import { startReview } from '../../app/review/reviews.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Seat } from '../../core/rules.ts';
import { store } from '../../core/store.ts';
import { useWatch } from '../../ui/hooks.ts';

/** The review, the share of it that is done, or null where none was asked for. */
export type ReviewState = Review | number | 'failed' | null;

const NOT_ASKED = store(null);

export function useReview(record: MatchRecord, seat: Seat | null, circumstances: Circumstances): ReviewState {
  const state = useMemo(
    () => (seat === null ? NOT_ASKED : startReview(record, seat, circumstances).state),
    [record, seat],
  );
  return useWatch<ReviewState>(state);
}

import { reviewText } from '../../../generated/text/screens.ts';
import { type Authorship, isMostlyStandIn } from '../../core/authorship.ts';
import { viewAfter } from '../../core/judge-match.ts';
import { itemAt, range } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Profile } from '../../ui/profiles.ts';
import { asStandIn } from '../../ui/stand-ins.ts';
import type { Subject } from './subject.ts';

function withStandIns(profiles: readonly Profile[], isStandIn: (seat: Seat) => boolean): Profile[] {
  return profiles.map((profile, seat) =>
    isStandIn(seat) ? asStandIn(profile, reviewText().standIn(profile)) : profile,
  );
}

/** Who sits where once so many moves are made. A seat is a stand-in's from its first move until the person's next. */
export function profilesAt({ record, match, profiles }: Subject, moveCount: number): Profile[] {
  const { standIns } = record;
  if (!standIns) return profiles();
  const places = range(Math.min(moveCount + 1, record.moves.length));
  const latestOf = (seat: Seat) => places.findLast((place) => viewAfter(match, place, null).toAct === seat) ?? -1;
  return withStandIns(profiles(), (seat) => standIns.includes(latestOf(seat)));
}

/** Whose the result of the match is. */
export function resultProfiles({ profiles }: Subject, authors: readonly Authorship[]): Profile[] {
  return withStandIns(profiles(), (seat) => isMostlyStandIn(itemAt(authors, seat)));
}

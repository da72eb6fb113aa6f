import { resultsText } from '../../../generated/text/screens.ts';
import { type Authorship, isMostlyStandIn } from '../../core/authorship.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Profile } from '../../ui/profiles.ts';

/** A seat that a stand-in mostly played wins as a bot. */
const peopleAmong = (profiles: readonly Profile[], winners: readonly Seat[], authorship: readonly Authorship[]) =>
  winners.filter((seat) => itemAt(profiles, seat).player === 'human' && !isMostlyStandIn(itemAt(authorship, seat)));

/** Whether whoever looks at this screen has won, or else had nothing to lose. */
export function isCauseForCheer(
  profiles: readonly Profile[],
  winners: readonly Seat[],
  authorship: readonly Authorship[],
): boolean {
  const people = peopleAmong(profiles, winners, authorship);
  const you = profiles.findIndex(({ isYou }) => isYou);
  return you >= 0 ? people.includes(you) : people.length > 0 || profiles.every(({ player }) => player !== 'human');
}

/** Who won. */
export function headline(profiles: readonly Profile[], winners: readonly Seat[], authorship: readonly Authorship[]) {
  const text = resultsText();
  const people = peopleAmong(profiles, winners, authorship);
  const isYours = people.some((seat) => itemAt(profiles, seat).isYou);
  if (winners.length > 1)
    return isYours ? text.youShare : people.length > 0 ? text.shared : text.botsShare({ count: winners.length });
  const { name, player, isYou } = itemAt(profiles, itemAt(winners, 0));
  if (player === 'human' && people.length === 0) return isYou ? text.botWinsForYou : text.botWinsFor({ name });
  return isYou ? text.youWin : text.wins({ name });
}

/** What the player is told of their own seat, if a stand-in played in it. */
export function standInNote(share: Authorship | undefined): string | null {
  const text = resultsText().standIn;
  if (!share || share.standIn === 0) return null;
  if (share.own === 0) return text.all;
  return (isMostlyStandIn(share) ? text.most : text.some)({ moves: share.standIn, all: share.own + share.standIn });
}

import { resultsText } from '../../../generated/text/screens.ts';
import { type Authorship, isMostlyStandIn } from '../../core/authorship.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Profile } from '../../ui/profiles.ts';

/** Who won. A seat that a stand-in mostly played wins as a bot. */
export function headline(profiles: readonly Profile[], winners: readonly Seat[], authorship: readonly Authorship[]) {
  const text = resultsText();
  const people = winners.filter(
    (seat) => itemAt(profiles, seat).player === 'human' && !isMostlyStandIn(itemAt(authorship, seat)),
  );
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

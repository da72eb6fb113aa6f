import type { Authorship } from '../../core/authorship.ts';
import { itemAt, range } from '../../core/lists.ts';
import type { GameView, Seat } from '../../core/rules.ts';
import type { Award } from '../../games/awards.ts';
import type { MatchSummary } from '../../games/game-ui.ts';
import { Head } from '../../ui/character.tsx';
import { Name } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';
import type { Reward } from './reward.tsx';

/** Each person's most telling award, the player's own first. Only if no person has earned one does a bot get one. */
export function chooseAwards(
  { awardsOf }: MatchSummary,
  view: GameView,
  profiles: readonly Profile[],
  authorship: readonly Authorship[],
): Award[] {
  // An award is for one move, which may have been a stand-in's.
  const seats = range(profiles.length).filter((seat) => itemAt(authorship, seat).standIn === 0);
  const isPerson = (seat: Seat) => itemAt(profiles, seat).player === 'human';
  const ofPeople = awardsOf(view, seats.filter(isPerson));
  if (ofPeople.length === 0) return awardsOf(view, seats).slice(0, 1);
  const isYours = ({ seat }: Award) => Number(itemAt(profiles, seat).isYou);
  return ofPeople
    .filter((award) => award === ofPeople.find(({ seat }) => seat === award.seat))
    .sort((first, second) => isYours(second) - isYours(first));
}

export function awardReward({ seat, title, detail, isMisfortune }: Award, profiles: readonly Profile[]): Reward {
  const profile = itemAt(profiles, seat);
  return {
    id: `award-${seat}`,
    picture: <Head face={profile.face} expression={isMisfortune ? 'sad' : 'gloating'} />,
    caption: (
      <>
        {title} {profile.isYou || <Name profile={profile} />}
      </>
    ),
    text: detail,
  };
}

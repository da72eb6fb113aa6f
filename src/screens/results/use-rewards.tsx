import { commonText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import { tableOf } from '../../app/journey.ts';
import { nextChallenge } from '../../app/next-seats.ts';
import { itemAt } from '../../core/lists.ts';
import { Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { useStorage } from '../../ui/storage.ts';
import { dailyReward, useTrophyRewards, useUnlockRewards } from '../progress/gains.tsx';
import { useJourneyRewards } from '../progress/journey-rewards.tsx';
import { TrophyEmblem } from '../progress/trophy-emblem.tsx';
import { awardReward, chooseAwards } from './awards.tsx';
import { type ResultsProps, useFinishedMatch } from './finished-match.ts';
import type { Reward } from './reward.tsx';

function challengeReward({ session: { ui, status, mine }, save: { toBeat } }: ResultsProps): Reward[] {
  if (toBeat === undefined) return [];
  const own = itemAt(status.get().shown.view.scores, mine[0] ?? 0);
  const order = ui.compareScores(own, toBeat);
  const text = resultsText().challenge;
  return [
    {
      id: 'challenge',
      picture: <TrophyEmblem emblem={{ icon: 'friends' }} />,
      caption: text.theirs({ score: ui.scoreText(toBeat) }),
      text: text[order < 0 ? 'won' : order > 0 ? 'lost' : 'tied'],
    },
  ];
}

/** A win in free play brings a stronger rival. */
function rivalReward({ session, save, commands }: ResultsProps): Reward[] {
  const { record, origin, day, evenMatch, toBeat, inherited } = save;
  // A stored online match may have been won by someone else, or by a stand-in.
  const isFreePlay =
    origin !== 'online' && [day, tableOf(save), evenMatch, toBeat, inherited].every((mark) => mark === undefined);
  const next = isFreePlay && nextChallenge(record.seats, session.status.get().shown.view.winners);
  if (!next) return [];
  const { face, name, player } = itemAt(profilesOf(next.seats), next.rival);
  const text = resultsText().rival;
  return [
    {
      id: 'rival',
      picture: <Head face={face} expression="sly" />,
      caption: text.caption,
      text: text.who({ name, level: commonText().players[player] }),
      use: {
        action: 'next-rival',
        label: text.play,
        onPress: () => commands.rematch({ ...record, seats: next.seats }),
      },
    },
  ];
}

/**
 * All that a match has brought, or null until that is known. What the match was played for comes first, and then the
 * rarest. Each is worked out from what is stored, so a reload or another tab shows the same.
 */
export function useRewards(props: ResultsProps): Reward[] | null {
  const storage = useStorage();
  useWatch(storage.changes);
  const { view, profiles, authorship } = useFinishedMatch(props);
  const unlocks = useUnlockRewards(props.save);
  const trophies = useTrophyRewards(props.save);
  const journey = useJourneyRewards(props);
  if (!trophies || !journey) return null;
  return [
    ...challengeReward(props),
    ...dailyReward(storage, props.save),
    ...unlocks,
    ...journey.news,
    ...trophies,
    ...rivalReward(props),
    ...chooseAwards(props.summary, view, profiles, authorship).map((award) => awardReward(award, profiles)),
    ...journey.reminders,
  ];
}

import { screenText } from '../../../generated/text/page.ts';
import { ratingText } from '../../../generated/text/screens.ts';
import type { Commands } from '../../app/commands.ts';
import { ratingOf } from '../../app/progress/rating.ts';
import type { GameId } from '../../core/rules.ts';
import type { Save } from '../../storage/saves.ts';
import { useStorage } from '../../ui/storage.ts';
import type { ResultsAction } from '../results/reward.tsx';
import { RatingLine } from './rating.tsx';
import { useProgress } from './use-progress.ts';

/** Says what an even match is, and whether this match will be rated. */
export function EvenMatchGoal({ save, table, isBrief }: { save: Save; table: number; isBrief: boolean }) {
  const storage = useStorage();
  const text = ratingText();
  const { game, options } = save.record;
  const progress = useProgress(game);
  if (!progress) return null;
  const { rating } = ratingOf(storage, game);
  return (
    <section class="match-goals">
      <h3>{[screenText().evenMatch, progress.text().places[table - 1]].filter(Boolean).join(' · ')}</h3>
      <p>{text.evenMatch.intro}</p>
      {options ? <p class="rating-line">{text.houseRules}</p> : <RatingLine game={game} rating={rating} />}
      {!isBrief && !options && <p class="aside">{text.evenMatch[save.hinted ? 'hinted' : 'hintWarning']}</p>}
    </section>
  );
}

/** The main button of results that lead to an even match. */
export const toEvenMatch = (commands: Commands, game: GameId): ResultsAction => ({
  action: 'next-table',
  label: ratingText().evenMatch.next,
  onPress: () => commands.moveToEvenMatch(game),
});

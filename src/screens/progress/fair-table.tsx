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

/** Says what a fair table is, and whether this match will be rated. */
export function FairGoal({ save, table, isBrief }: { save: Save; table: number; isBrief: boolean }) {
  const storage = useStorage();
  const text = ratingText();
  const { game, options } = save.record;
  const progress = useProgress(game);
  if (!progress) return null;
  const { rating } = ratingOf(storage, game);
  return (
    <section class="match-goals">
      <h3>{[screenText().fairTable, progress.text().places[table - 1]].filter(Boolean).join(' · ')}</h3>
      <p>{text.fair.intro}</p>
      {options ? <p class="rating-line">{text.houseRules}</p> : <RatingLine game={game} rating={rating} />}
      {!isBrief && !options && <p class="aside">{text.fair[save.hinted ? 'hinted' : 'hintWarning']}</p>}
    </section>
  );
}

/** The main button of results that lead to a fair table. */
export const toFairTable = (commands: Commands, game: GameId): ResultsAction => ({
  action: 'next-table',
  label: ratingText().fair.next,
  onPress: () => commands.moveToFairTable(game),
});

import { botNames, screenText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { habitNamedAt, tableAt, tableOf } from '../../app/journey.ts';
import { numberedSideTables } from '../../app/progress/side-tables.ts';
import { starsOf, WIN } from '../../core/journey.ts';
import { range } from '../../core/lists.ts';
import { PAGES } from '../../games/pages.ts';
import { journeyProgress } from '../../storage/journey.ts';
import { Head } from '../../ui/character.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import type { ResultsProps } from '../results/finished-match.ts';
import type { Reward } from '../results/reward.tsx';
import { Goals, tableTitle } from './goals.tsx';

function Stars({ count, most }: { count: number; most: number }) {
  return (
    <span class="star-fan">
      {range(most).map((index) => (
        <span key={index} class={index < count ? 'star earned' : 'star'}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/**
 * What a match has brought at its table of the journey, or null until that is known. `news` has new stars, a side
 * table and the habits that were named. Without a new star, the table's stars are only among the `reminders`.
 */
export function useJourneyRewards({ save, commands }: ResultsProps): Record<'news' | 'reminders', Reward[]> | null {
  const storage = useStorage();
  const { record, savedAt, hinted } = save;
  const { game } = record;
  const loaded = useLoaded(PAGES[game].progress);
  const table = tableOf(save);
  if (table === undefined || loaded === 'failed') return { news: [], reminders: [] };
  if (loaded === 'loading') return null;

  const [text, progress] = [progressText().journey, loaded.value];
  const earned = journeyProgress(storage, game).stars.filter((star) => star.table === table);
  const newStars = earned.filter(({ at }) => at === savedAt);
  const most = starsOf(tableAt(game, table)).length;
  const isFirstWin = newStars.some(({ name }) => name === WIN);
  const isFinished = isFirstWin && table === PAGES[game].journey.length;
  const count =
    newStars.length > 0 ? text.newStars({ stars: newStars.length }) : text.starsSoFar({ stars: earned.length, most });
  const stars: Reward = {
    id: 'stars',
    picture: <Stars count={earned.length} most={most} />,
    caption: tableTitle({ game, table, progress }),
    text: isFinished ? text.finished : count,
    more: (
      <>
        <Goals game={game} table={table} progress={progress} newAt={savedAt} />
        {hinted && most > 1 && <p class="aside">{text.noFeats}</p>}
      </>
    ),
    use: { action: 'map', label: text.map, onPress: () => commands.showMap(game) },
  };
  const habits = tableAt(game, table)
    .rivals.filter((rival) => habitNamedAt(storage, game, rival) === savedAt)
    .map((rival) => ({
      id: `habit-${rival}`,
      picture: <Head face={rival} expression="caught" />,
      caption: text.habitOf({ name: botNames()[rival] }),
      text: progress.text().habits[rival]?.habit,
      more: <p class="aside">{progress.text().habits[rival]?.use}</p>,
    }));
  const sideTables = numberedSideTables(game)
    .filter(({ after }) => isFirstWin && after === table)
    .map(({ number, host }) => ({
      id: 'side-table',
      picture: <Head face={host} expression="sly" />,
      caption: text.sideNearby,
      text: progress.text().places[number - 1],
      use: { action: 'side-table', label: screenText().play, onPress: () => commands.moveToTable(game, number) },
    }));
  return newStars.length > 0
    ? { news: [stars, ...sideTables, ...habits], reminders: [] }
    : { news: habits, reminders: [stars] };
}

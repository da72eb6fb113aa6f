import './statistics.css';
import { useEffect } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import type { Commands } from '../../app/commands.ts';
import { appraiseRecentMatches } from '../../app/progress/appraise.ts';
import { creditEarlierMatches } from '../../app/progress/credit.ts';
import { starsToWin } from '../../app/progress/side-tables.ts';
import { notices } from '../../browser/notices.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { dailyResults } from '../../storage/daily-results.ts';
import { journeyProgress } from '../../storage/journey.ts';
import { resultsOf } from '../../storage/statistics.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { useKept } from '../../ui/navigation.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { Files, Matches } from './matches.tsx';
import { RatingLadder } from './rating.tsx';
import { Shelf } from './shelf.tsx';
import { Standings } from './standings.tsx';
import { AccuracyTrend, RateTrend } from './trends.tsx';
import { useProgress } from './use-progress.ts';

const TABS = ['progress', 'trophies', 'matches'] as const;

function GameStatistics({ game, commands }: { game: GameId; commands: Commands }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const progress = useProgress(game);
  const [results, stars, days] = [
    resultsOf(storage, game),
    journeyProgress(storage, game).stars.length,
    dailyResults(storage, game).length,
  ];
  if (results.length === 0) return null;
  // House rules change how often things happen, and how well the coach can judge.
  const standard = results.filter(({ houseRules }) => !houseRules);
  return (
    <section class={`game-statistics theme-${game}`}>
      <h3>{PAGES[game].about().title}</h3>
      <RatingLadder game={game} />
      <AccuracyTrend results={standard} />
      {Object.entries(progress?.rates ?? {}).map(([name, rate]) => (
        <RateTrend key={name} label={progress?.text().rates[name] ?? name} rate={rate} results={standard} />
      ))}
      <Standings game={game} results={results} />
      <div class="row">
        {stars > 0 && (
          <Button class="button quiet" onPress={() => commands.showMap(game)}>
            <Icon name="star" />
            {progressText().statistics.stars({ stars, most: starsToWin(game) })}
          </Button>
        )}
        {days > 0 && (
          <Button class="button quiet" action={`calendar-${game}`} onPress={() => openPanel('calendar', { game })}>
            <Icon name="calendar" />
            {progressText().daily.days({ days })}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Brings what is stored up to date, on opening and after each import. What cannot be fetched waits for the next time. */
function useCatchingUp(): void {
  const storage = useStorage();
  const lastNotice = useWatch(notices).at(-1);
  useEffect(() => {
    const leaving = new AbortController();
    creditEarlierMatches(storage)
      .then(() => appraiseRecentMatches(storage, leaving.signal))
      .catch(() => {});
    return () => leaving.abort();
  }, [lastNotice]);
}

export function Statistics({ commands }: { commands: Commands }) {
  const storage = useStorage();
  const text = progressText().statistics;
  const [tab, setTab] = useKept<(typeof TABS)[number]>('statistics-tab', () => 'progress');
  useWatch(storage.changes);
  useCatchingUp();
  const isEmpty = GAME_IDS.every((game) => resultsOf(storage, game).length === 0);
  return (
    <>
      <div class="statistics-tabs">
        <Choice label={text.show} options={TABS} names={text.tabs} value={tab} onChoose={setTab} />
      </div>
      {tab === 'progress' && isEmpty && <p>{text.none}</p>}
      {tab === 'progress' && GAME_IDS.map((game) => <GameStatistics key={game} game={game} commands={commands} />)}
      {tab === 'trophies' ? <Shelf /> : null}
      {tab === 'matches' && <Matches commands={commands} />}
      {tab !== 'trophies' && <Files commands={commands} />}
    </>
  );
}

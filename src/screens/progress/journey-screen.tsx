import './journey.css';
import { useEffect, useState } from 'preact/hooks';
import { botNames, commonText, screenText } from '../../../generated/text/page.ts';
import { progressText, ratingText } from '../../../generated/text/screens.ts';
import { isJourneyDone, lastOpenTable, nextTable, tableAt } from '../../app/journey.ts';
import { creditEarlierMatches } from '../../app/progress/credit.ts';
import { openSideTables, starsToWin } from '../../app/progress/side-tables.ts';
import { levelOf } from '../../core/characters.ts';
import { isSideTable } from '../../core/journey.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { journeyProgress } from '../../storage/journey.ts';
import { unfinishedSaves } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { LevelBadge } from '../../ui/name.tsx';
import { useKept } from '../../ui/navigation.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { HouseRuleList } from '../house-rules/list.tsx';
import type { ScreenProps } from '../open-screen.tsx';
import { Goals, HabitNote, HeadStartNote, type TableProps, tableTitle } from './goals.tsx';
import { JourneyMap } from './journey-map.tsx';

function TableCard({ commands, ...props }: TableProps & Pick<ScreenProps, 'commands'>) {
  const storage = useStorage();
  const { game, table, progress } = props;
  const stop = tableAt(game, table);
  const { rivals, host } = stop;
  const [rival, setRival] = useState(host);
  const isLocked = !isSideTable(stop) && table > lastOpenTable(storage, game);
  const underWay = unfinishedSaves(storage).find(
    ({ record, journeyTable }) => record.game === game && journeyTable === table,
  );
  return (
    <section class="sheet table-card" aria-labelledby="table-title">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it must scroll by keyboard. */}
      <div class="sheet-body" tabIndex={0}>
        {isJourneyDone(storage, game) && <p class="aside">{ratingText().evenMatch.afterJourney}</p>}
        <h2 id="table-title">{tableTitle(props)}</h2>
        <div class="table-rivals">
          {rivals.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={botNames()[face]}
              aria-pressed={face === rival}
              onClick={() => setRival(face)}
            >
              <Head face={face} />
            </button>
          ))}
          <LevelBadge level={levelOf(rival)} />
        </div>
        <div aria-live="polite">
          <HabitNote game={game} rival={rival} progress={progress} />
        </div>
        {isSideTable(stop) && <HouseRuleList game={game} options={stop.options} />}
        <Goals {...props} />
        <HeadStartNote game={game} table={table} />
      </div>
      <footer>
        <Button
          class="button primary"
          action="play-table"
          disabled={isLocked}
          onPress={() => (underWay ? commands.resume(underWay) : commands.playTable(game, table))}
        >
          <Icon name={isLocked ? 'lock' : 'play'} />
          {isLocked
            ? progressText().journey.locked({ number: table - 1 })
            : underWay
              ? screenText().goOn
              : screenText().play}
        </Button>
      </footer>
    </section>
  );
}

export function JourneyScreen({ game, commands }: ScreenProps & { game: GameId }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  useWatch(storage.changes);
  // What cannot be fetched now is credited at the next visit.
  useEffect(() => void creditEarlierMatches(storage).catch(() => {}), []);
  const { stars } = journeyProgress(storage, game);
  const most = starsToWin(game);
  // A choice lasts until the journey moves on, so that the map shows the new table after a win.
  const next = nextTable(storage, game);
  const [choice, setChoice] = useKept('journey-table', () => ({ table: next, next }));
  const table = choice.next === next ? choice.table : next;
  return (
    <div class={`screen journey theme-${game}`}>
      <header>
        <Button class="round" label={commonText().back} action="back" onPress={commands.back}>
          <Icon name="close" />
        </Button>
        <h1>{PAGES[game].about().title}</h1>
        <Button
          class="button star-total"
          label={progressText().rewards.open({ stars: stars.length, most })}
          action="rewards"
          onPress={() => openPanel('rewards', { game })}
        >
          <Icon name="star" />
          {stars.length}/{most}
          <Icon name="cards" />
        </Button>
      </header>
      <Lazy load={PAGES[game].progress}>
        {(progress) => (
          <div class="journey-body">
            <JourneyMap
              game={game}
              places={progress.text().places}
              stars={stars}
              lastOpen={lastOpenTable(storage, game)}
              sideTables={openSideTables(storage, game)}
              chosen={table}
              onChoose={(chosen) => setChoice({ table: chosen, next })}
            />
            <TableCard key={table} game={game} table={table} progress={progress} commands={commands} />
          </div>
        )}
      </Lazy>
    </div>
  );
}

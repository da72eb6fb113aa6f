import { botNames } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { habitNamedAt, tableAfter, tableAt } from '../../app/journey.ts';
import { PAGES } from '../../games/pages.ts';
import { Head } from '../../ui/character.tsx';
import { useStorage } from '../../ui/storage.ts';
import { type ResultsProps, ResultsSheet } from '../results/results-sheet.tsx';
import { Goals, HabitNote, tableTitle } from './goals.tsx';
import { useProgress } from './use-progress.ts';

/** The table's stars, the habits that a win has named, and the way on. */
export function JourneyResults({ table, ...props }: ResultsProps & { table: number }) {
  const storage = useStorage();
  const { session, commands } = props;
  const text = progressText().journey;
  const { record, savedAt, hinted } = props.save;
  const { game } = record;
  const progress = useProgress(game);
  const isWon = session.status.get().shown.view.winners.some((seat) => session.mine.includes(seat));
  const isLast = table === PAGES[game].journey.length;
  const next = tableAfter(storage, game, table);
  const { host } = tableAt(game, next);
  const named = tableAt(game, table).rivals.filter((rival) => habitNamedAt(storage, game, rival) === savedAt);

  const again = { action: 'rematch', label: text.tryAgain, onPress: () => commands.moveToTable(game, table) };
  const onward = {
    action: 'next-table',
    label: (
      <>
        <Head face={host} />
        {text.next({ name: botNames()[host] })}
      </>
    ),
    onPress: () => commands.moveToTable(game, next),
  };
  const map = { action: 'map', icon: 'map', label: text.map, onPress: () => commands.showMap(game) } as const;
  const title = progress ? tableTitle({ game, table, progress }) : undefined;
  return (
    <ResultsSheet
      {...props}
      note={isWon && isLast ? text.finished : title}
      main={isWon ? onward : again}
      secondary={map}
    >
      {progress && <Goals game={game} table={table} progress={progress} newAt={savedAt} />}
      {hinted && <p class="aside">{text.noFeats}</p>}
      {progress && named.map((rival) => <HabitNote key={rival} game={game} rival={rival} progress={progress} />)}
    </ResultsSheet>
  );
}

import { botNames } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { isJourneyDone, tableAfter, tableAt } from '../../app/journey.ts';
import { Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { useStorage } from '../../ui/storage.ts';
import type { ResultsProps } from '../results/finished-match.ts';
import { ResultsSheet } from '../results/results-sheet.tsx';
import { toEvenMatch } from './even-match.tsx';

/** A win leads to the next table, or to an even match once all are won, and a loss to the same one. */
export function JourneyResults({ table, ...props }: ResultsProps & { table: number }) {
  const storage = useStorage();
  useWatch(storage.changes);
  const { session, commands } = props;
  const text = progressText().journey;
  const { game } = props.save.record;
  const isWon = session.status.get().shown.view.winners.some((seat) => session.mine.includes(seat));
  const next = tableAfter(storage, game, table);
  const { host } = tableAt(game, next);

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
  const afterWin = isJourneyDone(storage, game) ? toEvenMatch(commands, game) : onward;
  return <ResultsSheet {...props} main={isWon ? afterWin : again} />;
}

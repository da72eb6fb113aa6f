import { botNames } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { tableAfter, tableAt } from '../../app/journey.ts';
import { Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { useStorage } from '../../ui/storage.ts';
import type { ResultsProps } from '../results/finished-match.ts';
import { ResultsSheet } from '../results/results-sheet.tsx';

/** A win leads to the next table, and a loss to the same one. */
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
  return <ResultsSheet {...props} main={isWon ? onward : again} />;
}

import { tableText } from '../../../generated/text/page.ts';
import { tableOf } from '../../app/journey.ts';
import { cameFromReview } from '../../app/navigation.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { lazyScreen } from '../../ui/lazy.tsx';
import { useNavigation } from '../../ui/navigation.ts';
import { DailyResults } from '../progress/daily-results.tsx';
import { toEvenMatch } from '../progress/even-match.tsx';
import { JourneyResults } from '../progress/journey-results.tsx';
import type { ResultsProps } from './finished-match.ts';
import { ResultsSheet } from './results-sheet.tsx';

// It comes with the results, so that it opens while the connection is down.
export { EarnedDialog } from './earned.tsx';

const OnlineResults = lazyScreen(async () => (await import('../online/results.tsx')).OnlineResults);

/** Each kind of match has its own main button. */
export function Results({ online, ...props }: ResultsProps & { online: OnlineTable | null }) {
  const places = useNavigation().get();
  if (online) return <OnlineResults {...props} online={online} />;
  if (props.save.day) return <DailyResults {...props} />;
  if (props.save.evenMatch)
    return <ResultsSheet {...props} main={toEvenMatch(props.commands, props.save.record.game)} />;
  const table = tableOf(props.save);
  if (table) return <JourneyResults {...props} table={table} />;
  const back = { action: 'back-to-review', label: tableText().backToReview, onPress: props.commands.back };
  return <ResultsSheet {...props} main={cameFromReview(places) ? back : undefined} />;
}

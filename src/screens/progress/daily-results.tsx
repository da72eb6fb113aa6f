import { screenText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { dateText } from '../../app/daily.ts';
import { dailyResult } from '../../storage/daily-results.ts';
import { useWatch } from '../../ui/hooks.ts';
import { usePanels } from '../../ui/panels.ts';
import { useStorage } from '../../ui/storage.ts';
import { type ResultsProps, ResultsSheet } from '../results/results-sheet.tsx';
import { DailyLine } from './daily-line.tsx';

export function DailyResults({ day, ...props }: ResultsProps & { day: string }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const text = progressText().daily;
  const { record, savedAt } = props.save;
  const { game } = record;
  useWatch(storage.changes);
  const result = dailyResult(storage, game, day);
  const main = { action: 'share', label: screenText().panels.share, onPress: () => openPanel('share') };
  const onPress = () => openPanel('calendar', { game });
  const calendar = { action: 'calendar', icon: 'calendar', label: text.calendar, onPress } as const;
  return (
    <ResultsSheet {...props} note={text.title({ date: dateText(day) })} main={main} secondary={calendar}>
      {result && result.at !== savedAt && <p class="outcome">{text.earlierTry}</p>}
      {result && <DailyLine result={result} />}
      <p class="aside outcome">{result?.par === undefined ? text.findingPar : text.whatIsPar}</p>
    </ResultsSheet>
  );
}

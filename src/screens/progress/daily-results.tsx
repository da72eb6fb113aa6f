import { screenText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { usePanels } from '../../ui/panels.ts';
import type { ResultsProps } from '../results/finished-match.ts';
import { ResultsSheet } from '../results/results-sheet.tsx';

/** The daily deal is played once, so the thing to do next is to share it. */
export function DailyResults(props: ResultsProps) {
  const { openPanel } = usePanels();
  const main = { action: 'share', label: screenText().panels.share, onPress: () => openPanel('share') };
  const onPress = () => openPanel('calendar', { game: props.save.record.game });
  const calendar = { action: 'calendar', icon: 'calendar', label: progressText().daily.calendar, onPress } as const;
  return <ResultsSheet {...props} main={main} insteadOfShare={calendar} />;
}

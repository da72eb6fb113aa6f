import { resultsText } from '../../../generated/text/screens.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Lazy } from '../../ui/lazy.tsx';
import type { PanelProps } from '../open-panel.tsx';
import type { ResultsProps } from './finished-match.ts';
import { RewardList } from './reward.tsx';
import { useRewards } from './use-rewards.tsx';

const Earned = (props: ResultsProps) => <RewardList rewards={useRewards(props) ?? []} />;

/** Every reward of the match, of which the results show one. */
export function EarnedDialog({ session, commands }: PanelProps) {
  const save = session?.save();
  if (!session || !save) return null;
  return (
    <Dialog title={resultsText().earned} class={`theme-${save.record.game}`}>
      <Lazy load={session.ui.summary}>{(summary) => <Earned {...{ session, save, commands, summary }} />}</Lazy>
    </Dialog>
  );
}

import { audio } from '../../audio/audio.ts';
import { screenIndex, setSteps, steps } from '../../browser/history.ts';
import { dismiss, notify } from '../../browser/notices.ts';
import { onlineText } from '../../text/en/online.ts';
import { stepIndexOf } from './table-step.ts';
import type { Visit } from './visit.ts';

const NOTICE = 'next-match';

/** A player who is in a review when their next match begins may read on. They are told of it, and of each turn. */
export function callToNextMatch({ code, client, signal }: Visit): void {
  const returnToTable = () => setSteps(steps.get().slice(0, stepIndexOf(code) + 1));
  const isElsewhere = () => !signal.aborted && stepIndexOf(code) < screenIndex();
  let told: 'nextMatchBegun' | 'yourTurnThere' | null = null;

  function update(): void {
    const match = client.match.get();
    const isWanted = match?.mine.length && match.record.get() === null && isElsewhere();
    const news = !isWanted ? null : match.view.toAct === match.mine[0] ? 'yourTurnThere' : 'nextMatchBegun';
    if (news === told) return;
    told = news;
    if (news === null) {
      dismiss(NOTICE);
      return;
    }
    const offer = { action: 'go-to-table', label: () => onlineText().goToTable, onPress: returnToTable };
    notify(NOTICE, () => onlineText()[news], offer);
    if (news === 'yourTurnThere') audio.play('turn');
  }

  client.match.watch((match) => {
    // This closes any dialog over the last match's results.
    if (match?.mine.length && match.number > 1 && match.record.get() === null && !isElsewhere()) returnToTable();
    match?.watch(update);
    update();
  });
  const unwatch = steps.watch(update);
  signal.addEventListener('abort', () => {
    unwatch();
    update();
  });
}

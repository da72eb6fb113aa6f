import { onlineText } from '../../../generated/text/online.ts';
import { audio } from '../../audio/audio.ts';
import { changeOf, type News, newsOf, watchPlay } from './news.ts';
import type { OpenTable } from './online-table.ts';

/** Tells a player whose tab is hidden that their match has begun or their turn has come, by its title and one sound. */
export function signalTurns({ client, signal }: OpenTable): void {
  const usualTitle = document.title;
  let before: News = null;
  let hasBegunUnseen = false;

  function update(): void {
    const news = signal.aborted ? null : newsOf(client);
    const { hasBegun, hasTurnCome } = changeOf(before, news);
    before = news;
    hasBegunUnseen = document.hidden && (hasBegunUnseen || hasBegun);
    const isTold = news !== null && document.hidden && (news === 'yourTurn' || hasBegunUnseen);
    document.title = isTold ? `● ${onlineText().titles[news]} · ${usualTitle}` : usualTitle;
    if (document.hidden && (hasBegun || hasTurnCome)) audio.alert('turn');
  }

  watchPlay(client, update);
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', update);
}

import { onlineText } from '../../../generated/text/online.ts';
import { audio } from '../../audio/audio.ts';
import { dismiss, notify } from '../../browser/notices.ts';
import { screenIndex } from '../../browser/places.ts';
import { onlineIndex } from '../screens.ts';
import { changeOf, type News, newsOf, watchPlay } from './news.ts';
import type { OpenTable } from './online-table.ts';

const NOTICE = 'call-to-table';

/**
 * No clock runs unseen. A match or a room's lesson that begins closes any dialog over its table, and a turn that comes
 * behind one is announced. A player who is on another screen, such as a review, may read on, and is told of the match.
 */
export function callToTable({ client, navigation, signal }: OpenTable): void {
  const returnToTable = () => navigation.go(navigation.get().slice(0, onlineIndex(navigation.get()) + 1));
  let before: News = null;
  let told: News = null;
  let hadLesson = false;

  function update(): void {
    const places = navigation.get();
    const index = onlineIndex(places);
    const news = signal.aborted || index < 0 ? null : newsOf(client);
    const { hasBegun, hasTurnCome } = changeOf(before, news);
    before = news;
    const hasLesson = !signal.aborted && Boolean(client.table.get()?.lesson);
    const hasLessonBegun = hasLesson && !hadLesson;
    hadLesson = hasLesson;
    const isElsewhere = index < screenIndex(places);
    const isBehindDialog = !isElsewhere && index < places.length - 1;
    if ((hasBegun || hasLessonBegun) && isBehindDialog) {
      returnToTable();
      return;
    }
    const isDue = isElsewhere || (isBehindDialog && news === 'yourTurn' && (hasTurnCome || told === news));
    tell(isDue ? news : null);
    if (isElsewhere && (hasBegun || hasTurnCome)) audio.play('turn');
  }

  function tell(news: News): void {
    if (news === told) return;
    told = news;
    const offer = { action: 'go-to-table', label: () => onlineText().goToTable, onPress: returnToTable };
    if (news === null) dismiss(NOTICE);
    else notify(NOTICE, () => onlineText().calls[news], offer);
  }

  watchPlay(client, update);
  const unwatch = navigation.watch(update);
  signal.addEventListener('abort', () => {
    unwatch();
    update();
  });
}

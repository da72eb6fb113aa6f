import { zooEndText } from '../../../generated/text/zoo-screens.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Profile } from '../../ui/profiles.ts';
import { profilesAt } from '../../ui/stand-ins.ts';
import { endingOf } from './engine/round.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';

export { awardsOf } from './awards.ts';

/** Which of the two endings the match had. */
export function explainEnd({ view, log }: Shown<ZooView, ZooEvent>, profiles: readonly Profile[]): string {
  const { history, handSizes, deckSize } = view;
  if (endingOf(view, handSizes, deckSize) === 'deck') return zooEndText().deck;
  const call = log.findLast(({ type }) => type === 'called');
  const loser = itemAt(profilesAt(call, profiles), lastOf(history).loser);
  return zooEndText().penalties({ ...loser, limit: view.options.limit });
}

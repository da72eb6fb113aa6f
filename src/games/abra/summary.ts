import { abraEndText } from '../../../generated/text/abra-screens.ts';
import type { Shown } from '../../charts/shown.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Profile } from '../../ui/profiles.ts';
import { pointsForCat } from './engine/options.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';

export { awardsOf } from './awards.ts';

/** The mark that won the match. */
export function explainEnd({ view }: Shown<AbraView, AbraEvent>, profiles: readonly Profile[]): string {
  const text = abraEndText();
  const goal = view.options.goal;
  if (view.winners.length > 1) return text.tie({ goal });
  const winner = itemAt(view.winners, 0);
  const { diploma, feather, ...mark } = itemAt(lastOf(view.history).marks, winner);
  const cats = mark.cats / pointsForCat(view.options);
  const say = feather > 0 ? text.withFeather : text.won;
  return say({ ...itemAt(profiles, winner), diploma, cats, goal, isPast: itemAt(view.scores, winner) > goal });
}

import { tableText } from '../../generated/text/page.ts';
import { itemAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { listed } from '../text/language.ts';
import type { Profile } from './profiles.ts';

/** Who won, as a sentence. */
export function describeWinners(winners: readonly Seat[], profiles: readonly Profile[]): string {
  const profile = itemAt(profiles, itemAt(winners, 0));
  if (winners.length === 1) return tableText().won(profile);
  return tableText().shared({ names: listed(winners.map((seat) => itemAt(profiles, seat).name)) });
}

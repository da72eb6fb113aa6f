import { itemAt } from '../../../core/lists.ts';
import { tableText } from '../../../text/en/table.ts';
import { useFirstTime } from '../../../ui/first-time.ts';
import { nameOrYou } from '../../../ui/profiles.ts';
import { turnPhaseOf } from '../chart-state.ts';
import { abraText } from '../text/en/table.ts';
import type { AbraHudProps } from './notes.tsx';

const SPECIALS = ['potion', 'wool', 'cat', 'feather'] as const;

/** Whose turn it is and what a special card does, on the first turn that it bears on this player's draw. */
export function useIntroduction({ status: { activity, shown }, guidance, profiles }: AbraHudProps): string | undefined {
  const { cats, wool, potions } = itemAt(shown.view.apprentices, shown.desk);
  const matters = { potion: potions > 0, wool: wool > 0, cat: cats > 0, feather: shown.view.feather !== null };
  const isDrawing = activity === 'input' && turnPhaseOf(shown) === 'drawing' && !guidance?.isLesson;
  const special = useFirstTime('abra', isDrawing ? SPECIALS.filter((each) => matters[each]) : []);
  return special && tableText().turnWithTip(nameOrYou(itemAt(profiles, shown.desk)), abraText().introductions[special]);
}

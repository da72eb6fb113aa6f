import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { itemAt } from '../../../core/lists.ts';
import { useFirstTime } from '../../../ui/first-time.ts';
import { turnPhaseOf } from '../chart-state.ts';
import { pointsForCat } from '../engine/options.ts';
import type { AbraHudProps } from './notes.tsx';

const SPECIALS = ['potion', 'wool', 'cat', 'feather'] as const;

/** Whose turn it is and what a special card does, on the first turn that it bears on this player's draw. */
export function useIntroduction({
  status: { activity, shown },
  guidance,
  profiles,
  isTimed,
}: AbraHudProps): string | undefined {
  const { cats, wool, potions } = itemAt(shown.view.apprentices, shown.desk);
  const matters = { potion: potions > 0, wool: wool > 0, cat: cats > 0, feather: shown.view.feather !== null };
  const isDrawing = activity === 'input' && turnPhaseOf(shown) === 'drawing' && !guidance?.isLesson;
  const special = useFirstTime('abra', isDrawing && !isTimed ? SPECIALS.filter((each) => matters[each]) : []);
  if (!special) return undefined;
  const { introductions } = abraText();
  const tip =
    special === 'cat' ? introductions.cat({ points: pointsForCat(shown.view.options) }) : introductions[special];
  return tableText().turnWithTip({ ...itemAt(profiles, shown.desk), tip });
}

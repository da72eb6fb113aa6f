import { range } from '../../../core/lists.ts';
import { shuffled } from '../../../core/random.ts';
import type { Random } from '../../../core/rules.ts';
import { BOX, byPile } from './cards.ts';
import type { AbraDeal, AbraView } from './types.ts';

const FIRST_EXAMS = 8;

const shuffleExams = (count: number, random: Random): AbraDeal =>
  range(count).map(() => byPile((pile) => shuffled(BOX[pile], random)));

export interface Dealt {
  readonly deal: AbraDeal;
  readonly view: AbraView;
}

/** A match may take any number of exams, so the deal doubles when the next exam would be its last. */
export function shuffleAhead(random: Random, dealt?: Dealt): AbraDeal {
  if (!dealt) return shuffleExams(FIRST_EXAMS, random);
  const { deal, view } = dealt;
  return view.exam + 1 < deal.length ? deal : [...deal, ...shuffleExams(deal.length, random)];
}

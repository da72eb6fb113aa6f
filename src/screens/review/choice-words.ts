import { reviewText } from '../../../generated/text/screens.ts';
import type { Choice } from '../../app/review/review-match.ts';
import type { Advisor } from '../../games/advisor.ts';
import { percent } from '../../text/language.ts';

/** Below this a chance of winning is too near the chart's floor for a fall to be seen. */
const SMALL_CHANCE = 0.05;

export function verdictOn({ grade, fortune }: Choice): string {
  const text = reviewText();
  // Bad luck is no excuse for a poor choice.
  const namesLuck = fortune && (grade === 'good' || fortune === 'lucky');
  return namesLuck ? text.fortunes[fortune]({ grade: text.grades[grade] }) : text.grades[grade];
}

/** What the table says while the replay rests before a choice. */
export function lineOn(choice: Choice, advisor: Advisor): string {
  const [text, verdict, turn] = [reviewText(), verdictOn(choice), advisor.nameTurn(choice.made)];
  return choice.grade === 'good'
    ? text.goodLine({ verdict, turn })
    : text.poorLine({ verdict, turn, best: advisor.nameTurn(choice.best) });
}

/** What a choice cost, in sentences: the score or the share of the chance that it lost, and the two chances that the chart draws for it. */
export function costOf({ made, best, cost, scoreLost }: Choice, advisor: Advisor): string[] {
  const text = reviewText();
  const [from, to] = [percent(best.winChance), percent(made.winChance)];
  const hasFallen = best.winChance > made.winChance && from !== to;
  const inScore = scoreLost === undefined ? undefined : advisor.describeLoss?.(scoreLost);
  const sentences = [
    inScore ?? text.shareOfChance({ share: cost }),
    hasFallen && text.fell({ from, to }),
    best.winChance < SMALL_CHANCE && text.farBehind,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** Whether the chart draws a longer fall for a later one of these choices than for one before it. */
export function fallsOutOfOrder(ranked: readonly Choice[]): boolean {
  const falls = ranked.map(({ best, made }) => best.winChance - made.winChance);
  return falls.some((fall, rank) => fall > (falls[rank - 1] ?? Infinity));
}

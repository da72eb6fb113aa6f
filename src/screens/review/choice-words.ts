import { reviewText } from '../../../generated/text/screens.ts';
import { type Choice, shownLoss } from '../../app/review/review-match.ts';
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

/** What a choice cost, in sentences: the score that it lost, and the two chances that the chart draws for it. */
export function costOf({ made, best, cost, scoreLost }: Choice, advisor: Advisor): string[] {
  const text = reviewText();
  const [from, to] = [percent(best.winChance), percent(made.winChance)];
  const hasFallen = best.winChance > made.winChance && from !== to;
  const inScore = scoreLost === undefined ? undefined : advisor.describeLoss?.(scoreLost);
  const sentences = [
    // Beside two chances, a share of the first would read as a wrong subtraction.
    inScore ?? (!hasFallen && text.shareOfChance({ share: cost })),
    hasFallen && text.fell({ from, to }),
    best.winChance < SMALL_CHANCE && text.farBehind,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** Whether one of these choices shows a bigger loss than one before it, as it can under a milder verdict. */
export function lossesOutOfOrder(ranked: readonly Choice[]): boolean {
  const losses = ranked.map(shownLoss);
  return losses.some((loss, rank) => loss > (losses[rank - 1] ?? Infinity));
}

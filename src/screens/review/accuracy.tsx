import { reviewText } from '../../../generated/text/screens.ts';
import type { Review } from '../../app/review/review-match.ts';
import { GRADES } from '../../core/accuracy.ts';
import type { Authorship } from '../../core/authorship.ts';

interface AccuracyProps {
  readonly review: Review;
  readonly isHinted: boolean;
  readonly authorship: Authorship;
}

export function Accuracy({ review: { accuracy, choices }, isHinted, authorship: { own, standIn } }: AccuracyProps) {
  const text = reviewText();
  const leftOut = standIn > 0 && text.leftOut({ moves: standIn, of: own + standIn });
  if (accuracy === null) return <p role="status">{leftOut || text.noChoices}</p>;
  const tally = GRADES.map((grade) => ({ grade, count: choices.filter((choice) => choice.grade === grade).length }));
  return (
    <div class="accuracy" role="status" data-accuracy={accuracy}>
      <div class="dial">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx={20} cy={20} r={18} />
          <circle cx={20} cy={20} r={18} pathLength={100} stroke-dasharray={`${accuracy} 100`} />
        </svg>
        <b>{accuracy}</b>
        <span>{text.accuracy}</span>
      </div>
      <ul>
        {tally
          .filter(({ count }) => count > 0)
          .map(({ grade, count }) => (
            <li key={grade}>
              <i class={`grade-mark grade-${grade}`} />
              {text.tally[grade]({ count })}
            </li>
          ))}
        {isHinted && <li class="aside">{text.hinted}</li>}
        {leftOut && <li class="aside">{leftOut}</li>}
      </ul>
    </div>
  );
}

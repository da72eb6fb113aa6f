import type { ComponentChildren } from 'preact';
import { reviewText } from '../../../generated/text/screens.ts';
import type { Choice } from '../../app/review/review-match.ts';
import { type Advisor, explained } from '../../games/advisor.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import { Button } from '../../ui/button.tsx';
import { costOf, verdictOn } from './choice-words.ts';

interface ChoiceCardProps {
  readonly choice: Choice;
  /** Its marker on the chart. */
  readonly number: number;
  readonly advisor: Advisor;
  readonly showsChances: boolean;
  /** The position in which it was made. */
  readonly children: ComponentChildren;
  onSee(): void;
  onRetry(): void;
}

export function ChoiceCard({ choice, number, advisor, showsChances, children, onSee, onRetry }: ChoiceCardProps) {
  const text = reviewText();
  const { made, best, cost, grade, moveCount } = choice;
  return (
    <article class={`choice-card grade-${grade}`}>
      <h4>
        <span class="number">{number}</span>
        {verdictOn(choice)}
        <span class="aside">{text.moveNumber({ number: moveCount + 1 })}</span>
      </h4>
      {children}
      <dl>
        <dt>{text.played}</dt>
        <dd>{explained(advisor, made)}</dd>
        {cost > 0 && (
          <>
            <dt class="grade-good">{text.better}</dt>
            <dd>{explained(advisor, best, made)}</dd>
          </>
        )}
      </dl>
      {cost > 0 && showsChances && <p class="aside">{inOneParagraph(costOf(choice, advisor))}</p>}
      <div class="row">
        <Button class="button quiet" action="see-moment" onPress={onSee}>
          {text.see}
        </Button>
        <Button class="button quiet" action="retry-moment" onPress={onRetry}>
          {text.retry}
        </Button>
      </div>
    </article>
  );
}

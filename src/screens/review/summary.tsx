import './summary.css';
import { Fragment } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonText, screenText } from '../../../generated/text/page.ts';
import { reviewText } from '../../../generated/text/screens.ts';
import type { Choice, Review } from '../../app/review/review-match.ts';
import type { Pace } from '../../charts/pace.ts';
import { shownIn } from '../../charts/replay-chart.ts';
import { authorshipOf } from '../../core/authorship.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { Button } from '../../ui/button.tsx';
import { useKeptScroll } from '../../ui/kept-scroll.ts';
import { NotLoadedNote } from '../../ui/lazy.tsx';
import { Icon } from '../../ui/picture.tsx';
import { Accuracy } from './accuracy.tsx';
import { ChanceChart } from './chance-chart.tsx';
import { ChoiceCard } from './choice-card.tsx';
import { lossesOutOfOrder } from './choice-words.ts';
import { PositionPicture } from './position-picture.tsx';
import { resultProfiles } from './stand-ins.ts';
import { placeIn, type Subject } from './subject.ts';
import type { ReviewState } from './use-review.ts';

export interface SummaryProps {
  readonly subject: Subject;
  readonly state: ReviewState;
  readonly seat: Seat;
  readonly pace: Pace;
  /** Where the replay beside it stands. Null where there is no room for one. */
  readonly moveCount: number | null;
  onSeat(seat: Seat): void;
  onSee(moveCount: number): void;
  onRetry(moveCount: number): void;
  onClose(): void;
}

function Findings({ review, subject, pace, moveCount, onSee, onRetry }: SummaryProps & { review: Review }) {
  const text = reviewText();
  const { advisor, match, record } = subject;
  const { costliest, turningPoint, seat } = review;
  const authors = useMemo(() => authorshipOf(GAMES[record.game].engine, record), [record]);
  const marked = turningPoint ? [...costliest, turningPoint] : costliest;
  const showsChances = advisor.knowsChances?.(match.view(null)) ?? true;

  function headingOver(choice: Choice, index: number): string | undefined {
    if (choice === turningPoint) return index === 0 ? text.flawless : text.luck;
    return [text.costliest, text.alsoCostly][index];
  }

  return (
    <>
      <Accuracy
        review={review}
        isHinted={subject.isHinted && subject.mine.includes(seat)}
        authorship={itemAt(authors, seat)}
      />
      {showsChances && (
        <ChanceChart
          review={review}
          marked={marked}
          profiles={resultProfiles(subject, authors)}
          moveCount={moveCount}
        />
      )}
      {marked.map((choice, index) => {
        const [heading, shown] = [headingOver(choice, index), shownIn(placeIn(subject, choice.moveCount, seat))];
        const position = advisor.describePosition(shown.view);
        return (
          <Fragment key={choice.moveCount}>
            {heading && <h3>{heading}</h3>}
            <ChoiceCard
              choice={choice}
              number={index + 1}
              advisor={advisor}
              showsChances={showsChances}
              onSee={() => onSee(choice.moveCount)}
              onRetry={() => onRetry(choice.moveCount)}
            >
              {index === 0 && <PositionPicture subject={subject} shown={shown} pace={pace} label={position} />}
              <p class="aside">{position}</p>
            </ChoiceCard>
          </Fragment>
        );
      })}
      {showsChances && lossesOutOfOrder(costliest) && <p class="aside">{text.ranking}</p>}
      <p class="aside">{text.fair}</p>
      {advisor.Ledger && <advisor.Ledger view={match.view(null)} record={record} profiles={subject.profiles()} />}
    </>
  );
}

/** The accuracy, the chart and the costliest choices of one seat. */
export function Summary(props: SummaryProps) {
  const { subject, state, seat, moveCount, onSeat, onSee, onClose } = props;
  const text = reviewText();
  const body = useKeptScroll<HTMLDivElement>();
  return (
    <section class="sheet review" aria-labelledby="review-title">
      <header>
        <h2 id="review-title">{screenText().panels.review}</h2>
        {moveCount === null && (
          <Button class="button quiet" action="watch-replay" label={text.watch} onPress={() => onSee(0)}>
            <Icon name="play" />
            {screenText().panels.replay}
          </Button>
        )}
        <Button class="round" action="leave-replay" shortcut="Escape" label={commonText().close} onPress={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long panel must scroll by keyboard. */}
      <div ref={body} class="sheet-body" tabIndex={0}>
        {subject.mine.length !== 1 && (
          <label class="field">
            {text.whose}
            <select value={seat} onChange={({ currentTarget }) => onSeat(Number(currentTarget.value))}>
              {subject.profiles().map(({ name }, option) => (
                <option key={option} value={option}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {state === 'failed' && <NotLoadedNote />}
        {typeof state === 'number' && (
          <label class="working">
            {text.working}
            <progress value={state} />
          </label>
        )}
        {typeof state === 'object' && state && <Findings {...props} review={state} />}
      </div>
    </section>
  );
}

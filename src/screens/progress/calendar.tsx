import './calendar.css';
import { useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { dateOf, dateText, dayOf, today } from '../../app/daily.ts';
import type { Session } from '../../app/run-table.ts';
import { range } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { type DailyResult, dailyResults, wasHelped } from '../../storage/daily-results.ts';
import { language } from '../../text/language.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { DailyLine } from './daily-line.tsx';
import { firstWeekday } from './first-weekday.ts';

const WEEK = 7;

const monthOf = (day: string) => 12 * dateOf(day).getFullYear() + dateOf(day).getMonth();

function Day({ result, isChosen, onChoose }: { result: DailyResult; isChosen: boolean; onChoose: () => void }) {
  const { daily, withHints, cardsSeen } = progressText();
  const { day, place, hinted, seen, margin = -1 } = result;
  const hadHelp = wasHelped(result);
  // Level with par is enough, since a par of no penalty card cannot be beaten.
  const hasFlag = margin >= 0 && !hadHelp;
  const label = [
    dateText(day),
    daily.place({ place }),
    hinted && withHints,
    seen && cardsSeen,
    hasFlag && daily.reachedPar,
  ];
  return (
    <button
      type="button"
      class={hadHelp ? 'played' : `played place-${place}`}
      aria-label={label.filter(Boolean).join(tableText().stop)}
      aria-pressed={isChosen}
      data-day={day}
      onClick={onChoose}
    >
      {dateOf(day).getDate()}
      {hadHelp ? <Icon name="hint" /> : hasFlag && <Icon name="flag" />}
    </button>
  );
}

/** The days on which a game's daily deal was played, a month at a time. A missed day is simply blank. */
function Calendar({ game, openAt }: { game: GameId; openAt: string | undefined }) {
  const storage = useStorage();
  const text = progressText().daily;
  useWatch(storage.changes);
  const now = useWatch(today);
  const results = new Map(dailyResults(storage, game).map((result) => [result.day, result]));
  const days = [...results.keys()].sort();
  const [chosenDay, choose] = useState(openAt ?? days.at(-1) ?? now);
  const [monthsBack, setMonthsBack] = useState(monthOf(now) - monthOf(chosenDay));

  const dateAt = (day: number) => new Date(dateOf(now).getFullYear(), dateOf(now).getMonth() - monthsBack, day);
  const first = dateAt(1);
  const month = range(31)
    .map((index) => dateAt(index + 1))
    .filter((date) => date.getMonth() === first.getMonth())
    .map(dayOf);
  const played = month.filter((day) => results.has(day));
  const chosen = results.get(played.find((day) => day === chosenDay) ?? played.at(-1) ?? '');
  const blanks = (first.getDay() - firstWeekday(language.get(), navigator.languages) + WEEK) % WEEK;
  const weekday = (index: number) =>
    dateAt(1 + index - blanks).toLocaleDateString(language.get(), { weekday: 'narrow' });
  const hasEarlier = days.some((day) => day < dayOf(first));
  return (
    <div class="calendar">
      <header>
        <Button
          class="round"
          label={text.earlier}
          disabled={!hasEarlier}
          onPress={() => setMonthsBack(monthsBack + 1)}
          repeats
        >
          <Icon name="up" />
        </Button>
        <p aria-live="polite">
          {first.toLocaleDateString(language.get(), { year: 'numeric', month: 'long' })}
          {played.length > 0 && <small>{text.days({ days: played.length })}</small>}
        </p>
        <Button
          class="round"
          label={text.later}
          disabled={monthsBack <= 0}
          onPress={() => setMonthsBack(monthsBack - 1)}
          repeats
        >
          <Icon name="up" />
        </Button>
      </header>
      <div class="days">
        {range(WEEK).map((index) => (
          <small key={index} aria-hidden="true">
            {weekday(index)}
          </small>
        ))}
        {range(blanks).map((blank) => (
          <i key={blank} />
        ))}
        {month.map((day, index) => {
          const result = results.get(day);
          if (result)
            return <Day key={day} result={result} isChosen={result === chosen} onChoose={() => choose(day)} />;
          return (
            <span key={day} class={day === now ? 'today' : ''} aria-hidden="true">
              {index + 1}
            </span>
          );
        })}
      </div>
      <div aria-live="polite">{chosen && <DailyLine result={chosen} />}</div>
      {chosen && <p class="aside">{text.legend}</p>}
    </div>
  );
}

/** It opens at the deal whose results are behind it, or else at the last one played. */
export function CalendarDialog({ game, session }: { game: GameId; session: Session | null }) {
  return (
    <Dialog title={progressText().daily.calendar} class={`theme-${game}`}>
      <Calendar game={game} openAt={session?.save()?.day} />
    </Dialog>
  );
}

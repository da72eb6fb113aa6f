import './calendar.css';
import { progressText } from '../../../generated/text/screens.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { type DailyResult, wasHelped } from '../../storage/daily-results.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function scoreLine({ score, par, margin = 0, hinted, seen }: DailyResult): string {
  const { daily, withHints, cardsSeen } = progressText();
  const againstPar =
    par === undefined ? [] : [daily.par({ par }), daily.margin({ gap: Math.abs(margin), isBetter: margin > 0 })];
  return [daily.score({ score }), ...againstPar, hinted && withHints, seen && cardsSeen].filter(Boolean).join(' · ');
}

/** A day's result for sharing. It tells nothing of the cards, and a match with help has a lamp in place of its medal. */
export function dailyShareText(game: GameId, result: DailyResult): string {
  const { day, place, emoji } = result;
  const title = `${PAGES[game].about().title} · ${progressText().daily.title({ date: day })}`;
  return [title, `${wasHelped(result) ? '💡' : MEDALS[place - 1]} ${emoji}`, scoreLine(result)].join('\n');
}

export function DailyLine({ result }: { result: DailyResult }) {
  return (
    <p class="daily-line" data-par={result.par}>
      <span aria-hidden="true">{result.emoji}</span>
      {scoreLine(result)}
    </p>
  );
}

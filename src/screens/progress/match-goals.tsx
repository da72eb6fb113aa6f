import { useCallback } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { dateText } from '../../app/daily.ts';
import { tableAt } from '../../app/journey.ts';
import { parOf } from '../../app/progress/par.ts';
import type { GameId } from '../../core/rules.ts';
import type { TableLayout } from '../../scene/layout.ts';
import type { Save } from '../../storage/saves.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { lazyPart } from '../../ui/lazy.tsx';
import { EvenMatchGoal } from './even-match.tsx';
import { Goals, HabitNote, HeadStartNote, tableTitle } from './goals.tsx';
import { OpeningCard } from './opening-card.tsx';
import { useProgress } from './use-progress.ts';

const OPENING_MS = 8000;

const HouseRuleList = lazyPart(async () => (await import('../house-rules/list.tsx')).HouseRuleList);

interface GoalsProps {
  readonly game: GameId;
  readonly hinted?: boolean;
  readonly isBrief: boolean;
}

function TableGoals({ game, table, hinted, isBrief }: GoalsProps & { table: number }) {
  const progress = useProgress(game);
  if (!progress) return null;
  const { host, rivals, feats } = tableAt(game, table);
  return (
    <section class="match-goals">
      <h3>{tableTitle({ game, table, progress })}</h3>
      {(!isBrief || feats.length > 0) && <Goals game={game} table={table} progress={progress} isBrief={isBrief} />}
      <HeadStartNote game={game} table={table} />
      {!isBrief && feats.length > 0 && (
        <p class="aside">{progressText().journey[hinted ? 'noFeats' : 'hintWarning']}</p>
      )}
      {(isBrief ? [host] : rivals).map((rival) => (
        <HabitNote key={rival} game={game} rival={rival} progress={progress} />
      ))}
    </section>
  );
}

function DailyGoal({ game, day, seen }: { game: GameId; day: string; seen?: boolean }) {
  const text = progressText().daily;
  const par = useLoaded(useCallback(() => parOf(game, day), [game, day]));
  return (
    <section class="match-goals">
      <h3>{text.title({ date: dateText(day) })}</h3>
      <p>{seen ? text.seenNote : text.intro}</p>
      {par === 'loading' && <p class="aside">{text.findingPar}</p>}
      {typeof par === 'object' && (
        <p>
          <b>{text.par({ par: par.value })}</b> <span class="aside">{text.whatIsPar}</span>
        </p>
      )}
    </section>
  );
}

/** What there is to play for: a journey's stars, a daily deal's par, or the rating. */
export function MatchGoals({ save, isBrief = false }: { save: Save; isBrief?: boolean }) {
  const { day, journeyTable, evenMatch, hinted, seen, record } = save;
  if (day) return <DailyGoal game={record.game} day={day} seen={seen} />;
  if (evenMatch) return <EvenMatchGoal save={save} table={evenMatch} isBrief={isBrief} />;
  return journeyTable ? <TableGoals game={record.game} table={journeyTable} hinted={hinted} isBrief={isBrief} /> : null;
}

/** The same as a match begins, with its house rules. */
export function OpeningGoals({ save, layout }: { save: Save; layout: TableLayout }) {
  const { game, options } = save.record;
  return (
    <OpeningCard class={options && 'house-opening'} layout={layout} milliseconds={OPENING_MS}>
      <MatchGoals save={save} isBrief />
      {options && <HouseRuleList game={game} options={options} />}
    </OpeningCard>
  );
}

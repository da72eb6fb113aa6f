import './goals.css';
import { botNames, commonText, screenText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { habitNamedAt, isHeadStart, tableAt } from '../../app/journey.ts';
import { levelOf, type RivalId } from '../../core/characters.ts';
import { starsOf, WIN } from '../../core/journey.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { GameProgress } from '../../games/progress.ts';
import { journeyProgress } from '../../storage/journey.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';

export interface TableProps {
  readonly game: GameId;
  readonly table: number;
  readonly progress: GameProgress;
}

export const tableName = (game: GameId, number: number) =>
  number > PAGES[game].journey.length ? progressText().journey.sideTable : screenText().table({ number });

export const tableTitle = ({ game, table, progress }: TableProps) =>
  `${tableName(game, table)} · ${progress.text().places[table - 1]}`;

/** A table's stars. Those first earned at `newAt` are shown as new. In brief, the win goes without saying. */
export function Goals({ game, table, progress, newAt, isBrief }: TableProps & { newAt?: number; isBrief?: boolean }) {
  const storage = useStorage();
  const text = progressText();
  const earned = journeyProgress(storage, game).stars.filter((star) => star.table === table);
  const names = starsOf(tableAt(game, table)).filter((name) => !isBrief || name !== WIN);
  return (
    <ul class="goals">
      {names.map((name) => {
        const star = earned.find((candidate) => candidate.name === name);
        const isNew = star !== undefined && star.at === newAt;
        return (
          <li key={name} class={isNew ? 'new' : ''} data-star={name} data-earned={star !== undefined}>
            <span class={star ? 'star earned' : 'star'}>
              <Icon name="star" />
            </span>
            <span>
              {name === WIN ? text.journey.win : progress.text().feats[name]}
              {star?.hinted && <small> ({text.withHints})</small>}
              {star && <span class="spoken">: {text.journey.earned}</span>}
            </span>
            {isNew && <b>{text.journey.isNew}</b>}
          </li>
        );
      })}
    </ul>
  );
}

export function HeadStartNote({ game, table }: Omit<TableProps, 'progress'>) {
  const storage = useStorage();
  const level = commonText().players[levelOf(tableAt(game, table).host)];
  return isHeadStart(storage, game, table) && <p class="aside">{progressText().journey.headStart({ level })}</p>;
}

/** A rival's habit and how to use it, once it has been named. Until then, and at a side table, what the rival says. */
export function HabitNote({ game, rival, progress }: Omit<TableProps, 'table'> & { rival: RivalId }) {
  const storage = useStorage();
  const [text, { habits, greetings }] = [progressText().journey, progress.text()];
  const known = habitNamedAt(storage, game, rival) < Infinity ? habits[rival] : undefined;
  const line = habits[rival]?.hint ?? greetings[rival];
  if (!line) return null;
  return (
    <p class="habit" data-named={known !== undefined}>
      <b>{text.named({ name: botNames()[rival] })}</b> {known ? known.habit : text.saying({ line })}{' '}
      {known && <span>{known.use}</span>}
    </p>
  );
}

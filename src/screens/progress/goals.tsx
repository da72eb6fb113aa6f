import './goals.css';
import { botNames, commonText, screenText } from '../../../generated/text/page.ts';
import { progressText } from '../../../generated/text/screens.ts';
import { habitNamedAt, isHeadStart, tableAt } from '../../app/journey.ts';
import { levelOf, type RivalId } from '../../core/characters.ts';
import { starsOf, WIN } from '../../core/journey.ts';
import type { GameId } from '../../core/rules.ts';
import type { GameProgress } from '../../games/progress.ts';
import { journeyProgress } from '../../storage/journey.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';

export interface TableProps {
  readonly game: GameId;
  readonly table: number;
  readonly progress: GameProgress;
}

export const tableTitle = ({ table, progress }: TableProps) =>
  `${screenText().table({ number: table })} · ${progress.text().places[table - 1]}`;

/** A table's three stars. Those first earned at `newAt` are shown as new. */
export function Goals({ game, table, progress, newAt }: TableProps & { newAt?: number }) {
  const storage = useStorage();
  const text = progressText();
  const earned = journeyProgress(storage, game).stars.filter((star) => star.table === table);
  return (
    <ul class="goals">
      {starsOf(tableAt(game, table)).map((name) => {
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

/** A rival's habit and how to use it, once that rival has been beaten. */
export function HabitNote({ game, rival, progress }: Omit<TableProps, 'table'> & { rival: RivalId }) {
  const storage = useStorage();
  const known = habitNamedAt(storage, game, rival) < Infinity ? progress.text().habits[rival] : undefined;
  return (
    <p class="habit">
      <b>{progressText().journey.named({ name: botNames()[rival] })}</b> {known?.habit}{' '}
      <span>{known?.use ?? progressText().journey.unknownHabit}</span>
    </p>
  );
}

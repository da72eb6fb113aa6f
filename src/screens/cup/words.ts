import { cupText } from '../../../generated/text/cup.ts';
import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import { GAMES } from '../../games/registry.ts';
import type { CupState } from '../../protocol/cup.ts';
import { everyoneAt, type Person, type TableState } from '../../protocol/table.ts';
import { contained, isolated } from '../../ui/name-text.ts';

export interface CupProps {
  readonly table: TableState;
  readonly cup: CupState;
}

export const isCupOver = ({ coming }: CupState) => coming.length === 0;

/** Enough are left at the table for another match. */
export const hasCompany = (table: TableState) =>
  everyoneAt(table).filter(({ standIn }) => standIn !== 'left').length >= MIN_PLAYERS;

/** Those in the standings who are not at the table now. A cup that is over keeps its picture. */
export function awayFrom({ table, cup }: CupProps): number[] {
  const seats = isCupOver(cup) ? [] : everyoneAt(table);
  return seats.flatMap(({ id, isAway, standIn }) => (isAway || standIn === 'left' ? id : []));
}

export const nextMatchOf = ({ results, coming }: CupState) => ({
  number: results.length + 1,
  isLast: coming.length === 1,
});

/** The server may have counted the table's match while the stage is still showing it. */
export function underWayLine({ table, cup: { results, length } }: CupProps): string {
  const before = results.filter(({ matchNumber }) => matchNumber < table.matchNumber);
  return cupText().underWay({ number: before.length + 1, length });
}

export const titleOf = (game: GameId) => PAGES[game].about().title;

export const seatingOf = (game: GameId) => ({ game: titleOf(game), seats: GAMES[game].engine.maxPlayers });

const nameOf = ({ name }: Person) => isolated(contained(name));

/** Whoever is to press Start: the host, or their deputy while they are out of time. */
export function starterName(table: TableState): string | null {
  const starter = everyoneAt(table).find(({ id }) => id === (table.deputy ?? table.host));
  return starter ? nameOf(starter) : null;
}

export function championLine({ standings, champions }: CupState): string {
  const text = cupText();
  const [first, second, third] = standings.filter(({ id }) => champions.includes(id)).map(nameOf);
  if (first === undefined || third !== undefined) return text.champions({ count: champions.length });
  return second === undefined ? text.champion({ name: first }) : text.twoChampions({ first, second });
}

/** What decided the cup. */
export function verdictLine({ standings, champions, length }: CupState): string | null {
  const text = cupText();
  const contenders = standings.filter(({ hasPlayed }) => hasPlayed);
  if (contenders.length === 0) return null;
  const { points } = itemAt(contenders, 0);
  if (contenders[champions.length]?.points === points) return text.tieBreak;
  return champions.length > 1 ? text.shared : text.wonWith({ points, length });
}

/** Null if no person has to. */
export function sitsOutLine({ standings, sittingOutNext, coming: [game] }: CupState): string | null {
  const person = standings.find(({ id }) => sittingOutNext.includes(id));
  return person && game ? cupText().sitsOutNext({ ...seatingOf(game), name: nameOf(person) }) : null;
}

import { itemAt, range, sum } from '../../core/lists.ts';
import { GAME_IDS, type GameId, type Seat } from '../../core/rules.ts';
import type { CupPlan, CupPlayer, CupState } from '../../protocol/cup.ts';
import { isWaiting, sittingOut } from './cup-seats.ts';
import type { Setup, StoredCup, StoredSeat } from './entries.ts';
import { hasLeft } from './seats.ts';

// The cup's points and its champion.

/** How a match ended. */
export interface MatchOutcome {
  /** By seat, from 1. */
  readonly places: readonly number[];
  /** The people's seats that a stand-in mostly played. */
  readonly standIns: readonly Seat[];
}

export const STAGE_CUP: CupPlan = { length: 3, alternates: true };

export const newCup = ({ length, alternates }: CupPlan): StoredCup => ({
  length,
  alternates,
  results: [],
  players: [],
});

const isOver = ({ length, results }: StoredCup) => results.length >= length;
const isPerson = ({ holder }: StoredSeat) => holder !== null;
const byStanding = (first: CupPlayer, second: CupPlayer) =>
  second.points - first.points || second.firsts - first.firsts;

/** Someone new starts as if they had sat out the matches so far. */
function playerAt({ players, results }: StoredCup, { id, name, face }: StoredSeat): CupPlayer {
  const known = players.find((player) => player.id === id);
  if (known) return { ...known, name, face };
  const points = sum(results.map(({ averagePoints }) => averagePoints));
  return { id, name, face, points, gained: points, gainedFor: 'coming-late', firsts: 0, hasPlayed: false };
}

/** Someone who comes back has a new seat, and their points go with them. */
export function withPointsMoved(setup: Setup, from: number, to: number): Setup {
  const { cup } = setup;
  if (!cup) return setup;
  const players = cup.players.map((player) => (player.id === from ? { ...player, id: to } : player));
  return { ...setup, cup: { ...cup, players } };
}

/** Counts the match that has just ended. */
export function withMatchScored(setup: Setup, { places, standIns }: MatchOutcome): Setup {
  const { cup, seats, game, matchNumber } = setup;
  if (!cup) return setup;
  const people = range(places.length).filter((seat) => isPerson(itemAt(seats, seat)));
  const isAgainstBots = people.length === 1;
  const field = isAgainstBots ? range(places.length) : people;
  const placeOf = (seat: Seat) => (standIns.includes(seat) ? Infinity : itemAt(places, seat));
  const best = people.filter(
    (seat) => !standIns.includes(seat) && people.every((other) => placeOf(seat) <= placeOf(other)),
  );
  const beatenBy = (seat: Seat) => field.filter((other) => placeOf(seat) < placeOf(other)).length;
  const averagePoints = Math.floor(sum(field.map(beatenBy)) / Math.max(1, field.length));

  function gainOf(seat: StoredSeat, index: Seat): Pick<CupPlayer, 'gained' | 'gainedFor'> {
    if (standIns.includes(index)) return { gained: 0, gainedFor: 'stand-in' };
    if (!isWaiting(seat)) return { gained: beatenBy(index), gainedFor: 'playing' };
    if (hasLeft(seat)) return { gained: 0, gainedFor: 'absence' };
    return { gained: averagePoints, gainedFor: seat.waits === 'late' ? 'coming-late' : 'sitting-out' };
  }

  const present = seats.flatMap((seat, index): CupPlayer[] => {
    if (!isPerson(seat)) return [];
    const [before, gain] = [playerAt(cup, seat), gainOf(seat, index)];
    const firsts = before.firsts + Number(best.includes(index));
    const hasPlayed = before.hasPlayed || gain.gainedFor === 'playing';
    return [{ ...before, ...gain, points: before.points + gain.gained, firsts, hasPlayed }];
  });
  const result = {
    matchNumber,
    game,
    best: best.map((seat) => itemAt(seats, seat)).map(({ name, face }) => ({ name, face })),
    isWin: best.some((seat) => places[seat] === 1),
    isAgainstBots,
    averagePoints,
  };
  const counted = { ...cup, results: [...cup.results, result] };
  // Points wait for those who have left, for as long as the table remembers them and the cup lasts.
  const absent = cup.players
    .filter(({ id }) => !isOver(counted) && setup.former?.some((former) => former.id === id && former.why !== 'moved'))
    .map((player): CupPlayer => ({ ...player, gained: 0, gainedFor: 'absence' }));
  return { ...setup, cup: { ...counted, players: [...present, ...absent] } };
}

const gameAfter = (game: GameId, turns: number) => itemAt(GAME_IDS, (GAME_IDS.indexOf(game) + turns) % GAME_IDS.length);

/** A match that was called off is played again. */
function nextGame({ cup, game, isInLobby, matchNumber }: Setup): GameId {
  const hasCounted = !isInLobby && cup?.results.at(-1)?.matchNumber === matchNumber;
  return hasCounted && cup.alternates ? gameAfter(game, 1) : game;
}

/** On the way back to the lobby: the next game, and after the last match a new cup. */
export function withCupMovedOn(setup: Setup): Setup {
  const { cup } = setup;
  return cup ? { ...setup, game: nextGame(setup), cup: isOver(cup) ? newCup(cup) : cup } : setup;
}

/** Only someone who has played a match of the cup can win it. */
function championsOf(standings: readonly CupPlayer[]): CupPlayer[] {
  const contenders = standings.filter(({ hasPlayed }) => hasPlayed);
  return contenders.filter((player) => byStanding(player, itemAt(contenders, 0)) === 0);
}

/** The last match's standings stay as they are, whoever comes or goes afterwards. */
export function cupState(setup: Setup): CupState | null {
  const { cup, seats } = setup;
  if (!cup) return null;
  const { length, alternates, results } = cup;
  const players = isOver(cup) ? cup.players : seats.filter(isPerson).map((seat) => playerAt(cup, seat));
  const standings = players.toSorted((first, second) => byStanding(first, second) || first.id - second.id);
  const game = nextGame(setup);
  return {
    length,
    alternates,
    results,
    coming: range(length - results.length).map((turns) => (alternates ? gameAfter(game, turns) : game)),
    standings,
    champions: isOver(cup) ? championsOf(standings).map(({ id }) => id) : [],
    sittingOutNext: sittingOut({ game, seats: seats.filter((seat) => !hasLeft(seat)) }).map(({ id }) => id),
  };
}

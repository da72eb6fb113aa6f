import { itemAt, range, repeat } from '../../../src/core/lists.ts';
import type { Random } from '../../../src/core/rules.ts';
import { networked } from '../../../src/games/zoo/bots/players/networked.ts';
import type { Policy } from '../../../src/games/zoo/bots/table/simulation.ts';
import { anyOf } from '../../any-of.ts';
import { finalShares, playFast, type Standing, seatedAt } from '../fast-game.ts';
import { anyRule, TRAINED_KINDS } from '../rules-of-thumb/kinds.ts';
import { type Challenger, freshSearch, quickLearner } from './challengers.ts';
import { Learner, type Pace } from './learner.ts';
import { plainPartner, sparringPartner, trickyPartner } from './sparring.ts';
import { Whitener } from './whitener.ts';

const GENERATIONS = 10;
// Most settings of `stalling` are a threat, so it needs no search.
const { stalling, ...searched } = TRAINED_KINDS;
const KINDS = Object.values(searched);
/** How many of the latest wins are remembered for a rematch: those of sparring partners, and those of rules. */
const [REMATCHES, RULE_REMATCHES] = [300, 6000];
const EXPLORING = 0.004;
/** The result is the mean of the weights over this last part of a stage, taken once in so many games. */
const [AVERAGED, AVERAGE_EVERY] = [0.2, 50];

/** Whom the network can meet in a game. */
type Company =
  | 'itself'
  | 'learner'
  | 'search'
  | 'pastLearner'
  | 'pastRule'
  | 'sparring'
  | 'plain'
  | 'rematch'
  | 'tricky'
  | 'winningRule'
  | 'stalling';

export interface Stage {
  readonly games: number;
  /** The numbers of seats, which the games take in turn. */
  readonly tables: readonly number[];
  /** In how many games of a hundred it meets each. */
  readonly company: Readonly<Partial<Record<Company, number>>>;
  /** How many games a learner gets before it joins the past ones, and a fresh copy takes its place. */
  readonly learnerGames: number;
  /** The rate and the mixing move in a straight line, from their first values to their second. */
  readonly rate: readonly [number, number];
  readonly mixing: readonly [number, number];
  readonly haste: number;
}

function keepLatest(winners: Policy[], winner: Policy, most: number): void {
  if (winners.push(winner) > most) winners.shift();
}

/** Keeps one challenger at work, and all those that have finished. */
class Challengers {
  readonly past: Policy[] = [];
  /** Whoever played for a challenger and won, once for each win. */
  readonly winners: Policy[] = [];
  private readonly fresh: (turn: number) => Challenger;
  private current: Challenger;

  constructor(fresh: (turn: number) => Challenger) {
    this.fresh = fresh;
    this.current = fresh(0);
  }

  play(rival: Policy, players: number, random: Random): Standing[] {
    const seat = Math.floor(random() * players);
    const standings = playFast(seatedAt(seat, this.current.policy, rival, players), random);
    if (finalShares(standings)[seat] === 1) keepLatest(this.winners, this.current.policy, RULE_REMATCHES);
    const finished = this.current.review(standings, seat);
    if (finished) {
      this.past.push(finished);
      this.current = this.fresh(this.past.length);
    }
    return standings;
  }
}

function paceOf({ games, rate, mixing, haste }: Stage, played: number): Pace {
  const along = ([first, last]: readonly [number, number]) => first + ((last - first) * played) / games;
  return { rate: along(rate), mixing: along(mixing), exploring: EXPLORING, haste };
}

/**
 * Trains a network in a league that keeps adding what beats it. Returns the mean of its late weights: they circle
 * around the safest play, so their mean is far harder to beat than any one of them.
 */
export function league(start: Float32Array, stage: Stage, random: Random): Float32Array {
  const master = new Learner(start, new Whitener());
  const learners = new Challengers(() => quickLearner(master.model.weights, stage.learnerGames));
  const searches = new Challengers((turn) => freshSearch(itemAt(KINDS, turn % KINDS.length), GENERATIONS, random));
  const winners: Policy[] = [];

  /** The network takes one seat. Half of the time, one rival takes all the others. */
  function playAmong(players: number, rival: () => Policy, keepsWinners = false): Standing[] {
    const rivals = random() < 0.5 ? repeat(rival(), players) : range(players).map(rival);
    const seats = rivals.with(Math.floor(random() * players), master.policy);
    const standings = playFast(seats, random);
    const winner = seats[finalShares(standings).indexOf(1)];
    if (keepsWinners && winner && winner !== master.policy) keepLatest(winners, winner, REMATCHES);
    return standings;
  }
  const anyPast = (past: readonly Policy[]) => (past.length > 0 ? anyOf(past, random) : master.policy);
  const games: Record<Company, (players: number) => Standing[]> = {
    itself: (players) => playFast(repeat(master.policy, players), random),
    learner: (players) => learners.play(master.policy, players, random),
    // It learns nothing here. Most rules are feeble, and to punish those further would only open it to a learner.
    search: (players) => searches.play(networked(master.model.network), players, random),
    pastLearner: (players) => playAmong(players, () => anyPast(learners.past)),
    pastRule: (players) => playAmong(players, () => anyPast(searches.past)),
    sparring: (players) => playAmong(players, () => sparringPartner(random), true),
    plain: (players) => playAmong(players, () => plainPartner(players, random)),
    rematch: (players) => playAmong(players, () => anyPast(winners), true),
    tricky: (players) => playAmong(players, () => trickyPartner(random)),
    winningRule: (players) => playAmong(players, () => anyPast(searches.winners)),
    stalling: (players) => playAmong(players, () => anyRule(stalling, random), true),
  };
  const schedule = (Object.keys(games) as Company[]).flatMap((name) => repeat(games[name], stage.company[name] ?? 0));

  const mean = new Float32Array(start.length);
  let taken = 0;
  for (let played = 0; played < stage.games; played++) {
    const players = itemAt(stage.tables, played % stage.tables.length);
    master.learn(anyOf(schedule, random)(players), paceOf(stage, played));
    const left = stage.games - played - 1;
    if (left >= AVERAGED * stage.games || left % AVERAGE_EVERY > 0) continue;
    taken++;
    mean.set(master.model.weights.map((weight, index) => ((taken - 1) * (mean[index] ?? 0) + weight) / taken));
  }
  return mean;
}

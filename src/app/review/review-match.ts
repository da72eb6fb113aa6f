import { accuracyFrom, GRADES, type Grade, gradeOf } from '../../core/accuracy.ts';
import { coachSeed, type KnownRivals } from '../../core/coach.ts';
import { type JudgedChoice, judgeMatch, viewAfter } from '../../core/judge-match.ts';
import { itemAt, range, sum } from '../../core/lists.ts';
import type { Match } from '../../core/match.ts';
import type { Seat } from '../../core/rules.ts';
import type { Advisor, Fortune } from '../../games/advisor.ts';
import type { runJob } from '../worker/run-job.ts';

/** How many of the costliest choices a review shows. */
const COSTLIEST = 3;

export interface Choice extends JudgedChoice {
  readonly grade: Grade;
  readonly fortune: Fortune | null;
}

/** Each seat's expected share of the win at one place in the match. */
export interface ChancePoint {
  readonly moveCount: number;
  readonly shares: readonly number[];
}

export interface Review {
  readonly seat: Seat;
  /** Null if the seat never had a choice that mattered. */
  readonly accuracy: number | null;
  /** In the order played. */
  readonly choices: readonly Choice[];
  /** The costliest choice first, however little it cost, and then the next few that were not good. */
  readonly costliest: readonly Choice[];
  /** The good choice after which the chance of winning moved most, if luck moved it or no choice had a cost. */
  readonly turningPoint: Choice | null;
  /** In the order played. Each choice has two points: with the best move, and with the one made. */
  readonly chances: readonly ChancePoint[];
  readonly winners: readonly Seat[];
}

/** What a review must know of a match besides its record. */
export interface Circumstances {
  /** The moves before this one were not the player's own choice: a lesson's script, or what a retry inherited. */
  readonly firstJudged: number;
  readonly rivals: KnownRivals;
}

interface Reviewing extends Partial<Circumstances> {
  readonly match: Match;
  readonly seat: Seat;
  readonly advisor: Advisor;
  readonly ask: typeof runJob;
  onProgress?(share: number): void;
}

/** A move is not the player's if a stand-in made it, or went on to finish its turn. */
function ownMovesIn({ match, advisor, firstJudged = 0 }: Reviewing): (place: number) => boolean {
  const { moves, standIns } = match.record();
  const byStandIn = new Set(standIns);
  const continuesTurn = (place: number) =>
    place < moves.length && advisor.midTurn.includes(viewAfter(match, place, null).phase);
  const isOwn = (place: number): boolean => !byStandIn.has(place) && (!continuesTurn(place + 1) || isOwn(place + 1));
  return (place) => place >= firstJudged && isOwn(place);
}

/** The first figure on a choice's card: the score that it lost, or else the fall in its chance, in whole points. */
export const shownLoss = ({ scoreLost, best, made }: Choice) =>
  scoreLost ?? Math.round(100 * best.winChance) - Math.round(100 * made.winChance);

/** They are ranked by what their cards show: the grade, and then the loss. */
function costliestOf(choices: readonly Choice[]): Choice[] {
  const severity = ({ grade }: Choice) => GRADES.indexOf(grade);
  const ranked = [...choices].sort(
    (first, second) =>
      severity(second) - severity(first) || shownLoss(second) - shownLoss(first) || second.cost - first.cost,
  );
  return ranked.filter(({ grade, cost }, rank) => (rank === 0 ? cost > 0 : grade !== 'good')).slice(0, COSTLIEST);
}

function biggestSwing(choices: readonly Choice[], chances: readonly ChancePoint[], seat: Seat): Choice | null {
  function swingOf({ moveCount, made }: Choice): number {
    const next = chances.find((point) => point.moveCount > moveCount);
    return next ? Math.abs(itemAt(next.shares, seat) - made.winChance) : 0;
  }
  return [...choices].sort((first, second) => swingOf(second) - swingOf(first))[0] ?? null;
}

/** A spectator's shares, with one seat's set to the coach's figure and the rest scaled to fit. */
function withOwnChance(shares: readonly number[], seat: Seat, chance: number): number[] {
  const rivals = sum(shares) - itemAt(shares, seat);
  const partOf = (share: number) => (rivals > 0 ? share / rivals : 1 / (shares.length - 1));
  return shares.map((share, other) => (other === seat ? chance : (1 - chance) * partOf(share)));
}

/** At a choice the chart has the very figures that the text gives. Elsewhere it has the start and each change of score. */
async function chancesOf({ match, seat, ask }: Reviewing, choices: readonly Choice[]): Promise<ChancePoint[]> {
  const last = match.moveCount();
  const scoresAt = (moveCount: number) => viewAfter(match, moveCount, null).scores.join();
  const points: ChancePoint[] = [];
  for (const moveCount of range(last + 1)) {
    const choice = choices.find((each) => each.moveCount === moveCount);
    if (!choice && moveCount > 0 && moveCount < last && scoresAt(moveCount) === scoresAt(moveCount - 1)) continue;
    const shares = await ask('winChances', { view: viewAfter(match, moveCount, null), seed: coachSeed(moveCount) });
    const own = choice && [Math.max(choice.best.winChance, choice.made.winChance), choice.made.winChance];
    const steps = own?.map((chance) => withOwnChance(shares, seat, chance)) ?? [shares];
    points.push(...steps.map((step) => ({ moveCount, shares: step })));
  }
  return points;
}

/** Asks the coach one small question at a time, so that a bot in the next match never waits long for the worker. */
export async function reviewMatch(reviewing: Reviewing): Promise<Review> {
  const { match, seat, advisor, ask, rivals = [] } = reviewing;
  const eventsOf = (from: number, to: number) =>
    match.beats.slice(from + 1, to + 1).flatMap((beats) => beats.map(({ event }) => event));

  const judged = await judgeMatch({
    ...reviewing,
    isOwn: ownMovesIn(reviewing),
    judge: (question) => ask('judge', { ...question, rivals }),
  });
  const choices = judged.map((choice) => {
    const end = choice.moveCount + choice.made.moves.length;
    const outcome = [eventsOf(choice.moveCount, end), eventsOf(end, end + 1)];
    return { ...choice, grade: gradeOf(choice.cost), fortune: advisor.fortuneOf(choice.made.facts, seat, outcome) };
  });
  const [costliest, chances] = [costliestOf(choices), await chancesOf(reviewing, choices)];
  const notable = choices.filter(({ cost, fortune }) => cost === 0 && (fortune || costliest.length === 0));
  return {
    seat,
    accuracy: accuracyFrom(choices.map(({ cost }) => cost)),
    choices,
    costliest,
    turningPoint: biggestSwing(notable, chances, seat),
    chances,
    winners: match.view(null).winners,
  };
}

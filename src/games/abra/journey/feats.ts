import { hasWon } from '../../../core/journey.ts';
import { itemAt, lastOf, sum } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { DIPLOMAS, EFFECTS } from '../engine/cards.ts';
import type { AbraEvent } from '../engine/types.ts';
import { type AbraPlayed, type Exam, examsOf } from './exams.ts';

type Feat = (played: AbraPlayed) => boolean;

function inExams(times: number, holds: (exam: Exam, seat: Seat) => boolean): Feat {
  return (played) => examsOf(played).filter((exam) => holds(exam, played.seat)).length >= times;
}

const inAnExam = (holds: (exam: Exam, seat: Seat) => boolean) => inExams(1, holds);

const ownTurns = ({ turns }: Exam, seat: Seat) => turns.filter((turn) => turn.seat === seat);

const ownCards = (exam: Exam, seat: Seat) => ownTurns(exam, seat).flatMap((turn) => ('card' in turn ? [turn] : []));

const hasTopMark = ({ mark, marks, hasPassed }: Exam) => hasPassed && marks.every(({ total }) => total <= mark.total);

function hasClimbed(exam: Exam, seat: Seat): boolean {
  return ownTurns(exam, seat).some((turn) => turn.action === 'decline' && turn.diploma < exam.mark.diploma);
}

function stealsFromGraduate({ events, mark }: Exam, seat: Seat): boolean {
  const tookBefore = (index: number, rival: Seat | null) =>
    events.slice(0, index).some((event) => event.type === 'took' && event.seat === rival);
  const isTheft = (event: AbraEvent, index: number) =>
    event.type === 'featherTaken' && event.seat === seat && tookBefore(index, event.from);
  return mark.feather > 0 && events.some(isTheft);
}

/** A rival fails on the card that follows the seat's own, from the same pile. */
function luresRival({ events }: Exam, seat: Seat): boolean {
  const story = events.filter((event) => event.type === 'drew' || event.type === 'failed');
  return story.some((own, index) => {
    const [next, outcome] = [story[index + 1], story[index + 2]];
    if (own.type !== 'drew' || own.seat !== seat || next?.type !== 'drew' || outcome?.type !== 'failed') return false;
    return next.seat !== seat && next.pile === own.pile && outcome.seat === next.seat;
  });
}

/** The seat's next card, and the pile's, is the one that its potion left on top. */
function drawsKnownCard({ turns }: Exam, seat: Seat): boolean {
  return turns.some((turn, index) => {
    if (turn.seat !== seat || turn.action !== 'potion') return false;
    const next = turns.slice(index + 1).find((later) => 'pile' in later && later.pile === turn.pile);
    return next?.seat === seat && next.action === 'draw' && EFFECTS[next.card].rabbits > 0;
  });
}

/** The seat takes the biggest diploma left, while a rival is still in the exam. */
function takesBiggestLeft({ events, time, marks, mark }: Exam, seat: Seat): boolean {
  const leavings = events.filter((event) => event.type === 'took' || event.type === 'failed');
  const earlier = leavings.slice(
    0,
    leavings.findIndex((event) => event.seat === seat),
  );
  const isGone = (diploma: number) => earlier.some((event) => event.type === 'took' && event.diploma === diploma);
  return earlier.length < marks.length - 1 && mark.diploma === DIPLOMAS[time].findLast((diploma) => !isGone(diploma));
}

/** How far the seat was behind the leader after each exam. */
function deficits(played: AbraPlayed): number[] {
  const exams = examsOf(played);
  const scoreAfter = (count: number, seat: Seat) =>
    sum(exams.slice(0, count).map(({ marks }) => itemAt(marks, seat).total));
  return exams.map((_, index) => {
    const scores = played.view.scores.map((_score, seat) => scoreAfter(index + 1, seat));
    return Math.max(...scores) - itemAt(scores, played.seat);
  });
}

/** Stars are stored under these names. What each asks is in locales/en/abra-screens.pot. */
export const abraFeats = {
  climb: inAnExam(hasClimbed),
  feather: inAnExam(({ mark }) => mark.feather > 0),
  lure: inAnExam(luresRival),
  twoCats: inAnExam(({ cats }) => cats >= 2),
  firstToPass: inAnExam(({ turns }, seat) => turns.find(({ action }) => action === 'take')?.seat === seat),
  potion: inAnExam((exam, seat) => exam.hasPassed && ownCards(exam, seat).at(-1)?.action === 'potion'),
  afterCat: inAnExam((exam, seat) => {
    const cards = exam.turns.flatMap((turn) => ('card' in turn ? [turn] : []));
    return cards.some(({ seat: drawer, pile, card }, index) => {
      const before = cards.slice(0, index).findLast((earlier) => earlier.pile === pile);
      return drawer === seat && EFFECTS[card].rabbits >= 2 && before !== undefined && EFFECTS[before.card].cats > 0;
    });
  }),
  neverFail: (played) => examsOf(played).every(({ hasPassed }) => hasPassed),
  seven: inAnExam(({ mark }) => mark.diploma === 7),
  elevenPoints: inAnExam(({ mark }) => mark.total >= 11),
  threePiles: inAnExam(
    (exam, seat) => exam.hasPassed && new Set(ownCards(exam, seat).map(({ pile }) => pile)).size >= 3,
  ),
  bigNight: inAnExam(({ mark }) => mark.diploma >= 9),
  keepFeather: inExams(2, ({ mark }) => mark.feather > 0),
  wool: inAnExam(({ cats }) => cats >= 3),
  topOfDay: inAnExam(({ time, mark }) => time === 'day' && mark.diploma === 8),
  knownCard: inAnExam(drawsKnownCard),
  steal: inAnExam(stealsFromGraduate),
  topTwice: inExams(2, hasTopMark),
  outgrow: inAnExam(takesBiggestLeft),
  quickWin: (played) => hasWon(played) && played.view.history.length <= 3,
  comeback: (played) => hasWon(played) && Math.max(...deficits(played)) >= 4,
  smallFinish: (played) => hasWon(played) && [3, 4, 5].includes(lastOf(examsOf(played)).mark.diploma),
  earlyLead: (played) => deficits(played)[0] === 0 && itemAt(examsOf(played), 0).hasPassed,
  passThree: inExams(3, ({ hasPassed }) => hasPassed),
} satisfies Record<string, Feat>;

export type AbraFeat = keyof typeof abraFeats;

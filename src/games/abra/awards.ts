import { abraAwardText } from '../../../generated/text/abra-screens.ts';
import { itemAt, withoutOne } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { type Award, highest } from '../awards.ts';
import { type AbraCard, BOX, DIPLOMAS, type Pile, type Time } from './engine/cards.ts';
import { failureOf, holdingAfter } from './engine/marking.ts';
import { timeOf } from './engine/options.ts';
import type { AbraView, Holding, PastExam } from './engine/types.ts';

const NARROW_RISK = 0.25;
const UNLUCKY_RISK = 0.2;

interface BlindDraw {
  readonly seat: Seat;
  readonly risk: number;
  readonly failed: boolean;
}

/** An exam's draws with the risk that each ran. One from a pile whose top card its drawer may have seen is left out. */
function blindDraws({ turns, marks }: PastExam, time: Time): BlindDraw[] {
  let diplomas = DIPLOMAS[time];
  const piles = { ...BOX };
  const holdings: Holding[] = marks.map(() => ({ rabbits: 0, cats: 0, wool: 0 }));
  const lookers: Partial<Record<Pile, Seat[]>> = {};
  const draws: BlindDraw[] = [];
  for (const turn of turns) {
    if (turn.action === 'take') diplomas = withoutOne(diplomas, turn.diploma);
    if (!('card' in turn)) continue;
    const { seat, pile, card } = turn;
    const holding = itemAt(holdings, seat);
    const fails = (drawn: AbraCard) => failureOf(holdingAfter(holding, drawn), diplomas) !== null;
    if (turn.action === 'draw' && !lookers[pile]?.includes(seat)) {
      draws.push({ seat, risk: piles[pile].filter(fails).length / piles[pile].length, failed: fails(card) });
    }
    lookers[pile] = turn.action === 'potion' ? [...(lookers[pile] ?? []), seat] : [];
    piles[pile] = withoutOne(piles[pile], card);
    holdings[seat] = holdingAfter(holding, card);
  }
  return draws;
}

export function awardsOf({ history, options }: AbraView, seats: readonly Seat[]): Award[] {
  const text = abraAwardText();
  const isEntered = ({ seat }: { seat: Seat }) => seats.includes(seat);
  const blindExams = options.openTops ? [] : history;
  const draws = blindExams.flatMap((exam, index) => blindDraws(exam, timeOf(options, index + 1))).filter(isEntered);
  const [survived, fatal] = [draws.filter(({ failed }) => !failed), draws.filter(({ failed }) => failed)];
  const marks = history.flatMap(({ marks }, index) =>
    marks.map(({ total }, seat) => ({ seat, total, exam: index + 1 })).filter(isEntered),
  );
  const narrowest = highest(survived, ({ risk }) => risk, NARROW_RISK);
  const best = highest(marks, ({ total }) => total, 1);
  const unluckiest = highest(fatal, ({ risk }) => -risk, -UNLUCKY_RISK);
  return [
    narrowest && {
      seat: narrowest.seat,
      title: text.escape.title,
      detail: text.escape.detail({ risk: narrowest.risk }),
    },
    best && {
      seat: best.seat,
      title: text.exam.title,
      detail: text.exam.detail({ points: best.total, exam: best.exam }),
    },
    unluckiest && {
      seat: unluckiest.seat,
      isMisfortune: true,
      title: text.luck.title,
      detail: text.luck.detail({ risk: unluckiest.risk }),
    },
  ].filter((award) => award !== undefined);
}

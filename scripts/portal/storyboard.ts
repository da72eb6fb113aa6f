import type { GameId } from '../../src/core/rules.ts';
import { PILES } from '../../src/games/abra/engine/cards.ts';
import { drawOdds } from '../../src/games/abra/engine/odds.ts';
import type { AbraEvent, AbraView } from '../../src/games/abra/engine/types.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import type { ZooEvent, ZooView } from '../../src/games/zoo/engine/types.ts';
import { fragmentOf } from '../bench/bench.ts';
import { findMoment, type IsWanted, type Turn } from '../moments.ts';
import type { Shot } from './camera.ts';
import type { Video } from './portals.ts';

type AbraTurn = Turn<AbraView, AbraEvent>;
type ZooTurn = Turn<ZooView, ZooEvent>;

/** A kind of moment, and which part of it is shown. */
interface Scene extends Pick<Shot, 'from' | 'end'> {
  readonly game: GameId;
  readonly isWanted: IsWanted;
}

const RIVALS = ['easy', 'hard'] as const;
const PAUSED = 'main[data-status="paused"]';

const has = ({ events }: Turn, type: string) => events.some((event) => event.type === type);
const isWon = ({ events }: AbraTurn | ZooTurn) =>
  events.some((event) => event.type === 'ended' && String(event.winners) === '0');

/** The risk of a draw by someone who has much to lose, at a table where all are still in; otherwise 0. */
function riskOf({ move, view }: AbraTurn): number {
  const pile = PILES.find((colour) => move === `draw ${colour}`);
  const isTense = view.apprentices.every(({ status }) => status === 'in') && (view.apprentices[0]?.rabbits ?? 0) >= 3;
  return pile && isTense ? drawOdds(view, 0, pile).fail : 0;
}

/** A call of a tall claim, on a plain pile of a few cards, which catches a bluff or else costs the caller. */
const isCall = (turn: ZooTurn, isRight: boolean) =>
  !['unified', 'banned', 'ended'].some((type) => has(turn, type)) &&
  turn.events.some(
    (event) =>
      event.type === 'judged' &&
      event.bid.count >= 6 &&
      event.taken >= 4 &&
      event.taken <= 6 &&
      (isRight ? event.count <= event.bid.count - 3 : event.loser === 0),
  );

/** A tall claim that has a button of its own, as the lowest of each animal has. */
function isBoast({ move, view }: ZooTurn): boolean {
  const [kind, count, animal] = move.split(' ');
  const lowest = () =>
    zooEngine.legalMoves(view).find((legal) => legal.startsWith('claim') && legal.endsWith(` ${animal}`));
  return kind === 'claim' && Number(count) >= 6 && move === lowest();
}

const SCENES = {
  nearMiss: {
    game: 'abra',
    isWanted: (turn: AbraTurn) => riskOf(turn) >= 0.5 && has(turn, 'offered'),
    end: { seconds: 2.8 },
  },
  bust: {
    game: 'abra',
    isWanted: (turn: AbraTurn) =>
      riskOf(turn) > 0 && turn.events.some((event) => event.type === 'failed' && event.failure === 'cats'),
    end: { seconds: 3.8 },
  },
  marks: {
    game: 'abra',
    isWanted: (turn: AbraTurn) => turn.move === 'take' && has(turn, 'skyTurned'),
    end: { until: PAUSED, seconds: 0.8 },
  },
  abraWin: { game: 'abra', isWanted: (turn: AbraTurn) => turn.move === 'take' && isWon(turn), from: '.results' },
  boast: { game: 'zoo', isWanted: isBoast },
  caught: { game: 'zoo', isWanted: (turn: ZooTurn) => isCall(turn, true), end: { until: PAUSED, seconds: 0.7 } },
  wrongCall: { game: 'zoo', isWanted: (turn: ZooTurn) => isCall(turn, false), end: { until: PAUSED, seconds: 0.7 } },
  zooWin: { game: 'zoo', isWanted: isWon, from: '.results' },
} satisfies Record<string, Scene>;

type Storyboard = Partial<Record<keyof typeof SCENES | 'cover', number>>;

/** Each video's scenes in order, with their seconds. A thumbnail lasts 4 to 6, and a preview 15 to 20. */
export const STORYBOARDS: Record<Video['kind'], Record<GameId | 'all', Storyboard>> = {
  thumbnail: {
    all: { cover: 1.2, bust: 2.3, caught: 2.3 },
    abra: { cover: 1.2, bust: 2.3, nearMiss: 2.3 },
    zoo: { cover: 1.2, caught: 3, zooWin: 1.6 },
  },
  preview: {
    all: { cover: 1.5, nearMiss: 2.8, bust: 3.3, boast: 2.4, caught: 4.4, abraWin: 3 },
    abra: { cover: 2, nearMiss: 2.8, bust: 3.8, marks: 4.5, abraWin: 3 },
    zoo: { cover: 2, wrongCall: 4.4, boast: 2.6, caught: 4.4, zooWin: 3 },
  },
};

/** The shots of a storyboard, from the cover's page and from real matches at the game's address. */
export async function shotsOf({ cover = 0, ...scenes }: Storyboard, coverPage: string, site: string): Promise<Shot[]> {
  const shots: Shot[] = [{ address: coverPage, press: 'canvas', seconds: cover }];
  for (const [name, seconds] of Object.entries(scenes)) {
    const { game, isWanted, ...part }: Scene = SCENES[name as keyof typeof SCENES];
    const { record, move } = await findMoment(game, RIVALS, isWanted);
    const address = `${site}?mute=1&lang=en&renderer=canvas${fragmentOf(record)}`;
    shots.push({ address, press: `main[data-status="input"] [data-move="${move}"]`, seconds, ...part });
  }
  return shots;
}

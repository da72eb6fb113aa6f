import { sum } from '../../src/core/lists.ts';
import type { GameId } from '../../src/core/rules.ts';
import { EFFECTS, PILES } from '../../src/games/abra/engine/cards.ts';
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
interface Scene extends Pick<Shot, 'lead' | 'from' | 'end'> {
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

/** How many rabbits a draw brought, if they match a diploma. */
const rabbitsDrawn = (turn: AbraTurn) =>
  has(turn, 'offered') ? sum(turn.events.map((event) => (event.type === 'drew' ? EFFECTS[event.card].rabbits : 0))) : 0;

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
  haul: { game: 'abra', isWanted: (turn: AbraTurn) => rabbitsDrawn(turn) >= 3, lead: 0.6 },
  nearMiss: {
    game: 'abra',
    isWanted: (turn: AbraTurn) => turn.view.time === 'day' && riskOf(turn) >= 0.5 && rabbitsDrawn(turn) > 0,
    lead: 0.6,
  },
  bust: {
    game: 'abra',
    isWanted: (turn: AbraTurn) =>
      riskOf(turn) > 0 && turn.events.some((event) => event.type === 'failed' && event.failure === 'cats'),
    end: { seconds: 3.5 },
  },
  diploma: { game: 'abra', isWanted: (turn: AbraTurn) => turn.move === 'take' && has(turn, 'skyTurned'), lead: 0.5 },
  abraWin: { game: 'abra', isWanted: (turn: AbraTurn) => turn.move === 'take' && isWon(turn), from: '.results' },
  boast: { game: 'zoo', isWanted: isBoast, lead: 0.6 },
  caught: { game: 'zoo', isWanted: (turn: ZooTurn) => isCall(turn, true), end: { until: PAUSED, seconds: 0.7 } },
  wrongCall: { game: 'zoo', isWanted: (turn: ZooTurn) => isCall(turn, false), end: { until: PAUSED, seconds: 0.7 } },
  zooWin: { game: 'zoo', isWanted: isWon, from: '.results' },
} satisfies Record<string, Scene>;

type Storyboard = Partial<Record<keyof typeof SCENES | 'cover', number>>;

/** Each video's scenes in order, with their seconds. A thumbnail lasts 4 to 6, and a preview 15 to 20. */
export const STORYBOARDS: Record<Video['kind'], Record<GameId | 'all', Storyboard>> = {
  thumbnail: {
    all: { cover: 1.4, bust: 2.3, caught: 2.1 },
    abra: { cover: 1.4, haul: 2.1, bust: 2.3 },
    zoo: { cover: 1.4, caught: 2.6, zooWin: 1.8 },
  },
  preview: {
    all: { cover: 1.6, nearMiss: 3.2, bust: 3, boast: 2.8, caught: 4.2, abraWin: 2.8 },
    abra: { cover: 1.8, haul: 2.2, nearMiss: 3.2, bust: 3.5, diploma: 3.2, abraWin: 2.8 },
    zoo: { cover: 1.8, wrongCall: 4.2, boast: 3, caught: 4.2, zooWin: 2.8 },
  },
};

/** The shots of a storyboard, from the cover's page and from real matches at the game's address. */
export async function shotsOf({ cover = 0, ...scenes }: Storyboard, coverPage: string, site: string): Promise<Shot[]> {
  const shots: Shot[] = [{ address: coverPage, press: 'canvas', seconds: cover, lead: cover * 0.4 }];
  for (const [name, seconds] of Object.entries(scenes)) {
    const { game, isWanted, ...part }: Scene = SCENES[name as keyof typeof SCENES];
    const { record, move } = await findMoment(game, RIVALS, isWanted);
    const address = `${site}?mute=1&lang=en&renderer=canvas${fragmentOf(record)}`;
    shots.push({ address, press: `main[data-status="input"] [data-move="${move}"]`, seconds, ...part });
  }
  return shots;
}

import type { zooLessonText } from '../../../generated/text/page.ts';
import { type Lesson, stacked } from '../../core/lesson.ts';
import { BOX } from './engine/cards.ts';

type ZooLesson = Lesson<keyof ReturnType<typeof zooLessonText>>;

/** The learner's own first rounds have no function card or ban. They suit a beginner, so measure after any change. */
const NEXT_CARDS = {
  2: ['lion2', 'elephant2', 'fox2', 'mouse3', 'rabbit3', 'wild1', 'lion3', 'fox1', 'elephant3', 'wild1', 'mouse2'],
  3: ['lion2', 'lion1', 'lion2', 'elephant2', 'fox3', 'rabbit1', 'mouse3', 'rabbit3', 'elephant3', 'rabbit1', 'mouse3'],
};

/** True claims and a bluff that is caught, then a bigger animal and a call that is wrong. */
function lessonFor(seats: 2 | 3): ZooLesson {
  const forThree = <Item>(...items: Item[]) => (seats === 3 ? items : []);
  const bots = (...moves: string[]) => moves.map((move) => ({ move }));
  /** The learner can call only the last seat, so that one is the bluffer. */
  const rival = seats - 1;
  return {
    players: ['human', 'easy', ...forThree('easy' as const)],
    deal: stacked(BOX, [
      ...['mouse2', 'fox1', 'lion1', 'lion2', 'elephant1'],
      ...forThree('mouse1', 'rabbit1', 'fox1', 'mouse2', 'elephant2'),
      ...['lion1', 'mouse1', 'mouse1', 'rabbit1', 'fox2'],
      // The refills of the two rounds.
      ...['rabbit2', 'fox3', 'elephant1', 'rabbit2', 'lion1', 'rabbit1'],
      ...NEXT_CARDS[seats],
    ]),
    steps: [
      { move: 'play lion1', picks: true, say: 'pick' },
      { move: 'claim 1 lion', say: 'claim' },
      ...bots(...forThree('claim 1 elephant'), 'play lion1', 'claim 2 lion'),
      { move: 'play lion2', picks: true, say: 'beat', rival, about: ['standing-claim'] },
      { move: 'claim 3 lion', say: 'add', about: ['mine'] },
      ...bots(...forThree('claim 3 elephant'), 'play mouse1', 'claim 9 elephant'),
      { move: 'call', say: 'call', rival, about: ['standing-claim', 'zoo-pile'] },
      { say: 'caught', rival },
      ...bots(...forThree('play mouse1', 'claim 1 mouse'), 'play rabbit1', 'claim 1 rabbit'),
      { move: 'play elephant1', picks: true, say: 'bigger', rival, about: ['standing-claim', 'animal-order'] },
      { move: 'claim 1 elephant', say: 'claimBigger', about: ['standing-claim'] },
      { move: 'call' },
      { say: 'held' },
      ...bots(...forThree('play mouse1', 'claim 1 mouse')),
      { say: 'playOn' },
    ],
  };
}

export const [zooLesson, zooLessonForThree] = [lessonFor(2), lessonFor(3)];

/** Saves still hold the lesson that came before. */
export const earlierZooLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: stacked(BOX, [
    ...['mouse3', 'fox1', 'lion2', 'elephant1', 'wild1'],
    ...['lion1', 'mouse1', 'rabbit2', 'fox3', 'ban'],
    ...['fox2', 'fox1', 'mouse2', 'elephant2', 'unify-count'],
    ...['fox3', 'unify-species', 'lion3', 'rabbit1', 'elephant1', 'rabbit3'],
  ]),
  steps: [
    ...['play lion2', 'claim 1 lion', 'play lion1', 'claim 2 lion', 'play fox2', 'claim 3 lion', 'play wild1'],
    ...['claim 4 lion', 'call', 'play mouse1', 'claim 1 elephant', 'draw', 'claim 2 elephant', 'draw'],
    ...['claim 3 rabbit', 'claim 3 fox', 'claim 8 elephant', 'call', 'play fox1', 'claim 1 fox', 'claim 1 elephant'],
    ...['play rabbit2', 'claim 2 rabbit', 'draw', 'claim 2 fox'],
  ].map((move) => ({ move, picks: move.startsWith('play') })),
};

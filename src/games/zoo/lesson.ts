import { zooLessonText } from '../../../generated/text/page.ts';
import { type Lesson, stacked } from '../../core/lesson.ts';
import { BOX } from './engine/cards.ts';

export const zooLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: stacked(BOX, [
    ...['mouse3', 'fox1', 'lion2', 'elephant1', 'wild1'],
    ...['lion1', 'mouse1', 'rabbit2', 'fox3', 'ban'],
    ...['fox2', 'fox1', 'mouse2', 'elephant2', 'unify-count'],
    // The first refill, and then the two cards that are played from the deck.
    ...['fox3', 'unify-species', 'lion3', 'rabbit1', 'elephant1', 'rabbit3'],
  ]),
  turns: [
    { moves: ['play lion2', 'claim 1 lion'], say: () => zooLessonText().open },
    { moves: ['play lion1', 'claim 2 lion', 'play fox2', 'claim 3 lion'] },
    { moves: ['play wild1', 'claim 4 lion'], say: () => zooLessonText().raise },
    { moves: ['call', 'play mouse1', 'claim 1 elephant', 'draw', 'claim 2 elephant'] },
    { moves: ['draw'], say: () => zooLessonText().deck },
    { moves: ['claim 3 rabbit'], say: () => zooLessonText().claim },
    { moves: ['claim 3 fox', 'claim 8 elephant'] },
    { moves: ['call'], say: () => zooLessonText().call },
    { moves: ['play fox1', 'claim 1 fox'] },
    { moves: ['claim 1 elephant'], say: () => zooLessonText().bluff },
    { moves: ['play rabbit2', 'claim 2 rabbit', 'draw', 'claim 2 fox'] },
    { moves: [], say: () => zooLessonText().last },
  ],
};

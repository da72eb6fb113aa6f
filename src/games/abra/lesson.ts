import { abraLessonText } from '../../../generated/text/page.ts';
import { type Lesson, stacked } from '../../core/lesson.ts';
import { BOX } from './engine/cards.ts';

export const abraLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: [
    {
      green: stacked(BOX.green, ['cat1', 'cat1', 'cat1']),
      yellow: stacked(BOX.yellow, ['rabbit2', 'rabbit2', 'cat1', 'rabbit2']),
      red: stacked(BOX.red, ['cat-grimoire', 'rabbit3', 'potion']),
      blue: stacked(BOX.blue, ['rabbit2']),
    },
  ],
  turns: [
    { moves: ['draw yellow'], say: () => abraLessonText().first },
    { moves: ['draw green', 'draw yellow'] },
    { moves: ['draw red'], say: () => abraLessonText().second },
    { moves: ['draw green', 'draw red', 'take'] },
    { moves: ['draw red'], say: () => abraLessonText().cat },
    { moves: ['draw green'] },
    { moves: ['potion yellow'], say: () => abraLessonText().potion },
    { moves: ['keep second'], say: () => abraLessonText().keep },
    { moves: ['decline'], say: () => abraLessonText().decline },
    { moves: ['draw blue'], say: () => abraLessonText().risk },
    { moves: ['take'], say: () => abraLessonText().take },
    { moves: [], say: () => abraLessonText().last },
  ],
};

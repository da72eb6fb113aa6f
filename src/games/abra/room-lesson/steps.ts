import { stacked } from '../../../core/lesson.ts';
import { type Moment, type Picks, type RoomLesson, viewAt } from '../../../core/room-lesson.ts';
import { BOX } from '../engine/cards.ts';
import { abraEngine } from '../engine/index.ts';

/** The choices at a diploma. */
export const [TAKE, PUSH_ON] = [0, 1];

/** Rabbits, two cats, a near miss, and a bust for the rival and for all who push on. */
export const lesson: RoomLesson<'rabbits' | 'cats' | 'dare' | 'stop' | 'ready'> = {
  deal: [
    {
      green: stacked(BOX.green, []),
      yellow: stacked(BOX.yellow, ['cat1', 'cat1', 'cat1', 'cat1']),
      red: stacked(BOX.red, ['rabbit3', 'rabbit3']),
      blue: stacked(BOX.blue, ['cat2']),
    },
  ],
  seat: 0,
  lastEvents: ['scored'],
  steps: [
    { name: 'rabbits', choices: [['draw red']] },
    { name: 'cats', lead: ['draw yellow'], choices: [['draw blue']] },
    { name: 'dare', lead: ['draw yellow'], choices: [['draw red']], isTense: true },
    {
      name: 'stop',
      choices: [
        ['take', 'draw yellow'],
        ['decline', 'draw yellow', 'draw yellow'],
      ],
      isTense: true,
    },
    { name: 'ready', choices: [[]] },
  ],
};

export const viewOf = (moment: Moment, picks?: Picks) => viewAt(abraEngine, lesson, moment, picks);

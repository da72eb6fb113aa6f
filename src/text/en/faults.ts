import { MAX_MOVES } from '../../core/record.ts';
import { catalogue } from '../catalogue.ts';

const setAside = (key: string, count: number, cause: string) =>
  count === 1
    ? `The save “${key}” is ${cause}. It has been set aside, not deleted.`
    : `${count} saves are ${cause}. They have been set aside, not deleted.`;

export const faultText = catalogue('faultText', {
  cannotSave:
    'This browser is not letting the game save. You can play on, but what is new will be lost when this tab closes.',
  madeRoom:
    'The store is full, so the oldest replays are making way for new matches. Their results, stars and trophies stay.',
  damaged: (key: string, count: number) => setAside(key, count, 'damaged'),
  newer: (key: string, count: number) => setAside(key, count, 'from a newer release'),
  notLoaded: 'Part of the game did not load. Check the connection and try again.',
  title: 'Something went wrong',
  unforeseen: 'The table ran into an error. No move is lost: you can go on from the last one, or keep the record.',
  tooLongTitle: 'This match stops here',
  tooLong: () =>
    `It has reached ${MAX_MOVES.toLocaleString('en')} moves, the most that a record holds. You can still keep its record.`,
  goOn: 'Go on',
});

import { catalogue } from '../catalogue.ts';

export const faultText = catalogue('faultText', {
  cannotSave: 'This browser is not letting the game save. You can play on, but closing the tab loses the match.',
  damaged: (key: string) => `The save “${key}” is damaged. It has been set aside, not deleted.`,
  newer: (key: string) => `The save “${key}” is from a newer release. It has been set aside, not deleted.`,
  notLoaded: 'Part of the game did not load. Check the connection and try again.',
  title: 'Something went wrong',
  unforeseen: 'The table ran into an error. No move is lost: you can go on from the last one, or keep the record.',
  goOn: 'Go on',
});

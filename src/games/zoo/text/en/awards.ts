import { catalogue } from '../../../../text/catalogue.ts';

export const zooAwardText = catalogue('zooAwardText', {
  bluff: (claim: string, count: number) => ({
    title: 'Boldest bluff',
    detail: `Got away with “${claim}” when the pile had ${count || 'none'}`,
  }),
  call: (claim: string, cards: number) => ({
    title: 'Sharpest call',
    detail: `Caught “${claim}” with ${cards} cards at stake`,
  }),
  honest: (claims: number) => ({ title: 'Never bluffed', detail: `Made ${claims} claims, and all were true` }),
});

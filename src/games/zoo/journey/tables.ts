import type { JourneyTable } from '../../../core/journey.ts';
import type { ZooFeat } from './feats.ts';

/**
 * Stars are stored by a table's number and a feat's name. docs/journey.md has each table's win rates, which depend
 * much on the seating: only the first rival can call the player, and the player can call only the last.
 */
export const tables: readonly JourneyTable<ZooFeat>[] = [
  { host: 'frog', rivals: ['frog'], feats: ['catchOne', 'holdOne'] },
  { host: 'hamster', rivals: ['monkey', 'hamster'], feats: ['bluffOne', 'catchTwo'] },
  { host: 'chick', rivals: ['monkey', 'hamster', 'chick'], feats: ['catchElephants', 'wild'] },
  { host: 'penguin', rivals: ['penguin', 'hamster'], feats: ['holdSeven', 'cleanFour'] },
  { host: 'bear', rivals: ['bear', 'penguin'], feats: ['exact', 'bluffThree'] },
  { host: 'monkey', rivals: ['monkey', 'bear', 'penguin'], feats: ['sureCalls', 'allSame'] },
  { host: 'tiger', rivals: ['tiger', 'bear'], feats: ['jumpTrap', 'bigPile'] },
  { host: 'raccoon', rivals: ['raccoon', 'bear', 'monkey'], feats: ['catchDeck', 'allOnes'] },
  { host: 'shark', rivals: ['shark', 'raccoon', 'tiger', 'monkey'], feats: ['bareTrap', 'fewCards'] },
  { host: 'gorilla', rivals: ['gorilla', 'raccoon', 'tiger', 'bear'], feats: ['holdTwice', 'ban'] },
  { host: 'peacock', rivals: ['octopus', 'shark', 'peacock', 'monkey'], feats: ['neverCaught', 'comeback'] },
  {
    host: 'dragon',
    rivals: ['octopus', 'gorilla', 'dragon', 't-rex', 'peacock'],
    feats: ['bluffThenCatch', 'spotless'],
  },
];

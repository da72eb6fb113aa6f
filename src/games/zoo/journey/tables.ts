import { type JourneyTable, sideTable } from '../../../core/journey.ts';
import type { ZooFeat } from './feats.ts';

/**
 * Stars are stored by a table's number and a feat's name. docs/journey.md has each table's win rates, which depend
 * much on the seating: only the first rival can call the player, and the player can call only the last.
 */
export const tables: readonly JourneyTable<ZooFeat>[] = [
  { place: 'ticket-booth', host: 'frog', rivals: ['frog'], feats: ['catchOne', 'holdOne'] },
  { place: 'petting-farm', host: 'hamster', rivals: ['monkey', 'hamster'], feats: ['bluffOne', 'catchTwo'] },
  { place: 'elephant-house', host: 'chick', rivals: ['monkey', 'hamster', 'chick'], feats: ['catchElephants', 'wild'] },
  { place: 'penguin-pool', host: 'penguin', rivals: ['penguin', 'hamster'], feats: ['holdSeven', 'cleanFour'] },
  { place: 'picnic-lawn', host: 'bear', rivals: ['bear', 'penguin'], feats: ['exact', 'bluffThree'] },
  { place: 'monkey-island', host: 'monkey', rivals: ['monkey', 'bear', 'penguin'], feats: ['sureCalls', 'allSame'] },
  { place: 'tiger-trail', host: 'tiger', rivals: ['tiger', 'bear'], feats: ['jumpTrap', 'bigPile'] },
  { place: 'night-house', host: 'raccoon', rivals: ['raccoon', 'bear', 'monkey'], feats: ['catchDeck', 'allOnes'] },
  {
    place: 'aquarium',
    host: 'shark',
    rivals: ['shark', 'raccoon', 'tiger', 'monkey'],
    feats: ['bareTrap', 'fewCards'],
  },
  {
    place: 'jungle-dome',
    host: 'gorilla',
    rivals: ['gorilla', 'raccoon', 'tiger', 'bear'],
    feats: ['holdTwice', 'ban'],
  },
  {
    place: 'aviary',
    host: 'peacock',
    rivals: ['octopus', 'shark', 'peacock', 'monkey'],
    feats: ['neverCaught', 'comeback'],
  },
  {
    place: 'big-wheel',
    host: 'dragon',
    rivals: ['octopus', 'gorilla', 'dragon', 't-rex', 'peacock'],
    feats: ['bluffThenCatch', 'spotless'],
  },
];

/** Their numbers go on from the others', so add any new one at the end. */
export const sideTables = [
  sideTable(2, 'playground', { specials: false }, 'pig', 'cow'),
  sideTable(3, 'tortoise-garden', { limit: 50 }, 'turtle'),
  sideTable(4, 'little-train', { limit: 12 }, 'dog', 'koala'),
  sideTable(6, 'photo-booth', { openFirst: true }, 'panda', 'dog'),
  sideTable(7, 'granary', { wildMice: true }, 'owl', 'koala'),
  sideTable(9, 'lookout', { openDraws: true }, 'eagle', 'wolf', 'owl'),
];

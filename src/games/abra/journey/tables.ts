import { type JourneyTable, sideTable } from '../../../core/journey.ts';
import type { AbraFeat } from './feats.ts';

/** Stars are stored by a table's number and a feat's name. docs/journey.md has each table's win rates. */
export const tables: readonly JourneyTable<AbraFeat>[] = [
  { place: 'school-gate', host: 'frog', rivals: ['frog'], feats: ['climb', 'feather'] },
  { place: 'rabbit-hutch', host: 'hamster', rivals: ['hamster'], feats: ['lure', 'twoCats'] },
  { place: 'herb-garden', host: 'turtle', rivals: ['turtle'], feats: ['firstToPass', 'potion'] },
  { place: 'frozen-pond', host: 'penguin', rivals: ['penguin', 'hamster'], feats: ['afterCat', 'neverFail'] },
  { place: 'dining-hall', host: 'panda', rivals: ['panda', 'penguin'], feats: ['seven', 'elevenPoints'] },
  { place: 'broom-shed', host: 'dog', rivals: ['dog', 'panda', 'turtle'], feats: ['threePiles', 'bigNight'] },
  { place: 'library', host: 'owl', rivals: ['owl', 'dog', 'turtle'], feats: ['topOfDay', 'knownCard'] },
  {
    place: 'moonlit-wood',
    host: 'wolf',
    rivals: ['wolf', 'panda', 'dog', 'penguin'],
    feats: ['topTwice', 'passThree'],
  },
  { place: 'feather-loft', host: 'raccoon', rivals: ['raccoon', 'wolf', 'owl', 'dog'], feats: ['keepFeather', 'wool'] },
  {
    place: 'crystal-bridge',
    host: 'unicorn',
    rivals: ['unicorn', 'raccoon', 'owl', 'wolf'],
    feats: ['outgrow', 'quickWin'],
  },
  {
    place: 'hall-of-mirrors',
    host: 'peacock',
    rivals: ['peacock', 'octopus', 'wolf', 'raccoon'],
    feats: ['steal', 'comeback'],
  },
  {
    place: 'high-tower',
    host: 'dragon',
    rivals: ['dragon', 'unicorn', 'octopus', 'peacock'],
    feats: ['earlyLead', 'smallFinish'],
  },
];

/** Their numbers go on from the others', so add any new one at the end. */
export const sideTables = [
  sideTable(2, 'broom-race', { goal: 12 }, 'chick', 'pig'),
  sideTable(3, 'sunny-meadow', { sky: 'day' }, 'cow', 'pig', 'chick'),
  sideTable(5, 'potion-lab', { startPotion: true }, 'monkey', 'bear'),
  sideTable(6, 'dormitory', { sky: 'night' }, 'koala', 'bear'),
  sideTable(7, 'cats-rooftop', { luckyCats: true }, 'tiger', 'monkey'),
  sideTable(9, 'observatory', { openTops: true }, 'eagle', 'shark'),
  sideTable(11, 'fossil-cave', { goal: 40 }, 't-rex', 'gorilla'),
];

import type { JourneyTable } from '../../../core/journey.ts';
import type { AbraFeat } from './feats.ts';

/** Stars are stored by a table's number and a feat's name. docs/journey.md has each table's win rates. */
export const tables: readonly JourneyTable<AbraFeat>[] = [
  { host: 'frog', rivals: ['frog'], feats: ['climb', 'feather'] },
  { host: 'hamster', rivals: ['hamster'], feats: ['lure', 'twoCats'] },
  { host: 'turtle', rivals: ['turtle'], feats: ['firstToPass', 'potion'] },
  { host: 'penguin', rivals: ['penguin', 'hamster'], feats: ['afterCat', 'neverFail'] },
  { host: 'panda', rivals: ['panda', 'penguin'], feats: ['seven', 'elevenPoints'] },
  { host: 'dog', rivals: ['dog', 'panda', 'turtle'], feats: ['threePiles', 'bigNight'] },
  { host: 'owl', rivals: ['owl', 'dog', 'turtle'], feats: ['topOfDay', 'knownCard'] },
  { host: 'wolf', rivals: ['wolf', 'panda', 'dog', 'penguin'], feats: ['topTwice', 'passThree'] },
  { host: 'raccoon', rivals: ['raccoon', 'wolf', 'owl', 'dog'], feats: ['keepFeather', 'wool'] },
  { host: 'unicorn', rivals: ['unicorn', 'raccoon', 'owl', 'wolf'], feats: ['outgrow', 'quickWin'] },
  { host: 'peacock', rivals: ['peacock', 'octopus', 'wolf', 'raccoon'], feats: ['steal', 'comeback'] },
  { host: 'dragon', rivals: ['dragon', 'unicorn', 'octopus', 'peacock'], feats: ['earlyLead', 'smallFinish'] },
];

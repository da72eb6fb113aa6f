import { type Country, mapPieces } from '../../../art/scenery/map.ts';
import { bush } from '../../../art/scenery/props/bush.ts';
import { lantern } from '../../../art/scenery/props/lantern.ts';
import { pine } from '../../../art/scenery/props/pine.ts';
import { toadstool } from '../../../art/scenery/props/toadstool.ts';
import { tower } from '../../../art/scenery/props/tower.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import type { JourneyArt } from '../../progress.ts';
import { pileBack } from '../art/cards.ts';
import { SCHOOL } from '../art/school.ts';
import { cauldron } from '../places/props/cauldron.ts';
import { pumpkin } from '../places/props/pumpkin.ts';

/** The way up to the school, by night. */
const GROUNDS: Country = {
  backdrop: SCHOOL,
  lightIndex: 2,
  grass: '#3f7a80',
  road: '#fff4e0',
  large: [pine, lantern, tree, cauldron, pine, lantern, tower],
  small: [toadstool, pine, bush, pumpkin, pine],
};

export const journeyArt: JourneyArt = {
  pictures: ['hat'],
  map: (plan) => mapPieces(GROUNDS, plan),
  cardBack: (width, back) => pileBack('blue', width, back),
};

import { type Country, mapPieces } from '../../../art/scenery/map.ts';
import { acacia } from '../../../art/scenery/props/acacia.ts';
import { bush } from '../../../art/scenery/props/bush.ts';
import { elephant } from '../../../art/scenery/props/elephant.ts';
import { flamingo } from '../../../art/scenery/props/flamingo.ts';
import { giraffe } from '../../../art/scenery/props/giraffe.ts';
import { palm } from '../../../art/scenery/props/palm.ts';
import { pond } from '../../../art/scenery/props/pond.ts';
import { stall } from '../../../art/scenery/props/stall.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import type { JourneyArt } from '../../progress.ts';
import { cardBack } from '../art/cards.ts';
import { PARK } from '../art/park.ts';

/** The visitors' path through the zoo. */
const LAWNS: Country = {
  backdrop: PARK,
  lightIndex: 0,
  grass: '#8fd95f',
  road: '#fbe3a8',
  large: [tree, pond, palm, elephant, tree, stall, acacia, giraffe, palm],
  small: [bush, tree, bush, flamingo, tree],
};

export const journeyArt: JourneyArt = {
  pictures: ['paw'],
  map: (plan) => mapPieces(LAWNS, plan),
  cardBack,
};

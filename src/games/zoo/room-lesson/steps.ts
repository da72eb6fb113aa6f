import { stacked } from '../../../core/lesson.ts';
import { type Moment, type Picks, type RoomLesson, viewAt } from '../../../core/room-lesson.ts';
import { ANIMALS, BOX, type ZooCard } from '../engine/cards.ts';
import { type Claim, claimMove, lowestCount } from '../engine/claims.ts';
import { zooEngine } from '../engine/index.ts';
import { playMove } from '../engine/moves.ts';

const FIRST_CLAIM: Claim = { count: 1, animal: 'lion' };

export const OWN_CARD: ZooCard = 'wild1';
/** The claims that the table itself would offer. */
export const OWN_CLAIMS = ANIMALS.map((animal): Claim => ({ animal, count: lowestCount(FIRST_CLAIM, animal) }));
export const GUESSES = ['true', 'bluff'] as const;

/** A wild, a claim, a guess at the deck's card, and a bluff that is caught. */
export const lesson: RoomLesson<'pick' | 'claim' | 'guess' | 'call' | 'ready'> = {
  deal: stacked(BOX, [
    ...['lion2', 'mouse3', 'fox2', 'rabbit1', 'elephant2'],
    ...['mouse2', 'fox1', OWN_CARD, 'rabbit3', 'elephant1'],
    'mouse1',
  ]),
  seat: 1,
  lastEvents: ['judged'],
  steps: [
    { name: 'pick', lead: ['play lion2', claimMove(FIRST_CLAIM)], choices: [[playMove(OWN_CARD)]] },
    { name: 'claim', choices: OWN_CLAIMS.map((claim) => [claimMove(claim)]) },
    { name: 'guess', lead: ['draw', 'claim 5 lion'], choices: GUESSES.map(() => []) },
    { name: 'call', choices: [['call']], isTense: true },
    { name: 'ready', choices: [[]] },
  ],
};

export const viewOf = (moment: Moment, picks?: Picks) => viewAt(zooEngine, lesson, moment, picks);

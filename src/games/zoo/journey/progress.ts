import { zooJourneyText } from '../../../../generated/text/zoo-screens.ts';
import { hasWon } from '../../../core/journey.ts';
import type { GameProgress } from '../../progress.ts';
import { honestyOf } from '../engine/ledger.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { zooFeats } from './feats.ts';
import { roundsOf } from './rounds.ts';

export const progress: GameProgress<ZooView, ZooEvent> = {
  text: zooJourneyText,
  feats: zooFeats,
  figuresOf(played) {
    const calls = roundsOf(played).filter(({ caller }) => caller === played.seat);
    return {
      ...honestyOf(played.view, played.seat),
      calls: calls.length,
      rightCalls: calls.filter(({ hasCaught }) => hasCaught).length,
      spotlessWins: Number(hasWon(played) && zooFeats.spotless(played)),
    };
  },
  rates: {
    bluffs: { part: 'bluffs', whole: 'claims' },
    escaped: { part: 'escaped', whole: 'bluffs' },
    calls: { part: 'rightCalls', whole: 'calls' },
  },
  trophies: {
    bluffs: { picture: 'fox', figure: 'escaped', goal: 25 },
    calls: { picture: 'lion', figure: 'rightCalls', goal: 25 },
    spotless: { picture: 'paw', figure: 'spotlessWins', goal: 1 },
  },
  emojiOf: (played) =>
    roundsOf(played)
      .map(({ hasLost, hasCaught, hasHeld }) => (hasLost ? '🟥' : hasCaught || hasHeld ? '🟩' : '⬜'))
      .join(''),
  margin: (score, other) => other - score,
};

import { TRAINED_KINDS } from '../rules-of-thumb/kinds.ts';
import type { Stage } from './league.ts';

const { drawing, 'hand-playing': handPlaying, 'card-saving': cardSaving, 'half-honest': halfHonest } = TRAINED_KINDS;
const pileBuilding = TRAINED_KINDS['pile-building'];

export const DUEL_STAGES: readonly Stage[] = [
  {
    games: 100_000,
    tables: [2],
    company: { itself: 40, learner: 27, search: 8, pastLearner: 4, pastRule: 5, sparring: 9, plain: 7 },
    learnerGames: 7000,
    fadeGames: 100_000,
    rate: [0.004, 0.001],
    mixing: [0.05, 0.025],
    haste: 0,
  },
  {
    games: 120_000,
    tables: [2],
    company: { itself: 33, learner: 27, search: 8, pastLearner: 5, pastRule: 6, sparring: 6, plain: 5, rematch: 10 },
    learnerGames: 9000,
    fadeGames: 300_000,
    rate: [0.0025, 0.0004],
    mixing: [0.035, 0.018],
    haste: 0,
  },
  {
    games: 50_000,
    tables: [2],
    company: { itself: 33, learner: 25, search: 11, pastLearner: 4, pastRule: 5, sparring: 7, plain: 5, rematch: 10 },
    learnerGames: 5000,
    fadeGames: 50_000,
    rate: [0.001, 0.00005],
    mixing: [0.022, 0.016],
    haste: 0,
  },
  {
    games: 24_000,
    tables: [2],
    company: { itself: 27, learner: 23, search: 12, pastLearner: 3, sparring: 4, plain: 4, tricky: 27 },
    learnerGames: 3000,
    fadeGames: 24_000,
    rate: [0.0009, 0.00005],
    mixing: [0.016, 0.014],
    haste: 0,
  },
  {
    games: 90_000,
    tables: [2],
    company: { itself: 13, learner: 12, search: 40, pastRule: 4, winningRule: 17, sparring: 2, plain: 2, tricky: 10 },
    kinds: [handPlaying, cardSaving, handPlaying, halfHonest, drawing],
    learnerGames: 3500,
    fadeGames: 90_000,
    rate: [0.0016, 0.0001],
    mixing: [0.02, 0.014],
    haste: 0,
  },
  {
    games: 55_000,
    tables: [2],
    company: { itself: 14, learner: 14, search: 40, pastRule: 3, winningRule: 16, sparring: 2, plain: 2, tricky: 9 },
    kinds: [pileBuilding, handPlaying, pileBuilding, drawing, pileBuilding, handPlaying],
    learnerGames: 3500,
    fadeGames: 55_000,
    rate: [0.0011, 0.0001],
    mixing: [0.018, 0.014],
    haste: 0,
  },
];

export const CROWD_STAGES: readonly Stage[] = [
  {
    games: 60_000,
    tables: [4, 3, 4, 5, 4, 3, 4, 6],
    company: { itself: 14, learner: 8, search: 8, pastLearner: 3, pastRule: 7, sparring: 18, plain: 42 },
    learnerGames: 1600,
    fadeGames: 60_000,
    rate: [0.003, 0.0005],
    mixing: [0.025, 0.012],
    haste: 0.04,
  },
];

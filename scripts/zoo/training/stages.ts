import type { Stage } from './league.ts';

export const DUEL_STAGES: readonly Stage[] = [
  {
    games: 100_000,
    tables: [2],
    company: { itself: 40, learner: 27, search: 8, pastLearner: 4, pastRule: 5, sparring: 9, plain: 7, rematch: 0 },
    learnerGames: 7000,
    rate: [0.004, 0.001],
    mixing: [0.05, 0.025],
    haste: 0,
  },
];

export const CROWD_STAGES: readonly Stage[] = [
  {
    games: 60_000,
    tables: [4, 3, 4, 5, 4, 3, 4, 6],
    company: { itself: 14, learner: 8, search: 8, pastLearner: 3, pastRule: 7, sparring: 18, plain: 42, rematch: 0 },
    learnerGames: 1600,
    rate: [0.003, 0.0005],
    mixing: [0.025, 0.012],
    haste: 0.04,
  },
];

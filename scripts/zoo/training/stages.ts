import type { Stage } from './league.ts';

export const DUEL_STAGES: readonly Stage[] = [
  {
    games: 300_000,
    tables: [2],
    company: {
      itself: 36,
      learner: 19,
      search: 22,
      pastLearner: 1,
      pastRule: 3,
      sparring: 2,
      plain: 3,
      rematch: 2,
      tricky: 5,
      winningRule: 7,
    },
    learnerGames: 7000,
    rate: [0.004, 0.0015],
    mixing: [0.045, 0.02],
    haste: 0,
  },
  {
    games: 480_000,
    tables: [2],
    company: {
      itself: 35,
      learner: 19,
      search: 23,
      pastLearner: 1,
      pastRule: 3,
      sparring: 1,
      plain: 3,
      rematch: 2,
      tricky: 5,
      winningRule: 8,
    },
    learnerGames: 10_000,
    rate: [0.002, 0.0008],
    mixing: [0.02, 0.016],
    haste: 0,
  },
];

export const CROWD_STAGES: readonly Stage[] = [
  {
    games: 100_000,
    tables: [4, 3, 4, 5, 4, 3, 4, 6],
    company: {
      itself: 14,
      learner: 6,
      search: 30,
      pastLearner: 2,
      pastRule: 3,
      sparring: 10,
      plain: 28,
      winningRule: 7,
    },
    learnerGames: 1600,
    rate: [0.003, 0.001],
    mixing: [0.025, 0.012],
    haste: 0.04,
  },
];

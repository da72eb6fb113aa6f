import { catalogue } from '../catalogue.ts';

/** The trophies that belong to no one game. */
export const trophyText = catalogue('trophyText', {
  firstWin: { name: 'First win', how: 'Win a match' },
  medium: { name: 'Moving up', how: 'Beat a medium rival without a hint' },
  hard: { name: 'Tough nut', how: 'Beat a hard rival without a hint' },
  master: { name: 'Dragon tamer', how: 'Beat a master without a hint' },
  everyGame: { name: 'All-rounder', how: 'Win in every game' },
  manyWins: { name: 'Champion', how: 'Win 25 matches' },
  threeStars: { name: 'Three stars', how: 'Earn all the stars of one table' },
  journeyEnd: { name: 'Journey’s end', how: 'Win at a journey’s last table' },
  allStars: { name: 'Starry sky', how: 'Earn every star' },
  sevenDays: { name: 'Regular', how: 'Play the daily deal on any 7 days' },
  par: { name: 'Better than par', how: 'Beat a daily deal’s par without a hint' },
  accuracy: { name: 'Sharp', how: 'Play with an accuracy of 90, without a hint' },
  puzzles: { name: 'Puzzler', how: 'Solve 10 puzzles' },
  company: { name: 'Good company', how: 'Finish a match with other people' },
});

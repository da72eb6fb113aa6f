import { trophyText } from '../../../generated/text/screens.ts';
import type { PictureName } from '../../art/picture-names.ts';
import { RIVALS, type RivalId } from '../../core/characters.ts';
import { STARS_A_TABLE, WIN } from '../../core/journey.ts';
import { sum } from '../../core/lists.ts';
import { LEVELS, type Level } from '../../core/players.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { TrophyText } from '../../games/progress.ts';
import { dailyResults, wasHelped } from '../../storage/daily-results.ts';
import { journeyProgress, starCount } from '../../storage/journey.ts';
import { solvedCount } from '../../storage/puzzles.ts';
import { isWin, type Result, resultsOf, showsSkill } from '../../storage/statistics.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { addTrophies } from '../../storage/trophies.ts';
import type { IconName } from '../../ui/picture.tsx';
import { starsToWin } from './side-tables.ts';

export type Emblem = { readonly icon: IconName } | { readonly face: RivalId } | { readonly picture: PictureName };

export interface Trophy {
  /** The name under which it is stored. */
  readonly id: string;
  readonly emblem: Emblem;
  text(): TrophyText;
  /** It is earned once `count` reaches `goal`. */
  readonly count: number;
  readonly goal: number;
}

const SHARP_ACCURACY = 90;

export const totalOf = (results: readonly Result[], figure: string) =>
  sum(results.map(({ figures }) => figures?.[figure] ?? 0));

export const mostStars = () => sum(GAME_IDS.map(starsToWin));

function commonTrophies(storage: GameStorage, results: readonly Result[]): Trophy[] {
  const unaided = results.filter(showsSkill);
  const wins = results.filter(isWin);
  const beaten = unaided.filter(isWin).map(({ against }) => LEVELS.indexOf(against as Level));
  const dailies = GAME_IDS.flatMap((each) => dailyResults(storage, each));
  const starsByTable = GAME_IDS.map((game) =>
    PAGES[game].journey.map((_, index) =>
      journeyProgress(storage, game).stars.filter(({ table }) => table === index + 1),
    ),
  );
  const trophy = (id: keyof ReturnType<typeof trophyText>, emblem: Emblem, count: number | boolean, goal = 1) => ({
    id,
    emblem,
    text: () => trophyText()[id],
    count: Number(count),
    goal,
  });
  const beat = (level: Exclude<Level, 'easy'>) =>
    trophy(level, { face: RIVALS[level][0] }, Math.max(...beaten) >= LEVELS.indexOf(level));
  const hasFullTable = starsByTable.flat().some((stars) => stars.length >= STARS_A_TABLE);
  const hasFinished = starsByTable.some((tables) => tables.at(-1)?.some(({ name }) => name === WIN));
  const hasBeatenPar = dailies.some((daily) => (daily.margin ?? 0) > 0 && !wasHelped(daily));
  const wasSharp = unaided.some(({ accuracy }) => (accuracy ?? 0) >= SHARP_ACCURACY);
  const hadCompany = results.some(({ against, outcome }) => against === 'human' && outcome !== 'left');
  return [
    trophy('firstWin', { face: RIVALS.easy[0] }, wins.length),
    beat('medium'),
    beat('hard'),
    beat('master'),
    trophy('everyGame', { icon: 'cards' }, new Set(wins.map(({ game }) => game)).size, GAME_IDS.length),
    trophy('manyWins', { picture: 'trophy' }, wins.length, 25),
    trophy('threeStars', { icon: 'star' }, hasFullTable),
    trophy('journeyEnd', { icon: 'map' }, hasFinished),
    trophy('allStars', { icon: 'crown' }, starCount(storage), mostStars()),
    trophy('sevenDays', { icon: 'calendar' }, new Set(dailies.map(({ day }) => day)).size, 7),
    trophy('par', { icon: 'flag' }, hasBeatenPar),
    trophy('accuracy', { icon: 'chart' }, wasSharp),
    trophy('puzzles', { icon: 'puzzle' }, sum(GAME_IDS.map((each) => solvedCount(storage, each))), 10),
    trophy('company', { icon: 'friends' }, hadCompany),
  ];
}

async function gameTrophies(game: GameId, results: readonly Result[]): Promise<Trophy[]> {
  const { trophies, text } = await PAGES[game].progress();
  const unaided = results.filter((result) => result.game === game && showsSkill(result));
  return Object.entries(trophies).map(([name, { picture, figure, goal }]) => ({
    id: `${game}-${name}`,
    emblem: { picture },
    text: () => text().trophies[name] ?? { name, how: '' },
    count: totalOf(unaided, figure),
    goal,
  }));
}

/** Every trophy, with how far what is stored has got towards it. */
export async function allTrophies(storage: GameStorage): Promise<Trophy[]> {
  const results = GAME_IDS.flatMap((each) => resultsOf(storage, each));
  const ofGames = await Promise.all(GAME_IDS.map((game) => gameTrophies(game, results)));
  return [...commonTrophies(storage, results), ...ofGames.flat()];
}

/** Stores those that have been reached. The new ones are dated `at`. */
export async function awardTrophies(storage: GameStorage, at: number): Promise<void> {
  const reached = (await allTrophies(storage)).filter(({ count, goal }) => count >= goal);
  addTrophies(
    storage,
    reached.map(({ id }) => id),
    at,
  );
}

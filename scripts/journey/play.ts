import { levelOf, type RivalId } from '../../src/core/characters.ts';
import { type JourneyTable, type Played, withHabit } from '../../src/core/journey.ts';
import { type Lesson, scriptOf } from '../../src/core/lesson.ts';
import { itemAt, lastOf } from '../../src/core/lists.ts';
import type { Level } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Bot, GameId, GameView } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';

/** Told of each of a rival's moves, and of the one that its level would have made. */
export type Onlooker = (rival: RivalId, view: GameView, move: string, usual: string) => void;

interface TableOptions {
  readonly onlooker?: Onlooker;
  /** In place of each rival's own. */
  readonly level?: Level;
  /** The match begins with its deal and its script. */
  readonly lesson?: Lesson;
}

/** Plays a match to the end, and gives it as seat 0 saw it. */
export function playFromSeatZero(
  game: GameId,
  players: readonly Bot<GameView>[],
  seed: number,
  lesson?: Lesson,
): Played {
  const { engine } = GAMES[game];
  const random = seededRandom(seed);
  const steps = [...engine.open({ players: players.length, seed, deal: lesson?.deal })];
  for (const move of lesson ? scriptOf(lesson) : []) steps.push(...engine.play(lastOf(steps).state, move));
  for (let { state } = lastOf(steps); state.toAct !== null; { state } = lastOf(steps)) {
    steps.push(...engine.play(state, itemAt(players, state.toAct)(engine.view(state, state.toAct), random)));
  }
  return { seat: 0, view: engine.view(lastOf(steps).state, 0), events: steps.map(({ event }) => event) };
}

/** Plays a journey's table to the end, with `standIn` in the player's seat. */
export async function playTable(
  game: GameId,
  { rivals }: Pick<JourneyTable, 'rivals'>,
  standIn: Bot<GameView>,
  seed: number,
  { onlooker, level, lesson }: TableOptions = {},
): Promise<Played> {
  const { engine, bots, habits } = GAMES[game];
  const rivalBots = rivals.map(async (rival): Promise<Bot<GameView>> => {
    const [bot, habit] = [await bots[level ?? levelOf(rival)](), (await habits())[rival]];
    return (view, random) => {
      const usual = bot(view, random);
      const move = withHabit(engine, () => usual, habit)(view, random);
      onlooker?.(rival, view, move, usual);
      return move;
    };
  });
  return playFromSeatZero(game, [standIn, ...(await Promise.all(rivalBots))], seed, lesson);
}
